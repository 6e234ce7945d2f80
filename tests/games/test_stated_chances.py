"""The chance that a staged roll states is the one that the rules give when every face is tried."""

import pytest

from games.kit.dice import SeededDice
from games.kit.events import Roll
from games.kit.odds import branches
from games.kit.play import begin, play, read_actions
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field
from tests.games.stampede import farm


def rolls_of(game, events):
    cues = [cue for event in events for cue in GAMES[game].narrate(event, "AB").cues]
    return [cue for cue in cues if isinstance(cue, Roll)]


def stated_and_counted(game, position, action, succeeds):
    rules, seats = GAMES[game], 2
    if isinstance(position, dict):
        position = begin(rules, seats, {}, position, SeededDice(0)).position

    def played(dice):
        return play(rules, position, position.turn, read_actions(rules, action), dice).events

    (stated,) = {rolls_of(game, played(SeededDice(seed)))[0].chance.share for seed in range(8)}
    every_way = branches(played)
    assert every_way.exact
    return stated, sum(chance for events, chance in every_way.endings if succeeds(events[0]))


def meadow(target, turn, **terrain):
    pieces = {"B1": {"seat": 0, "at": "e2"}, "s1": {"seat": 1, "at": target}}
    return {"pieces": pieces, "turn": turn, **terrain}


@pytest.mark.parametrize("target", ["e3", "e5", "e7"])
@pytest.mark.parametrize(("seat", "reroll"), [(0, True), (1, True), (1, False)])
@pytest.mark.parametrize("sheltered", [False, True])
def test_a_rabbits_shot(target, seat, reroll, sheltered):
    piece, other = ("s1", "B1") if seat else ("B1", "s1")
    trees = [{"e3": "e3", "e5": "e5", "e7": "e7"}[target] if seat == 0 else "e2"] if sheltered else []
    shot = {"type": "shoot", "piece": piece, "target": other, "reroll": reroll}
    stated, counted = stated_and_counted(
        "slaughtership", meadow(target, seat, trees=trees), shot, lambda shot: shot.lost and not shot.backfire
    )
    assert stated == counted


@pytest.mark.parametrize(("seat", "piece", "target"), [(0, "B1", "s1"), (1, "s1", "B1")])
def test_a_kick(seat, piece, target):
    kick = {"type": "kick", "piece": piece, "target": target}
    stated, counted = stated_and_counted("slaughtership", meadow("e3", seat), kick, lambda kick: kick.won)
    assert stated == counted


def test_a_cannons_shot():
    position = field(**GUN, b01=[10, 40], b02=[11.5, 42], b03=[7, 38])
    shot = {"type": "fire", "piece": "aC1", "at": [10, 38]}
    stated, counted = stated_and_counted(
        "cannonbelles", position, shot, lambda shot: shot.kind == "fire" and shot.enemies
    )
    assert 0 < stated == counted < 1


@pytest.mark.parametrize(
    ("at", "deed", "succeeds"),
    [
        (45, "fire", lambda shot: shot.hit),
        (32.5, "fight", lambda fight: fight.totals[0] - fight.totals[1] >= 3),
    ],
)
def test_a_soldiers_deed(at, deed, succeeds):
    position = farm.field({"a1": farm.soldier(0, 45, 30), "b1": farm.soldier(1, 45, at)})
    action = {"type": deed, "piece": "a1", "target": "b1"}
    stated, counted = stated_and_counted("stampede", position, action, succeeds)
    assert stated == counted
