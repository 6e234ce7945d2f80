"""What the seat to act can do, found by asking the rules' own checks."""

from games.kit.offers import Blank, Offer
from games.kit.refusal import allowed
from games.kit.squares import DIAGONAL, STRAIGHT, beside, line
from games.slaughtership.deeds import firing_distance, route, square_behind
from games.slaughtership.placing import places_for
from games.slaughtership.position import Position, Setup
from games.slaughtership.setting_up import in_hand


def offers(view: Position, seat: int) -> list[Offer]:
    if view.setup:
        return _setup_offers(view, view.setup, seat)
    deeds = [offer for piece in view.ready() for offer in offers_for(view, piece)]
    return [*deeds, Offer("end", "End turn", action={"type": "end"})]


def offers_for(view: Position, piece: str) -> list[Offer]:
    rabbit = view.pieces[piece]
    if rabbit.down:
        return [Offer("stand", piece=piece, action={"type": "stand", "piece": piece})]
    near = [beside(rabbit.at, way) for way in STRAIGHT + DIAGONAL]
    near += [beside(rabbit.at, way, 2) for way in STRAIGHT if view.roads]
    enemies = [enemy for enemy in view.side(1 - rabbit.seat) if line(rabbit.at, view.pieces[enemy].at)]
    blanks = {
        "move": Blank("to", "cell", tuple(to for to in near if to and allowed(route, view, piece, to))),
        "shoot": Blank(
            "target", "piece", tuple(e for e in enemies if allowed(firing_distance, view, piece, e))
        ),
        "kick": Blank("target", "piece", tuple(e for e in enemies if allowed(square_behind, view, piece, e))),
    }
    return [
        Offer(verb, piece=piece, action={"type": verb, "piece": piece}, blank=blank)
        for verb, blank in blanks.items()
        if blank.among
    ]


def _setup_offers(view: Position, pending: Setup, seat: int) -> list[Offer]:
    if pending.stage == "sides":
        labels = {"small": "Small bunnies", "big": "Big rabbits"}
        return [Offer(side, label, action={"type": "choose", "side": side}) for side, label in labels.items()]
    return [
        Offer(
            sample.what,
            sample.what.capitalize(),
            action=sample.model_dump(exclude={"at"}, exclude_none=True),
            blank=Blank("at", "cell", tuple(place.at for place in places_for(view, seat, sample))),
        )
        for sample in in_hand(view, pending)
    ]
