"""The play-by-play."""

from collections.abc import Sequence

from games.kit.events import Cue, Die, Event, Leave, Roll, Shout, Telling, Travel
from games.kit.geometry.points import measured
from games.kit.narration import lunge, round_heading
from games.squig_hunt.rules.names import name_of


def tell(event: Event, names: Sequence[str]) -> Telling:
    player, facts = names[event.seat or 0], event.facts
    match event.kind:
        case "round":
            return round_heading(event, "The squigs")
        case "turn":
            return round_heading(event, player)
        case "ready":
            return Telling(player, "is ready.")
        case "cards":
            order = [names[seat] for seat in facts["order"]]
            cards = tuple(Die(number, seat) for number, seat in enumerate(facts["order"], start=1))
            deal = Roll("Number cards", f"{order[0]} starts", cards, cards=True)
            return Telling("The cards", f"were dealt: {', then '.join(order)}.", (deal,))
        case "move" | "net" | "attack" | "bank":
            return Telling(name_of(event.piece), *_goblin(event))
        case _:
            return Telling(name_of(event.piece), *_squig(event))


def _goblin(event: Event) -> tuple[str, tuple[Cue, ...]]:
    facts, target = event.facts, name_of(event.target)
    dice = tuple(Die(face, event.seat) for face in event.dice)
    if event.kind == "move":
        way = (
            f"hauled {name_of(facts['carrying'])}"
            if facts["carrying"]
            else "came out of the tunnel and ran"
            if facts["from_tunnel"]
            else "ran"
        )
        return f"{way} {measured(facts['length'])} cm.", (Travel(event.piece, event.path),)
    if event.kind == "bank":
        return f"got {target} home. That makes {facts['total']}.", (
            Shout(event.piece, "+1 squig!"),
            Leave(event.target),
        )
    if event.kind == "net":
        verdict = "Caught!" if facts["caught"] else "Missed"
        words = f"rolled {event.dice[0]} and {'netted' if facts['caught'] else 'missed'} {target}."
        return words, (Roll("Net", verdict, dice), Shout(event.target, verdict))
    if not facts["wounded"]:
        verdict = "Missed" if len(dice) == 1 else "Not hurt"
        words = (
            f"attacked {target}, but rolled {event.dice[0]} and missed."
            if len(dice) == 1
            else f"hit {target} with a {event.dice[0]}, but a {event.dice[1]} did not hurt him."
        )
        return words, (Roll("Attack", verdict, dice), Shout(event.target, verdict))
    loot = f", and took {name_of(facts['squig'])}" if facts["squig"] else ""
    cues = (Roll("Attack", "Knocked out!", dice), Shout(event.target, "Bonk!"), Leave(event.target))
    return f"knocked out {target}, rolling {event.dice[0]} and {event.dice[1]}{loot}.", cues


def _squig(event: Event) -> tuple[str, tuple[Cue, ...]]:
    facts, name, goblin, face = event.facts, name_of(event.piece), name_of(event.target), event.dice[0]
    die = (Die(face),)
    cues: tuple[Cue, ...]
    if event.kind == "struggle":
        if event.path:
            cues = (
                Roll(f"{name} struggles", "Breaks free!", die),
                Shout(event.piece, "Free!"),
                Travel(event.piece, event.path, "hop"),
            )
            return f"rolled a 6 and burst out of {goblin}'s net!", cues
        why = "rolled a 6, but had no room to land" if face == 6 else f"rolled {face}"
        return f"{why} and stayed in {goblin}'s net.", (Roll(f"{name} struggles", "The net holds", die),)
    if event.kind == "react":
        words = f"rolled {face} and {'turned on' if facts['bites'] else 'fled from'} {goblin}."
        return words, (Roll(f"{name} is cornered", "Bites!" if facts["bites"] else "Flees", die),)
    if event.kind == "bounce":
        heading, *throw = event.dice
        dice = (Die(heading, sides=360), *map(Die, throw))
        length = measured(facts["length"])
        words = f"bounced {length} cm" + ("" if length == str(sum(throw)) else f" of {sum(throw)}")
        cues = (Roll(f"{name} bounces", f"{sum(throw)} cm", dice), Travel(event.piece, event.path, "bounce"))
        return words + (f" and ran into {goblin}." if goblin else "."), cues
    start, victim = event.path
    snap = lunge(event.piece, start, victim)
    if not facts["eaten"]:
        return f"snapped at {goblin}, but rolled {face} and missed.", (
            Roll(f"{name} bites", "Missed", die),
            snap,
            Shout(event.target, "Phew!"),
        )
    freed = f" {name_of(facts['freed'])} is free again." if facts["freed"] else ""
    return f"rolled {face} and ate {goblin}.{freed}", (
        Roll(f"{name} bites", "Gulp!", die),
        snap,
        Shout(event.target, "Gulp!"),
        Leave(event.target),
    )
