"""The valley as it is drawn. The drawings are in templates/art/cannonbelles.svg."""

from games.kit.words import number_of

from games.cannonbelles.rules.deployment.back_lines import ARMIES, CENTRE, DEPTH, FACING, from_edge
from games.cannonbelles.rules.deployment.battlefield import things
from games.cannonbelles.rules.ending import holder, if_it_ended_now
from games.cannonbelles.rules.marching import CREW, crew_near
from games.cannonbelles.rules.names import counted, inches
from games.cannonbelles.rules.position import EDGES, FULL, KINDS, Position
from games.kit.geometry.discs import Disc
from games.kit.geometry.points import UNIT, Spot, ahead, in_units
from games.kit.rounds import stage_of
from games.kit.scene import Badge, Piece, Scene, Side, Sprite

NAMES = {"infantry": "Foot soldier", "cavalry": "Rider", "cannon": "Cannon", "monarch": "Queen"}
ART = {"infantry": "cb-shako", "cavalry": "gi-horse-head", "cannon": "gi-cannon", "monarch": "gi-queen-crown"}
ABOUT = {
    "infantry": "Worth 1, and marches 12 inches.",
    "cavalry": "Worth 5, and rides 24 inches.",
    "cannon": "Worth 10. With four crew nearby it can fire up to 48 inches, or be hauled. Cannons go first.",
    "monarch": "She never fights. Each meal brings back fallen troops, and the fifth fills her.",
}
GOAL_WITHOUT_FLAGS = "Score most: topple soldiers, take prisoners and fill a queen with pies."
THINGS = {
    "s": ("Scenery", "cb-copse", "Troops go round it, and cannonballs bounce off it."),
    "o": ("Objective", "cb-flag", "Worth 30 at the end, to the strongest army within 6 inches."),
    "f": ("Food", "cb-pie", "A soldier can carry it to a queen. Your own then brings back fallen troops."),
}


def scene(view: Position, viewer: int | None) -> Scene:
    settled = not view.setup or view.setup.stage == "armies"
    facing = FACING[view.edges[viewer or 0]] if settled else 0
    arranging = bool(view.setup and view.setup.stage == "field")
    shown = view.with_figures(view.setup.hidden) if view.setup else view
    ground = [Sprite("cb-valley", in_units(CENTRE), 10, 0), Sprite("cb-grass", in_units(CENTRE), 10)]
    owners = list(view.edges if settled or not view.setup else view.setup.chosen)
    for edge in owners if settled else EDGES:
        if edge:
            seat = owners.index(edge) if edge in owners else None
            middle = in_units(from_edge(edge, 0, DEPTH / 2))
            ground.append(Sprite("cb-line", middle, 10, FACING[edge], seat, "Back line"))
    for at in view.objectives:
        ground.append(Sprite("cb-green", in_units(at), 12, seat=holder(view, at), name="Objective"))
    fixed = {
        thing: disc if disc.radius else flag_banner(disc.at, facing)
        for thing, disc in things(view).items()
        if thing not in view.food
    }
    scenery = [
        Piece(
            thing,
            THINGS[thing[0]][0],
            THINGS[thing[0]][1],
            in_units(disc.at),
            disc.radius / UNIT,
            about=THINGS[thing[0]][2],
        )
        for thing, disc in fixed.items()
    ]
    for thing in () if arranging else scenery:
        name = f"Scenery, {inches(2 * thing.radius * UNIT)} wide" if thing.id[0] == "s" else ""
        ground.append(Sprite(thing.art, thing.at, 2 * thing.radius, name=name))
    standing = if_it_ended_now(view)
    figures = sorted(
        shown.pieces,
        key=lambda piece: (not shown.pieces[piece].held_by, KINDS[shown.pieces[piece].kind].radius, piece),
    )
    food = [_food(view, token) for token, one in sorted(view.food.items()) if not one.eaten]
    stage, progress = stage_of(view, setting_up=view.setup)
    return Scene(
        centre=in_units(CENTRE),
        span=76,
        facing=facing,
        ground=ground,
        pieces=[*(scenery if arranging else []), *food, *(figure_piece(shown, piece) for piece in figures)],
        sides=[_side(view, seat, standing.rows[0][1][seat], settled) for seat in range(view.seats)],
        stage=stage,
        progress=progress,
        standing=None if view.setup else standing,
        swell=1 if arranging else 1.8,
        goal="" if view.objectives else GOAL_WITHOUT_FLAGS,
    )


def flag_banner(objective: Spot, facing: float) -> Disc:
    """A flag is drawn up its pole, so that it can be told from a token on the same spot."""
    return Disc(ahead(objective, facing, 150), 150)


def status(view: Position, piece: str) -> str:
    figure = view.pieces[piece]
    if figure.held_by:
        return "a prisoner"
    if figure.kind == "monarch":
        if figure.imprisoned_by is not None:
            return "imprisoned"
        waits = 3 - figure.rested
        return (
            f"full: {number_of(waits, 'more turn')} at home"
            if figure.eaten == FULL
            else f"{figure.eaten} of {FULL} meals eaten"
        )
    if prisoners := view.prisoners_of(piece):
        escorted = counted(view.census(prisoners))
        return f"carrying food and escorting {escorted}" if view.food_of(piece) else f"escorting {escorted}"
    states = {
        "carrying food": view.food_of(piece),
        "freed: unarmed until home": figure.freed,
        "has fired": figure.fired,
        "has moved": figure.moved,
    }
    if figure.kind == "cannon":
        states["done: the troops have marched"] = view.marched and figure.seat == view.turn
        states["short of crew"] = len(crew_near(view, piece, figure.seat)) < CREW
        states["fires from round 2"] = view.round == 1
    return next((state for state, applies in states.items() if applies), "ready")


def figure_piece(view: Position, piece: str) -> Piece:
    figure = view.pieces[piece]
    at, radius = view.base(piece).at, KINDS[figure.kind].radius / UNIT
    if escort := figure.held_by:
        place = view.prisoners_of(escort).index(piece)
        behind = FACING[view.edges[view.pieces[escort].seat]]
        at = ahead(ahead(at, behind, 130 + 95 * (place // 2)), behind + 90, 90 * (place % 2) - 45)
    badges = (
        [Badge("ne", str(3 - figure.rested))]
        if figure.eaten == FULL
        else [Badge("ne", "!")]
        if figure.freed
        else []
    )
    return Piece(
        id=piece,
        name=NAMES[figure.kind],
        art=ART[figure.kind],
        at=in_units(at),
        radius=radius * (0.8 if figure.held_by else 1),
        seat=figure.seat,
        status=status(view, piece),
        about=ABOUT[figure.kind],
        pips=(figure.eaten, FULL) if figure.kind == "monarch" else None,
        badges=tuple(badges),
        cover="cb-bars" if figure.held_by or figure.imprisoned_by is not None else "",
        rider=figure.held_by or "",
    )


def _food(view: Position, token: str) -> Piece:
    name, art, about = THINGS["f"]
    if carrier := view.food[token].carried_by:
        return Piece(
            token,
            name,
            art,
            in_units(ahead(view.base(carrier).at, 45, 120)),
            0.6,
            status="being carried",
            rider=carrier,
        )
    return Piece(token, name, art, in_units(view.food[token].at), 0.9, status="waiting", about=about)


def _side(view: Position, seat: int, total: int, settled: bool) -> Side:
    if view.setup:
        note = "ready" if settled and seat not in view.setup.waiting else ""
        edge = view.edges[seat] if settled else view.setup.chosen[seat]
        return Side(ARMIES[edge] if edge else "No edge yet", "", "points", note=note)
    heavy = list(view.on_field("monarch", "cannon", seat=seat)) if view.seats == 2 else []
    return Side(ARMIES[view.edges[seat]], str(total), "point" if total == 1 else "points", roster=heavy[::-1])
