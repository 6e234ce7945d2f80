"""Scattering the cavern, and arranging the tribes: SH-1 to SH-4."""

import math

from games.kit.dice import Dice
from games.kit.geometry.discs import Disc, Obstacle, gap, within
from games.kit.geometry.points import Point, ahead, measured, rounded
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Step
from games.kit.text import msg
from games.squig_hunt.rules.actions import Action, End, Move
from games.squig_hunt.rules.events import TribeReady
from games.squig_hunt.rules.goblins import check_own
from games.squig_hunt.rules.names import goblin_id, name_of, squig_id
from games.squig_hunt.rules.position import RADIUS, Figure, Options, Position
from games.squig_hunt.rules.rounds import start_round

SQUIGS = {2: 5, 3: 8, 4: 12, 5: 12, 6: 12}  # by the number of tribes
ROCKS = 5
ROCKS_APART = 300
MIDDLE = 1500
DOORSTEP = 400  # how far from its mouth a tribe may start
FAN = 124  # the most degrees over which a tribe is spread in front of its mouth
WIDEST_STEP = 31


def setup(seats: int, options: Options, dice: Dice) -> Step[Position]:
    everyone = tuple(range(seats))
    position = Position(
        rounds=options.rounds, order=everyone, banked=(0,) * seats, rocks=_rocks(dice), rules=options.rules
    )
    pieces = {
        goblin_id(seat, number): Figure(kind="goblin", seat=seat, at=spot)
        for seat in everyone
        for number, spot in enumerate(_in_front(position, seat), start=1)
    }
    crowd = position.crowd()
    for number in range(1, (options.rules.squigs or SQUIGS[seats]) + 1):
        spot = _in_the_middle(dice)
        while not crowd.has_room(Disc(spot, RADIUS)):
            spot = _in_the_middle(dice)
        crowd.add(Disc(spot, RADIUS))
        pieces[squig_id(number)] = Figure(kind="squig", at=spot)
    position = position.but(pieces=pieces)
    return Step(position.but(setting_up=everyone)) if options.setup == "full" else start_round(position, dice)


def is_setting_up(position: Position) -> bool:
    return bool(position.setting_up)


def apply(position: Position, seat: int, action: Action, dice: Dice) -> Step[Position]:
    """The tunnels are far apart and nothing is secret, so all the tribes arrange themselves at once."""
    require(seat in position.setting_up, "SH-4", msg("Your tribe is ready. Wait for the others."))
    if isinstance(action, End):
        return Step(position, (TribeReady(seat=seat, rule="SH-4"),)).then(
            tribe_is_ready(position, seat, dice)
        )
    if not isinstance(action, Move):
        raise IllegalAction("SH-4", msg("The hunt has not started yet."))
    check_own(position, seat, action.piece)
    check_start(position, seat, action.piece, action.to)
    return Step(position.with_figure(action.piece, at=action.to))


def check_start(position: Position, seat: int, goblin: str, spot: Point) -> None:
    base, name = Disc(spot, RADIUS), name_of(goblin)
    require(
        within(base, position.mouth(seat), DOORSTEP),
        "SH-4",
        msg(
            "{goblin} must start within {length} of his tunnel.", goblin=name, length=measured(DOORSTEP, "cm")
        ),
    )
    require(
        position.crowd(leaving_out=goblin).has_room(base),
        "FM-3",
        msg("There is no room for {name} there.", name=name),
    )


def tribe_is_ready(position: Position, seat: int, dice: Dice) -> Step[Position]:
    position = position.but(setting_up=tuple(other for other in position.setting_up if other != seat))
    return Step(position) if position.setting_up else start_round(position, dice)


def _in_front(position: Position, seat: int) -> list[Point]:
    inwards, count = position.tunnel_bearing(seat) + 180, position.rules.goblins
    step = min(WIDEST_STEP, FAN / (count - 1))
    turns = [(number - (count - 1) / 2) * step for number in range(count)]
    return [rounded(ahead(position.mouth(seat).at, inwards + turn, 900)) for turn in turns]


def _in_the_middle(dice: Dice) -> Point:
    # The square root spreads them evenly, and the last hundredth is kept back for rounding.
    return rounded(ahead((0, 0), dice.roll(360), (MIDDLE - 1) * math.sqrt(dice.roll(100) / 100)))


def _rocks(dice: Dice) -> tuple[Obstacle, ...]:
    rocks: list[Obstacle] = []
    while len(rocks) < ROCKS:
        rock = Obstacle(at=_in_the_middle(dice), radius=dice.pick(range(200, 401, 25)))
        if all(gap(rock.disc, other.disc) >= ROCKS_APART for other in rocks):
            rocks.append(rock)
    return tuple(rocks)
