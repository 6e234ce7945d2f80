"""What the seat to act can do, found by asking the rules' own checks."""

from games.kit.geometry.discs import touch
from games.kit.offers import Blank, Offer, end_button
from games.kit.refusal import allowed
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.actions import Attack, Net
from games.squig_hunt.rules.position import Position


def offers(view: Position, seat: int) -> list[Offer]:
    if view.setting_up:
        placing = [_move_offer(goblin) for goblin in view.goblins(seat)]
        return [*placing, end_button("Ready", primary=True)]
    deeds = [offer for goblin in view.goblins(seat) for offer in offers_for(view, goblin)]
    home = [Offer("home", "Head home", primary=True)] if carriers_to_move(view, seat) else []
    return [*deeds, *home, end_button(primary=not deeds)]


def offers_for(view: Position, goblin: str) -> list[Offer]:
    found = [_move_offer(goblin)] if allowed(goblins.check_can_move, view, goblin) else []
    base = view.base(goblin)
    touching = [other for other, disc in view.standing(sorted(view.pieces)).items() if touch(base, disc)]
    for verb, deed in (("net", Net), ("attack", Attack)):
        targets = tuple(
            other for other in touching if allowed(goblins.check_try, view, deed(piece=goblin, target=other))
        )
        if targets:
            found.append(
                Offer(verb, "", goblin, {"type": verb, "piece": goblin}, Blank("target", "piece", targets))
            )
    return found


def carriers_to_move(view: Position, seat: int) -> list[str]:
    return [
        one for one in view.goblins(seat) if view.catch_of(one) and allowed(goblins.check_can_move, view, one)
    ]


def _move_offer(goblin: str) -> Offer:
    return Offer("move", "", goblin, {"type": "move", "piece": goblin}, Blank("to", "point"))
