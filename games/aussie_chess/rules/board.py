"""Who stands where, and how strong they are there: AC-10 and AC-11."""

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.outback import TRAPS
from games.aussie_chess.rules.position import Animal, Position, animal
from games.kit.hexes import NEIGHBOURS


def level(one: Animal) -> int:
    return 0 if one.at in TRAPS else SPECIES[one.kind].level


class Board:
    """A working copy of a position's animals. An action changes it stage by stage, and the position never."""

    def __init__(self, position: Position) -> None:
        self.animals = dict(position.pieces)
        self.on = {one.at: piece for piece, one in self.animals.items()}
        self.removed: list[Animal] = []

    def held_by(self, seat: int, cell: str | None) -> str | None:
        """The seat's animal on that cell, if there is one."""
        piece = self.on.get(cell) if cell else None
        return piece if piece and self.animals[piece].seat == seat else None

    def beside(self, cell: str, seat: int) -> list[str]:
        """The seat's animals round that cell, clockwise from north."""
        on, animals = self.on, self.animals
        return [on[near] for near in NEIGHBOURS[cell] if near in on and animals[on[near]].seat == seat]

    def guards(self, piece: str) -> list[str]:
        """The friends who add to its strength."""
        one = self.animals[piece]
        if one.at in TRAPS:
            return []
        return [friend for friend in self.beside(one.at, one.seat) if self.animals[friend].at not in TRAPS]

    def strength(self, piece: str) -> int:
        return level(self.animals[piece]) + len(self.guards(piece))

    def put(self, piece: str, at: str, *, hurt: bool) -> None:
        one = self.animals[piece]
        del self.on[one.at]
        self.animals[piece], self.on[at] = animal(one.seat, one.kind, at, hurt), piece

    def remove(self, piece: str) -> None:
        self.removed.append(one := self.animals.pop(piece))
        del self.on[one.at]
