"""The play-by-play."""

from collections.abc import Sequence

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.events import (
    AnyKick,
    Arranged,
    Besieged,
    Captured,
    Dealt,
    GameEvent,
    Jumped,
    KickedBack,
    KickedFree,
    LockedIn,
    MarkFaded,
    Revealed,
    Stepped,
)
from games.aussie_chess.rules.names import NAMES
from games.aussie_chess.ui.paths import path_through
from games.kit.events import Leave, Narration, Shout, Strike, Travel
from games.kit.hexes import CELLS
from games.kit.text import Text, msg, sentences, with_commas

_STEPS = {
    "land": msg("{who} stepped to {cell}."),
    "river": msg("{who} swam to {cell}."),
    "trap": msg("{who} stepped into the trap on {cell}."),
    "den": msg("{who} walked into the den!"),
}


def narrate(event: GameEvent, names: Sequence[Text]) -> Narration:
    match event:
        case Dealt():
            return Narration(msg("The animals were shuffled onto the totems, the same way for both sides."))
        case Arranged():
            places = [
                msg("{animal} on {cell}", animal=NAMES[kind].bare, cell=event.animals[kind])
                for kind in SPECIES
            ]
            return Narration(msg("Your set-up: {places}.", places=with_commas(places)), weight="small")
        case LockedIn():
            return Narration(msg("{who} locked in.", who=names[event.seat]), weight="small")
        case Revealed():
            return Narration(msg("Both sides are ready, and the animals come out of hiding."))
    who = msg("{player}'s {animal}", player=names[event.seat], animal=NAMES[event.animal].bare)
    match event:
        case Stepped():
            step = Travel(event.piece, path_through((event.start, event.to)), "walk")
            line = _STEPS[event.into].given(who=who, cell=event.to)
            if event.into == "den":
                return Narration(line, (step,), weight="big")
            return Narration(line, (step,), weight="plain" if event.into == "trap" else "small")
        case Jumped():
            jump = Travel(event.piece, path_through((event.start, event.to)), "hop")
            if event.into == "den":
                return Narration(msg("{who} leapt the river into the den!", who=who), (jump,), weight="big")
            return Narration(msg("{who} leapt the river to {cell}.", who=who, cell=event.to), (jump,))
        case Captured():
            return _capture(event, who)
        case Besieged():
            return _siege(event, who)
        case AnyKick():
            return _kick(event, who)
        case MarkFaded():
            return Narration(msg("{who} is no longer hurt.", who=who), weight="small")


def _capture(event: Captured, who: Text) -> Narration:
    text = msg(
        "{who} captured {victim}, {level} against {strength}.",
        who=who,
        victim=NAMES[event.victim].the,
        level=event.level,
        strength=event.strength,
    )
    cues = (Strike(event.piece, event.target, "bite"), Leave(event.target, sound="capture"))
    return Narration(text, cues, weight="big")


def _siege(event: Besieged, who: Text) -> Narration:
    text = msg(
        "{who} and a friend besieged {victim} and captured it, {level} + {other} against {strength}.",
        who=who,
        victim=NAMES[event.victim].the,
        level=event.level,
        other=event.friend_level,
        strength=event.strength,
    )
    bite = Strike(event.piece, event.target, "bite")
    cues = (bite, Shout(event.target, msg("Siege!")), Leave(event.target, sound="capture"))
    return Narration(text, cues, weight="big")


def _kick(event: AnyKick, who: Text) -> Narration:
    match event:
        case KickedFree():
            kicked = msg("{who} had a friend behind it, and kicked {victim} for free.")
            shout = msg("Free kick!")
        case KickedBack():
            kicked = msg("{who} had a friend behind it, and kicked {victim} as it came near.")
            shout = msg("Kicked back!")
        case _:
            kicked = msg("{who} kicked {victim}.")
            shout = msg("Kick!")
    kicked = kicked.given(who=who, victim=NAMES[event.victim].the)
    at = CELLS[event.at]
    cues = (Strike(event.piece, event.target, "kick"), Shout(event.target, shout))
    if event.to is None:
        return Narration(
            sentences(kicked, msg("Already hurt, it left the board.")),
            (*cues, Leave(event.target, sound="capture")),
            weight="big",
        )
    if event.to == event.at:
        return Narration(sentences(kicked, msg("It held its ground, but is hurt.")), cues)
    pushed = msg("It was pushed to {cell}, and is hurt.", cell=event.to)
    return Narration(sentences(kicked, pushed), (*cues, Travel(event.target, (at, CELLS[event.to]), "hop")))
