"""What would come of ending the turn now, with its melees and captures played out by the real rules."""

import math

from games.cannonbelles.bot.evaluation import QUEEN, turns_to_come
from games.cannonbelles.rules.actions import Actions, Losses, Move
from games.cannonbelles.rules.between_turns import close_turn
from games.cannonbelles.rules.combat.melee import melees, sensible_losses, settle
from games.cannonbelles.rules.deployment.back_lines import distance_to_line
from games.cannonbelles.rules.ending import if_it_ended_now
from games.cannonbelles.rules.marching import CREW, crew_near, move
from games.cannonbelles.rules.position import KINDS, Position, near
from games.kit.dice import Dice
from games.kit.geometry.discs import Disc

ALIVE = 0.5  # of a soldier's value, towards holding the flag
GUNFIRE = 2  # points a turn, for an army that has a cannon with a crew
SPARE_GUN = 4
GETS_HOME = 0.85  # an escort's chance, for each turn on the road
DOUBT = 20  # how much of a lead at a flag the last moves may overturn
WON = 100


class _Loaded(Dice):
    def __init__(self, face: int) -> None:
        super().__init__()
        self._always = face

    def _face(self, sides: int) -> int:
        return self._always


def prospects(view: Position, orders: Actions) -> float:
    """The mover's lead after those moves, over both ways that a melee's die can fall."""
    for order in orders:
        assert isinstance(order, Move)
        view = move(view, order).position
    isolated = view.rules.isolation / 6
    chances = {1: isolated, 6: 1 - isolated} if next(melees(view), None) else {6: 1}
    return sum(chance * _lead(_closed(view, _Loaded(face)), view.turn) for face, chance in chances.items())


def losses(view: Position) -> Losses:
    """At the end it spares its own soldiers at a flag, and takes the enemy's."""
    assert view.die
    flags = [Disc(at, 0) for at in view.objectives] if view.round == view.rounds else []
    wishes = {
        piece: -1 if view.pieces[piece].seat == view.turn else 1
        for piece, base in view.armed().items()
        if any(near(base, flag, 6) for flag in flags)
    }
    return sensible_losses(view, next(melees(view)), view.die, wishes)


def _closed(view: Position, dice: Dice) -> Position:
    view = close_turn(view, dice).position
    while view.die:
        view = close_turn(settle(view, next(melees(view)), view.die, losses(view)).position, dice).position
    return view


def _lead(view: Position, seat: int) -> float:
    if view.ending:
        worth = [float(total) for total in if_it_ended_now(view).rows[0].values]
    else:
        worth = [_worth(view, army) for army in range(view.seats)]
    lead = worth[seat] - max(worth[other] for other in view.playing if other != seat)
    if view.ending:
        return lead + math.copysign(WON, lead) if lead else 0
    return lead if turns_to_come(view, seat) else lead + _hold_on_flags(view, seat)


def _hold_on_flags(view: Position, seat: int) -> float:
    """After its last turn, when others have yet to move."""
    hold = 0.0
    for flag in view.objectives:
        there = [
            view.worth(piece for piece, base in view.armed(army).items() if near(base, Disc(flag, 0), 6))
            for army in range(view.seats)
        ]
        lead = there.pop(seat) - max(there)
        hold += view.rules.objective * lead / (abs(lead) + DOUBT)
    return hold


def _worth(view: Position, seat: int) -> float:
    turns, armed = turns_to_come(view, seat) + (1 if seat == view.turn else 0), view.armed(seat)
    worth = view.scores[seat] + ALIVE * view.worth(armed)
    guns = sum(len(crew_near(view, gun, seat)) >= CREW for gun in view.on_field("cannon", seat=seat))
    if guns:
        worth += GUNFIRE * min(turns, 6) + min(SPARE_GUN, turns) * (guns - 1)
    for piece, figure in view.pieces.items():
        if figure.held_by in armed:
            kind, pace = KINDS[figure.kind], view.allowance(view.pieces[figure.held_by].kind)
            road = distance_to_line(view.edges[seat], view.base(piece).at) / pace
            premium = (kind.captured or QUEEN) - kind.value
            worth += kind.value + (premium * GETS_HOME**road if road <= turns else 0)
        elif figure.imprisoned_by == seat:
            worth += QUEEN
    return worth
