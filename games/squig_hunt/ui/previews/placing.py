"""The card for placing a goblin during set-up."""

import math

from games.kit.geometry.discs import Disc, kept_on
from games.kit.geometry.points import UNIT, Spot, ahead, bearing, circle, in_units, measured, rounded
from games.kit.plans import Ghost, Mark, Note, Plan, Zone
from games.kit.refusal import allowed
from games.kit.text import msg
from games.squig_hunt.rules.actions import Action, Move
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import CAVERN, MOUTH_RADIUS, RADIUS, Position
from games.squig_hunt.rules.setting_up import DOORSTEP, check_start


def plan_placing(view: Position, seat: int, goblin: str, aim: Spot | None) -> Plan[Action]:
    mouth, furthest = view.mouth(seat).at, MOUTH_RADIUS + DOORSTEP + RADIUS
    marks: list[Mark] = [Zone(kept_on(CAVERN, circle(mouth, furthest), RADIUS))]
    moves = []
    if aim:
        wanted = Disc(ahead(mouth, bearing(mouth, aim), min(math.dist(mouth, aim), furthest - 1)), RADIUS)
        spot = view.crowd(leaving_out=goblin).nearest_clear(
            wanted, 20 * UNIT, lambda at: allowed(check_start, view, seat, goblin, at)
        )
        moves.append(Move(piece=goblin, to=spot or rounded(view.base(goblin).at)))
        marks.append(Ghost(goblin, in_units(moves[0].to)))
    return Plan(
        msg("Place {goblin}", goblin=name_of(goblin)),
        moves,
        rows=[Note(msg("Goblins start within {length} of their tunnel.", length=measured(DOORSTEP, "cm")))],
        prompt=msg("Tap where he should start."),
        confirm=msg("Place him"),
        portrait=goblin,
        marks=marks,
        at_once=True,
    )
