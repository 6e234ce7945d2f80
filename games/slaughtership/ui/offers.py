"""What the seat to act can do, found by asking the rules' own checks."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal

from games.kit.offers import Blank, Offer, end_button
from games.kit.refusal import allowed
from games.kit.squares import DIAGONAL, STRAIGHT, beside, line
from games.kit.text import msg
from games.slaughtership.rules.kicking import are_neighbours, square_behind
from games.slaughtership.rules.moving import route
from games.slaughtership.rules.names import THING_TITLES
from games.slaughtership.rules.placing import places_for
from games.slaughtership.rules.position import Position, Setup
from games.slaughtership.rules.setting_up import in_hand
from games.slaughtership.rules.shooting import firing_distance

_END = end_button()
_BLANKS: dict[str, tuple[str, Literal["cell", "piece"]]] = {
    "move": ("to", "cell"),
    "shoot": ("target", "piece"),
    "kick": ("target", "piece"),
}


def offers(view: Position, seat: int) -> list[Offer]:
    if view.setup:
        return _setup_offers(view, view.setup, seat)
    return [*(offer for piece in view.ready() for offer in offers_for(view, piece)), _END]


def openings(view: Position, seat: int) -> list[Offer]:
    if view.setup:
        return offers(view, seat)
    found = []
    for piece in view.ready():
        if first := next(legal_aims(view, piece), None):
            verb, _ = first
            found.append(_opening(verb, piece))
    return [*found, _END]


@lru_cache(maxsize=256)
def _opening(verb: str, piece: str) -> Offer:
    return Offer(verb, piece=piece)


def offers_for(view: Position, piece: str) -> list[Offer]:
    return [
        Offer(
            verb,
            piece=piece,
            action={"type": verb, "piece": piece},
            blank=Blank(*_BLANKS[verb], tuple(aim for _, aim in aims)) if verb in _BLANKS else None,
        )
        for verb, aims in groupby(legal_aims(view, piece), itemgetter(0))
    ]


def legal_aims(view: Position, piece: str) -> Iterator[tuple[str, str]]:
    """Each legal verb with what it is aimed at, found only as they are asked for."""
    rabbit = view.pieces[piece]
    if rabbit.down:
        yield "stand", piece
        return
    for to in _near(rabbit.at, view.is_big(piece), bool(view.roads)):
        if allowed(route, view, piece, to):
            yield "move", to
    enemies = [enemy for enemy in view.side(1 - rabbit.seat) if line(rabbit.at, view.pieces[enemy].at)]
    for enemy in enemies:
        if allowed(firing_distance, view, piece, enemy):
            yield "shoot", enemy
    for enemy in enemies:
        if are_neighbours(view, piece, enemy) and allowed(square_behind, view, piece, enemy):
            yield "kick", enemy


@cache
def _near(square: str, big: bool, by_road: bool) -> tuple[str, ...]:
    """The squares worth asking about, since a refusal costs more than a move."""
    near = [beside(square, way) for way in (STRAIGHT if big else STRAIGHT + DIAGONAL)]
    if by_road:
        near += [beside(square, way, 2) for way in STRAIGHT]
    return tuple(filter(None, near))


def _setup_offers(view: Position, pending: Setup, seat: int) -> list[Offer]:
    if pending.stage == "sides":
        labels = {"small": msg("Small bunnies"), "big": msg("Big rabbits")}
        return [Offer(side, label, action={"type": "choose", "side": side}) for side, label in labels.items()]
    return [
        Offer(
            sample.what,
            THING_TITLES[sample.what],
            action=sample.model_dump(exclude={"at"}, exclude_none=True),
            blank=Blank("at", "cell", tuple(place.at for place in places_for(view, seat, sample))),
        )
        for sample in in_hand(view, pending)
    ]
