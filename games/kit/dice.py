"""Dice are passed to the rules, which cannot tell one kind from another. The enumerator is in `odds`."""

import hashlib
import hmac
import itertools
import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from games.kit.model import ensure
from games.kit.text import msg

T = TypeVar("T")


class Dice(ABC):
    # True while odds are worked out. Rules test it where an automatic phase starts, and stop there.
    looking_ahead = False

    def __init__(self) -> None:
        self.rolled: list[tuple[int, int]] = []  # (sides, face)

    @abstractmethod
    def _face(self, sides: int) -> int: ...

    def roll(self, sides: int = 6) -> int:
        face = self._face(sides)
        self.rolled.append((sides, face))
        return face

    def handful(self, count: int, sides: int = 6) -> tuple[int, ...]:
        """Several dice of which only the total matters, so that odds need one branch for each total."""
        return tuple(self.roll(sides) for _ in range(count))

    def pick(self, among: Sequence[T]) -> T:
        """One die with a side for each candidate. A lone candidate needs no roll."""
        return among[self.roll(len(among)) - 1] if len(among) > 1 else among[0]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.pick(range(len(left)))) for _ in items]

    def roll_off(self, seats: Sequence[int]) -> tuple[int, list[int]]:
        """The winner and the deciding faces. If the highest is shared, everyone rolls again."""
        while True:
            faces = [self.roll() for _ in seats]
            if faces.count(max(faces)) == 1:
                return seats[faces.index(max(faces))], faces


class FairDice(Dice):
    """The live dice of one step of a match. docs/fair-dice.md gives the scheme."""

    def __init__(self, secret: str, seq: int, action_id: str | None) -> None:
        super().__init__()
        self._digests = (
            hmac.digest(secret.encode(), f"{seq}:{action_id or ''}:{count}".encode(), "sha256")
            for count in itertools.count()
        )

    def _face(self, sides: int) -> int:
        # Numbers past the last whole multiple of `sides` would favour the low faces.
        limit = 2**256 - 2**256 % sides
        numbers = (int.from_bytes(digest) for digest in self._digests)
        return next(number for number in numbers if number < limit) % sides + 1


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class ScriptedDice(Dice):
    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self._faces = faces

    def _face(self, sides: int) -> int:
        used = len(self.rolled)
        ensure(
            used < len(self._faces),
            "dice",
            msg("too few: {used} given, and then a d{sides} is rolled", used=used, sides=sides),
        )
        face = self._faces[used]
        ensure(
            1 <= face <= sides, f"dice.{used}", msg("a d{sides} has no face {face}", sides=sides, face=face)
        )
        return face

    def ensure_spent(self) -> None:
        given, used = len(self._faces), len(self.rolled)
        ensure(
            used == given, "dice", msg("too many: {given} given, but {used} rolled", given=given, used=used)
        )


class SeededDice(Dice):
    def __init__(self, seed: int | str) -> None:
        super().__init__()
        self._generator = random.Random(seed)

    def _face(self, sides: int) -> int:
        return self._generator.randint(1, sides)
