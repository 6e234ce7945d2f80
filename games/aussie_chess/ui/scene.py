"""The outback as it is drawn. The drawings are in art.svg."""

from functools import cache

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.ending import outcome
from games.aussie_chess.rules.outback import DENS, TERRAIN, TOTEMS
from games.aussie_chess.rules.position import QUIET_TURNS, Position
from games.aussie_chess.ui.figures import art_of, figure, trophy
from games.kit.hexes import AROUND, CELLS, FILES, NEIGHBOURS, steps_between, towards
from games.kit.scene import Lettering, Scene, Side, Sprite
from games.kit.text import Text, labels, msg, plural

_ON_THE_RIM = 0.635
_COUNTDOWN = 20  # turns before a quiet draw at which the players are told of it
_GROUNDS = {"river": msg("River"), "trap": msg("Trap"), "den": msg("Den")}
_ARMIES = (msg("Red animals"), msg("Blue animals"))


def scene(view: Position, viewer: int | None) -> Scene:
    board, (x, y) = Board(view), CELLS["e5"]
    return Scene(
        centre=(x, y),
        span=9.66,
        corners=((x - 4.15, y - 4.6), (x + 4.15, y + 4.6)),
        facing=180 if viewer == 1 else 0,
        ground=[*_terrain(), *_totems(view, viewer)],
        traces=[Sprite("ac-trail", CELLS[cell], 1) for cell in view.trail],
        pieces=[figure(board, piece) for piece in sorted(view.pieces)],
        sides=[_side(view, seat) for seat in (0, 1)],
        stage=_stage(view),
    )


@cache
def _terrain() -> tuple[Sprite | Lettering, ...]:
    rim = [CELLS[cell] for cell in CELLS if len(NEIGHBOURS[cell]) < 6]
    return (
        Sprite("ac-outback", CELLS["e5"], 1),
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
        return Sprite(f"ac-{TERRAIN[cell]}", CELLS[cell], 1, None, seat, _GROUNDS[TERRAIN[cell]], cell)
    shade = round(2 * CELLS[cell][1]) % 3  # no two neighbours share one
    grassy = (steps_between(cell, "a2") + 2 * steps_between(cell, "g1")) % 3 == 0
    return Sprite(f"ac-{'grass' if grassy else 'land'}-{shade}", CELLS[cell], 1)


def _totems(view: Position, viewer: int | None) -> list[Sprite]:
    """Another seat's totems hold tokens face down once it has locked in."""
    if not view.arranging:
        return []
    totems = []
    for seat in (0, 1):
        art = "ac-totem" if seat in view.arranging or seat == viewer else f"ac-hidden-{seat}"
        totems += [Sprite(art, CELLS[cell], 1, seat=seat) for cell in TOTEMS[seat]]
    return totems


def _side(view: Position, seat: int) -> Side:
    title = _ARMIES[seat]
    if view.arranging and not view.resigned:
        title = msg("Setting up") if seat in view.arranging else msg("Locked in")
    left = len(SPECIES) if view.arranging else len(view.side(seat))
    trophies = [trophy(index, one) for index, one in enumerate(view.taken) if one.seat != seat]
    cheering = [art_of(view.pieces[piece].kind) for piece in view.side(seat)]
    return Side(title, str(left), plural("animal", "animals", left), trophies=trophies, cheering=cheering)


def _stage(view: Position) -> Text:
    if view.arranging:
        return msg("Setting up")
    if view.time:
        return msg("Time is up") if view.time == "up" else msg("Last round")
    stage, left = msg("Round {number}", number=view.round), QUIET_TURNS - view.quiet
    if left <= _COUNTDOWN and outcome(view) is None:
        return labels(stage, plural("a draw in {count} turn", "a draw in {count} turns", left))
    return stage
