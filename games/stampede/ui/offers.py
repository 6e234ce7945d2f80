"""What the seat to act can do, found by asking the rules' own checks."""

from collections.abc import Iterator
from itertools import islice

from games.kit.offers import Blank, Offer, end_button
from games.kit.refusal import allowed
from games.kit.text import msg
from games.stampede.rules import melee, muskets, soldiers
from games.stampede.rules.livestock import herding
from games.stampede.rules.position import Position


def offers(view: Position, seat: int) -> list[Offer]:
    return _offers(view, seat, most_each=None)


def openings(view: Position, seat: int) -> list[Offer]:
    return _offers(view, seat, most_each=1)


def _offers(view: Position, seat: int, most_each: int | None) -> list[Offer]:
    party = view.soldiers(seat)
    if view.setting_up:
        return [*map(_march_offer, party), end_button(msg("Ready"), primary=True)]
    found = [offer for soldier in party for offer in islice(_offers_for(view, soldier), most_each)]
    return [*found, end_button(primary=not found)]


def _offers_for(view: Position, soldier: str) -> Iterator[Offer]:
    """The cheapest to find come first, since `openings` takes only one."""
    if allowed(soldiers.check_move, view, soldier):
        yield _march_offer(soldier)
    if not allowed(soldiers.check_deed, view, soldier):
        return
    if allowed(muskets.check_reload, view, soldier):
        yield Offer("reload", "", soldier, {"type": "reload", "piece": soldier})
    for animal, *_ in view.groups():
        for verb, check, blank in (
            ("herd", herding.check_herd, Blank("to", "point")),
            ("drive", herding.check_drive, Blank("bearing", "bearing")),
        ):
            if allowed(check, view, soldier, animal):
                yield Offer(verb, "", soldier, {"type": verb, "piece": soldier, "target": animal}, blank)
    for verb, aims in (("fight", melee.check_fight), ("fire", muskets.check_shot)):
        if targets := tuple(other for other in sorted(view.pieces) if allowed(aims, view, soldier, other)):
            yield Offer(
                verb, "", soldier, {"type": verb, "piece": soldier}, Blank("target", "piece", targets)
            )


def _march_offer(soldier: str) -> Offer:
    return Offer("march", "", soldier, {"type": "march", "piece": soldier}, Blank("to", "point"))
