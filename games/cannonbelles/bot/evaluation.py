"""What a position is worth to the computer: each army's likely score at the end."""

import math

from games.cannonbelles.bot import gunnery
from games.cannonbelles.rules.combat.melee import melees
from games.cannonbelles.rules.deployment.back_lines import CENTRE, distance_to_line
from games.cannonbelles.rules.marching import CREW, crew_near
from games.cannonbelles.rules.position import FULL, KINDS, Position
from games.kit.geometry.points import UNIT

APPETITE = 1.6  # food is worth more than the next meal, as it also keeps a queen on course for her fifth
QUEEN = 8  # what it is worth to lock one up
ALIVE = 0.2  # of a figure's value, besides what it denies the enemy
ONWARD = 0.2  # of a soldier's value, for each turn's march nearer to an objective
DOUBT = 3.5  # how much of a lead at an objective one more turn may overturn


def evaluate(view: Position, seat: int) -> float:
    if view.setup:
        return 0
    worth = [float(score) for score in view.scores]
    _weigh_figures(view, worth)
    _weigh_food(view, worth)
    _weigh_objectives(view, worth)
    _weigh_melees(view, worth)
    return worth[seat] - max(worth[other] for other in view.playing if other != seat)


def turns_to_come(view: Position, seat: int) -> int:
    """Not counting the one in progress."""
    yet_to_play = view.place_in_round(seat) > view.place_in_round(view.turn)
    return view.rounds - view.round + (1 if yet_to_play else 0)


def _weigh_figures(view: Position, worth: list[float]) -> None:
    for piece, figure in view.pieces.items():
        kind = KINDS[figure.kind]
        if figure.held_by:
            escort = view.pieces[figure.held_by]
            turns = distance_to_line(view.edges[escort.seat], view.base(piece).at) / view.allowance(
                escort.kind
            )
            moves_left = turns_to_come(view, escort.seat) + (0 if escort.moved else 1)
            at_home = ((kind.captured or QUEEN) - kind.value) * 0.8**turns if turns <= moves_left else 0
            worth[escort.seat] += kind.value + at_home
        elif figure.freed and figure.at:
            turns = distance_to_line(view.edges[figure.seat], figure.at) / view.allowance(figure.kind)
            worth[figure.seat] += 0.5 * kind.value * 0.7**turns
        elif figure.kind == "cannon":
            if len(crew_near(view, piece, figure.seat)) >= CREW:
                worth[figure.seat] += gunnery.SILENCED * min(4, turns_to_come(view, figure.seat))
        elif figure.imprisoned_by is not None:
            worth[figure.seat] -= QUEEN
        else:
            worth[figure.seat] += ALIVE * kind.value


def _weigh_food(view: Position, worth: list[float]) -> None:
    for queen, base in view.on_field("monarch").items():
        seat, eaten = view.pieces[queen].seat, view.pieces[queen].eaten
        turns = turns_to_come(view, seat)
        meal = view.rules.own_queen / FULL if FULL - eaten <= turns + 2 else 0
        if eaten == FULL:
            continue
        worth[seat] += meal * eaten
        revival = 0.4 * min(view.rules.meal, view.defeated[seat].value) if turns > 1 else 0
        meal = APPETITE * (meal + revival)
        for food in view.food.values():
            if food.carried_by and (carrier := view.pieces[food.carried_by]).seat == seat:
                away = math.dist(view.base(food.carried_by).at, base.at) / view.allowance(carrier.kind)
                if away < turns:
                    worth[seat] += 0.8 * meal * 0.7**away
        # A queen beside a token can be fed on every turn.
        nearest = min((math.dist(food.at, base.at) for food in view.food.values()), default=math.inf)
        if turns:
            worth[seat] += meal * 0.5 ** (nearest / view.allowance("monarch"))


def _weigh_objectives(view: Position, worth: list[float]) -> None:
    """Only the last turn counts, so a soldier counts in full for as long as he can still get there."""
    turns = [turns_to_come(view, seat) for seat in range(view.seats)]
    carriers = view.carriers()
    objectives = view.objectives or (CENTRE,)
    there = [[0.0] * view.seats for _ in objectives]
    for piece, base in view.soldiers().items():
        figure = view.pieces[piece]
        kind = KINDS[figure.kind]
        away, which = min((math.dist(base.at, at), which) for which, at in enumerate(objectives))
        needed = max(0, away - 6 * UNIT - base.radius) / view.allowance(figure.kind)
        spare = turns[figure.seat] - needed
        if not needed:
            share = 1.0
        elif turns[figure.seat]:
            # Those at the back of a crowd have further to go than they seem to.
            share = min(1, max(0, 0.2 + 1.5 * spare))
        else:
            share = 0
        if figure.freed or piece in carriers:  # unarmed, though a carrier is armed again after the meal
            share *= 0.9 if turns[figure.seat] and not figure.freed else 0
        there[which][figure.seat] += kind.value * share
        worth[figure.seat] -= ONWARD * kind.value * needed
    if not view.objectives:
        return
    for values in there:
        for seat in view.playing:
            lead = values[seat] - max(values[other] for other in range(view.seats) if other != seat)
            doubt = 1 + DOUBT * math.sqrt(max(turns))
            worth[seat] += view.rules.objective / 2 * lead / (abs(lead) + doubt)


def _weigh_melees(view: Position, worth: list[float]) -> None:
    for melee in melees(view):
        ours, theirs = view.worth(melee.chargers), view.worth(melee.defenders)
        winner = view.turn if ours > theirs else melee.enemy
        # Losses are even, so what a melee wins is its prisoners, half the time, if they can be walked home.
        if turns_to_come(view, winner) > 1:
            worth[winner] += 0.5 * min(ours, theirs, abs(ours - theirs))
