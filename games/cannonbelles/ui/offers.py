"""What a seat can do."""

from functools import lru_cache

from games.cannonbelles.rules import setting_up
from games.cannonbelles.rules.actions import Feed, Take
from games.cannonbelles.rules.combat.shooting import check_can_fire
from games.cannonbelles.rules.deployment import battlefield
from games.cannonbelles.rules.feeding import check_feed, check_take
from games.cannonbelles.rules.marching import check_can_be_hauled, check_can_walk
from games.cannonbelles.rules.names import TROOP_TITLES
from games.cannonbelles.rules.position import Kind, Position, Setup, near
from games.cannonbelles.ui.orders import rank_and_file
from games.kit.geometry.discs import Disc
from games.kit.offers import Blank, Offer, end_button
from games.kit.refusal import allowed
from games.kit.text import msg


def offers(view: Position, seat: int) -> list[Offer]:
    if view.setup:
        return _setup_offers(view, view.setup)
    if view.die:
        return [Offer("losses", msg("Choose the losses"), action={"type": "losses"}, primary=True)]
    own, found = view.on_field(seat=seat), []
    with_food = _with_food_at_hand(view, own)
    for piece in own:
        found += _orders_for(view, piece)
        if piece in with_food:
            found += _deeds_for(view, piece)
    walkers = {view.pieces[offer.piece].kind for offer in found if offer.piece and offer.verb == "move"}
    soldiers: list[Kind] = ["infantry", "cavalry"]
    found += [
        Offer(kind, TROOP_TITLES[kind], blank=Blank("to", "pieces"))
        for kind in soldiers
        if kind in walkers and rank_and_file(view, kind)
    ]
    found.append(end_button(primary=not walkers - {"monarch"}))
    return found


def offers_for(view: Position, piece: str) -> list[Offer]:
    return _orders_for(view, piece) + _deeds_for(view, piece)


def _orders_for(view: Position, piece: str) -> list[Offer]:
    found = [_move(piece)] if allowed(check_can_walk, view, piece) else []
    if not view.pieces[piece].is_soldier:
        checks = (("fire", "at", check_can_fire), ("haul", "to", check_can_be_hauled))
        found += [
            Offer(verb, piece=piece, blank=Blank(field, "point"))
            for verb, field, check in checks
            if allowed(check, view, piece)
        ]
    return found


@lru_cache(maxsize=1024)
def _move(piece: str) -> Offer:
    """Kept, since every frame offers it to a whole army."""
    return Offer("move", piece=piece, blank=Blank("to", "point"))


def _with_food_at_hand(view: Position, bases: dict[str, Disc]) -> set[str]:
    """The few who carry food or stand by some. No others need be asked about taking or feeding."""
    pies = [food.disc for food in view.food.values()]
    return view.carriers() | {piece for pie in pies for piece, base in bases.items() if near(base, pie, 1)}


def _deeds_for(view: Position, piece: str) -> list[Offer]:
    if not view.pieces[piece].is_soldier:
        return []
    base, found = view.base(piece), []
    tokens = [token for token, food in sorted(view.food.items()) if near(base, food.disc, 1)]
    if tokens := [token for token in tokens if allowed(check_take, view, Take(piece=piece, food=token))]:
        found.append(
            Offer("take", "", piece, {"type": "take", "piece": piece}, Blank("food", "piece", tuple(tokens)))
        )
    queens = view.on_field("monarch") if view.food_of(piece) else {}
    if hungry := tuple(
        queen for queen in queens if allowed(check_feed, view, Feed(piece=piece, target=queen))
    ):
        found.append(
            Offer("feed", "", piece, {"type": "feed", "piece": piece}, Blank("target", "piece", hungry))
        )
    return found


def _setup_offers(view: Position, pending: Setup) -> list[Offer]:
    if pending.stage == "armies":
        return [Offer("deploy", msg("Build your army"), primary=True)]
    if pending.stage == "edges":
        edges = Blank("edge", "cell", tuple(setting_up.free_edges(pending)))
        return [Offer("edge", msg("Choose an edge"), action={"type": "edge"}, blank=edges, primary=True)]
    found = [
        Offer("place", "", thing, {"type": "place", "thing": thing}, Blank("at", "point"))
        for thing in battlefield.things(view)
    ]
    if len(view.scenery) < battlefield.MOST_SCENERY:
        found.append(Offer("add", msg("Add scenery"), blank=Blank("at", "point")))
    return [*found, end_button(msg("Done"), primary=True)]
