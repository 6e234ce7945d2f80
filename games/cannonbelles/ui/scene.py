"""The valley as it is drawn. The drawings are in art.svg."""

from functools import cache, lru_cache
from typing import NamedTuple

from games.cannonbelles.rules.deployment.back_lines import CENTRE, DEPTH, FACING, from_edge
from games.cannonbelles.rules.deployment.battlefield import is_scenery, things
from games.cannonbelles.rules.ending import holder, if_it_ended_now
from games.cannonbelles.rules.marching import CREW, crew_near
from games.cannonbelles.rules.names import ARMIES, FIGURE_TITLES, INCHES, counted, inches, queen_of
from games.cannonbelles.rules.position import EDGES, FULL, KINDS, TURNS_TO_DIGEST, Figure, Kind, Position
from games.kit.geometry.discs import Disc
from games.kit.geometry.points import UNIT, Point, Spot, ahead, in_units, measured, rounded
from games.kit.remembering import once_for_a_position
from games.kit.rounds import stage_of
from games.kit.scene import Badge, Force, Piece, Scene, Side, Sprite
from games.kit.text import Text, msg, msg_in, plural


class Feature(NamedTuple):
    """A sort of thing on the field that belongs to no army."""

    name: Text
    art: str
    about: Text


SCENERY = Feature(msg("Scenery"), "fig-copse", msg("Troops go round it, and cannonballs bounce off it."))
FOOD = Feature(
    msg("Food"), "fig-pie", msg("A soldier can carry it to a queen. Your own then brings back fallen troops.")
)
ART = {"infantry": "fig-infantry", "cavalry": "fig-cavalry", "cannon": "fig-cannon", "monarch": "fig-queen"}
HEIGHTS = {"infantry": 3, "cavalry": 3.9, "cannon": 4.4, "monarch": 4.6}
FLAG_HEIGHT, PIE_HEIGHT = 5, 2.7
_ABOUT = {
    "infantry": msg("Worth 1, and marches {distance}."),
    "cavalry": msg("Worth 5, and rides {distance}."),
    "cannon": msg(
        "Worth 10. With four crew nearby it can fire up to {distance}, or be hauled. Cannons go first."
    ),
    "monarch": msg("She never fights. Each meal brings back fallen troops, and the fifth fills her."),
}
_VALLEY = (
    Sprite("cb-grass", in_units(CENTRE), 10),
    Sprite("cb-farmland", in_units(CENTRE), 10, 0),
    Sprite("cb-hedge", in_units(CENTRE), 10),
)
_CHEERING = tuple(f"fig-{who}-cheering" for who in ("infantry", "cavalry", "queen", "infantry", "infantry"))
_GOAL_WITHOUT_FLAGS = msg("Score most: topple soldiers, take prisoners and fill a queen with pies.")
_READY, _MOVED = msg_in("figure", "ready"), msg("has moved")


def scene(view: Position, viewer: int | None) -> Scene:
    facing = FACING[view.edges[viewer or 0]] if _edges_are_settled(view) else 0
    return _scene(view)._replace(facing=facing)


@once_for_a_position
def _scene(view: Position) -> Scene:
    """Everyone sees the same, each from their own edge."""
    arranging = bool(view.setup and view.setup.stage == "field")
    ground = [*_VALLEY, *_back_lines(view)]
    pieces = []
    for footprint, fixture in _fixtures(view):
        ground.append(footprint)
        if arranging:  # it can be picked up
            pieces.append(fixture)
        else:
            ground.append(Sprite(fixture.art, fixture.at, fixture.height, seat=footprint.seat))
    waiting = [token for token, food in sorted(view.food.items()) if not food.eaten and not food.carried_by]
    pieces += [_pie(view, token) for token in waiting]
    deployed = view.with_figures(view.setup.hidden) if view.setup else view
    laden = _laden(view)
    pieces += [figure_piece(deployed, piece, is_laden=piece in laden) for piece in sorted(deployed.pieces)]
    totals = if_it_ended_now(view).rows[0].values
    return Scene(
        centre=in_units(CENTRE),
        span=79,
        facing=0,
        ground=ground,
        pieces=pieces,
        sides=[_side(view, seat, total) for seat, total in enumerate(totals)],
        stage=stage_of(view, setting_up=view.setup),
        swell=1.4,
        goal="" if view.objectives else _GOAL_WITHOUT_FLAGS,
    )


def feature(view: Position, thing: str) -> Feature:
    if thing in view.food:
        return FOOD
    return SCENERY if is_scenery(thing) else objective_feature(view)


def objective_feature(view: Position) -> Feature:
    about = msg(
        "Worth {points} at the end, to the strongest army within {distance}.",
        points=view.rules.objective,
        distance=inches(6),
    )
    return Feature(msg("Objective"), "fig-flag", about)


def about_figure(view: Position, kind: Kind) -> Text:
    return _about(kind, view.cannon_range if kind == "cannon" else view.allowance(kind))


@cache
def _about(kind: Kind, distance: int) -> Text:
    """Kept, since every frame asks it of every figure."""
    return _ABOUT[kind] if kind == "monarch" else _ABOUT[kind].given(distance=measured(distance, INCHES))


def scenery_art(radius: float) -> str:
    return "fig-tree" if radius <= 2 * UNIT else SCENERY.art


def flag_banner(objective: Spot, facing: float) -> Disc:
    """Where its cloth flies, so that a tap can tell a flag from a pie at its foot."""
    return Disc(ahead(objective, facing + 15, 0.8 * FLAG_HEIGHT * UNIT), 150)


def status(view: Position, piece: str) -> Text:
    return _status(view, piece, is_laden=piece in _laden(view))


def _laden(view: Position) -> set[str]:
    """Those with a pie or prisoners. Found once, since asking each of an army is slow."""
    return view.carriers() | view.escorts()


def _status(view: Position, piece: str, *, is_laden: bool) -> Text:
    figure = view.pieces[piece]
    if figure.held_by:
        return msg("a prisoner")
    if figure.kind == "monarch":
        return _queen_status(figure)
    if figure.kind == "cannon":
        return _cannon_status(view, piece)
    if is_laden and (prisoners := view.prisoners_of(piece)):
        escorted = counted(view.census(prisoners))
        if view.food_of(piece):
            return msg("carrying food and escorting {figures}", figures=escorted)
        return msg("escorting {figures}", figures=escorted)
    if is_laden:
        return msg("carrying food")
    if figure.freed:
        return msg("freed: unarmed until home")
    return _MOVED if figure.moved else _READY


def figure_piece(view: Position, piece: str, *, is_laden: bool = False) -> Piece:
    figure = view.pieces[piece]
    if figure.at and figure.is_soldier and not is_laden and not figure.freed:
        distance = view.allowance(figure.kind)
        return _plain_soldier(piece, figure.seat, figure.kind, figure.at, distance, moved=figure.moved)
    at, radius = view.base(piece).at, KINDS[figure.kind].radius / UNIT
    if escort := figure.held_by:
        place = view.prisoners_of(escort).index(piece)
        forward = FACING[view.edges[view.pieces[escort].seat]]
        # In threes beside their escort, where none hides another.
        at = ahead(ahead(at, forward + 90, 180 * (1 + place % 3)), forward, 40 + 170 * (place // 3))
    return Piece(
        id=piece,
        name=queen_of(view.edges[figure.seat]) if figure.kind == "monarch" else FIGURE_TITLES[figure.kind],
        art=ART[figure.kind] + _pose(figure, has_pie=is_laden and bool(view.food_of(piece))),
        at=in_units(at),
        radius=radius * (0.8 if figure.held_by else 1),
        seat=figure.seat,
        status=_status(view, piece, is_laden=is_laden),
        about=about_figure(view, figure.kind),
        pips=(figure.eaten, FULL) if figure.kind == "monarch" else None,
        badges=_badges(figure),
        rider=figure.held_by or "",
        height=HEIGHTS[figure.kind],
    )


@lru_cache(maxsize=2048)
def _plain_soldier(piece: str, seat: int, kind: Kind, at: Point, distance: int, *, moved: bool) -> Piece:
    """Armed and empty-handed. Kept, since most of a field is these, and few change in a move."""
    return Piece(
        id=piece,
        name=FIGURE_TITLES[kind],
        art=ART[kind],
        at=in_units(at),
        radius=KINDS[kind].radius / UNIT,
        seat=seat,
        status=_MOVED if moved else _READY,
        about=_about(kind, distance),
        height=HEIGHTS[kind],
    )


def _pose(figure: Figure, *, has_pie: bool) -> str:
    """The end of its drawing's id."""
    if figure.held_by:
        return "-prisoner"
    if figure.kind == "monarch":
        if figure.imprisoned_by is not None:
            return "-caged"
        return "-full" if figure.eaten == FULL else ""
    if figure.kind == "cannon":
        return "-fired" if figure.fired else ""
    if figure.freed:
        return "-unarmed"
    return "-carrying" if has_pie else ""


def _queen_status(queen: Figure) -> Text:
    if queen.imprisoned_by is not None:
        return msg("imprisoned")
    if queen.eaten == FULL:
        waits = TURNS_TO_DIGEST - queen.rested
        return plural("full: {count} more turn at home", "full: {count} more turns at home", waits)
    return msg("{eaten} of {most} meals eaten", eaten=queen.eaten, most=FULL)


def _cannon_status(view: Position, piece: str) -> Text:
    cannon = view.pieces[piece]
    if cannon.fired:
        return msg("has fired")
    if cannon.moved:
        return _MOVED
    if view.marched and cannon.seat == view.turn:
        return msg("done: the troops have marched")
    if len(crew_near(view, piece, cannon.seat)) < CREW:
        return msg("short of crew")
    return msg("fires from round 2") if view.round == 1 else _READY


def _badges(figure: Figure) -> tuple[Badge, ...]:
    if figure.eaten == FULL:
        return (Badge("ne", str(TURNS_TO_DIGEST - figure.rested)),)
    return (Badge("ne", "!"),) if figure.freed else ()


def _edges_are_settled(view: Position) -> bool:
    return not view.setup or view.setup.stage == "armies"


def _back_lines(view: Position) -> list[Sprite]:
    """Until every army has its edge, any of the four may become one."""
    owners = {edge: seat for seat, edge in enumerate(view.edges)}
    edges = view.edges
    if view.setup and not _edges_are_settled(view):
        owners = {edge: seat for seat, edge in enumerate(view.setup.chosen) if edge}
        edges = EDGES
    sprites = []
    for edge in edges:
        seat, middle = owners.get(edge), in_units(from_edge(edge, 0, DEPTH / 2))
        sprites.append(Sprite("cb-line", middle, 10, FACING[edge], seat, msg("Back line")))
        if seat is not None:
            sprites.append(Sprite(f"cb-sign-{seat}", in_units(from_edge(edge, 0, -110)), 2, seat=seat))
    return sprites


def _fixtures(view: Position) -> list[tuple[Sprite, Piece]]:
    """Scenery and flags: the ground that each rules, and what stands on it."""
    return [
        _scenery(thing, disc) if is_scenery(thing) else _flag(view, thing, rounded(disc.at))
        for thing, disc in things(view).items()
        if thing not in view.food
    ]


@lru_cache(maxsize=256)
def _scenery(thing: str, disc: Disc) -> tuple[Sprite, Piece]:
    at, radius = in_units(disc.at), disc.radius / UNIT
    name = msg("Scenery, {width} wide", width=measured(2 * disc.radius, INCHES))
    art = scenery_art(disc.radius)
    height = (2.5 if art == SCENERY.art else 2.8) * radius
    return (
        Sprite("cb-undergrowth", at, 2 * radius, name=name),
        Piece(thing, SCENERY.name, art, at, radius, about=SCENERY.about, height=height),
    )


def _flag(view: Position, thing: str, objective: Point) -> tuple[Sprite, Piece]:
    name, art, about = objective_feature(view)
    at, seat = in_units(objective), holder(view, objective)
    if seat is not None:
        art = f"{art}-{seat}"
    return (
        Sprite("cb-green", at, 12, seat=seat, name=name),
        Piece(thing, name, art, at, 1.5, about=about, height=FLAG_HEIGHT),
    )


def _pie(view: Position, token: str) -> Piece:
    name, art, about = FOOD
    at = in_units(view.food[token].at)
    return Piece(token, name, art, at, 0.9, status=msg_in("food", "waiting"), about=about, height=PIE_HEIGHT)


def _side(view: Position, seat: int, total: int) -> Side:
    points = plural("point", "points", total)
    if view.setup:
        settled = _edges_are_settled(view)
        note = msg_in("army", "ready") if settled and seat not in view.setup.waiting else ""
        edge = view.edges[seat] if settled else view.setup.chosen[seat]
        return Side(ARMIES[edge] if edge else msg("No edge yet"), "", points, note=note)
    queens = list(view.on_field("monarch", seat=seat)) if view.seats == 2 else []
    return Side(
        ARMIES[view.edges[seat]],
        str(total),
        points,
        roster=queens,
        forces=_forces(view, seat),
        cheering=_CHEERING,
    )


def _forces(view: Position, seat: int) -> list[Force]:
    census = view.census(view.on_field(seat=seat))
    kinds = [kind for kind in KINDS if kind != "monarch" and kind in census]
    return [Force(ART[kind], census[kind], counted({kind: census[kind]})) for kind in kinds]
