"""The turns that can be played in a sketch."""

from games.aussie_chess.bot.strong.cells import BIT, NOWHERE, beside, each
from games.aussie_chess.bot.strong.sketch import Route, Sketch

# Added to what a route gains at a glance, where playing it out may show much more.
EVENTFUL, CAPTURING = 1000, 2000


def first_moves(sketch: Sketch, start: int) -> int:
    """AC-6, AC-8 and AC-9, for an animal of the side to move."""
    token, seat, sides = sketch.on[start], sketch.seat, sketch.sides
    cells = sketch.tables.near[start]
    for landing, run in token.jumps[start]:
        if not run & (sides[0] | sides[1]):
            cells |= landing
    cells &= sketch.tables.open_to[seat] & ~sides[seat]
    for enemy in each(cells & sides[1 - seat]):
        if token.level[start] < sketch.strength(enemy):
            cells ^= BIT[enemy]
    return cells


def follow_ups(moved: Sketch, start: int, entered: int) -> int:
    """AC-7 and AC-13: where an animal that has made its first move can step on to, or kick."""
    near, seat = moved.tables.near[entered], moved.seat
    if BIT[start] & near and BIT[entered] & moved.on[entered].suits:
        return near & moved.tables.open_to[seat] & ~(moved.sides[seat] | BIT[start])
    return near & moved.sides[1 - seat]


def routes_of(sketch: Sketch, start: int) -> list[tuple[int, Route]]:
    """One animal's, each with its promise. Of plain routes that end alike, there is only one."""
    tables, token, seat = sketch.tables, sketch.on[start], sketch.seat
    near, worth, here = tables.near, token.worth, token.worth[start]
    friends, enemies = sketch.sides[seat] ^ BIT[start], sketch.sides[1 - seat]
    contact, close_in = beside(enemies), tables.within[seat][2]
    unreached = tables.open_to[seat] & ~(friends | enemies | near[start] | BIT[start])
    springboards = near[start] & token.suits
    found: list[tuple[int, Route]] = []
    for entered in each(first_moves(sketch, start)):
        bit, gain = BIT[entered], worth[entered] - here
        if bit & (enemies | tables.dens):
            found.append((CAPTURING + gain, (start, entered, NOWHERE)))
            continue
        if bit & contact:
            if _lines_up(entered, near[entered] & enemies, friends, enemies):
                found += [(EVENTFUL + gain, route) for route in _played_out(sketch, start, entered)]
                continue
            found += [(EVENTFUL + gain, (start, entered, enemy)) for enemy in each(near[entered] & enemies)]
        found.append((EVENTFUL + gain if bit & close_in else gain, (start, entered, NOWHERE)))
        if bit & springboards:
            for then in each(near[entered] & unreached):
                gain = worth[then] - here
                if BIT[then] & close_in or (
                    BIT[then] & contact and _lines_up(then, near[then] & enemies, friends, enemies)
                ):
                    gain += EVENTFUL
                found.append((gain, (start, entered, then)))
            unreached &= ~near[entered]
    return found


def all_routes(sketch: Sketch) -> list[Route]:
    return [route for start in each(sketch.sides[sketch.seat]) for _, route in routes_of(sketch, start)]


def sharp_routes(sketch: Sketch) -> list[Route]:
    """Those that may well remove an enemy, or that reach the den or an unguarded cell beside it."""
    tables, seat, on = sketch.tables, sketch.seat, sketch.on
    ours, theirs, near = sketch.sides[seat], sketch.sides[1 - seat], tables.near
    empty = tables.open_to[seat] & ~(ours | theirs)
    goals = (tables.goal[seat] | tables.doors[seat] & ~beside(theirs)) & empty
    strikes = theirs | beside(sketch.hurt & theirs) if sketch.hurt else theirs
    posts, found = _posts(sketch, empty), []
    for start in each(ours):
        token, aims = on[start], goals
        for post, partner, level in posts:
            if partner != start and token.level[post] >= level:
                aims |= BIT[post]
        reach = token.reach[start]
        if not (reach & aims or (reach if token.jumps[start] else near[start]) & strikes):
            continue
        firsts = first_moves(sketch, start)
        for entered in each(firsts & (aims | strikes)):
            if entered in on:
                found.append((start, entered, NOWHERE))
            else:
                found += _played_out(sketch, start, entered, aims)
        if further := aims & reach & ~near[start]:
            for entered in each(firsts & near[start] & token.suits & ~(aims | strikes)):
                for route in _played_out(sketch, start, entered, further) if near[entered] & further else ():
                    if route[2] != NOWHERE:
                        found.append(route)
    return found


def _posts(sketch: Sketch, empty: int) -> list[tuple[int, int, int]]:
    """Cells from which a formation would remove an enemy, each with the partner and the level needed."""
    tables, on, theirs = sketch.tables, sketch.on, sketch.sides[1 - sketch.seat]
    posts = []
    for partner in each(sketch.sides[sketch.seat]):
        if not (in_line := tables.in_line[partner] & theirs):
            continue
        for enemy in each(in_line):
            if BIT[enemy] & tables.near[partner]:
                post = 2 * enemy - partner
                if BIT[post] & empty:
                    posts.append((post, partner, sketch.strength(enemy) - on[partner].level[partner]))
            else:
                post = (enemy + partner) // 2
                # One that cannot give way to the free kick is still there for a second.
                cornered = not BIT[2 * enemy - post] & empty & tables.field
                if BIT[post] & empty and (cornered or on[enemy].hurt):
                    posts.append((post, partner, 0))
    return posts


def _lines_up(cell: int, neighbours: int, friends: int, enemies: int) -> bool:
    """Whether to come to the cell would make a row of three with one of these neighbouring enemies."""
    for enemy in each(neighbours):
        if BIT[2 * enemy - cell] & (friends | enemies) or BIT[2 * cell - enemy] & friends:
            return True
    return False


def _played_out(sketch: Sketch, start: int, entered: int, aims: int | None = None) -> list[Route]:
    """The routes that begin with this move. With `aims`, they go on only to those, or to a hurt enemy."""
    moved, routes = sketch.copy(), [(start, entered, NOWHERE)]
    if moved.move(start, entered):
        cells = follow_ups(moved, start, entered)
        if aims is not None:
            cells &= aims | moved.hurt
        routes += [(start, entered, then) for then in each(cells)]
    return routes
