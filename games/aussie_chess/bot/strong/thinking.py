"""From the real position to sketches, and from the best of those back to real actions."""

from collections.abc import Callable

from games.aussie_chess.bot.candidates import candidates
from games.aussie_chess.bot.strong.cells import NAME, NOWHERE, NUMBER, each
from games.aussie_chess.bot.strong.routes import all_routes, follow_ups
from games.aussie_chess.bot.strong.search import Choice, Search
from games.aussie_chess.bot.strong.sketch import Route, Sketch
from games.aussie_chess.rules.actions import Kick, Move
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.position import Position
from games.aussie_chess.rules.turns import act
from games.aussie_chess.ui.orders import END, Turn
from games.kit.dice import Dice


def think(view: Position, seat: int, dice: Dice, out_of_time: Callable[[], bool]) -> Turn:
    if view.arranging:
        return dice.pick(candidates(view, seat, dice))
    # Shuffled, so that equal turns do not always fall the same way.
    best = Search(view, out_of_time).best(dice.shuffled(choices(view)))
    return actions_for(view, best.route)


def choices(view: Position) -> list[Choice]:
    """Every way to play out the turn, or what is left of it."""
    sketch = Sketch.of(view)
    if not view.moving:
        return [Choice(route, sketch.after(route)) for route in all_routes(sketch)]
    start, entered, found = NUMBER[view.trail[0]], NUMBER[view.pieces[view.moving].at], []
    for then in (NOWHERE, *each(follow_ups(sketch, start, entered))):
        after = sketch.copy()
        after.finish(entered, then)
        found.append(Choice((start, entered, then), after))
    return found


def actions_for(view: Position, route: Route) -> Turn:
    start, entered, then = route
    if not view.moving:
        first = Move(piece=Board(view).on[NAME[start]], to=NAME[entered])
        moved = act(view, first).position
        return (first, *actions_for(moved, route)) if moved.moving else (first,)
    if then == NOWHERE:
        return (END,)
    target = Board(view).on.get(NAME[then])
    return (Kick(piece=view.moving, target=target) if target else Move(piece=view.moving, to=NAME[then]),)
