"""The outback as it is drawn. The drawings are in templates/art/aussie-chess.svg."""

from functools import cache

from games.kit.words import number_of

from games.aussie_chess.rules.animals import SPECIES, Kind
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.ending import COLOURS, if_it_ended_now, outcome
from games.aussie_chess.rules.outback import DENS, TERRAIN, TOTEMS, TRAPS
from games.aussie_chess.rules.position import QUIET_TURNS, Animal, Position
from games.kit.geometry.points import between
from games.kit.hexes import AROUND, CELLS, FILES, NEIGHBOURS, steps_between, towards
from games.kit.scene import Badge, Lettering, Piece, Scene, Side, Sprite, Standing

RADIUS = 0.385
_ON_THE_RIM = 0.635
_COUNTDOWN = 20  # turns before a quiet draw at which the players are told of it
_FAST = {"land": "onto land", "river": "into the river", "trap": "into a trap"}


def scene(view: Position, viewer: int | None) -> Scene:
    board = Board(view)
    return Scene(
        centre=CELLS["e5"],
        span=9.66,
        facing=180 if viewer == 1 else 0,
        ground=[*_terrain(), *_totems(view, viewer)],
        traces=[*(Sprite("ac-trail", CELLS[cell], 1) for cell in view.trail), *_bonds(board)],
        pieces=[figure(board, piece) for piece in sorted(view.pieces)],
        sides=[_side(view, seat) for seat in (0, 1)],
        stage=_stage(view),
        standing=None if view.arranging else _standing(view),
    )


def figure(board: Board, piece: str) -> Piece:
    one, strength = board.animals[piece], board.strength(piece)
    level = SPECIES[one.kind].level
    badges = [Badge("se", str(level))]
    states = [one.at, f"level {level}"]
    if strength != level:
        badges.append(Badge("ne", art=f"ac-strength-{strength}"))
        states.append("counts as 0 in a trap" if one.at in TRAPS else f"strength {strength}")
    if one.hurt:
        badges.append(Badge("nw", art="ac-plaster"))
        states.append("hurt")
    return Piece(
        id=piece,
        name=_name(one),
        art=SPECIES[one.kind].art,
        at=CELLS[one.at],
        radius=RADIUS,
        seat=one.seat,
        status=" · ".join(states),
        about="One more kick sends it off the board. " * one.hurt + _about(one.kind),
        badges=tuple(badges),
    )


def _name(one: Animal) -> str:
    return f"{COLOURS[one.seat]} {SPECIES[one.kind].name}"


def _about(kind: Kind) -> str:
    species = SPECIES[kind]
    places = " or ".join(_FAST[terrain] for terrain in species.suits)
    pace = f"Fast when it steps {places}: it may step again." if places else "It never takes a second step."
    return f"{pace}{' It can jump the river.' * species.jumps} {species.fact}"


@cache
def _terrain() -> tuple[Sprite | Lettering, ...]:
    rim = [CELLS[cell] for cell in CELLS if len(NEIGHBOURS[cell]) < 6]
    return (
        *(Sprite(art, at, 1) for art in ("ac-shadow", "ac-rim") for at in rim),
        *map(_cell, CELLS),
        *(Lettering(file, towards(f"{file}1", 180, _ON_THE_RIM)) for file in FILES),
        # Cells of one number run north-west from the middle file, so each number stands at that end.
        *(
            Lettering(cell[1], towards(cell, 300, _ON_THE_RIM))
            for cell in CELLS
            if cell[0] <= "e" and AROUND[cell][5] is None
        ),
    )


def _cell(cell: str) -> Sprite:
    if TERRAIN[cell] != "land":
        seat = DENS.index(cell) if cell in DENS else None
        return Sprite(f"ac-{TERRAIN[cell]}", CELLS[cell], 1, None, seat, TERRAIN[cell].title(), cell)
    shade = round(2 * CELLS[cell][1]) % 3  # no two neighbours share one
    grassy = (steps_between(cell, "a2") + 2 * steps_between(cell, "g1")) % 3 == 0
    return Sprite(f"ac-{'grass' if grassy else 'land'}-{shade}", CELLS[cell], 1)


def _totems(view: Position, viewer: int | None) -> list[Sprite]:
    """Another seat's totems hold tokens face down once it has locked in."""
    return [
        Sprite(
            "ac-totem" if seat in view.arranging or seat == viewer else f"ac-hidden-{seat}", at, 1, seat=seat
        )
        for seat in ((0, 1) if view.arranging else ())
        for at in (CELLS[cell] for cell in TOTEMS[seat])
    ]


def _bonds(board: Board) -> list[Sprite]:
    """A link between each two friends who guard each other."""
    bonds = []
    for piece, one in sorted(board.animals.items()):
        for cell in (board.animals[guard].at for guard in board.guards(piece) if guard > piece):
            middle = between(CELLS[one.at], CELLS[cell], 0.5)
            bonds.append(Sprite("ac-bond", middle, 1, 60 * AROUND[one.at].index(cell), one.seat))
    return bonds


def _side(view: Position, seat: int) -> Side:
    title = f"{COLOURS[seat]} animals"
    if view.arranging and view.resigned:
        return Side(title, str(len(SPECIES)), "animals")
    if view.arranging:
        return Side("Setting up" if seat in view.arranging else "Locked in", str(len(SPECIES)), "animals")
    left = len(view.side(seat))
    trophies = [_trophy(index, one) for index, one in enumerate(view.taken) if one.seat != seat]
    return Side(title, str(left), "animal" if left == 1 else "animals", trophies=trophies)


def _trophy(index: int, one: Animal) -> Piece:
    species = SPECIES[one.kind]
    badge = Badge("se", str(species.level))
    return Piece(f"taken-{index}", _name(one), species.art, CELLS[one.at], RADIUS, one.seat, badges=(badge,))


def _standing(view: Position) -> Standing:
    """Levels decide only when time is called, so after any other ending they mark no leader."""
    now = if_it_ended_now(view)
    ending = outcome(view)
    if ending is None or (ending.winners == now.leaders and (now.deciding == 0 or view.time == "up")):
        return now
    return Standing(now.rows, ending.winners)


def _stage(view: Position) -> str:
    if view.arranging:
        return "Setting up"
    if view.time:
        return "Time is up" if view.time == "up" else "Last round"
    left = QUIET_TURNS - view.quiet
    if left <= _COUNTDOWN and outcome(view) is None:
        return f"Round {view.round} · a draw in {number_of(left, 'turn')}"
    return f"Round {view.round}"
