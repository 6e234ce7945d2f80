"""What the seat to act can do, found by asking the rules' own checks."""

from games.kit.offers import Blank, Offer, end_button
from games.kit.text import msg
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.position import Position
from games.squig_hunt.ui.orders import carriers_to_move


def offers(view: Position, seat: int) -> list[Offer]:
    if view.setting_up:
        placing = [_move_offer(goblin) for goblin in view.goblins(seat)]
        return [*placing, end_button(msg("Ready"), primary=True)]
    deeds = [offer for goblin in view.goblins(seat) for offer in _offers_for(view, goblin)]
    home = [Offer("home", msg("Head home"), primary=True)] if carriers_to_move(view, seat) else []
    return [*deeds, *home, end_button(primary=not deeds)]


def _offers_for(view: Position, goblin: str) -> list[Offer]:
    found = [_move_offer(goblin)] if goblins.can_move(view, goblin) else []
    tries = goblins.tries(view, goblin)
    for verb in ("net", "attack"):
        if targets := tuple(deed.target for deed in tries if deed.type == verb):
            blank = Blank("target", "piece", targets)
            found.append(Offer(verb, piece=goblin, action={"type": verb, "piece": goblin}, blank=blank))
    return found


def _move_offer(goblin: str) -> Offer:
    return Offer("move", piece=goblin, action={"type": "move", "piece": goblin}, blank=Blank("to", "point"))
