"""What the computer does in a position that has a plain good move."""

import math

import pytest

from games.cannonbelles.bot import range_tables
from games.cannonbelles.rules.actions import Fire
from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.geometry.points import UNIT, ahead, rounded
from games.kit.odds import branches
from games.kit.play import begin, play
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field, rank

GAME = GAMES["cannonbelles"]
FLAG = {"objectives": [[36, 36]]}


def opened(position, **rules):
    return begin(GAME, 2, {"rules": rules}, position, SeededDice(0)).position


def after_turn(position, level="strong"):
    dice = SeededDice(0)
    while 0 in GAME.prompts(position):
        position = play(GAME, position, 0, choose(GAME, position, 0, level, dice), dice).position
    return position


def points_expected(position, shot):
    endings = branches(lambda dice: play(GAME, position, 0, [shot], dice).position).endings
    return float(sum(chance * after.scores[0] for after, chance in endings))


@pytest.mark.parametrize(
    ("enemies", "reach"),
    [({"bK1": [40, 40], "b01": [44, 38]}, 48), ({"bC1": [30, 50]}, 48), ({"bK1": [36, 35]}, 20)],
)
def test_the_range_tables_give_the_true_odds_in_the_open(enemies, reach):
    position = opened(field(**GUN, **enemies), cannon_range=reach)
    muzzle = position.base("aC1").at
    table = range_tables.tolls(position, muzzle, {piece: position.worth([piece]) for piece in enemies})
    for heading, length in sorted(table, key=table.get)[-3:]:
        shot = Fire(piece="aC1", at=rounded(ahead(muzzle, heading, length * UNIT)))
        assert table[heading, length] == pytest.approx(points_expected(position, shot), abs=0.02)


def test_strong_aims_better_than_normal_at_a_lone_rider():
    position = opened(field(**GUN, bK1=[36, 40]))
    strong, normal = (choose(GAME, position, 0, level, SeededDice(0))[0] for level in ("strong", "normal"))
    assert points_expected(position, strong) > 1.5 * points_expected(position, normal)


def test_it_steals_the_fifth_meal_of_the_enemy_s_queen():
    pie = {"food": {"f1": {"at": [20, 20], "carried_by": "aK1"}}}
    position = opened(field(pie, aK1=[36, 36], bM={"at": [36, 56], "eaten": 4}))
    assert after_turn(position).scores[0] == 20


def test_it_sends_only_one_waiter_for_a_pie():
    position = opened(field({"food": {"f1": {"at": [20, 20]}}}, aM=[20, 5], **rank("a", 6, 44, 3)))
    assert sum(base.at[1] > 7 * UNIT for base in after_turn(position).soldiers(0).values()) <= 2


@pytest.mark.parametrize(("level", "charges"), [("easy", False), ("normal", False), ("strong", True)])
def test_a_rider_charges_four_infantry_who_cannot_hurt_him(level, charges):
    position = opened(field(aK1=[36, 20], **rank("b", 4, 34, 36)))
    assert ("b01" not in after_turn(position, level).soldiers(1)) == charges


def test_it_does_not_charge_a_stronger_body():
    after = after_turn(opened(field(aK1=[36, 20], **rank("b", 6, 33, 36))))
    assert after.scores == (0, 0)


def test_strong_spreads_out_under_fire_and_leaves_the_flag_until_late():
    after = after_turn(opened(field(FLAG, bC1=[36, 50], **rank("a", 6, 32, 14, step=1))))
    spots = [after.base(piece).at for piece in rank("a", 6, 0, 0)]
    assert all(math.dist(one, other) > 3 * UNIT for one in spots for other in spots if one != other)
    assert all(north <= 14 * UNIT for _, north in spots)


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_it_takes_the_flag_on_its_last_turn(level):
    last = FLAG | {"rounds": 2, "first": 1}
    after = after_turn(opened(field(last, b01=[36, 36], **rank("a", 3, 34, 21))), level)
    assert GAME.outcome(after).winners == (0,)
