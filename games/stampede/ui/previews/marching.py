"""The previews of a march, and of setting a soldier down."""

import math

from games.kit.geometry.discs import Disc
from games.kit.geometry.points import UNIT, Point, Spot, bearing, in_units, measured, rounded
from games.kit.plans import Caution, Choice, Ghost, Mark, Note, Plan, Row, Zone
from games.kit.refusal import allowed
from games.kit.text import Text, listed, msg, msg_in, sentences
from games.stampede.rules import soldiers
from games.stampede.rules.actions import Action, March
from games.stampede.rules.livestock import fright, herding
from games.stampede.rules.names import group_name, name_of
from games.stampede.rules.placing import DEPTH, check_start
from games.stampede.rules.position import FIELD, Position, from_side
from games.stampede.ui.orders import Orders
from games.stampede.ui.previews.marks import frightened, swept

STRAY = 200  # a tap this little beyond a march's reach does not ask for a double march
PACES = {"march": msg_in("a soldier's move", "March"), "double": msg_in("a soldier's move", "Double march")}


def reach(orders: Orders) -> list[Mark]:
    if not orders.can_move:
        return []
    marks: list[Mark] = [Zone(orders.mover.reach().outline, tone="good")]
    if orders.can_act:
        marks.insert(0, Zone(orders.double_mover.reach().outline, tone="good"))
    return marks


def is_far(orders: Orders, aim: Spot) -> bool:
    base = orders.base
    return math.dist(base.at, FIELD.clamp(Disc(aim, base.radius))) > orders.allowance + STRAY


def march(orders: Orders, aim: Spot, pace: str | None) -> Plan[Action]:
    """With no pace chosen, he hurries only if the aim is well out of reach."""
    soldiers.check_move(orders.view, orders.soldier)
    double = orders.can_act and (pace == "double" if pace else is_far(orders, aim))
    mover = orders.double_mover if double else orders.mover
    return march_to(orders, mover.towards(aim), double, pace_chosen=bool(pace))


def march_to(orders: Orders, to: Point, double: bool, *, pace_chosen: bool = False) -> Plan[Action]:
    view, soldier, base = orders.view, orders.soldier, orders.base
    mover = orders.double_mover if double else orders.mover
    startled = fright.by_double_march(view, soldier, to) if double or orders.can_act else []
    length = msg(
        "{length} of {most}.",
        length=measured(mover.route(to).length, "cm"),
        most=measured(mover.allowance, "cm"),
    )
    rows: list[Row]
    if double:
        tags, warning = frightened(view, startled)
        noise = swept(
            base.at, bearing(base.at, to), math.dist(base.at, to), base.radius + fright.passing(view)
        )
        marks = [Zone(noise, tone="danger"), *mover.marks(soldier, to), *tags]
        rows = [
            Note(sentences(length, msg("It uses his deed too."))),
            Caution(warning) if warning else Note(msg("It frightens no animal.")),
        ]
    else:
        marks = [Zone(mover.reach().outline, tone="good"), *mover.marks(soldier, to)]
        rows = [Note(length), Note(_guarding(view, Disc(to, base.radius)))]
    pace = "double" if double else "march"
    # Elsewhere the length of the march says which pace is meant, and there is nothing to ask.
    if orders.can_act and (pace_chosen or startled):
        rows.append(Choice("pace", msg_in("of a march", "Pace"), pace, list(PACES.items())))
    title = msg("{name} double-marches") if double else msg("{name} marches")
    return Plan(
        title.given(name=mover.name),
        [March(piece=soldier, to=to, double=double)],
        rows,
        prompt=msg("Confirm, or tap elsewhere."),
        confirm=PACES[pace],
        portrait=soldier,
        marks=marks,
    )


def _guarding(view: Position, base: Disc) -> Text:
    near = [group_name(group) for group in view.groups() if herding.is_close(view, base, group)]
    return msg("The enemy cannot herd {animals} while he is there.", animals=listed(near)) if near else ""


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
        msg("Place {name}", name=name_of(soldier)),
        moves,
        rows=[Note(msg("Soldiers start within {length} of your edge.", length=measured(DEPTH, "cm")))],
        prompt=msg("Tap where he should start."),
        confirm=msg("Place him"),
        portrait=soldier,
        marks=marks,
        at_once=True,
    )
