"""The slingshot: CB-9 to CB-13."""

import math
from dataclasses import dataclass, field

from games.cannonbelles.rules.actions import Fire
from games.cannonbelles.rules.combat.casualties import take_off
from games.cannonbelles.rules.events import Aim, Fired, Misfired
from games.cannonbelles.rules.marching import check_cannon, own
from games.cannonbelles.rules.names import inches
from games.cannonbelles.rules.position import FIELD, KINDS, Position, near
from games.kit.dice import Dice
from games.kit.geometry.discs import EPSILON, SLACK, Disc, crossing, nearest, touch
from games.kit.geometry.points import UNIT, Spot, ahead, bearing, in_units
from games.kit.refusal import allowed, require
from games.kit.ruleset import Step
from games.kit.text import msg, plural

BALL = 25
TOTALS = range(2, 13)  # of 2d6
MISFIRES = (2, 12)
ROLL = 6 * UNIT
IN_REACH = ROLL + 2 * UNIT  # a ball meets no figure whose centre is further from its landing
SLOWING = {"infantry": 1 * UNIT, "cavalry": 3 * UNIT}
MOST_REBOUNDS = 200  # a ball wedged between two things could rebound for ever


@dataclass
class Ball:
    """Where it lands and then goes, and who falls at which point of that trail."""

    trail: list[Spot]
    fallen: dict[str, int] = field(default_factory=dict)
    gun: str | None = None


def check_can_fire(position: Position, piece: str) -> None:
    require(own(position, piece).kind == "cannon", "CB-9", msg("Only a cannon can fire."))
    check_cannon(position, piece)
    require(position.round > 1, "CB-9", msg("No cannon fires in the first round."))
    require(
        position.shots,
        "CB-9",
        plural(
            "Your army has used its one shot this turn.",
            "Your army has used its {count} shots this turn.",
            position.rules.shots,
        ),
    )


def guns_that_can_fire(position: Position) -> list[str]:
    guns = position.on_field("cannon", seat=position.turn)
    return [gun for gun in guns if allowed(check_can_fire, position, gun)]


def fire(position: Position, shot: Fire, dice: Dice) -> Step[Position]:
    check_can_fire(position, shot.piece)
    muzzle, seat = position.base(shot.piece).at, position.turn
    length = math.dist(muzzle, shot.at)
    require(
        length <= position.cannon_range + SLACK,
        "CB-9",
        msg("A cannon can aim at most {distance} away.", distance=inches(position.rules.cannon_range)),
    )
    require(length > KINDS["cannon"].radius, "CB-9", msg("Aim somewhere off the cannon's own base."))
    spent = position.with_figure(shot.piece, fired=True).but(shots=position.shots - 1)
    aim = None if dice.looking_ahead else _aim(position, muzzle, shot.at)
    line = dice.handful(2)
    if sum(line) in MISFIRES:
        return Step(spent, (Misfired(seat=seat, rule="CB-10", dice=line, cannon=shot.piece, aim=aim),))
    reach = dice.handful(2)
    heading, landing = scatter(muzzle, shot.at, sum(line), sum(reach))
    ball = _land(position, position.on_field(), muzzle, heading, landing)
    friends = [piece for piece in ball.fallen if position.pieces[piece].seat == seat]
    rule, *also = _rules_of_shot(ball, hit_friends=bool(friends))
    event = Fired(
        seat=seat,
        rule=rule,
        also=tuple(also),
        dice=line + reach,
        cannon=shot.piece,
        aim=aim,
        path=tuple(map(in_units, (muzzle, *ball.trail))),
        fallen=tuple(sorted(ball.fallen.items())),
        enemies=position.census(sorted(ball.fallen.keys() - friends)),
        friends=position.census(sorted(friends)),
        blown_up=ball.gun,
        blast=position.rules.blast,
    )
    step = Step(spent, (event,))
    return step.then(take_off(spent, dict.fromkeys(ball.fallen, seat), {})) if ball.fallen else step


def scatter(muzzle: Spot, aim: Spot, line: int, reach: int) -> tuple[float, Spot]:
    """CB-10: the ball's bearing and where it lands, for two totals of 2d6."""
    heading = bearing(muzzle, aim) + (line - 7) * 2
    return heading, ahead(muzzle, heading, math.dist(muzzle, aim) * (1 + (reach - 7) * 0.04))


def _aim(position: Position, muzzle: Spot, at: Spot) -> Aim:
    """Kept with the shot, since its chance cannot be worked out later from the event alone."""
    # No landing is further from the aim than a third of the range.
    scattered = math.dist(muzzle, at) / 3 + IN_REACH
    bases = {piece: base for piece, base in position.on_field().items() if math.dist(base.at, at) < scattered}

    def hits_enemy(line: int, reach: int) -> bool:
        ball = _land(position, bases, muzzle, *scatter(muzzle, at, line, reach))
        return any(position.pieces[piece].seat != position.turn for piece in ball.fallen)

    hitting = {
        line: lengths
        for line in TOTALS
        if line not in MISFIRES and (lengths := tuple(reach for reach in TOTALS if hits_enemy(line, reach)))
    }
    return Aim(muzzle=in_units(muzzle), at=in_units(at), hitting=hitting)


def _rules_of_shot(ball: Ball, *, hit_friends: bool) -> list[str]:
    if ball.gun:
        return ["CB-13", "CB-10"]
    if hit_friends:  # they score for the other armies
        return ["CB-12", "CB-10", "CB-11", "CB-27"]
    if ball.fallen:
        return ["CB-12", "CB-10", "CB-11"]
    rolled = len(ball.trail) > 1
    return ["CB-11", "CB-10", "CB-12"] if rolled else ["CB-11", "CB-10"]


def _land(position: Position, bases: dict[str, Disc], muzzle: Spot, heading: float, landing: Spot) -> Ball:
    ball, figures = Disc(landing, BALL), position.pieces

    nearby = {piece: base for piece, base in bases.items() if math.dist(base.at, landing) < IN_REACH}
    guns = {
        piece: base
        for piece, base in nearby.items()
        if figures[piece].kind == "cannon" and figures[piece].seat != position.turn and touch(ball, base)
    }
    if guns:  # CB-13
        gun = nearest(guns, [ball])
        crew = [
            piece
            for piece, base in position.soldiers(figures[gun].seat).items()
            if near(guns[gun], base, position.rules.blast)
        ]
        return Ball([landing], dict.fromkeys([gun, *crew], 0), gun)
    solid = [one.disc for one in position.scenery if math.dist(one.at, landing) - one.radius < IN_REACH]
    solid += [base for piece, base in nearby.items() if not figures[piece].is_soldier]
    if min(landing) < 0 or max(landing) > FIELD.side or any(touch(ball, disc) for disc in solid):  # CB-11
        return Ball([landing])
    east, north = ahead((0, 0), heading, 1)

    def sheltered(piece: str) -> bool:
        x, y = nearby[piece].at
        return (
            figures[piece].seat == position.turn
            and (x - muzzle[0]) * east + (y - muzzle[1]) * north < -EPSILON
        )

    standing = {
        piece: base for piece, base in nearby.items() if figures[piece].is_soldier and not sheltered(piece)
    }
    return _roll(position, landing, (east, north), solid, standing)


def _roll(position: Position, at: Spot, way: Spot, solid: list[Disc], standing: dict[str, Disc]) -> Ball:
    """CB-11 and CB-12: on to whichever comes first of a soldier, a rebound, the edge and the roll's end."""
    ball, left = Ball([at]), float(ROLL)
    while left > -EPSILON and len(ball.trail) < MOST_REBOUNDS:
        onward = (at[0] + way[0], at[1] + way[1])
        edge = min(
            ((FIELD.side if step > 0 else 0) - part) / step
            for part, step in zip(at, way, strict=True)
            if abs(step) > 1e-12
        )
        hit, soldier = min(
            (
                (max(0, shares[0]), piece)
                for piece, base in standing.items()
                if (shares := crossing(at, onward, *base)) and shares[1] >= 0
            ),
            default=(math.inf, ""),
        )
        bump, cushion = min(
            (
                (max(0, shares[0]), disc.at)
                for disc in solid
                if (shares := crossing(at, onward, disc.at, disc.radius + BALL))
                and shares[0] > -1e-3
                and sum(shares) > 1e-3
            ),
            default=(math.inf, at),
        )
        travel = min(left, edge, hit, bump)
        at, left = (at[0] + way[0] * travel, at[1] + way[1] * travel), left - travel
        ball.trail.append(at)
        if hit <= travel + EPSILON:
            ball.fallen[soldier] = len(ball.trail) - 1
            left -= SLOWING[position.pieces[soldier].kind]
            del standing[soldier]
        elif bump == travel:
            normal = ahead((0, 0), bearing(cushion, at), 1)
            inwards = way[0] * normal[0] + way[1] * normal[1]
            way = (way[0] - 2 * inwards * normal[0], way[1] - 2 * inwards * normal[1])
        else:
            break
    return ball
