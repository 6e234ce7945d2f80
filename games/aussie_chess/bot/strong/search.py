"""Alpha-beta over sketches, a turn deeper at a time. Every line is followed until it is quiet."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from games.aussie_chess.bot.evaluation import REPEATING
from games.aussie_chess.bot.strong.cells import BIT, beside, each
from games.aussie_chess.bot.strong.judging import judge, runners
from games.aussie_chess.bot.strong.routes import EVENTFUL, first_moves, routes_of, sharp_routes
from games.aussie_chess.bot.strong.sketch import Route, Sketch
from games.aussie_chess.rules.position import Position

SKETCHES = 1000  # for a turn
IN_TROUBLE = 4  # times as many, until it has seen every reply or while its best turn has gone wrong
WIDTH = 14  # how many of its turns it follows past the reply, unless in trouble
SETBACK = 100  # the fall in worth that counts as trouble
UNSEEN_GAIN = 30  # the most that a plain route is taken to gain beyond its promise
DISLIKE_OF_DRAWS = 60
DEEPEST, LONGEST_EXCHANGE = 8, 6  # in turns
WIN, DECIDED = 100_000, 90_000


@dataclass
class Choice:
    route: Route
    sketch: Sketch  # at the end of the turn
    worth: int = 0


class _Spent(Exception):
    """The budget, or the time."""


class Search:
    """Worth is always to the side to move, and `ply` counts turns from the real position."""

    def __init__(self, view: Position, out_of_time: Callable[[], bool]) -> None:
        self._out_of_time = out_of_time
        self._seen = Counter(view.seen if view.moving else (*view.seen, view.fingerprint()))
        self._repeats, self._quiet_limit = view.rules.repeats, view.rules.quiet_limit
        self._puzzle = view.time == "last-turn"
        self._last_ply = None
        if view.time:  # when it is called, play stops after Blue's next turn
            self._last_ply = 1 if self._puzzle or view.turn == 1 else 2
        self._sketches, self._budget = 0, SKETCHES * IN_TROUBLE
        self._best_routes: dict[int, Route] = {}  # by fingerprint
        self._refutations: dict[int, Route] = {}  # the latest at each ply

    def best(self, choices: list[Choice]) -> Choice:
        choices = sorted(choices, key=lambda choice: self._at_a_glance(choice.sketch))
        best, expected = choices[0], WIN
        with suppress(_Spent):
            for depth in range(DEEPEST if len(choices) > 1 else 0):
                alpha = -WIN
                # The best so far goes first, so a pass that is cut short can only have improved on it.
                for number, choice in enumerate(choices):
                    in_trouble = depth < 2 or (number > 0 and alpha < expected - SETBACK)
                    if number >= WIDTH and not in_trouble:
                        break
                    self._budget = SKETCHES * IN_TROUBLE if in_trouble else SKETCHES
                    choice.worth = self._worth_of(choice.sketch, depth, alpha)
                    if choice.worth > alpha:
                        best, alpha = choice, choice.worth
                if depth and abs(alpha) > DECIDED:
                    break
                expected = alpha
                choices.sort(key=lambda choice: (choice is not best, -choice.worth))
        return best

    def _at_a_glance(self, sketch: Sketch) -> int:
        ending = self._ending(sketch, 1)
        return judge(sketch) if ending is None else ending

    def _worth_of(self, sketch: Sketch, depth: int, alpha: int) -> int:
        """To the thinker. It is exact only if it is over `alpha`."""
        stale = REPEATING * self._seen[sketch.fingerprint] if self._ending(sketch, 1) is None else 0
        alpha += stale
        if depth and alpha > -DECIDED:
            worth = -self._search(sketch, depth, 1, -alpha - 1, -alpha)
            if worth <= alpha:
                return worth - stale
        return -self._search(sketch, depth, 1, -WIN, -alpha) - stale

    def _search(self, sketch: Sketch, depth: int, ply: int, alpha: int, beta: int) -> int:
        if depth <= 0:
            return self._until_quiet(sketch, LONGEST_EXCHANGE, ply, alpha, beta)
        self._spend()
        if (ending := self._ending(sketch, ply)) is not None:
            return ending
        standing = judge(sketch)
        if standing >= (beta if ply > 1 else beta + SETBACK):
            # If even a pass would be good enough, some turn will be.
            passed = sketch.copy()
            passed.end_turn()
            worth = -self._search(passed, depth - 2, ply + 1, -beta, 1 - beta)
            if beta <= worth < DECIDED:
                return worth
        best = ply - WIN  # AC-20, if there is no move
        for number, (promise, route) in enumerate(self._in_order(sketch, ply)):
            plain = promise < EVENTFUL // 2
            # On the last turn, a plain route that promises too little is not played out.
            if (
                plain
                and depth == 1
                and standing + promise + UNSEEN_GAIN <= alpha
                and not sketch.hurt & BIT[route[0]]
            ):
                best = max(best, standing + promise + UNSEEN_GAIN)
                continue
            after, worth = sketch.after(route), alpha + 1
            if number and depth > 1:
                # A quick look, to see whether it deserves a proper one.
                shorter = depth - 2 if plain and depth > 2 and number > 3 else depth - 1
                if shorter < depth - 1 or beta > alpha + 1:
                    worth = -self._search(after, shorter, ply + 1, -alpha - 1, -alpha)
            if worth > alpha:
                worth = -self._search(after, depth - 1, ply + 1, -beta, -alpha)
            best = max(best, worth)
            if worth > alpha:
                alpha, self._best_routes[sketch.fingerprint] = worth, route
                if alpha >= beta:
                    self._refutations[ply] = route
                    break
        return best

    def _in_order(self, sketch: Sketch, ply: int) -> Iterator[tuple[int, Route]]:
        """What did well before comes first. It is often enough, and then the rest are never listed."""
        ours, tried = sketch.sides[sketch.seat], []
        listed: dict[int, list[tuple[int, Route]]] = {}
        if route := self._best_routes.get(sketch.fingerprint):
            tried.append(route)
            yield EVENTFUL, route
        route = self._refutations.get(ply)
        if route and route not in tried and BIT[route[0]] & ours:
            listed[route[0]] = routes_of(sketch, route[0])
            for promise, legal in listed[route[0]]:
                if legal == route:
                    tried.append(route)
                    yield promise, route
        found = []
        for start in each(ours):
            found += listed.get(start) or routes_of(sketch, start)
        found.sort(reverse=True)
        for one in found:
            if one[1] not in tried:
                yield one

    def _until_quiet(self, sketch: Sketch, left: int, ply: int, alpha: int, beta: int) -> int:
        self._spend()
        if (ending := self._ending(sketch, ply)) is not None:
            return ending
        seat, tables = sketch.seat, sketch.tables
        if not left:
            return judge(sketch)
        # With an enemy at the door, things cannot be left as they stand.
        intruders = sketch.sides[1 - seat] & tables.porch[1 - seat] and runners(sketch, 1 - seat)
        best = ply + 2 - WIN if intruders else judge(sketch)
        if best >= beta:
            return best
        for after in self._sharp_turns(sketch, intruders):
            alpha = max(alpha, best)
            best = max(best, -self._until_quiet(after, left - 1, ply + 1, -beta, -alpha))
            if best >= beta:
                break
        return best

    def _sharp_turns(self, sketch: Sketch, intruders: int) -> Iterator[Sketch]:
        """Where they lead, with the greatest gain first; and then whatever else stops the intruders."""
        seat, tables = sketch.seat, sketch.tables
        if routes := sharp_routes(sketch):
            enemies, at_the_den = sketch.sides[1 - seat].bit_count(), tables.within[seat][1]
            reached = {after.fingerprint: after for after in map(sketch.after, routes)}
            for after in sorted(reached.values(), key=lambda after: after.lead, reverse=seat == 0):
                if after.sides[1 - seat].bit_count() < enemies or after.sides[seat] & at_the_den:
                    yield after
        if intruders:
            round_them = beside(intruders)
            for start in each(sketch.sides[seat]):
                if sketch.on[start].reach[start] & round_them:
                    for _, route in routes_of(sketch, start):
                        if (BIT[route[1]] | BIT[route[2]]) & round_them:
                            after = sketch.after(route)
                            if not runners(after, 1 - seat):
                                yield after

    def _spend(self) -> None:
        self._sketches += 1
        if self._sketches > self._budget or self._out_of_time():
            raise _Spent

    def _ending(self, sketch: Sketch, ply: int) -> int | None:
        """AC-19 and AC-20, or None if all is still open. It wins as soon as it can, and loses as late."""
        seat, tables = sketch.seat, sketch.tables
        ours, theirs = sketch.sides[seat], sketch.sides[1 - seat]
        if not ours or theirs & tables.dens:
            return ply - WIN
        if not theirs:
            return WIN - ply
        drawn = (
            sketch.quiet >= self._quiet_limit or self._seen.get(sketch.fingerprint, 0) + 1 >= self._repeats
        )
        if not drawn and ply != self._last_ply:
            return WIN - ply - 1 if ours & tables.doors[seat] else None
        if not any(first_moves(sketch, start) for start in each(ours)):
            return ply - WIN
        if self._puzzle:
            return WIN - ply
        levels = sum(
            tables.rules.level(one.kind) * (1 if one.seat == seat else -1) for one in sketch.on.values()
        )
        if drawn or not levels:
            return DISLIKE_OF_DRAWS if ply % 2 else -DISLIKE_OF_DRAWS
        return WIN - ply if levels > 0 else ply - WIN
