"""What to draw. Places are in the game's own unit, and `art` is the id of a drawing.

A drawing whose id starts with `fig-` stands up: it is about 100 tall, has its feet at (0, 0) and faces right.
Any other lies flat: it is 100 across, and centred.

These are tuples because every frame makes and hashes hundreds of them.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from games.kit.events import XY
from games.kit.text import Text


def stands(art: str) -> bool:
    return art.startswith("fig-")


class Sprite(NamedTuple):
    """In a scene's `ground`, one that stands is tall scenery: its foot is `at`, and `size` is its height."""

    art: str
    at: XY
    size: float
    angle: float | None = None  # a bearing that turns with the board; None stays upright
    seat: int | None = None  # lends the drawing its colour
    name: Text = ""  # for the board in words, if it matters to play
    where: Text = ""  # likewise, on a board with named cells


class Lettering(NamedTuple):
    text: Text
    at: XY
    inked: bool = False  # dark, for pale ground


class Badge(NamedTuple):
    """A small mark on a piece's shoulder: a few letters, or a drawing."""

    corner: Literal["nw", "ne", "se", "sw"]
    text: Text = ""
    art: str = ""


class Piece(NamedTuple):
    """A piece with a seat has a base of its true size, in that seat's shape and colour."""

    id: str
    name: Text
    art: str
    at: XY
    radius: float
    seat: int | None = None
    status: Text = ""  # a few words: where it is and how it is doing
    about: Text = ""  # what it is, for anyone who taps it
    pips: tuple[int, int] | None = None  # so many left, of so many; a standing figure shows the first
    pips_label: Text = ""  # as in "3 of 7 luck", unless the status says it
    badges: tuple[Badge, ...] = ()
    cover: str = ""  # a drawing laid over it; one that stands shares the figure's feet
    down: bool = False
    spent: bool = False
    rider: str = ""  # the piece that carries it, and that a tap on it means
    height: float = 0  # of a drawing that stands

    @property
    def look(self) -> "Piece":
        """Without who and where it is, so that pieces that look alike are drawn once."""
        rider = "carried" if self.rider else ""
        return self._replace(id="", name="", at=(0, 0), status="", about="", pips_label="", rider=rider)

    @property
    def unmarked(self) -> "Piece":
        """Only the figure and its base, as its ghost shows it."""
        return self._replace(pips=None, badges=(), cover="", down=False, spent=False)


class Force(NamedTuple):
    """So many of one kind of figure."""

    art: str
    number: int
    label: Text  # says the number too, as in "29 infantry"


class Side(NamedTuple):
    """A seat's card."""

    title: Text
    tally: str  # the one figure that matters most
    tally_label: Text  # stands beside it, and so needs its plural
    tally_art: str = ""
    note: Text = ""
    roster: Sequence[str] = ()  # the pieces listed on the card
    trophies: Sequence[Piece] = ()  # pieces that it has taken off the board
    forces: Sequence[Force] = ()  # for an army too large to list
    cheering: Sequence[str] = ()  # the figures that celebrate if it wins


class Scene(NamedTuple):
    centre: XY
    span: float  # the side of the square that holds the board and its frame
    facing: float  # the bearing that points up the viewer's screen
    ground: Sequence[Sprite | Lettering]
    pieces: Sequence[Piece]
    sides: Sequence[Side]
    stage: Text  # such as "Round 3 of 10"
    traces: Sequence[Sprite] = ()  # under the pieces, and changing as often as they do: the last move
    swell: float = 1  # the most that figures are enlarged when zoomed out; bases never are
    dark: bool = False  # tokens on a dark board get a pale rim
    goal: Text = ""  # a variant's own, in place of the game's `about.goal`
    corners: tuple[XY, XY] | None = None  # of a grid without its frame, so that it can fill a small screen
