"""The previews of a march, and of setting a soldier down."""

import math

from games.kit.geometry.discs import Disc
from games.kit.geometry.points import UNIT, Point, Spot, bearing, in_units, measured, rounded
from games.kit.plans import Choice, Ghost, Mark, Plan, Zone
from games.kit.refusal import allowed
from games.kit.words import listed
from games.stampede import soldiers
from games.stampede.actions import Action, March
from games.stampede.errands import Errands
from games.stampede.livestock import fright, herding
from games.stampede.names import group_name, name_of
from games.stampede.position import FIELD, Position
from games.stampede.previews.marks import frightened, swept
from games.stampede.setting_up import DEPTH, check_start, from_side

STRAY = 200  # a tap this little beyond a march's reach does not ask for a double march


def reach(errands: Errands) -> list[Mark]:
    if not errands.can_move:
        return []
    marks: list[Mark] = [Zone(errands.mover.reach().outline, tone="good")]
    if errands.can_act:
        double = soldiers.mover(errands.view, errands.soldier, double=True)
        marks.insert(0, Zone(double.reach().outline, tone="good"))
    return marks


def is_far(errands: Errands, aim: Spot) -> bool:
    base = errands.base
    return math.dist(base.at, FIELD.clamp(Disc(aim, base.radius))) > soldiers.MARCH + STRAY


def march(errands: Errands, aim: Spot, pace: str | None) -> Plan[Action]:
    """With no pace chosen, he hurries only if the aim is well out of reach."""
    soldiers.check_move(errands.view, errands.soldier)
    double = errands.can_act and (pace == "double" if pace else is_far(errands, aim))
    return march_to(errands, soldiers.mover(errands.view, errands.soldier, double).towards(aim), double)


def march_to(errands: Errands, to: Point, double: bool) -> Plan[Action]:
    view, soldier, base = errands.view, errands.soldier, errands.base
    mover = soldiers.mover(view, soldier, double)
    marks = [Zone(mover.reach().outline, tone="good"), *mover.marks(soldier, to)]
    detail = f"{measured(mover.route(to).length)} cm of {measured(mover.allowance)}."
    warning = ""
    if double:
        tags, warning = frightened(view, fright.by_double_march(view, soldier, to))
        noise = swept(base.at, bearing(base.at, to), math.dist(base.at, to), base.radius + fright.PASSING)
        marks = [Zone(noise, tone="danger"), *mover.marks(soldier, to), *tags]
        detail += " It uses his deed too." if warning else " It uses his deed too, and frightens no animal."
    elif near := [group for group in view.groups() if herding.is_close(view, Disc(to, base.radius), group)]:
        detail += f" The enemy cannot herd {listed([group_name(group) for group in near])} while he is there."
    paces = [("march", "March"), ("double", "Double march")]
    return Plan(
        f"{mover.name} {'double-marches' if double else 'marches'}",
        [March(piece=soldier, to=to, double=double)],
        detail=detail,
        warning=warning,
        prompt="Confirm, or tap elsewhere.",
        confirm="Double march" if double else "March",
        portrait=soldier,
        marks=marks,
        choices=[Choice("pace", "Pace", paces[double][0], paces)] if errands.can_act else [],
    )


def placing(view: Position, seat: int, soldier: str, aim: Spot | None) -> Plan[Action]:
    base = view.base(soldier)
    corners = ((0, 0), (FIELD.side, 0), (FIELD.side, DEPTH), (0, DEPTH))
    marks: list[Mark] = [Zone([in_units(from_side(seat, Point(*corner))) for corner in corners], tone="good")]
    moves = []
    if aim:
        x, y = from_side(seat, rounded(FIELD.clamp(Disc(aim, base.radius))))
        wanted = Disc(from_side(seat, Point(x, min(y, DEPTH))), base.radius)
        spot = view.crowd(but=[soldier]).nearest_clear(
            wanted, 20 * UNIT, lambda at: allowed(check_start, view, seat, soldier, at)
        )
        moves.append(March(piece=soldier, to=spot or rounded(base.at)))
        marks.append(Ghost(soldier, in_units(moves[0].to)))
    return Plan(
        f"Place {name_of(soldier)}",
        moves,
        kicker="Set-up",
        detail="Soldiers start within 10 cm of your edge.",
        prompt="Tap where he should start.",
        confirm="Place him",
        portrait=soldier,
        marks=marks,
        at_once=True,
    )
