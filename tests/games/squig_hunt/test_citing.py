"""Each line and refusal names the rules that decided it, and first the one that explains it."""

import pytest

from games.kit.dice import ScriptedDice, SeededDice
from games.kit.play import begin, play, read_actions
from games.kit.refusal import IllegalAction
from tests.games.squig_hunt.test_rules import END, GAME, LAST, cavern

ROCK = {"rocks": [{"at": [0, 0], "radius": 2}]}
RIVAL = {"b1": [25, 0]}
NORTH_8 = [360, 2, 2, 2, 2]  # a squig's bearing and its 4d6
NET, ATTACK = (
    {"type": verb, "piece": "a1", "target": target} for verb, target in (("net", "q01"), ("attack", "b1"))
)


def move(x, y):
    return {"type": "move", "piece": "a1", "to": [x, y]}


def played(chosen, action, faces=()):
    position, dice = begin(GAME, 2, {}, chosen, SeededDice(0)).position, ScriptedDice(faces)
    step = play(GAME, position, position.turn, read_actions(GAME, action), dice)
    dice.ensure_spent()
    return step


LINES = {
    "a run": (cavern(a1=[0, -20], q01=[9, 9], **RIVAL), move(0, -10), [], ["move SH-11"]),
    "round a rock": (cavern(ROCK, a1=[0, -5], q01=[9, 9], **RIVAL), move(0, 5), [], ["move SH-11 FM-3"]),
    "out of the tunnel": (cavern(a1=None, q01=[9, 9], **RIVAL), move(0, -25), [], ["move SH-15 SH-11"]),
    "home": (cavern(a1=[0, -25], q01="a1", **RIVAL), move(0, -31), [], ["move SH-11", "bank SH-15"]),
    "a net": (cavern(a1=[0, 0], q01=[0, 2.5], **RIVAL), NET, [4], ["net SH-13"]),
    "an attack": (cavern(a1=[22.5, 0], q01=[9, 9], **RIVAL), ATTACK, [4, 4], ["attack SH-14"]),
}
SQUIG_PHASES = {
    "held": (cavern(LAST, a1=[0, -20], q01="a1", **RIVAL), [5], ["struggle SH-6"]),
    "a bounce": (cavern(LAST, a1=[0, -20], q01=[0, -8], **RIVAL), NORTH_8, ["bounce SH-8"]),
    "short of a rock": (
        cavern(LAST | ROCK, a1=[0, -20], q01=[0, -8], **RIVAL),
        NORTH_8,
        ["bounce FM-4 SH-8"],
    ),
    "into a goblin": (
        cavern(LAST, a1=[0, 0], q01=[0, -8], **RIVAL),
        [*NORTH_8, 2],
        ["bounce SH-9 SH-8", "bite SH-10 SH-9"],
    ),
    "fleeing": (
        cavern(LAST, a1=[0, 0], q01=[0, 2.5], **RIVAL),
        [3, *NORTH_8],
        ["react SH-7", "bounce SH-8 SH-7"],
    ),
    "cornered by two": (
        cavern(LAST, a1=[0, 0], a2=[0, 5], q01=[0, 2.5], **RIVAL),
        [4, 2],
        ["react SH-7 FM-5", "bite SH-10 SH-7"],
    ),
}


def cited(events):
    return [" ".join([one.kind, *one.rules]) for one in events if not GAME.narrate(one, "AB").heading]


@pytest.mark.parametrize(("chosen", "action", "faces", "expected"), LINES.values(), ids=LINES)
def test_a_goblins_line_cites_every_rule_that_decided_it(chosen, action, faces, expected):
    assert cited(played(chosen, action, faces).events) == expected


@pytest.mark.parametrize(("chosen", "faces", "expected"), SQUIG_PHASES.values(), ids=SQUIG_PHASES)
def test_a_squigs_line_cites_every_rule_that_decided_it(chosen, faces, expected):
    assert cited(played(chosen, END, [*faces, 1]).events) == [*expected, "cards SH-5"]


OPEN = cavern(ROCK, a1=[0, -8], q01=[0, -10.5], q02=[9, 9], **RIVAL)
CARRYING = cavern(a1=[22.5, 0], q01="a1", **RIVAL)
REFUSALS = {
    "another's goblin": (OPEN, move(20, 0) | {"piece": "b1"}, "SH-5"),
    "a second move": (OPEN, [move(5, -8), move(6, -8)], "SH-11"),
    "too far": (OPEN, move(17, -8), "FM-3"),
    "onto a rock": (OPEN, move(0, 0), "FM-3"),
    "into the wall": (CARRYING, move(34.5, 0), "FM-3"),
    "a carrier's try": (CARRYING, ATTACK, "SH-12"),
    "a far squig": (OPEN, NET | {"target": "q02"}, "SH-13"),
    "a far rival": (OPEN, ATTACK, "SH-14"),
    "after the hunt": (OPEN | {"finished": True}, END, "SH-17"),
}


@pytest.mark.parametrize(("chosen", "action", "rule"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_opens_the_rule_that_explains_it(chosen, action, rule):
    with pytest.raises(IllegalAction) as refused:
        played(chosen, action)
    assert refused.value.rule == rule


def test_a_move_after_a_try_is_refused_under_the_rule_of_tries():
    with pytest.raises(IllegalAction) as refused:
        played(played(OPEN, NET, [1]).position.as_json(), move(5, -8))
    assert refused.value.rule == "SH-12"


def test_a_run_too_far_also_names_the_rule_that_sets_a_carriers_pace():
    with pytest.raises(IllegalAction, match=r"can go 8 cm\.") as refused:
        played(CARRYING, move(13, 0))
    assert refused.value.rules == ("FM-3", "SH-11")


@pytest.mark.parametrize(
    ("flags", "action", "rule"),
    [({"moved": True}, move(0, -25), "SH-11"), ({"acted": True}, move(0, -25), "SH-12"), ({}, NET, "SH-13")],
)
def test_a_refusal_for_a_goblin_in_his_tunnel_also_names_the_rule_for_coming_out(flags, action, rule):
    chosen = cavern(a1=None, q01=[0, -33], **RIVAL)
    chosen["pieces"]["a1"] |= flags
    with pytest.raises(IllegalAction) as refused:
        played(chosen, action)
    assert refused.value.rules == (rule, "SH-15")
