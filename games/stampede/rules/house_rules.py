"""The numbers that a club may change. Lengths are in centimetres here, and in hundredths everywhere else."""

from games.kit.house_rules import HouseRules, house_rule
from games.kit.text import marked


class Rules(HouseRules):
    march: int = house_rule(12, 6, 20, marked("A march"), "ST-3", "cm")
    musket_range: int = house_rule(30, 15, 60, marked("Musket range"), "ST-4", "cm")
    # At its least, a long shot among animals (ST-20) still hits on a 1.
    hit_chance: int = house_rule(60, 35, 95, marked("Close shot hits, in 100"), "ST-4")
    wounds: int = house_rule(3, 1, 5, marked("A soldier's wounds"), "ST-2")
    earshot: int = house_rule(20, 5, 40, marked("A shot frightens within"), "ST-13", "cm")
    passing: int = house_rule(10, 2, 20, marked("A double march frightens within"), "ST-13", "cm")
    trampling: int = house_rule(5, 1, 10, marked("A stampede tramples within"), "ST-16", "cm")
    ox_worth: int = house_rule(4, 1, 9, marked("An ox scores"), "ST-2")
    donkey_worth: int = house_rule(3, 1, 9, marked("A donkey scores"), "ST-2")
    sheep_worth: int = house_rule(1, 1, 5, marked("A sheep scores"), "ST-2")
    flock: int = house_rule(5, 1, 9, marked("Sheep at set-up"), "ST-1")
    head_start: int = house_rule(3, 0, 8, marked("Points for going second"), "ST-2")


STANDARD = Rules()
