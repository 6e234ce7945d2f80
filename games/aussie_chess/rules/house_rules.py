"""The numbers that a club may change."""

from games.aussie_chess.rules.animals import SPECIES, Kind
from games.kit.house_rules import HouseRules, house_rule
from games.kit.text import marked

MOST_QUIET_TURNS = 100  # each
_LEVEL_FIELDS = {kind: f"{kind}_level" for kind in SPECIES}


def _level(standard: int, title: str) -> int:
    return house_rule(standard, 1, 9, title, "AC-3")


class Rules(HouseRules):
    platypus_level: int = _level(1, marked("Platypus's level"))
    devil_level: int = _level(2, marked("Tasmanian devil's level"))
    dingo_level: int = _level(3, marked("Dingo's level"))
    monitor_level: int = _level(4, marked("Monitor lizard's level"))
    python_level: int = _level(5, marked("Python's level"))
    kangaroo_level: int = _level(6, marked("Kangaroo's level"))
    cassowary_level: int = _level(7, marked("Cassowary's level"))
    crocodile_level: int = _level(8, marked("Crocodile's level"))
    friend_bonus: int = house_rule(1, 0, 2, marked("Strength from each friend"), "AC-10")
    # The standard clears the standard map's longest run of river.
    longest_jump: int = house_rule(3, 1, 7, marked("River cells a jump clears"), "AC-8")
    repeats: int = house_rule(3, 2, 5, marked("Repeats for a draw"), "AC-20")
    quiet_turns: int = house_rule(50, 5, MOST_QUIET_TURNS, marked("Quiet turns each for a draw"), "AC-20")

    def level(self, kind: Kind) -> int:
        level: int = self.__dict__[_LEVEL_FIELDS[kind]]  # `getattr` is slow on a model
        return level

    @property
    def quiet_limit(self) -> int:
        """Counting both sides' turns, as a position's `quiet` does."""
        return 2 * self.quiet_turns
