"""The play-by-play."""

from collections.abc import Sequence

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.ui.paths import path_through
from games.kit.events import Cue, Event, Leave, Shout, Telling, Travel
from games.kit.hexes import CELLS
from games.kit.narration import lunge

_ARRIVALS = {
    "land": "stepped to {to}.",
    "river": "swam to {to}.",
    "trap": "stepped into the trap on {to}.",
    "den": "walked into the den!",
}
_KICKS = {
    "kick": ("kicked the {victim}", "Kick!"),
    "free-kick": ("had a friend behind it, and kicked the {victim} for free", "Free kick!"),
    "kick-back": ("had a friend behind it, and kicked the {victim} as it came near", "Kicked back!"),
}


def tell(event: Event, names: Sequence[str]) -> Telling:
    player = names[event.seat or 0]
    match event.kind:
        case "deal":
            return Telling("The animals", "were shuffled onto the totems, the same way for both sides.")
        case "arrange":
            places = ", ".join(f"{one.name} on {event.facts[kind]}" for kind, one in SPECIES.items())
            return Telling("Your set-up:", f"{places}.")
        case "lock":
            return Telling(player, "locked in.")
        case "reveal":
            return Telling("Both sides", "are ready, and the animals come out of hiding.")
    words, cues = _deed(event)
    return Telling(f"{player}'s {SPECIES[event.facts['kind']].name}", words, cues)


def sum_of(event: Event) -> str:
    """Why a capture or a siege works, as in "3 + 4 against 7"."""
    return f"{' + '.join(map(str, event.facts['levels']))} against {event.facts['strength']}"


def _deed(event: Event) -> tuple[str, tuple[Cue, ...]]:
    facts = event.facts
    if event.kind == "fade":
        return "is no longer hurt.", ()
    if event.kind in ("step", "jump"):
        path = path_through((facts["from"], facts["to"]))
        if event.kind == "jump":
            return f"leapt the river to {facts['to']}.", (Travel(event.piece, path, "hop"),)
        return _ARRIVALS[facts["into"]].format(to=facts["to"]), (Travel(event.piece, path),)
    victim = SPECIES[facts["victim"]].name
    if event.kind == "capture":
        return f"captured the {victim}, {sum_of(event)}.", (Leave(event.target),)
    if event.kind == "siege":
        words = f"and a friend besieged the {victim} and captured it, {sum_of(event)}."
        return words, (Shout(event.target, "Siege!"), Leave(event.target))
    return _kick(event, victim)


def _kick(event: Event, victim: str) -> tuple[str, tuple[Cue, ...]]:
    (deed, shout), facts = _KICKS[event.kind], event.facts
    start, at, words = CELLS[facts["from"]], CELLS[facts["at"]], deed.format(victim=victim)
    cues = (lunge(event.piece, start, at, 0.4), Shout(event.target, shout))
    if facts["to"] is None:
        return f"{words}. Already hurt, it left the board.", (*cues, Leave(event.target))
    if facts["to"] == facts["at"]:
        return f"{words}. It held its ground, but is hurt.", cues
    push = Travel(event.target, (at, CELLS[facts["to"]]), "hop")
    return f"{words}. It was pushed to {facts['to']}, and is hurt.", (*cues, push)
