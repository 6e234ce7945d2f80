"""The meadow as it is drawn. The drawings are in templates/art/slaughtership.svg."""

from functools import cache, lru_cache

from games.kit.events import XY
from games.kit.rounds import stage_of
from games.kit.scene import Badge, Lettering, Piece, Scene, Side, Sprite
from games.kit.squares import FILES, SQUARES
from games.slaughtership.rules.ending import standing_of
from games.slaughtership.rules.meadow import around, half_of, road_through, under_tree
from games.slaughtership.rules.placing import ON_POINTS
from games.slaughtership.rules.position import FULL_LUCK, Position, Runs, name_of

CENTRE = (4.5, 4.5)
CARROTS_GOAL = "The bunnies win if one of them is on the carrots at the end. If not, the big rabbits win."
BIG_ABOUT = "A big rabbit hops straight, never diagonally. He can cross hedges, and wins ties when kicking."
SMALL_ABOUT = "A small bunny hops diagonally too, but cannot cross hedges. He may reroll a 1 when he shoots."


def scene(view: Position, viewer: int | None) -> Scene:
    stage, progress = stage_of(view, setting_up=view.setup)
    return Scene(
        centre=CENTRE,
        span=8.7,
        facing=180 if viewer == 1 else 0,
        ground=[
            Sprite("sd-meadow", CENTRE, 1),
            Sprite("sd-grass", CENTRE, 1),
            *_lettering(viewer),
            *_terrain(view),
        ],
        pieces=[figure(view, piece) for piece in sorted(view.pieces)],
        sides=[_side(view, seat) for seat in (0, 1)],
        stage=stage,
        progress=progress,
        standing=None if view.setup else standing_of(view),
        goal=CARROTS_GOAL if view.for_carrots else "",
    )


def centre_of(what: str, at: str) -> XY:
    x, y = SQUARES[at]
    return (x + 0.5, y + 0.5) if what in ON_POINTS else (x, y)


@cache
def terrain_sprite(what: str, at: str, runs: Runs | None = None) -> Sprite:
    angle = runs and (0 if runs == "east-west" else 90)
    return Sprite(f"sd-{what}", centre_of(what, at), 1, angle, None, what.title(), _where(what, at, runs))


def _where(what: str, at: str, runs: Runs | None) -> str:
    if what == "tree":
        return f"over {' '.join(around(at))}"
    if what == "hedge":
        south_west, south_east, north_west, north_east = around(at)
        if runs == "east-west":
            return f"between {south_west} {south_east} and {north_west} {north_east}"
        return f"between {south_west} {north_west} and {south_east} {north_east}"
    return " ".join(road_through(at, runs)) if what == "road" else at


def figure(view: Position, piece: str) -> Piece:
    rabbit = view.pieces[piece]
    at, acted = rabbit.at, piece in view.acted
    lie = (at == view.carrots, at in view.brambles, under_tree(view, at))
    return _figure(piece, rabbit.seat, rabbit.seat == view.big, at, rabbit.luck, rabbit.down, acted, lie)


@lru_cache(maxsize=4096)  # an action leaves all but one or two as they were
def _figure(
    piece: str,
    seat: int,
    big: bool,
    at: str,
    luck: int,
    down: bool,
    acted: bool,
    lie: tuple[bool, bool, bool],
) -> Piece:
    on_carrots, in_bramble, by_tree = lie
    states = {
        "knocked down": down,
        "has acted": acted,
        "on the carrots": on_carrots,
        "in a bramble": in_bramble,
        "under a tree": by_tree,
        "across the line": half_of(at) != seat,
    }
    return Piece(
        id=piece,
        name=name_of(piece),
        art="gi-rabbit-head" if big else "gi-rabbit",
        at=SQUARES[at],
        radius=0.4 if big else 0.35,
        seat=seat,
        status=next((f"{at} · {state}" for state, applies in states.items() if applies), at),
        about=BIG_ABOUT if big else SMALL_ABOUT,
        pips=(luck, FULL_LUCK),
        pips_of="luck",
        badges=(Badge("nw", art="sd-stars"),) if down else (),
        cover="sd-thorns" if in_bramble else "",
        down=down,
        spent=acted,
    )


def _terrain(view: Position) -> list[Sprite]:
    return [
        *(terrain_sprite("road", road[1], _runs(road)) for road in view.roads),
        *(terrain_sprite("bramble", square) for square in view.brambles),
        *(terrain_sprite("rock", square) for square in view.rocks),
        *([terrain_sprite("carrots", view.carrots)] if view.carrots else []),
        *(terrain_sprite("tree", point) for point in view.trees),
        *(terrain_sprite("hedge", hedge.at, hedge.runs) for hedge in view.hedges),
    ]


def _runs(road: tuple[str, str, str]) -> Runs:
    return "east-west" if road[0][1] == road[1][1] else "north-south"


@cache
def _lettering(viewer: int | None) -> list[Lettering]:
    near = 8.68 if viewer == 1 else 0.32
    files = [Lettering(file, (column, near)) for column, file in enumerate(FILES, start=1)]
    return files + [Lettering(str(row), (near, row)) for row in range(1, 9)]


def _side(view: Position, seat: int) -> Side:
    undecided = view.setup and not view.setup.sides_settled
    title = "No side chosen" if undecided else view.side_name(seat).title()
    roster = view.side(seat)
    if view.for_carrots:  # crossing the line counts for nothing then
        return Side(title, "" if view.setup else str(len(roster)), "left", roster=roster)
    across = sum(half_of(view.pieces[piece].at) != seat for piece in roster)
    return Side(title, "" if view.setup else str(across), "across", roster=roster)
