"""The computer's turn, matter by matter: cannons, meals, charges, errands, and then everyone else's post.

The flag counts only at the end, and a crowd round it is what cannons are for. So the army keeps back and
thinly spread while its guns fire and its queen eats, and it marches on the flag late.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from games.cannonbelles.bot import catering, charges, foresight, gunnery, range_tables
from games.cannonbelles.bot.candidates import candidates
from games.cannonbelles.bot.evaluation import turns_to_come
from games.cannonbelles.bot.posts import Duty, advance, take_posts
from games.cannonbelles.rules import marching
from games.cannonbelles.rules.actions import Actions, End
from games.cannonbelles.rules.combat.shooting import guns_that_can_fire
from games.cannonbelles.rules.deployment.back_lines import CENTRE, distance_to_line, nearest_on_line
from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui import orders
from games.kit.dice import Dice
from games.kit.geometry.discs import gap
from games.kit.geometry.points import UNIT, Spot
from games.kit.refusal import IllegalAction, allowed

GUNNERS = marching.CREW + 1  # so that one lucky ball does not silence the gun
GUARDS = 2  # CB-22: a queen with no armed friend near can be seized
LAST_TURNS = 3  # in which infantry can march from the back line to the flag
AT_THE_FLAG = 6 * UNIT
HEADWAY = 0.85  # of a move, after going round scenery and each other
SHOULDER_TO_SHOULDER = 130  # between posts at the flag
GOOD_RANGE = 0.8  # of a cannon's range, from the middle of the field
POOR_SHOT = 0.2  # points


@dataclass(frozen=True)
class Habits:
    wary: bool  # spreads out, and keeps away from guns and chargers
    exact: bool  # aims by range tables, and not by rule of thumb
    charges: bool
    raids: bool  # sends a rider for pies and to fill the enemy's queen, and looks out for the same trick
    early: int  # turns before the last, by which it means to be at the flag


def think(habits: Habits, view: Position, seat: int, dice: Dice, out_of_time: Callable[[], bool]) -> Actions:
    if view.setup:
        return dice.pick(candidates(view, seat, dice))
    if view.die:
        return [foresight.losses(view)]
    return next(filter(None, _matters(habits, view, out_of_time)), [End()])


def _matters(habits: Habits, view: Position, out_of_time: Callable[[], bool]) -> Iterator[Actions]:
    """What is to be done about each, which is often nothing."""
    yield from _cannons(habits, view)
    queen, crews = catering.own_queen(view), _crews(view)
    fresh = [piece for piece in view.soldiers(view.turn) if not view.pieces[piece].moved]
    busy = view.carriers() | view.escorts() | crews.keys()
    free = [piece for piece in view.armed(view.turn) if piece not in busy]
    spare = [piece for piece in free if piece in fresh]
    yield catering.stuff_enemy(view)
    if queen:
        yield catering.seat_queen(view, queen)
        yield catering.serve(view, queen, raids=habits.raids)
        yield catering.fetch(view, queen, free)
        waiters = catering.waiters(view, queen)
        spare = [piece for piece in spare if piece not in waiters]
    if habits.charges:
        yield charges.charge(view, spare, out_of_time)
    if queen and habits.raids:
        yield catering.forage(view, queen, spare)
    for piece in fresh:
        if duty := _errand(habits, view, piece, queen):
            yield take_posts(view, {piece: duty}, wary=habits.wary)
        elif piece in view.escorts() and piece not in crews:
            spare.append(piece)
    if not turns_to_come(view, view.turn) and view.objectives:
        yield _storm(view, spare)
        return
    stations = crews | _guards(view, queen, crews)
    for station in dict.fromkeys(stations.values()):
        party = {piece: station for piece in fresh if stations.get(piece) == station}
        yield take_posts(view, party, wary=habits.wary)
    for kind in ("cavalry", "infantry"):
        body = [piece for piece in spare if view.pieces[piece].kind == kind and piece not in stations]
        yield take_posts(view, {piece: _flag_duty(habits, view, piece) for piece in body}, wary=habits.wary)


def _cannons(habits: Habits, view: Position) -> Iterator[Actions]:
    """A gun comes forward only if it has nothing worth a shot, since it is safer where it is."""
    best_shot = range_tables.best_shot if habits.exact else gunnery.best_shot
    toll, shot = best_shot(view, guns_that_can_fire(view))
    if toll > POOR_SHOT or (shot and not turns_to_come(view, view.turn)):
        yield shot
    for gun, base in view.on_field("cannon", seat=view.turn).items():
        wanted = GOOD_RANGE if view.round == 1 else GOOD_RANGE / 2
        far = math.dist(base.at, CENTRE) > wanted * view.cannon_range
        if far and view.shots and allowed(marching.check_can_be_hauled, view, gun):
            with suppress(IllegalAction):
                yield [orders.haul_order(view, gun, orders.haulers(view, gun, fastest=False), CENTRE)]
    yield shot


def _crews(view: Position) -> dict[str, Duty]:
    """One gun can fire all the shots, so the others' crews leave in time for the flag."""
    guns, turns = view.on_field("cannon", seat=view.turn), turns_to_come(view, view.turn)

    def drawbacks(gun: str) -> tuple[bool, float]:
        return len(marching.crew_near(view, gun, view.turn)) < marching.CREW, math.dist(guns[gun].at, CENTRE)

    manned = sorted(guns, key=drawbacks)
    if view.objectives and turns < LAST_TURNS:
        manned = manned[:1] if turns else []
    crews: dict[str, Duty] = {}
    for gun in manned:
        duty = Duty(guns[gun].at, 6 * UNIT + guns[gun].radius)
        crews |= dict.fromkeys(_nearest_free(view, gun, list(crews))[:GUNNERS], duty)
    return crews


def _guards(view: Position, queen: str | None, crews: dict[str, Duty]) -> dict[str, Duty]:
    if not queen or turns_to_come(view, view.turn) < LAST_TURNS:
        return {}
    guards = _nearest_free(view, queen, [*crews, *catering.waiters(view, queen)])[:GUARDS]
    return dict.fromkeys(guards, Duty(view.base(queen).at, 6 * UNIT))


def _nearest_free(view: Position, to: str, taken: Sequence[str]) -> list[str]:
    """Infantry, since riders are too good to stand about."""
    base, escorts = view.base(to), view.escorts()
    free = {
        piece: gap(base, disc)
        for piece, disc in view.armed(view.turn).items()
        if view.pieces[piece].kind == "infantry" and piece not in taken and piece not in escorts
    }
    return sorted(free, key=free.__getitem__)


def _errand(habits: Habits, view: Position, piece: str, queen: str | None) -> Duty | None:
    figure, at, edge = view.pieces[piece], view.base(piece).at, view.edges[view.turn]
    if view.food_of(piece):
        return catering.carrier_duty(view, piece, queen, raids=habits.raids) if queen else None
    in_time = distance_to_line(edge, at) < view.allowance(figure.kind) * (turns_to_come(view, view.turn) + 1)
    if figure.freed or (in_time and piece in view.escorts()):
        return Duty(nearest_on_line(edge, at), 1.5 * UNIT)
    return None


def _flag(view: Position, piece: str) -> Spot:
    return min(view.objectives or (CENTRE,), key=lambda flag: math.dist(flag, view.base(piece).at))


def _flag_duty(habits: Habits, view: Position, piece: str) -> Duty:
    turns = max(0, turns_to_come(view, view.turn) - habits.early) if view.objectives else view.rounds
    return Duty(_flag(view, piece), AT_THE_FLAG + HEADWAY * turns * view.allowance(view.pieces[piece].kind))


def _storm(view: Position, spare: Sequence[str]) -> Actions:
    """The last move: to slip in beside the flag's defenders, or to fight them if that does better."""
    flags = {piece: _flag(view, piece) for piece in spare}
    away = {piece: math.dist(view.base(piece).at, flag) for piece, flag in flags.items()}
    coming = [
        piece
        for piece in sorted(spare, key=away.__getitem__)
        if AT_THE_FLAG < away[piece] < AT_THE_FLAG + view.allowance(view.pieces[piece].kind) + UNIT
    ]
    duties = {piece: Duty(flags[piece], AT_THE_FLAG) for piece in coming}
    quietly = take_posts(view, duties, wary=False, apart=SHOULDER_TO_SHOULDER)
    headlong = advance(view, {piece: flags[piece] for piece in coming})
    return max(quietly, headlong, key=lambda plan: foresight.prospects(view, plan))
