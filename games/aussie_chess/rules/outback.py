"""The tables that follow from a map, AC-2. The rules, the computer and the drawing all read them."""

from functools import cached_property, lru_cache
from typing import Literal

from games.aussie_chess.rules import maps
from games.kit.hexes import AROUND, CELLS, WAYS

Terrain = Literal["land", "river", "trap", "den"]

_TERRAINS: dict[str, Terrain] = {maps.RIVER: "river", maps.TRAP: "trap", **dict.fromkeys(maps.DENS, "den")}


class Outback:
    """It has no entry for a cell that is off the board. A draft's may lack a den, which is then ""."""

    def __init__(self, written: str) -> None:
        self.signs = {cell: sign for cell, sign in maps.signs_of(written).items() if sign != maps.OFF}
        self.terrain = {cell: _TERRAINS.get(sign, "land") for cell, sign in self.signs.items()}
        self.dens = tuple(min(self.marked(sign), default="") for sign in maps.DENS)
        self.traps = frozenset(self.marked(maps.TRAP))
        self.river = frozenset(self.marked(maps.RIVER))
        self.totems = tuple(_from_the_left(seat, self.marked(sign)) for seat, sign in enumerate(maps.TOTEMS))
        # By way, with None beyond the rim.
        self.around = {
            cell: tuple(near if near in self.signs else None for near in AROUND[cell]) for cell in self.signs
        }
        self.neighbours = {cell: tuple(filter(None, around)) for cell, around in self.around.items()}
        # AC-8. From each cell: where a jump of any length lands, and the run of river that it crosses.
        self.jumps = {cell: self._jumps(cell) for cell in self.signs}

    def marked(self, sign: str) -> list[str]:
        return [cell for cell, found in self.signs.items() if found == sign]

    @cached_property
    def steps(self) -> dict[str, dict[str, int]]:
        """From each cell to each that is joined to it, going round any gaps."""
        return {cell: self._steps_from(cell) for cell in self.signs}

    def cut_off(self) -> list[str]:
        """The cells that are not joined to Red's den."""
        joined = self._steps_from(self.dens[0])
        return [cell for cell in self.signs if cell not in joined]

    def _steps_from(self, start: str) -> dict[str, int]:
        steps, queue = {start: 0}, [start]
        for cell in queue:
            for near in self.neighbours[cell]:
                if near not in steps:
                    steps[near] = steps[cell] + 1
                    queue.append(near)
        return steps

    def _jumps(self, start: str) -> dict[str, tuple[str, ...]]:
        if start in self.river:
            return {}
        found = {}
        for way in WAYS:
            run, cell = [], self.around[start][way]
            while cell and cell in self.river:
                run.append(cell)
                cell = self.around[cell][way]
            if run and cell:
                found[cell] = tuple(run)
        return found


@lru_cache(maxsize=64)
def outback_of(written: str) -> Outback:
    return Outback(written)


def _from_the_left(seat: int, cells: list[str]) -> tuple[str, ...]:
    """As the seat sees them, so that one order of animals gives both seats the same start."""

    def place(cell: str) -> tuple[float, float]:
        x, y = CELLS[cell]
        x, y = (x, y) if seat == 0 else (-x, -y)
        return x, y if x <= 0 else -y

    return tuple(sorted(cells, key=place))
