"""Each house rule changes play, and what the players are told."""

import pytest

from games.cannonbelles.rules.house_rules import Rules
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.events import Blast, Roll
from games.kit.model import Malformed
from games.kit.offers import Gesture
from games.kit.plans import Fact, Meter, Note, Zone
from games.kit.play import begin, play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.text import ENGLISH
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field, rank

GAME = GAMES["cannonbelles"]
END, LOSSES = {"type": "end"}, {"type": "losses"}
FIRE, DEAD_ON = {"type": "fire", "piece": "aC1", "at": [36, 30]}, (3, 4, 3, 4)
PIE = {"food": {"f1": {"at": [20, 20], "carried_by": "a01"}}}


def opened(position, **rules):
    return begin(GAME, 2, {"rules": rules}, position, ScriptedDice([])).position


def step(position, action, *faces):
    return play(GAME, position, position.turn, read_actions(GAME, action), ScriptedDice(faces))


def refusal(position, action):
    with pytest.raises(IllegalAction) as refused:
        step(position, action)
    return str(refused.value.message)


def told(played):
    return GAME.narrate(played.events[0], ["Ann", "Bob"])


def card(position, piece, **gesture):
    return GAME.plan(position, 0, Gesture(pieces=(piece,), **gesture))


def drawn(position, piece):
    return next(one for one in GAME.scene(position, 0).pieces if one.id == piece)


def facts(plan):
    return {str(fact.label): str(fact.value) for fact in plan.all(Fact)}


def test_shots_are_counted_from_the_house_number_in_every_turn():
    position = opened(field(**GUN), shots=1)
    assert str(GAME.prompts(position)[0].count[0]) == "Shot 1 of 1"
    spent = step(position, FIRE, 1, 1).position
    assert refusal(spent, FIRE) == "Your army has used its one shot this turn."
    assert step(spent, END).position.shots == 1


def test_set_up_rolls_the_same_dice_and_gives_the_house_shots():
    standard, changed = (
        begin(GAME, 2, {"rules": rules}, None, SeededDice(1)) for rules in ({}, {"shots": 5})
    )
    assert changed.position == standard.position.but(shots=5, rules=Rules(shots=5))


def test_a_chosen_position_cannot_have_more_shots_than_the_rules():
    with pytest.raises(Malformed, match="shots"):
        opened(field({"shots": 4}))


def test_range():
    position = opened(field(**GUN), cannon_range=15)
    assert refusal(position, FIRE) == "A cannon can aim at most 15 in away."
    assert "Range: 15 in" in [
        str(mark.text) for mark in card(position, "aC1").marks if isinstance(mark, Zone)
    ]
    assert (
        str(card(opened(field(**GUN, b01=[36, 27]), cannon_range=15), "aC1", target="b01").title)
        == "A shot of 15 in"
    )
    assert "up to 38.1 cm" in ENGLISH.measuring_in("cm")(drawn(position, "aC1").about)


@pytest.mark.parametrize(("blast", "falls"), [(4, False), (7, True)])
def test_blast(blast, falls):
    shot = step(opened(field(**GUN, bC1=[36, 30], b01=[44, 30]), blast=blast), FIRE, *DEAD_ON)
    assert ("b01" not in shot.position.pieces) == falls
    assert Blast(((36, 30),), blast + 1) in told(shot).cues
    assert ("blast" in shot.events[0].as_json()) == falls


@pytest.mark.parametrize(
    ("rule", "piece"), [("infantry_move", "a01"), ("cavalry_move", "aK1"), ("queen_move", "aM")]
)
def test_moves(rule, piece):
    position = opened(field(**{piece: [36, 10]}), **{rule: 7})
    assert refusal(position, {"type": "move", "to": {piece: [36, 18]}}).endswith("can go 7 in.")
    assert card(position, piece, point=(36, 40)).actions[0].as_json()["to"] == {piece: [36, 17]}
    assert piece == "aM" or "7 in" in str(drawn(position, piece).about)


def test_a_mixed_crew_hauls_halfway_between_the_two_moves():
    position = opened(field(**GUN, aK1=[31, 7]), infantry_move=5, cavalry_move=10)
    haul = {"type": "haul", "piece": "aC1", "crew": ["a01", "a02", "a03", "aK1"], "to": [36, 18]}
    assert refusal(position, haul).endswith("can go 7.5 in.")


@pytest.mark.parametrize(("isolation", "die", "isolated"), [(1, 2, False), (5, 5, True), (5, 6, False)])
def test_isolation(isolation, die, isolated):
    fought = step(opened(field(aK1=[30, 30], **rank("b", 2, 30, 32)), isolation=isolation), END, die)
    (roll,) = (cue for cue in told(fought).cues if isinstance(cue, Roll))
    assert str(roll.needs[0].text) == f"needs {isolation} or less"
    assert ("isolated" in str(told(fought).text)) == isolated
    assert ("isolated" in str(GAME.plan(fought.position, 0, Gesture(verb="losses")).kicker)) == isolated
    assert bool(step(fought.position, LOSSES).position.escorts()) == isolated


def test_meal():
    position = opened(field(PIE | {"defeated": [{"infantry": 20}, {}]}, a01=[30, 30], aM=[32, 30]), meal=14)
    plan = card(position, "a01", target="aM")
    assert plan.actions[-1].revive.infantry == 14 and plan.all(Meter)[0].most == 14
    greedy = {"type": "feed", "piece": "a01", "target": "aM", "revive": {"infantry": 15}}
    assert refusal(position, greedy) == "A meal brings back figures worth at most 14."


@pytest.mark.parametrize(("rule", "queen"), [("own_queen", "aM"), ("enemy_queen", "bM")])
def test_filling_a_queen(rule, queen):
    position = opened(field(PIE, a01=[30, 30], **{queen: {"at": [32, 30], "eaten": 4}}), **{rule: 45})
    assert "scores 45" in str(card(position, "a01", target=queen).all(Note)[0].text)
    fed = step(position, {"type": "feed", "piece": "a01", "target": queen})
    assert fed.position.scores == (45, 0) and "for 45 points" in str(told(fed).text)
    assert "for 45 points" in str(GAME.highlight(fed.position, fed.events, ["Ann", "Bob"]).text)


def test_objective():
    position = opened(field({"objectives": [[36, 36]]}, a01=[36, 24]), objective=12)
    plan = card(position, "a01", point=(36, 34))
    assert facts(plan)["Holds a flag"] == "12 points, if kept to the end"
    assert GAME.standing(step(position, plan.actions[0].as_json()).position).rows[0].values == (12, 0)


def test_taking_a_back_line():
    position = opened(field(aK1=[36, 50]), line_breakers=5, objective=12)
    plan = card(position, "aK1", point=(36, 68))
    assert facts(plan)["Takes a back line"].startswith("12 points")
    over = step(step(step(position, plan.actions[0].as_json()).position, END).position, END).position
    assert (GAME.outcome(over).cause, GAME.outcome(over).scores) == ("back-line-taken", (12, 0))


def test_each_queen_has_a_name_of_her_own():
    position = opened(field(aM=[30, 3], bM=[30, 69]))
    assert [str(drawn(position, queen).name) for queen in ("aM", "bM")] == [
        "The Queen of Pomodoro & Aglio",
        "The Queen of Kartoffel",
    ]
