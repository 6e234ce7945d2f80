"""The strong computer's habits, and its sketch of the field held to the real rules."""

import math
from itertools import product

import pytest

from games.kit.ai.search import choose
from games.kit.book.rulebook import shelf
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.geometry.points import ahead
from games.kit.play import begin, play
from games.stampede.bot.strong import combat
from games.stampede.bot.strong.beasts import Beasts
from games.stampede.rules.livestock import lanes
from games.stampede.rules.livestock.trampling import trample
from games.stampede.rules.pens import pen_holding
from tests.games.stampede.farm import GAME, animal, field, flock, hay, soldier

LEAST = {"march": 6, "musket_range": 15, "wounds": 1, "earshot": 5, "passing": 2, "trampling": 1, "flock": 1}
MOST = {
    "march": 20,
    "musket_range": 60,
    "wounds": 5,
    "earshot": 40,
    "passing": 20,
    "trampling": 10,
    "flock": 9,
}
FAR_ENEMY = {"b1": soldier(1, 87, 87)}
FAR_OX = {"ox2": animal("ox", 4, 86)}


def chosen(position):
    return choose(GAME, position, position.turn, "strong", SeededDice(0))


def played(position):
    return play(GAME, position, position.turn, chosen(position), SeededDice(0)).position


def test_it_drives_an_ox_home_that_a_trot_would_leave_outside():
    position = field({"a1": soldier(0, 45, 47), "ox1": animal("ox", 45, 30)}, FAR_ENEMY | FAR_OX)
    assert played(position).scores == (4, 0)


def test_it_pens_the_last_animal_only_if_that_does_not_lose():
    pieces = {"a1": soldier(0, 45, 28), "ox1": animal("ox", 45, 22)}
    assert played(field(pieces, FAR_ENEMY, scores=[0, 3])).finished
    assert not played(field(pieces, FAR_ENEMY, scores=[0, 5])).finished


def test_it_gives_the_enemy_the_last_animal_if_that_wins():
    position = field({"a1": soldier(0, 45, 62), "ox1": animal("ox", 45, 68)}, FAR_ENEMY, scores=[5, 0])
    assert GAME.outcome(played(position)).winners == (0,)


def test_it_frightens_an_ox_that_the_enemy_is_about_to_pen():
    pieces = {"a1": soldier(0, 45, 30, loaded=False), "ox1": animal("ox", 45, 62), "b1": soldier(1, 45, 69)}
    assert played(field(pieces, FAR_OX)).pieces["ox1"].bolts_in


def test_it_shoots_at_the_weaker_of_two_enemies():
    pieces = {
        "a1": soldier(0, 60, 30, moved=True),
        "b2": soldier(1, 50, 45),
        "b3": soldier(1, 72, 45, wounds=1),
    }
    assert chosen(field(pieces, FAR_ENEMY | FAR_OX))[-1].target == "b3"


def test_it_still_acts_when_it_is_out_of_time():
    position = begin(GAME, 2, {}, None, SeededDice(0)).position
    actions = choose(GAME, position, position.turn, "strong", SeededDice(0), lambda: True)
    assert play(GAME, position, position.turn, actions, SeededDice(0)).position != position


FARMS = {
    "least": ({"rounds": 4, "rules": LEAST}, None),
    "most": ({"rounds": 3, "rules": MOST}, None),
    **{name: (one.options, one.position) for name, one in shelf(GAME).items()},
}


@pytest.mark.parametrize(("options", "farm"), FARMS.values(), ids=FARMS)
def test_all_that_it_does_is_legal_and_can_be_shown_as_a_hint(options, farm):
    dice = SeededDice(0)
    position = begin(GAME, 2, options, farm, dice).position
    while not GAME.outcome(position):
        actions = chosen(position)
        assert GAME.plan(position, position.turn, GAME.gesture_for(position, actions)).actions, actions
        position = play(GAME, position, position.turn, actions, dice).position


@pytest.mark.parametrize("kind", ["sheep", "donkey", "ox", "horse", "mule"])
def test_its_sketch_of_a_lone_animals_bolts_is_exact(kind):
    dice = SeededDice(kind)
    for _ in range(10):
        x, y = 10 + dice.roll(70), 20 + dice.roll(64)
        ground = {"haystacks": [hay(x + 9, y + 1, 4)], "ponds": [hay(x - 6, y - 9, 5)]}
        position = field(
            {"one": animal(kind, x, y)}, {"a1": soldier(0, 3, 3), "b1": soldier(1, 87, 3)}, **ground
        )
        beasts = Beasts(position, ("one",))
        for way, end in zip(lanes.WAYS, beasts.bolts_from(beasts.middle), strict=True):
            heading = lanes.heading_of(way)
            length = lanes.lane_of(position, ("one",), heading).length
            assert math.dist(end, ahead(beasts.middle, heading, length)) < 1


def test_its_sketch_has_the_flock_home_as_soon_as_one_sheep_is():
    position = field(flock((43, 43), (47, 43), (45, 49)))
    beasts = Beasts(position, position.group_of("sheep1"))
    for east, north in product(range(-2050, 2100, 300), range(-3250, -2500, 100)):
        is_home = pen_holding((x + east, y + north) for (x, y), _ in beasts.bases) == 0
        middle = beasts.middle[0] + east, beasts.middle[1] + north
        assert (beasts.runs_to(beasts.our_pen, middle) == 0) == is_home


@pytest.mark.parametrize("animals", [{"ox1": animal("ox", 45, 45)}, flock((45, 45), (48, 45))])
def test_its_odds_of_a_trampling_are_the_real_ones(animals):
    position = field(animals | {"a1": soldier(0, 45, 40)})
    running = {one: position.base(one) for one in animals}
    throws = product(range(1, 11), repeat=2)
    men = [trample(position, running, "a1", ScriptedDice(faces))[0].position.pieces["a1"] for faces in throws]
    harm = sum((3 - man.wounds) + combat.DOWN * man.down for man in men) / 100
    assert combat.trampling_harm(combat.advantage(position, tuple(animals)), 1) == pytest.approx(harm)
