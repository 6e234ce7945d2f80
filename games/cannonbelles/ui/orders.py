"""The exact actions for a rough order. Previews and the computer share them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from games.cannonbelles.rules import marching
from games.cannonbelles.rules.actions import Action, Feed, Fire, Haul, Move, Take
from games.cannonbelles.rules.feeding import best_meal, check_can_carry, check_feed, check_take
from games.cannonbelles.rules.marching import CREW, NoClearPoint, check_can_walk, crew_near, mover
from games.cannonbelles.rules.position import FIELD, KINDS, Position, near
from games.kit.geometry.discs import EPSILON, SLACK, Crowd, Disc, gap, passes_through
from games.kit.geometry.points import UNIT, Point, Spot, ahead, bearing, centroid, rounded
from games.kit.refusal import IllegalAction, allowed
from games.kit.ruleset import Step
from games.kit.text import msg

Formation = Literal["keep", "line", "column", "block"]
SPACING = 50  # between rims, in a formation


def walkers(view: Position) -> list[str]:
    return [piece for piece in view.on_field(seat=view.turn) if allowed(check_can_walk, view, piece)]


def gun_crews(view: Position) -> set[str]:
    """The four nearest to each cannon, whom an order to a whole body leaves where they are."""
    crews: set[str] = set()
    for gun, base in view.on_field("cannon", seat=view.turn).items():
        around = crew_near(view, gun, view.turn)
        ranked = sorted(
            around.keys() - crews,
            key=lambda piece: (view.pieces[piece].kind != "infantry", gap(base, around[piece]), piece),
        )
        crews.update(ranked[:CREW])
    return crews


def rank_and_file(view: Position, kind: str) -> list[str]:
    """Those of a kind who can march and have no errand: no food, no prisoners, and no need to go home."""
    busy = view.carriers() | view.escorts()
    return [
        piece
        for piece in walkers(view)
        if view.pieces[piece].kind == kind and piece not in busy and not view.pieces[piece].freed
    ]


def bodies(view: Position) -> list[list[str]]:
    """Those who can still move, in bodies of one kind that stand together. Anyone on an errand is alone."""
    crews, busy = gun_crews(view), view.carriers() | view.escorts()
    found, by_role = [], defaultdict[object, dict[str, Disc]](dict)
    for piece in walkers(view):
        figure = view.pieces[piece]
        if piece in busy:
            found.append([piece])
        else:
            by_role[figure.kind, figure.freed, piece in crews][piece] = view.base(piece)
    for left in by_role.values():
        while left:
            body = [left.popitem()]
            for _, base in body:
                joining = [other for other, disc in left.items() if near(base, disc, 3)]
                body += [(other, left.pop(other)) for other in joining]
            found.append(sorted(piece for piece, _ in body))
    return sorted(found)


def middle(view: Position, group: Sequence[str]) -> Spot:
    return centroid([view.base(piece).at for piece in group])


def pace(view: Position, group: Sequence[str]) -> int:
    return min(map(view.allowance, {view.pieces[piece].kind for piece in group}))


def march_order(view: Position, group: Sequence[str], aim: Spot, formation: Formation = "keep") -> Move:
    return march(view, group, aim, formation)[0]


def march(
    view: Position, group: Sequence[str], aim: Spot, formation: Formation
) -> tuple[Move, Step[Position]]:
    """Each takes the legal spot nearest to his place in the formation. Any who can find none stay behind."""
    group, scenery = list(group), [obstacle.disc for obstacle in view.scenery]
    while group:
        crowd, orders = view.crowd(but=set(group)), dict[str, Point]()
        try:
            for piece, place in _places(view, group, aim, formation):
                base = view.base(piece)
                allowance = view.allowance(view.pieces[piece].kind)
                spot = rounded(place)
                # Most of an army can walk straight to their places, and need no search.
                if not (
                    _is_open(base, place, allowance, scenery) and crowd.has_room(Disc(spot, base.radius))
                ):
                    spot = _nearest_spot(view, piece, place, crowd)
                orders[piece] = spot
                crowd.add(Disc(spot, base.radius))
            order = Move(to=orders)
            return order, marching.move(view, order)
        except NoClearPoint as stuck:
            group.remove(stuck.piece)
    raise IllegalAction("FM-3", msg("There is no room for them there."))


def shot_at(view: Position, piece: str, aim: Spot) -> Fire:
    muzzle = view.base(piece).at
    length = min(max(math.dist(muzzle, aim), 2 * KINDS["cannon"].radius), view.cannon_range)
    return Fire(piece=piece, at=rounded(ahead(muzzle, bearing(muzzle, aim), length)))


def haul_order(view: Position, piece: str, crew: Sequence[str], aim: Spot) -> Haul:
    return haul(view, piece, crew, aim)[0]


def haul(view: Position, piece: str, crew: Sequence[str], aim: Spot) -> tuple[Haul, Step[Position]]:
    """As far towards the aim as all five can go, veering a little if that gets them further."""
    start, five = view.base(piece).at, [view.base(one) for one in (piece, *crew)]
    crowd, heading = view.crowd(but={piece, *crew}), bearing(start, aim)
    furthest = min(math.dist(start, aim), marching.hauling_allowance(view, crew))
    for length in (*range(round(furthest), 0, -50), 0):
        for veer in (0, 8, -8, 16, -16):
            if all(
                crowd.has_room(Disc(ahead(base.at, heading + veer, length), base.radius)) for base in five
            ):
                order = Haul(piece=piece, crew=tuple(crew), to=rounded(ahead(start, heading + veer, length)))
                with suppress(IllegalAction):
                    return order, marching.haul(view, order)
    raise IllegalAction("FM-3", msg("There is no room for them there."))


def haulers(view: Position, piece: str, *, fastest: bool) -> list[str]:
    base = view.base(piece)
    fresh = marching.fresh_crew(view, piece)
    return sorted(
        fresh, key=lambda one: ((view.pieces[one].kind == "cavalry") != fastest, gap(base, view.base(one)))
    )[:CREW]


def fetch_order(view: Position, group: Sequence[str], token: str) -> list[Action]:
    """The nearest of the group who can get there picks it up. Empty if nobody can."""
    food = view.food[token]
    if food.carried_by or food.eaten:
        return []
    for piece in sorted(group, key=lambda piece: gap(view.base(piece), food.disc))[:3]:
        if gap(view.base(piece), food.disc) > pace(view, [piece]) + 2 * UNIT:
            continue  # most pies are far out of reach
        if allowed(check_can_carry, view, piece) and (
            errand := _errand(view, Take(piece=piece, food=token), food.disc)
        ):
            return errand
    return []


def feed_order(view: Position, carrier: str, queen: str) -> list[Action]:
    if not view.food_of(carrier):
        return []
    return _errand(view, Feed(piece=carrier, target=queen, revive=best_meal(view, queen)), view.base(queen))


def _errand(view: Position, deed: Take | Feed, goal: Disc) -> list[Action]:
    def possible(position: Position) -> bool:
        return (
            allowed(check_take, position, deed)
            if isinstance(deed, Take)
            else allowed(check_feed, position, deed)
        )

    if possible(view):
        return [deed]
    if (
        not allowed(check_can_walk, view, deed.piece)
        or gap(view.base(deed.piece), goal) > pace(view, [deed.piece]) + UNIT
    ):
        return []
    spot = mover(view, deed.piece, view.crowd(but={deed.piece})).up_to(goal, leaving=UNIT - 5)
    if spot is None:
        return []
    walk = Move(to={deed.piece: spot})
    with suppress(IllegalAction):
        if possible(marching.move(view, walk).position):
            return [walk, deed]
    return []


def _is_open(base: Disc, place: Spot, allowance: int, scenery: Sequence[Disc]) -> bool:
    """Whether the place is on the field and in reach, by a straight line that keeps off the scenery."""
    start, radius = base
    length = math.dist(start, place)
    if length > allowance + EPSILON or min(place) < radius or max(place) > FIELD.side - radius:
        return False
    for centre, size in scenery:
        rim = size + radius + SLACK
        if math.dist(start, centre) < length + rim and passes_through(start, place, centre, rim):
            return False
    return True


def _nearest_spot(view: Position, piece: str, place: Spot, crowd: Crowd) -> Point:
    walker = mover(view, piece, crowd)
    spot = walker.towards(place)
    if not crowd.has_room(Disc(spot, walker.base.radius)):
        raise NoClearPoint(piece)
    return spot


def _places(view: Position, group: list[str], aim: Spot, formation: Formation) -> list[tuple[str, Spot]]:
    """Where each would like to stand, the foremost first so that those behind give way to them."""
    start = middle(view, group)
    heading, length = bearing(start, aim), min(math.dist(start, aim), pace(view, group))
    (east, north), spots = ahead((0, 0), heading, 1), {piece: view.base(piece).at for piece in group}
    forward = {piece: x * east + y * north for piece, (x, y) in spots.items()}
    ordered = sorted(group, key=lambda piece: -forward[piece])
    if formation == "keep" or len(group) == 1:
        return [(piece, ahead(spots[piece], heading, length)) for piece in ordered]
    files = {
        "line": math.ceil(len(group) / math.ceil(len(group) / 16)),
        "column": 2 + len(group) // 16,
        "block": math.ceil(math.sqrt(len(group))),
    }[formation]
    step = 2 * max(view.base(piece).radius for piece in group) + SPACING
    ranks = [ordered[index : index + files] for index in range(0, len(ordered), files)]
    places = []
    for number, rank in enumerate(ranks):
        centre = ahead(start, heading, length + ((len(ranks) - 1) / 2 - number) * step)
        rank.sort(key=lambda piece: spots[piece][0] * north - spots[piece][1] * east)
        places += [
            (piece, ahead(centre, heading + 90, (file - (len(rank) - 1) / 2) * step))
            for file, piece in enumerate(rank)
        ]
    # Draw the whole formation back until those with furthest to go can nearly reach their places.
    beyond = max(math.dist(spots[piece], place) for piece, place in places) - pace(view, group)
    return [(piece, ahead(place, heading, -min(max(0, beyond), length / 2))) for piece, place in places]
