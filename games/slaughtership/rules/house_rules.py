"""The numbers that a club may change."""

from fractions import Fraction

from games.kit.house_rules import HouseRules, house_rule
from games.kit.text import marked

MOST_ACTIONS, MOST_LUCK = 6, 12


class Rules(HouseRules):
    actions: int = house_rule(3, 1, MOST_ACTIONS, marked("Actions a turn"), "SD-5")
    big_luck: int = house_rule(7, 1, MOST_LUCK, marked("Big rabbits' luck"), "SD-3")
    small_luck: int = house_rule(7, 1, MOST_LUCK, marked("Bunnies' luck"), "SD-3")
    # No d6 beats a distance of 6, so a longer range would only add shots that cannot hurt.
    musket_range: int = house_rule(5, 1, 5, marked("Musket range"), "SD-10")
    backfire: int = house_rule(1, 1, 6, marked("Luck lost to a backfire"), "SD-13")
    tree_save: int = house_rule(4, 2, 6, marked("A tree saves on at least"), "SD-14")
    hedge_trip: int = house_rule(1, 1, 5, marked("A hedge trips on at most"), "SD-8")
    hedge_cover: int = house_rule(1, 0, 4, marked("A hedge lengthens a shot by"), "SD-10")

    @property
    def share_saved(self) -> Fraction:
        """Of the hits on a rabbit under a tree."""
        return Fraction(7 - self.tree_save, 6)


STANDARD = Rules()
