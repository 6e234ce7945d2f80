"""Lines and cues that several games' play-by-plays share."""

from collections.abc import Sequence

from games.kit.events import XY, Die, Narration, Roll, Travel
from games.kit.geometry.points import between
from games.kit.text import Text, msg

SEAT_COLOURS = (msg("Red"), msg("Blue"), msg("Yellow"), msg("Sky"), msg("Plum"), msg("Ivory"))


def round_heading(number: int, mover: Text) -> Narration:
    return Narration(msg("Round {number} · {mover}", number=number, mover=mover), heading=True)


def roll_off(faces: Sequence[int], seats: Sequence[int], verdict: Text) -> Roll:
    return Roll(msg("Roll-off"), verdict, tuple(map(Die, faces, seats)))


def lunge(piece: str, start: XY, target: XY, share: float = 0.6) -> Travel:
    """That share of the way to the target, and back."""
    return Travel(piece, (start, between(start, target, share), start))
