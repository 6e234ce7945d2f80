"""The meadow as it is drawn. The drawings are in art.svg."""

from functools import cache, lru_cache

from games.kit.events import XY
from games.kit.remembering import once_for_a_position
from games.kit.rounds import stage_of
from games.kit.scene import Lettering, Piece, Scene, Side, Sprite
from games.kit.squares import FILES, SQUARES
from games.kit.text import Text, labels, msg, plural
from games.slaughtership.rules.meadow import around, half_of, is_across, road_through, under_tree
from games.slaughtership.rules.names import THING_TITLES, name_of
from games.slaughtership.rules.placing import ON_POINTS
from games.slaughtership.rules.position import Hedge, Position, Runs, Size, Thing

CENTRE = (4.5, 4.5)
_CORNERS = ((CENTRE[0] - 4.05, CENTRE[1] - 4.05), (CENTRE[0] + 4.05, CENTRE[1] + 4.05))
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
SIDE_TITLES = {"big": msg("Big Rabbits"), "small": msg("Small Bunnies")}
_ANGLES = {"east-west": 0, "north-south": 90}
_BIG_CHARACTERS = {"B1": "fig-thumps", "B2": "fig-major-mop", "B3": "fig-hazelnut", "B4": "fig-bruno"}
_SMALL_CHARACTERS = {"s1": "fig-butterpine", "s2": "fig-radish", "s3": "fig-pip", "s4": "fig-clover"}
_SKY = 0.3  # the view is shifted this far towards the far edge, where heads and trees stick up
_TREE_HEIGHT = 1.4


def scene(view: Position, viewer: int | None) -> Scene:
    pieces, sides, stage = _for_anyone(view)
    return Scene(
        centre=(CENTRE[0], CENTRE[1] + _away_from(viewer) * _SKY),
        span=8.2 + 2 * _SKY,
        corners=_CORNERS,
        facing=180 if viewer == 1 else 0,
        ground=_ground(viewer, view.trees, view.hedges, view.brambles, view.rocks, view.roads, view.carrots),
        pieces=pieces,
        sides=sides,
        stage=stage,
        goal=CARROTS_GOAL if view.for_carrots else "",
    )


@once_for_a_position
def _for_anyone(view: Position) -> tuple[list[Piece], list[Side], Text]:
    pieces = [figure(view, piece) for piece in sorted(view.pieces)]
    return pieces, [_side(view, seat) for seat in (0, 1)], stage_of(view, setting_up=view.setup)


def _away_from(viewer: int | None) -> int:
    """Along the files."""
    return -1 if viewer == 1 else 1


def centre_of(what: Thing, at: str) -> XY:
    x, y = SQUARES[at]
    return (x + 0.5, y + 0.5) if what in ON_POINTS else (x, y)


@cache
def terrain_sprite(what: Thing, at: str, runs: Runs | None = None) -> Sprite:
    sprite = Sprite(
        f"sd-{what}", centre_of(what, at), 1, name=THING_TITLES[what], where=where_it_lies(what, at, runs)
    )
    if what == "tree":
        return sprite._replace(art="fig-tree", size=_TREE_HEIGHT)
    if what == "hedge":
        return sprite._replace(art=f"sd-hedge-{runs}")
    return sprite._replace(angle=_ANGLES[runs]) if runs else sprite


def shade(tree: str) -> Sprite:
    """The four squares that a tree shelters."""
    return Sprite("sd-shade", centre_of("tree", tree), 1)


def where_it_lies(what: Thing, at: str, runs: Runs | None) -> Text:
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
    pips = (rabbit.luck, view.full_luck(rabbit.seat))
    return _figure(piece, rabbit.seat, rabbit.seat == view.big, at, pips, rabbit.down, acted, ground)


@lru_cache(maxsize=4096)  # an action leaves all but one or two as they were
def _figure(
    piece: str,
    seat: int,
    big: bool,
    at: str,
    pips: tuple[int, int],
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
        art=art_of(piece, big=big),
        at=SQUARES[at],
        radius=0.33 if big else 0.3,
        height=1.06 if big else 1.14,
        seat=seat,
        status=labels(at, next((state for state, applies in states.items() if applies), None)),
        about=BIG_ABOUT if big else SMALL_ABOUT,
        pips=pips,
        pips_label=msg("{left} of {most} luck", left=pips[0], most=pips[1]),
        cover="fig-thorns" if in_bramble else "",
        down=down,
        spent=acted,
    )


def art_of(piece: str, *, big: bool) -> str:
    """A chosen position may have rabbits of its own, which are plain."""
    return _BIG_CHARACTERS.get(piece, "fig-rabbit") if big else _SMALL_CHARACTERS.get(piece, "fig-bunny")


@lru_cache(maxsize=2048)  # it is the same from the end of the set-up to the end of the match
def _ground(
    viewer: int | None,
    trees: tuple[str, ...],
    hedges: tuple[Hedge, ...],
    brambles: tuple[str, ...],
    rocks: tuple[str, ...],
    roads: tuple[tuple[str, str, str], ...],
    carrots: str | None,
) -> tuple[Sprite | Lettering, ...]:
    return (
        Sprite("sd-downs", CENTRE, 1),
        Sprite("sd-meadow", CENTRE, 1),
        *map(shade, trees),
        *(terrain_sprite("road", road[1], runs_of(road)) for road in roads),
        *(terrain_sprite("bramble", square) for square in brambles),
        *(terrain_sprite("rock", square) for square in rocks),
        *([terrain_sprite("carrots", carrots)] if carrots else []),
        *(terrain_sprite("tree", point) for point in trees),
        *(terrain_sprite("hedge", hedge.at, hedge.runs) for hedge in hedges),
        *_letters(viewer),
    )


def runs_of(road: tuple[str, str, str]) -> Runs:
    return "east-west" if road[0][1] == road[1][1] else "north-south"


@cache
def _letters(viewer: int | None) -> list[Lettering]:
    """Letters and numbers lie inside the near row and the left file, in corners that rabbits leave free."""
    away = _away_from(viewer)
    edge, corner = CENTRE[0] - away * 3.87, away * 0.36
    files = [Lettering(file, (x - corner, edge), inked=True) for x, file in enumerate(FILES, start=1)]
    rows = [Lettering(str(y), (edge, y + corner), inked=True) for y in range(1, 9)]
    return files + rows


def _side(view: Position, seat: int) -> Side:
    roster = tuple(view.side(seat))
    if view.setup:
        title = SIDE_TITLES[view.size_of(seat)] if view.setup.sides_settled else _NO_SIDE
        return Side(title, "", "", roster=roster)
    # For the carrots, crossing the line counts for nothing.
    across = None if view.for_carrots else sum(is_across(view.pieces[piece]) for piece in roster)
    return _side_in_play(view.size_of(seat), roster, across)


@lru_cache(maxsize=1024)
def _side_in_play(size: Size, roster: tuple[str, ...], across: int | None) -> Side:
    count = len(roster) if across is None else across
    label = plural("left", "left", count) if across is None else plural("across", "across", count)
    cheering = tuple(f"{art_of(piece, big=size == 'big')}-cheering" for piece in roster)
    return Side(SIDE_TITLES[size], str(count), label, roster=roster, cheering=cheering)
