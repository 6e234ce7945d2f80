"""The numbers of a hunt that a club may change. Each roll is the least that succeeds on a d6."""

from games.kit.house_rules import HouseRules, house_rule
from games.kit.text import marked

# As many as there are names for.
MOST_SQUIGS = 20
MOST_GOBLINS = 8  # in a tribe


class Rules(HouseRules):
    squigs: int = house_rule(
        0, 0, MOST_SQUIGS, marked("Squigs (0: by the number of players)"), "SH-1", set_up_only=True
    )
    goblins: int = house_rule(5, 2, MOST_GOBLINS, marked("Goblins a tribe"), "SH-1", set_up_only=True)
    run: int = house_rule(16, 4, 30, marked("A goblin runs"), "SH-11", "cm")
    carry: int = house_rule(8, 2, 30, marked("A carrier moves"), "SH-11", "cm")
    net: int = house_rule(4, 1, 6, marked("A net catches on at least"), "SH-13")
    hit: int = house_rule(4, 1, 6, marked("An attack hits on at least"), "SH-14")
    wound: int = house_rule(4, 1, 6, marked("A hit wounds on at least"), "SH-14")
    escape: int = house_rule(6, 2, 6, marked("A squig breaks free on at least"), "SH-6")
    bite: int = house_rule(4, 1, 6, marked("A cornered squig bites on at least"), "SH-7")
    eat: int = house_rule(3, 1, 6, marked("A bite eats on at least"), "SH-10")
    bounce: int = house_rule(4, 1, 6, marked("Dice for a squig's bounce"), "SH-8")


STANDARD = Rules()
