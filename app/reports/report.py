"""What a battle report holds. It names nobody: see `stored_text`."""

from fractions import Fraction
from typing import Any

from app.matches.stored_text import StoredText
from games.kit.events import Die
from games.kit.model import Model


class Chances(Model):
    seq: int
    round: int | None
    seats: tuple[float, ...]


class TurningPoint(Model):
    seq: int
    stage: StoredText
    title: StoredText
    text: StoredText
    pieces: tuple[str, ...]
    seat: int  # whose chance is quoted
    chance_before: float
    chance_after: float


class Hero(Model):
    name: StoredText
    art: str
    seat: int | None
    role: StoredText
    feats: StoredText


class Unlikeliest(Model):
    seq: int
    chance: Fraction  # exact, of the result that `label` names
    label: StoredText
    stage: StoredText
    text: StoredText
    dice: tuple[Die, ...]


class Luck(Model):
    """A seat's chancy actions, held against the odds that their previews showed."""

    tries: int
    expected: float
    succeeded: int
    faces: tuple[int, ...]  # how often each face of a six-sided die came up, in all its actions

    @property
    def surplus(self) -> float:
        return self.succeeded - self.expected


class Rolled(Model):
    seq: int
    seat: int | None
    dice: tuple[tuple[int, int], ...]  # (sides, face)


class Report(Model):
    headline: StoredText
    account: tuple[StoredText, ...]
    hero: Hero | None
    chances: tuple[Chances, ...]
    turning_points: tuple[TurningPoint, ...]
    unlikeliest: Unlikeliest | None
    luck: tuple[Luck, ...]
    weighed: bool  # false if the rules have changed since, so that its odds cannot be worked out
    rolls: tuple[Rolled, ...]
    first: int | None  # the step at which the board was set up
    seconds: float  # from then to the end


class BetterMove(Model):
    seq: int  # the step that it could have been made on
    played: Any  # actions, as they are written
    better: Any
    played_chance: float
    better_chance: float


class Advice(Model):
    """For one seat's player alone, since it is worked out from their view."""

    decisions: int  # that were looked at
    moves: tuple[BetterMove, ...]
