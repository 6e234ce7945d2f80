"""The play-by-play."""

from collections.abc import Sequence
from typing import Literal

from games.kit.events import Cue, Die, Event, Leave, Missile, Roll, Shout, Telling, Travel
from games.kit.geometry.points import measured
from games.kit.narration import lunge, roll_off, round_heading
from games.kit.words import listed, opening
from games.stampede.livestock.lanes import heading_of
from games.stampede.names import compass_point, group_name, name_of
from games.stampede.position import PROFILES
from games.stampede.setting_up import HEAD_START

_STOPS = {
    "": "ran {} cm.",
    "soldier": "ran {} cm, and met a soldier.",
    "haystack": "ran {} cm, and stopped at a haystack.",
    "edge": "ran {} cm, and stopped at the field's edge.",
    "crowded": "ran {} cm, as far as there was room.",
    "fell-back": "found no room, and fell back {} cm.",
}


def tell(event: Event, names: Sequence[str]) -> Telling:
    match event.kind:
        case "march" | "herd" | "drive" | "fire" | "fight" | "reload" | "up":
            return Telling(name_of(event.piece), *_soldier(event))
        case "bolt" | "turn-aside" | "run" | "penned":
            return Telling(opening(group_name(event.facts["group"])), *_animals(event, names))
        case "wound" | "removed":
            return Telling(name_of(event.piece), *_hurt(event, names))
        case "trample":
            return _trampling(event)
        case "fright":
            groups = event.facts["groups"]
            who = opening(listed([group_name(group) for group in groups]))
            return Telling(who, "took fright!", tuple(Shout(group[0], "!") for group in groups))
        case _:
            return _table(event, names)


def _table(event: Event, names: Sequence[str]) -> Telling:
    seat = event.seat or 0
    match event.kind:
        case "turn":
            return round_heading(event, names[seat])
        case "bolting":
            return Telling("Stampede!", heading=True)
        case "provosts":
            return Telling("Here come the Provosts", heading=True)
        case "no-lamb":
            return Telling("The Provosts", "sniffed the air, found no roast lamb, and went home.")
        case "lamb":
            noticed, face = event.facts["points"] < 0, event.dice[0]
            roll = Roll("Roast lamb", "Noticed! −1" if noticed else "Not noticed: +1", (Die(face, seat),))
            what = "The Provosts noticed, and it costs 1." if noticed else "Nobody noticed, and it scores 1."
            return Telling(names[seat], f"rolled {face} for a roast lamb. {what}", (roll,))
        case "roll-off":
            words = f"won the roll-off and starts. {names[1 - seat]} begins with {HEAD_START} points."
            return Telling(names[seat], words, (roll_off(event, f"{names[seat]} starts"),))
        case _:
            return Telling(names[seat], "is ready.")


def _soldier(event: Event) -> tuple[str, tuple[Cue, ...]]:
    facts, target = event.facts, name_of(event.target)
    match event.kind:
        case "march":
            words = f"{'double-marched' if facts['double'] else 'marched'} {measured(facts['length'])} cm."
            return words, (Travel(event.piece, event.path),)
        case "herd":
            pace = "run" if facts["run"] else "trot"
            words = f"herded {group_name(facts['group'])} {measured(facts['length'])} cm at a {pace}."
            return words, _legs(event)
        case "drive":
            words = f"drove {group_name(facts['group'])} {compass_point(facts['heading'])}."
            return words, (Shout(event.piece, "Yah!"),)
        case "fire":
            verdict = "Hit!" if facts["hit"] else "Missed"
            roll = Roll(
                f"Musket: {facts['chance']} or under", verdict, (Die(event.dice[0], event.seat, 100),)
            )
            words = (
                f"fired at {target} and {'hit' if facts['hit'] else 'missed'}, "
                f"rolling {event.dice[0]} for {facts['chance']} or under."
            )
            return words, (Shout(event.piece, "Bang!"), roll, Missile(event.path))
        case "fight":
            own, other = facts["totals"]
            how = "beat" if own > other else "lost to" if own < other else "tied with"
            dice = Die(event.dice[0], event.seat, 10), Die(event.dice[1], 1 - (event.seat or 0), 10)
            start, end = event.path
            cues = Roll("Fight", f"{own} to {other}", dice), lunge(event.piece, start, end)
            return f"{how} {target} in a fight, {own} to {other}.", cues
        case "reload":
            return "reloaded.", (Shout(event.piece, "Loaded"),)
        case _:
            return "got up, which uses his move.", ()


def _animals(event: Event, names: Sequence[str]) -> tuple[str, tuple[Cue, ...]]:
    facts, group = event.facts, event.facts["group"]
    if event.kind == "run":
        if not facts["length"]:
            return "had nowhere to run.", ()
        return _STOPS[facts["stop"]].format(measured(facts["length"])), _legs(event)
    if event.kind == "penned":
        words = f"went into {names[event.seat or 0]}'s pen, and scores {facts['points']}."
        return words, (Shout(group[0], f"Penned! +{facts['points']}"), *map(Leave, group))
    way, bolts = event.dice[0], event.kind == "bolt"
    heading = heading_of(way)
    title = f"{opening(group_name(group))} {'bolts' if bolts else 'turns aside'}"
    roll = Roll(title, opening(compass_point(heading)), (Die(way, sides=8, bearing=heading),))
    return f"rolled {way} and {'bolted' if bolts else 'turned aside,'} {compass_point(heading)}.", (roll,)


def _trampling(event: Event) -> Telling:
    (animal, soldier), name = event.facts["totals"], name_of(event.target)
    who = f"{name} (outnumbered)" if event.facts["outnumbered"] else name
    if animal > soldier:
        words, verdict = f"trampled {who}", "Trampled!"
    elif animal == soldier:
        words, verdict = f"tied with {who}", "Dodged"
    else:
        words, verdict = f"was beaten by {who}", "Shoo!"
    dice = Die(event.dice[0], sides=10), Die(event.dice[1], event.seat, 10)
    cues = Roll(f"Trampling: {animal} to {soldier}", verdict, dice), Shout(event.target, verdict)
    return Telling(name_of(event.piece), f"{words}, scoring {animal} against {soldier}.", cues)


def _hurt(event: Event, names: Sequence[str]) -> tuple[str, tuple[Cue, ...]]:
    if event.kind == "wound":
        return f"took a wound, and has {event.facts['left']} left.", (Shout(event.piece, "Ouch!"),)
    leaves = Leave(event.piece)
    if event.seat is not None:
        words = f"is out of the game. {names[1 - event.seat]} scores {PROFILES['soldier'].worth}."
        return words, (Shout(event.piece, "Out!"), leaves)
    if event.facts["kind"] == "sheep":
        words = f"is roast lamb for {names[event.facts['by']]}. Mind the Provosts!"
        return words, (Shout(event.piece, "Roast lamb"), leaves)
    return "is out of the game, and scores for nobody.", (leaves,)


def _legs(event: Event) -> tuple[Cue, ...]:
    """They all set off together, and the show waits for the last."""
    legs = event.facts["legs"]
    gait: Literal["bounce", "glide"] = "bounce" if event.kind == "run" else "glide"
    return tuple(
        Travel(piece, ((start[0], start[1]), (end[0], end[1])), gait, together=number < len(legs))
        for number, (piece, start, end) in enumerate(legs, start=1)
    )
