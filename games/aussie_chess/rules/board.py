"""Who stands where, and how strong they are there: AC-10 and AC-11."""

from games.aussie_chess.rules.outback import outback_of
from games.aussie_chess.rules.position import Animal, Position, animal
from games.kit.remembering import once_for_a_position


class Board:
    """A working copy of a position's animals. An action changes it stage by stage, and the position never."""

    def __init__(self, position: Position) -> None:
        self.outback, self.rules = outback_of(position.map), position.rules
        self.animals = position.pieces.copy()
        self.on = _pieces_by_cell(position).copy()
        self.removed: list[Animal] = []

    def held_by(self, seat: int, cell: str | None) -> str | None:
        """The seat's animal on that cell, if there is one."""
        piece = self.on.get(cell) if cell else None
        return piece if piece and self.animals[piece].seat == seat else None

    def beside(self, cell: str, seat: int) -> list[str]:
        """The seat's animals round that cell, clockwise from north."""
        on, animals, around = self.on, self.animals, self.outback.neighbours[cell]
        return [on[near] for near in around if near in on and animals[on[near]].seat == seat]

    def guards(self, piece: str) -> list[str]:
        """The friends who add to its strength."""
        one, traps = self.animals[piece], self.outback.traps
        if one.at in traps:
            return []
        return [friend for friend in self.beside(one.at, one.seat) if self.animals[friend].at not in traps]

    def level(self, one: Animal) -> int:
        return 0 if one.at in self.outback.traps else self.rules.level(one.kind)

    def strength(self, piece: str) -> int:
        return self.level(self.animals[piece]) + self.rules.friend_bonus * len(self.guards(piece))

    def put(self, piece: str, at: str, *, hurt: bool) -> None:
        one = self.animals[piece]
        del self.on[one.at]
        self.animals[piece], self.on[at] = animal(one.seat, one.kind, at, hurt), piece

    def remove(self, piece: str) -> None:
        self.removed.append(one := self.animals.pop(piece))
        del self.on[one.at]


@once_for_a_position
def _pieces_by_cell(position: Position) -> dict[str, str]:
    return {one.at: piece for piece, one in position.pieces.items()}
