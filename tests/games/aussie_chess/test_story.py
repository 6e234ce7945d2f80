"""Every claim of a story is held against the match's positions, since the story counts from its events."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from games.aussie_chess.rules.events import Attack
from games.kit.dice import ScriptedDice
from games.kit.play import Resign, agreed_draw, play
from games.kit.story.narration import Action, tale_of
from games.kit.testing.stories import check_story, computers_tale
from tests.games.aussie_chess.claims import (
    HIGHLIGHTS,
    PLAYERS,
    STORY,
    held,
)
from tests.games.aussie_chess.positions import GAME, KINDS, actions, position


def scripted(animals, script, **fields):
    view, steps = position(animals, **fields), []
    for word in script.split():
        step = play(GAME, view, view.turn, actions(word), ScriptedDice([]))
        steps.append(Action(len(steps), view.turn, view, step.position, step.events))
        view = step.position
    return tale_of(GAME, steps, view, GAME.outcome(view) or agreed_draw(view, 2), PLAYERS, script)


def cut_short(tale, length, resigning):
    """The same match, stopped by that seat's resignation or, with no seat, by an agreed draw."""
    steps = [
        Action(deed.seq, deed.seat, deed.before, deed.after, deed.events) for deed in tale.deeds[:length]
    ]
    view = steps[-1].after
    if resigning is None:
        return tale_of(GAME, steps, view, agreed_draw(view, 2), PLAYERS, tale.seed)
    step = play(GAME, view, resigning, [Resign()], ScriptedDice([]))
    steps.append(Action(length + 2, resigning, view, step.position, step.events))
    return tale_of(GAME, steps, step.position, GAME.outcome(step.position), PLAYERS, tale.seed)


RARE = {
    **{
        f"the {kind} gets in": (
            f"S{n}:d8 S{2 if n == 1 else 1}:a1 S{7 if n == 8 else 8}:i1 N8:a2",
            f"N8-a1 S{n}-e9",
            {"turn": 1},
        )
        for n, kind in enumerate(KINDS, start=1)
    },
    "a race": ("S3:d8 N8:d1", "S3-e9", {}),
    "untouched": ("S8:d8 N3:a5", "S8-e9", {}),
    "a leap and a run": ("S7:d3 N1:a5", "S7-d6 N1-a4 S7-d7 N1-a5 S7-d8 N1-a4 S7-e9", {}),
    "a wipe-out": ("S8:e4 N3:e5", "S8-e5", {"round": 500}),
    "caught in a trap": ("S1:e3 S7:a1 N8:e2 N2:a2", "S1-e2 N2-a3 end", {}),
    "two at once": ("S8:e3 S7:e6 S6:c3 N1:e5 N2:d4 N3:i5", "S8-e4", {}),
    "repetition": ("S7:a1 N7:i5", "S7-a2 N7-i4 S7-a1 N7-i5 " * 2, {}),
    "time called": ("S8:a1 N7:i5", "S8-a2 N7-i4", {"time": "called"}),
    "too quiet": ("S7:a1 N7:i5", "S7-a2 N7-i4", {"quiet": 98}),
    "a guarded trap": ("S7:e7 N1:f7 N2:a1", "S7-e8 end", {}),
    "too close": ("S3:e3! S7:a1 N1:e5 N2:e6", "S3-e4", {}),
    "a comeback": (
        "S8:e4 S1:a1 N7:a2 N6:e5 N5:e7",
        "N7-a1 S8-e5 N5-e6 end S8-e6 N7-a2 S8-e7 N7-a1 S8-e8 N7-a2 S8-e9",
        {"turn": 1},
    ),
    "boxed in": ("S8:a2 S7:b2 S5:c1 N1:a1", "S5-b1 end", {}),
}
MATCHES = [*(({}, seed) for seed in range(15)), ({"setup": "full"}, 0)]


@cache
def told_of_rare(name):
    animals, script, fields = RARE[name]
    return held(scripted(animals, script, **fields))


@cache
def told_of_match(index):
    options, seed = MATCHES[index]
    tale = computers_tale(GAME, 2, options, f"easy{seed}")
    check_story(GAME, tale)
    shorter = cut_short(tale, len(tale.deeds) * (1 + index % 4) // 6, (0, 1, None)[index % 3])
    return held(tale) | held(shorter)


@pytest.mark.parametrize("name", RARE)
def test_all_that_is_said_of_a_rare_match_is_true(name):
    assert told_of_rare(name)


@pytest.mark.parametrize("index", range(len(MATCHES)))
def test_all_that_is_said_of_a_computers_match_is_true(index):
    assert told_of_match(index)


def test_all_that_is_said_of_a_stronger_computers_resignation_is_true():
    assert held(computers_tale(GAME, 2, {}, 1, "normal", resigning_after=30))


def test_these_matches_try_every_wording():
    told = set().union(*map(told_of_rare, RARE), *map(told_of_match, range(len(MATCHES))))
    assert sorted({*STORY, *HIGHLIGHTS} - told) == []


def test_two_victims_of_a_kind_are_counted_and_not_listed():
    tale = scripted("S8:e4 N3:e5 N2:e7", "S8-e5 N2-e6 end S8-e6")
    *first, last = tale.deeds
    events = tuple(event.but(victim="dingo") if isinstance(event, Attack) else event for event in last.events)
    hero = GAME.story(replace(tale, deeds=[*first, replace(last, events=events)])).hero
    assert str(hero.feats).startswith("Took 2 animals.")


def test_only_a_removal_or_the_den_is_a_big_line():
    tale = computers_tale(GAME, 2, {}, "weights")
    weights = Counter(GAME.narrate(event, PLAYERS).weight for deed in tale.deeds for event in deed.events)
    assert weights["big"] == len(tale.final.taken) + (tale.cause == "den") < weights.total() / 10
    assert weights["small"] > weights["plain"]
