"""Lines and cues that several games' play-by-plays share."""

from collections.abc import Mapping

from games.kit.events import XY, Die, Event, Roll, Telling, Travel
from games.kit.geometry.points import between


def cited(rules: Mapping[str, object]) -> tuple[str, tuple[str, ...]]:
    """An event's `rule` and `also`, from whether each rule decided it. The first that did is `rule`."""
    best, *others = [rule for rule, decided in rules.items() if decided]
    return best, tuple(others)


def round_heading(event: Event, mover: str) -> Telling:
    return Telling(f"Round {event.facts['round']} · {mover}", heading=True)


def roll_off(event: Event, verdict: str) -> Roll:
    """One die for each seat in order, unless the event lists the `seats` that rolled."""
    seats = event.facts.get("seats", range(len(event.dice)))
    return Roll("Roll-off", verdict, tuple(map(Die, event.dice, seats)))


def lunge(piece: str, start: XY, target: XY, share: float = 0.6) -> Travel:
    """That share of the way to the target, and back."""
    return Travel(piece, (start, between(start, target, share), start))
