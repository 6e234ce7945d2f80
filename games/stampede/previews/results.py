"""The rows of the odds."""

from games.kit.events import Event
from games.kit.odds import CERTAIN, Result
from games.kit.ruleset import Step
from games.stampede.melee import WOUNDING_MARGIN
from games.stampede.position import Position


def result(view: Position, step: Step[Position]) -> Result:
    first: dict[str, Event] = {}
    for event in step.events:
        first.setdefault(event.kind, event)
    if "fire" in first:
        return _shot(view, first["fire"])
    if "fight" in first:
        return _fight(first["fight"])
    return _trampling(view, first["trample"]) if "drive" in first and "trample" in first else CERTAIN


def _shot(view: Position, shot: Event) -> Result:
    if not shot.facts["hit"]:
        return Result("Miss")
    target = view.pieces[shot.target]
    last = {"soldier": "he is out, and you score 2", "sheep": "roast lamb"}.get(
        target.kind, "nobody scores it"
    )
    return Result("Hit", "one wound" if target.wounds > 1 else last, good=True, rank=1)


def _margin(melee: Event) -> int:
    attacker, defender = melee.facts["totals"]
    return int(attacker - defender)


def _fight(fight: Event) -> Result:
    if _margin(fight) >= WOUNDING_MARGIN:
        return Result("You wound him", good=True, rank=2, short="You wound him")
    if _margin(fight) <= -WOUNDING_MARGIN:
        return Result("He wounds you", short="He wounds you")
    return Result("Nobody is wounded", rank=1, short="No wound")


def _trampling(view: Position, melee: Event) -> Result:
    """Knocking an enemy down is good. For a friend, anything else is."""
    margin, enemy = _margin(melee), melee.seat != view.turn
    if margin >= WOUNDING_MARGIN:
        return Result("He is knocked down and wounded", good=enemy, rank=4, short="He's hurt")
    if margin > 0:
        return Result("He is knocked down", good=enemy, rank=3, short="He falls")
    if margin == 0:
        return Result("A tie: it runs on", good=not enemy, rank=2, short="Tie")
    if margin > -WOUNDING_MARGIN:
        return Result("He turns it aside", good=not enemy, rank=1, short="It turns")
    return Result("He wounds it, and turns it aside", good=not enemy, short="It's hurt")
