"""Every claim of a story is held against the match's positions, since the story counts from its events."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from games.kit.dice import ScriptedDice
from games.kit.play import Resign, agreed_draw, begin, play, read_actions
from games.kit.story.narration import Action, tale_of
from games.kit.testing.stories import check_story, computers_tale
from tests.games.slaughtership.claims import (
    GAME,
    HIGHLIGHTS,
    PLAYERS,
    STORY,
    held,
)


def scripted(rabbits, script, **fields):
    """Rabbits read like "B1:e2 s1:e4:3", with luck last, and steps like "shoot B1 s1 6", with dice."""
    pieces = {
        piece: {"seat": int(piece[0] == "s"), "at": at, "luck": int(*left or [7])}
        for piece, at, *left in (rabbit.split(":") for rabbit in rabbits.split())
    }
    chosen = {"pieces": pieces, "round": 10, **fields}
    position, actions = begin(GAME, 2, {}, chosen, ScriptedDice([])).position, []
    for kind, *words in (step.split() for step in script.split(", ")):
        aim = dict(zip(("piece", "to" if kind == "move" else "target"), words, strict=False))
        dice = ScriptedDice([int(face) for face in words[2:]])
        step = play(GAME, position, position.turn, read_actions(GAME, {"type": kind, **aim}), dice)
        actions.append(Action(len(actions), position.turn, position, step.position, step.events))
        position = step.position
    return tale_of(
        GAME, actions, position, GAME.outcome(position) or agreed_draw(position, 2), PLAYERS, script
    )


def cut_short(tale, length, resigning):
    """The same match, stopped by that seat's resignation or, with no seat, by an agreed draw."""
    actions = [
        Action(deed.seq, deed.seat, deed.before, deed.after, deed.events) for deed in tale.deeds[:length]
    ]
    position = actions[-1].after
    if resigning is None:
        return tale_of(GAME, actions, position, agreed_draw(position, 2), PLAYERS, tale.seed)
    step = play(GAME, position, resigning, [Resign()], ScriptedDice([]))
    actions.append(Action(length + 2, resigning, position, step.position, step.events))
    return tale_of(GAME, actions, step.position, GAME.outcome(step.position), PLAYERS, tale.seed)


HEDGE = [{"at": "d2", "runs": "east-west"}]
RARE = {
    "a narrow escape": ("B1:e5:1 B2:a1 s1:e7 s2:h8", "end, shoot s1 B1 2, end", {}),
    "a tree saves the game": ("B1:e5:1 B2:a1 s1:e7 s2:h8", "end, shoot s1 B1 6 6, end", {"trees": ["e5"]}),
    "a hit falls short": ("B1:e5:2 B2:a1 s1:e7 s2:h8", "end, shoot s1 B1 3, end", {}),
    "the last shot misses": ("B1:e5:1 s1:e7", "end, shoot s1 B1 2", {}),
    "a fatal backfire": ("B1:e4 B2:a1 s1:e6:1 s2:h8", "end, shoot s1 B1 1 1, end", {}),
    "a wipe-out": ("B9:e4 s9:e6:1", "shoot B9 s9 6", {}),
    "a wipe-out by backfire": ("B1:e4 s1:e6:1", "end, shoot s1 B1 1 1", {}),
    "a dead heat": ("B1:a1 s1:h8", "end, end", {}),
    "one shot": ("B1:e4 s1:e6", "shoot B1 s1 1, end", {}),
    "no shots": ("B1:a4 s1:h8", "move B1 a5, end", {}),
    "luck alone": ("B1:e4 s1:e6", "shoot B1 s1 4, end, end, end", {"round": 9}),
    "more rabbits": ("B1:e4 B2:a1 s1:e6", "shoot B1 s1 1, end, end", {}),
    "a step back": ("B1:a5 s1:h8 s2:g8", "move B1 a4, end", {}),
    "a kick back": ("B1:e3 B2:a5 s1:e4", "kick B1 s1 6 1, end, end", {}),
    "a kick the wrong way": ("B1:e6 s1:e5", "kick B1 s1 6 1, end", {}),
    "over a hedge": ("B1:d1 B2:e2 s1:d2", "kick B1 s1 6 1, move B2 e3 1, end", {"hedges": HEDGE}),
    "off the carrots": (
        "B1:e3 s1:e4",
        "kick B1 s1 1 6, end, kick B1 s1 6 1, end",
        {"carrots": "e4", "round": 9},
    ),
    "shot off the carrots": (
        "B1:e3 s1:e5:1 s2:h8",
        "end, move s1 e4, end, shoot B1 s1 6, end",
        {"carrots": "e4", "round": 9},
    ),
    "two down": (
        "B1:e4:1 B2:d4:1 B3:a4 s1:e6 s2:d6 s3:h8",
        "end, shoot s1 B1 6, shoot s2 B2 1 6, end, move B3 a5, end, end, end",
        {"round": 8},
    ),
    "three kicks": (
        "B1:e2 s1:e3",
        "kick B1 s1 6 1, move s1 e3, kick B1 s1 6 1, move s1 e3, kick B1 s1 6 1, end",
        {"round": 8},
    ),
    "the carrots won": ("B1:a1 s1:e5", "end, move s1 e4", {"carrots": "e4"}),
    "a last gasp": ("B1:a4 B2:b4 s1:h4", "end, end, " * 3 + "move B1 a5, move B2 b5, end", {"round": 7}),
    "a last kick": ("B1:e3 B2:a1 s1:e4", "end, end, kick B1 s1 6 1, end, end", {"round": 9}),
    "the last hop": ("B1:a1 s1:e5", "end, move s1 e4", {}),
    "bad aim": ("B1:e4 s1:e6 s2:h8", "shoot B1 s1 1, end, " * 3 + "shoot B1 s1 1, end", {"round": 7}),
    "one across": ("B1:e4 B2:a1:6 s1:e6 s2:h8", "move B1 e5, end, shoot s1 B1 1 2, end", {}),
    "two across": ("B1:e4 B2:a4:6 s1:e6 s2:h8", "move B1 e5, move B2 a5, shoot s1 B1 1 2, end", {}),
    "never behind": ("B1:e4 s1:e6", "move B1 e5, shoot s1 B1 2", {}),
    "a truce on the carrots": ("B1:a1 s1:e5", "end, move s1 e4", {"carrots": "e4", "round": 1}),
}
MATCHES = [
    *(("easy", {}, seed) for seed in range(10)),
    *(("normal", {}, seed) for seed in range(6)),
    *(("easy", {"carrots": True}, seed) for seed in range(3)),
    ("easy", {"rocks": True, "roads": True, "setup": "full"}, 0),
    ("strong", {"rounds": 2}, 0),
]


@cache
def told_of_rare(name):
    rabbits, script, fields = RARE[name]
    return held(scripted(rabbits, script, **fields))


@cache
def told_of_match(index):
    level, options, seed = MATCHES[index]
    tale = computers_tale(GAME, 2, options, f"{level} {seed}", level)
    check_story(GAME, tale)
    shorter = cut_short(tale, len(tale.deeds) * (1 + index % 4) // 5, (0, 1, None)[index % 3])
    return held(tale) | held(shorter)


@pytest.mark.parametrize("name", RARE)
def test_all_that_is_said_of_a_rare_match_is_true(name):
    assert told_of_rare(name)


@pytest.mark.parametrize("index", range(len(MATCHES)))
def test_all_that_is_said_of_a_computers_match_is_true(index):
    assert told_of_match(index)


def test_these_matches_try_every_wording():
    told = set().union(*map(told_of_rare, RARE), *map(told_of_match, range(len(MATCHES))))
    assert sorted({*STORY, *HIGHLIGHTS} - told) == []


def test_shots_and_kicks_stored_without_their_optional_fields_are_told_alike():
    def bare(event):
        return type(event)(**event.model_dump(exclude={"may_reroll", "sheltered", "wins_ties"}))

    tale = computers_tale(GAME, 2, {}, "old")
    old = replace(tale, deeds=[replace(deed, events=tuple(map(bare, deed.events))) for deed in tale.deeds])
    assert GAME.story(old) == GAME.story(tale)
    assert held(old) == held(tale)


def test_no_one_action_of_a_list_gets_the_credit_for_the_lead():
    tale = scripted("B1:e4 B2:a4 s1:a6 s2:h8", "move B1 e5, shoot B2 s1 1, end")
    move, shot, *rest = tale.deeds
    both = replace(shot, before=move.before, events=move.events + shot.events)
    assert "Ada went ahead for good in round 10." not in map(str, GAME.story(tale).account)
    assert str(GAME.highlight(both.after, both.events, PLAYERS).title) == "Thumps crosses the line"
    won = replace(tale, deeds=[both, *rest])
    assert "Ada went ahead for good in round 10." in map(str, GAME.story(won).account)


def test_only_a_rabbit_running_away_is_a_big_line():
    tale = computers_tale(GAME, 2, {}, "easy 0")
    weights = Counter(GAME.narrate(event, PLAYERS).weight for deed in tale.deeds for event in deed.events)
    assert 0 < weights["big"] == 8 - len(tale.final.pieces) < weights["small"]
