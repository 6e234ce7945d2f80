"""A map as it is drawn, and as a screen reader tells it."""

from collections.abc import Iterator
from functools import lru_cache

from games.aussie_chess.rules.maps import DENS
from games.aussie_chess.rules.outback import Outback
from games.kit.hexes import CELLS, steps_between, towards
from games.kit.scene import Lettering, Sprite
from games.kit.text import msg

_ON_THE_RIM = 0.635
GROUNDS = {"land": msg("Land"), "river": msg("River"), "trap": msg("Trap"), "den": msg("Den")}
OFF_THE_BOARD = msg("Off the board")


@lru_cache(maxsize=64)
def ground(outback: Outback) -> tuple[Sprite | Lettering, ...]:
    rim = [CELLS[cell] for cell, near in outback.neighbours.items() if len(near) < 6]
    gaps = [cell for cell in CELLS if cell not in outback.terrain]
    return (
        Sprite("ac-outback", CELLS["e5"], 1),
        *(Sprite("ac-gap", CELLS[cell], 1, name=OFF_THE_BOARD, where=cell) for cell in gaps),
        *(Sprite(art, at, 1) for art in ("ac-shadow", "ac-rim") for at in rim),
        *(_cell(outback, cell) for cell in outback.terrain),
        *_letterings(outback),
    )


def _cell(outback: Outback, cell: str) -> Sprite:
    if (terrain := outback.terrain[cell]) != "land":
        seat = DENS.index(outback.signs[cell]) if terrain == "den" else None
        return Sprite(f"ac-{terrain}", CELLS[cell], 1, None, seat, GROUNDS[terrain], cell)
    shade = round(2 * CELLS[cell][1]) % 3  # no two neighbours share one
    grassy = (steps_between(cell, "a2") + 2 * steps_between(cell, "g1")) % 3 == 0
    return Sprite(f"ac-{'grass' if grassy else 'land'}-{shade}", CELLS[cell], 1)


def _letterings(outback: Outback) -> Iterator[Lettering]:
    files: dict[str, str] = {}
    numbers: dict[str, str] = {}
    for cell in outback.terrain:
        files.setdefault(cell[0], cell)
        # Cells of one number run north-west from the middle file, so each number stands at that end.
        if cell[0] <= "e":
            numbers.setdefault(cell[1], cell)
    yield from (Lettering(file, towards(cell, 180, _ON_THE_RIM)) for file, cell in files.items())
    yield from (Lettering(number, towards(cell, 300, _ON_THE_RIM)) for number, cell in numbers.items())
