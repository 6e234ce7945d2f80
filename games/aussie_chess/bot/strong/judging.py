"""What a sketch is worth to the side to move, apart from what that side can remove at once."""

from functools import lru_cache

from games.aussie_chess.bot.evaluation import GUARDED, PAST_THE_GUARD
from games.aussie_chess.bot.strong.cells import BIT, beside, each
from games.aussie_chess.bot.strong.routes import first_moves
from games.aussie_chess.bot.strong.sketch import Sketch
from games.aussie_chess.bot.strong.tables import Tables

THE_MOVE = 15
OPEN_DOOR = 14  # for each unguarded cell beside the den, times how hard the enemy presses
RUN_DOWN = 0.7  # the share of a hurt animal that is as good as lost if it cannot get away


def judge(sketch: Sketch) -> int:
    seat, tables = sketch.seat, sketch.tables
    our_worth, our_runner, our_pressure, our_guard, our_doors = _shape(tables, seat, sketch.sides[seat])
    worth, runner, pressure, guard, doors = _shape(tables, 1 - seat, sketch.sides[1 - seat])
    total = (-sketch.lead if seat else sketch.lead) + THE_MOVE + our_worth - worth
    total += OPEN_DOOR * (our_pressure * doors - pressure * our_doors)
    if guard > our_runner:
        total += PAST_THE_GUARD * (guard - our_runner)
    if our_guard > runner:
        total -= PAST_THE_GUARD * (our_guard - runner)
    if sketch.hurt & sketch.sides[seat]:
        total -= _run_down(sketch)
    return total


def runners(sketch: Sketch, seat: int) -> int:
    """The cells of the seat's animals that seem to have a way into the den in one turn."""
    found = 0
    for cell in each(sketch.sides[seat] & sketch.tables.porch[seat]):
        if sketch.on[cell].ways_in[cell] & ~(sketch.sides[0] | sketch.sides[1]):
            found |= BIT[cell]
    return found


@lru_cache(maxsize=1 << 12)
def _shape(tables: Tables, seat: int, cells: int) -> tuple[int, int, int, int, int]:
    """One side's worth in formation, steps to the other den, pressure on it, steps to its own, open doors."""
    firm, ahead, home = cells & ~tables.traps, tables.within[seat], tables.within[1 - seat]
    pairs = (firm & firm << 1).bit_count() + (firm & firm << 9).bit_count() + (firm & firm << 10).bit_count()
    runner = guard = 2
    while not cells & ahead[runner]:
        runner += 1
    while not cells & home[guard]:
        guard += 1
    pressure = (cells & ahead[3]).bit_count() + (cells & ahead[4]).bit_count() + (runner <= 5)
    doors = (tables.doors[1 - seat] & ~(cells | beside(cells))).bit_count()
    return 2 * GUARDED * tables.friend_bonus * pairs, runner, pressure, guard, doors


def _run_down(sketch: Sketch) -> int:
    """The likely loss to second kicks. Only one hurt animal can run."""
    tables, ours, theirs = sketch.tables, sketch.sides[sketch.seat], sketch.sides[1 - sketch.seat]
    loss, one_has_run = 0, False
    for cell in each(sketch.hurt & ours):
        token = sketch.on[cell]
        empty = tables.field & ~(ours | theirs) | BIT[cell]
        kickable = beside(beside(theirs) & empty)
        if not BIT[cell] & kickable:
            continue
        firsts = first_moves(sketch, cell) & empty
        refuges = (firsts | beside(firsts & tables.near[cell] & token.suits)) & empty & ~kickable
        if refuges and not one_has_run:
            one_has_run = True
        else:
            loss += int(RUN_DOWN * token.price)
    return loss
