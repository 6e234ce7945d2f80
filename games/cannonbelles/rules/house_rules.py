"""The numbers that a club may change."""

from games.kit.house_rules import HouseRules, house_rule
from games.kit.text import marked

MOST_SHOTS = 6


class Rules(HouseRules):
    shots: int = house_rule(3, 1, MOST_SHOTS, marked("Shots a turn"), "CB-9")
    cannon_range: int = house_rule(48, 12, 72, marked("Cannon range"), "CB-9", "in")
    blast: int = house_rule(4, 1, 8, marked("An exploding cannon's blast"), "CB-13", "in")
    infantry_move: int = house_rule(12, 4, 24, marked("Infantry move"), "CB-3", "in")
    cavalry_move: int = house_rule(24, 4, 36, marked("Cavalry move"), "CB-3", "in")
    queen_move: int = house_rule(18, 4, 36, marked("A queen's move"), "CB-3", "in")
    # A 6 never isolates, so the die always matters.
    isolation: int = house_rule(3, 1, 5, marked("Prisoners on a roll up to"), "CB-17")
    meal: int = house_rule(10, 1, 30, marked("Value that a pie brings back"), "CB-24")
    # Filling a queen always scores, which is how a meal's event shows that it filled her.
    own_queen: int = house_rule(10, 5, 60, marked("Points for filling your queen"), "CB-25")
    enemy_queen: int = house_rule(20, 5, 60, marked("Points for stuffing an enemy's"), "CB-25")
    objective: int = house_rule(30, 5, 60, marked("Points for an objective"), "CB-27")
    line_breakers: int = house_rule(30, 5, 100, marked("Value that takes a back line"), "CB-26")


STANDARD = Rules()
