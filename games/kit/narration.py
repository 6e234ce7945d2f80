"""Lines and cues that several games' play-by-plays share."""

from collections.abc import Sequence
from fractions import Fraction

from games.kit.events import Chance, Die, Narration, Need, Roll
from games.kit.odds import percent
from games.kit.text import Message, Text, msg

SEAT_COLOURS = (msg("Red"), msg("Blue"), msg("Yellow"), msg("Sky"), msg("Plum"), msg("Ivory"))


def round_heading(number: int, mover: Text) -> Narration:
    return Narration(msg("Round {number} · {mover}", number=number, mover=mover), heading=True)


def roll_off(faces: Sequence[int], seats: Sequence[int], verdict: Text) -> Roll:
    title = msg("Roll-off")
    return Roll(
        title, verdict, tuple(map(Die, faces, seats)), (Need(title, msg("highest wins"), len(faces)),)
    )


def chance_of(share: Fraction, text: Message) -> Chance:
    """It gives `text` its argument `chance`."""
    return Chance(share, text.given(chance=percent(share)))


def d6_reaches(least: int) -> Fraction:
    return Fraction(7 - least, 6)


def at_least(least: int, label: Text) -> Need:
    """Of one d6."""
    return Need(label, msg("needs a 6") if least == 6 else msg("needs {least} or more", least=least))
