"""What to draw. Places are in the game's own unit, and `art` is the id of a drawing 100 across.

These are tuples because every frame makes and hashes hundreds of them.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from games.kit.events import XY


class Sprite(NamedTuple):
    art: str
    at: XY
    size: float
    angle: float | None = None  # a bearing that turns with the board; None stays upright
    seat: int | None = None  # lends the drawing its colour
    name: str = ""  # for the board in words, if it matters to play
    where: str = ""  # likewise, on a board with named cells


class Lettering(NamedTuple):
    text: str
    at: XY


class Badge(NamedTuple):
    """A small mark on a piece's shoulder: a few letters, or a drawing."""

    corner: Literal["nw", "ne", "se", "sw"]
    text: str = ""
    art: str = ""


class Piece(NamedTuple):
    """A piece with a seat is a token in that seat's shape and colour. Any other is just its drawing."""

    id: str
    name: str
    art: str
    at: XY
    radius: float
    seat: int | None = None
    status: str = ""  # a few words: where it is and how it is doing
    about: str = ""  # what it is, for anyone who taps it
    pips: tuple[int, int] | None = None  # so many left, of so many
    pips_of: str = ""  # what they count, unless the status says it
    badges: tuple[Badge, ...] = ()
    cover: str = ""  # a drawing laid over it
    down: bool = False
    spent: bool = False
    rider: str = ""  # the piece that carries it, and that a tap on it means

    @property
    def look(self) -> "Piece":
        """Without who and where it is, so that pieces that look alike are drawn once."""
        return self._replace(id="", name="", at=(0, 0), status="", about="", rider="")


class Side(NamedTuple):
    """A seat's card."""

    title: str
    tally: str  # the one figure that matters most
    tally_label: str
    tally_art: str = ""
    note: str = ""
    roster: Sequence[str] = ()  # the pieces listed on the card
    trophies: Sequence[Piece] = ()  # pieces that it has taken off the board


class Standing(NamedTuple):
    """How the game would be decided if it ended now: its tests in order, with a value for each seat."""

    rows: tuple[tuple[str, tuple[int, ...]], ...]
    leaders: tuple[int, ...]
    deciding: int | None = None  # the row that separates the leaders from the rest


class Scene(NamedTuple):
    centre: XY
    span: float  # the side of the square that holds the board and its frame
    facing: float  # the bearing that points up the viewer's screen
    ground: Sequence[Sprite | Lettering]
    pieces: Sequence[Piece]
    sides: Sequence[Side]
    stage: str  # such as "Round 3 of 10"
    progress: tuple[int, int] | None = None
    standing: Standing | None = None
    traces: Sequence[Sprite] = ()  # under the pieces, and changing as often as they do: the last move
    swell: float = 1  # how much larger than their bases figures are drawn when zoomed out
    dark: bool = False  # tokens on a dark board get a pale rim
    goal: str = ""  # a variant's own, in place of the game's `about.goal`


def standing(rows: Sequence[tuple[str, Sequence[int]]], contenders: Sequence[int]) -> Standing:
    """The highest in the first row leads, and each later row breaks what tie is left."""
    leaders, deciding = list(contenders), None
    for index, (_, values) in enumerate(rows):
        best = max(values[seat] for seat in leaders)
        ahead = [seat for seat in leaders if values[seat] == best]
        if ahead != leaders:
            leaders, deciding = ahead, index
    return Standing(tuple((label, tuple(values)) for label, values in rows), tuple(leaders), deciding)
