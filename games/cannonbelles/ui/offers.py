"""What each seat is asked, and what it can do."""

from games.cannonbelles.rules import setting_up
from games.cannonbelles.rules.actions import Feed, Take
from games.cannonbelles.rules.combat.shooting import check_can_fire
from games.cannonbelles.rules.deployment import battlefield
from games.cannonbelles.rules.ending import outcome
from games.cannonbelles.rules.feeding import check_feed, check_take
from games.cannonbelles.rules.marching import check_can_be_hauled, check_can_walk
from games.cannonbelles.rules.position import SHOTS, Position, Setup, near
from games.cannonbelles.ui.orders import rank_and_file
from games.kit.offers import Blank, Gesture, Offer, end_button
from games.kit.refusal import allowed
from games.kit.ruleset import Prompt

_SET_UP = {
    "field": Prompt("Rearrange the field, then press Done.", "is arranging the field."),
    "edges": Prompt("Choose the edge to start from.", "is choosing an edge.", start=Gesture(verb="edge")),
    "armies": Prompt("Build your army, in secret.", "is deploying.", start=Gesture(verb="deploy")),
}


def prompts(position: Position) -> dict[int, Prompt]:
    if position.ending or (position.resigned and outcome(position)):
        return {}
    if position.setup:
        return dict.fromkeys(setting_up.to_act(position, position.setup), _SET_UP[position.setup.stage])
    if position.die:
        asked = Prompt(
            "Choose who is lost in the melee.", "is choosing the losses.", start=Gesture(verb="losses")
        )
    elif can_fire(position):
        asked = Prompt(
            "Cannons first: pick one to fire.", "is aiming.", ("Shot", SHOTS - position.shots + 1, SHOTS)
        )
    elif has_guns_to_place(position):
        asked = Prompt("Haul any cannons first, or march your troops.", "is giving orders.")
    else:
        asked = Prompt("Tap or lasso some troops, or end your turn.", "is giving orders.")
    return {position.turn: asked}


def can_fire(position: Position) -> list[str]:
    return [
        gun
        for gun in position.on_field("cannon", seat=position.turn)
        if allowed(check_can_fire, position, gun)
    ]


def can_haul(position: Position) -> bool:
    guns = position.on_field("cannon", seat=position.turn)
    return any(allowed(check_can_be_hauled, position, gun) for gun in guns)


def has_guns_to_place(position: Position) -> bool:
    """In the first round, when none can fire and it is easy to march them out of their turn."""
    return position.round == 1 and can_haul(position)


def offers(view: Position, seat: int) -> list[Offer]:
    if view.setup:
        return _setup_offers(view, view.setup)
    if view.die:
        return [Offer("losses", "Choose the losses", action={"type": "losses"}, primary=True)]
    found = [offer for piece in view.on_field(seat=seat) for offer in offers_for(view, piece)]
    walkers = {view.pieces[offer.piece].kind for offer in found if offer.piece and offer.verb == "move"}
    found += [
        Offer(kind, kind.capitalize(), blank=Blank("to", "pieces"))
        for kind in ("infantry", "cavalry")
        if kind in walkers and rank_and_file(view, kind)
    ]
    found.append(end_button(primary=not walkers - {"monarch"}))
    return found


def offers_for(view: Position, piece: str) -> list[Offer]:
    figure, base = view.pieces[piece], view.base(piece)
    found = (
        [Offer("move", piece=piece, blank=Blank("to", "point"))]
        if allowed(check_can_walk, view, piece)
        else []
    )
    if not figure.is_soldier:
        checks = (("fire", "at", check_can_fire), ("haul", "to", check_can_be_hauled))
        return found + [
            Offer(verb, piece=piece, blank=Blank(field, "point"))
            for verb, field, check in checks
            if allowed(check, view, piece)
        ]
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
        return [Offer("deploy", "Build your army", primary=True)]
    if pending.stage == "edges":
        edges = Blank("edge", "cell", tuple(setting_up.free_edges(pending)))
        return [Offer("edge", "Choose an edge", action={"type": "edge"}, blank=edges, primary=True)]
    found = [
        Offer("place", "", thing, {"type": "place", "thing": thing}, Blank("at", "point"))
        for thing in battlefield.things(view)
    ]
    if len(view.scenery) < battlefield.MOST_SCENERY:
        found.append(Offer("add", "Add scenery", blank=Blank("at", "point")))
    return [*found, end_button("Done", primary=True)]
