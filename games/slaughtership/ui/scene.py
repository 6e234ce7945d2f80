"""The meadow as it is drawn. The drawings are in art.svg."""

from functools import cache, lru_cache

from games.kit.events import XY
from games.kit.rounds import stage_of
from games.kit.scene import Badge, Lettering, Piece, Scene, Side, Sprite
from games.kit.squares import FILES, SQUARES
from games.kit.text import Text, labels, msg, plural
from games.slaughtership.rules.meadow import around, half_of, is_across, road_through, under_tree
from games.slaughtership.rules.names import THING_TITLES, name_of
from games.slaughtership.rules.placing import ON_POINTS
from games.slaughtership.rules.position import FULL_LUCK, Position, Runs, Thing

CENTRE = (4.5, 4.5)
CARROTS_GOAL = msg(
    "The bunnies win if one of them is on the carrots at the end. If not, the big rabbits win."
)
BIG_ABOUT = msg(
    "A big rabbit hops straight, never diagonally. He can cross hedges, and wins ties when kicking."
)
SMALL_ABOUT = msg(
    "A small bunny hops diagonally too, but cannot cross hedges. He may reroll a 1 when he shoots."
)
_NO_SIDE = msg("No side chosen")
_SIDE_TITLES = {"big": msg("Big Rabbits"), "small": msg("Small Bunnies")}
_ANGLES = {"east-west": 0, "north-south": 90}


def scene(view: Position, viewer: int | None) -> Scene:
    return Scene(
        centre=CENTRE,
        span=8.7,
        facing=180 if viewer == 1 else 0,
        ground=[*_bare_meadow(viewer), *_terrain(view)],
        pieces=[figure(view, piece) for piece in sorted(view.pieces)],
        sides=[_side(view, seat) for seat in (0, 1)],
        stage=stage_of(view, setting_up=view.setup),
        goal=CARROTS_GOAL if view.for_carrots else "",
    )


def centre_of(what: Thing, at: str) -> XY:
    x, y = SQUARES[at]
    return (x + 0.5, y + 0.5) if what in ON_POINTS else (x, y)


@cache
def terrain_sprite(what: Thing, at: str, runs: Runs | None = None) -> Sprite:
    angle = _ANGLES[runs] if runs else None
    return Sprite(
        f"sd-{what}", centre_of(what, at), 1, angle, name=THING_TITLES[what], where=_where(what, at, runs)
    )


def _where(what: Thing, at: str, runs: Runs | None) -> Text:
    if what == "tree":
        return msg("over {squares}", squares=" ".join(around(at)))
    if what == "hedge":
        south_west, south_east, north_west, north_east = around(at)
        if runs == "east-west":
            these, those = f"{south_west} {south_east}", f"{north_west} {north_east}"
        else:
            these, those = f"{south_west} {north_west}", f"{south_east} {north_east}"
        return msg("between {these} and {those}", these=these, those=those)
    return " ".join(road_through(at, runs)) if what == "road" else at


def figure(view: Position, piece: str) -> Piece:
    rabbit = view.pieces[piece]
    at, acted = rabbit.at, piece in view.acted
    ground = (at == view.carrots, at in view.brambles, under_tree(view, at))
    return _figure(piece, rabbit.seat, rabbit.seat == view.big, at, rabbit.luck, rabbit.down, acted, ground)


@lru_cache(maxsize=4096)  # an action leaves all but one or two as they were
def _figure(
    piece: str,
    seat: int,
    big: bool,
    at: str,
    luck: int,
    down: bool,
    acted: bool,
    ground: tuple[bool, bool, bool],
) -> Piece:
    on_carrots, in_bramble, by_tree = ground
    states = {
        msg("knocked down"): down,
        msg("has acted"): acted,
        msg("on the carrots"): on_carrots,
        msg("in a bramble"): in_bramble,
        msg("under a tree"): by_tree,
        msg("across the line"): half_of(at) != seat,
    }
    return Piece(
        id=piece,
        name=name_of(piece),
        art="gi-rabbit-head" if big else "gi-rabbit",
        at=SQUARES[at],
        radius=0.4 if big else 0.35,
        seat=seat,
        status=labels(at, next((state for state, applies in states.items() if applies), None)),
        about=BIG_ABOUT if big else SMALL_ABOUT,
        pips=(luck, FULL_LUCK),
        pips_label=msg("{left} of {most} luck", left=luck, most=FULL_LUCK),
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
def _bare_meadow(viewer: int | None) -> list[Sprite | Lettering]:
    near = 8.68 if viewer == 1 else 0.32
    files = [Lettering(file, (column, near)) for column, file in enumerate(FILES, start=1)]
    rows = [Lettering(str(row), (near, row)) for row in range(1, 9)]
    return [Sprite("sd-meadow", CENTRE, 1), Sprite("sd-grass", CENTRE, 1), *files, *rows]


def _side(view: Position, seat: int) -> Side:
    undecided = view.setup and not view.setup.sides_settled
    title = _NO_SIDE if undecided else _SIDE_TITLES[view.size_of(seat)]
    roster = view.side(seat)
    if view.for_carrots:  # crossing the line counts for nothing then
        count = len(roster)
        label = plural("left", "left", count)
    else:
        count = sum(is_across(view.pieces[piece]) for piece in roster)
        label = plural("across", "across", count)
    return Side(title, "" if view.setup else str(count), label, roster=roster)
