"""Every claim of a report or a highlight, held against the match."""

import pytest

from games.kit.testing.stories import check_story, computers_tale
from tests.games.stampede.claims import hold_highlights, hold_story
from tests.games.stampede.farm import BYSTANDERS, END, GAME, animal, do, flock, soldier
from tests.games.stories import scripted, stopped, without_optional_fields


def last_ox(**rest):
    """Abbot is about to pen the only animal."""
    pieces = {"a1": soldier(0, 45, 25), "ox1": animal("ox", 45, 20), "b6": soldier(1, 87, 87)}
    return {"pieces": pieces, **rest}


PEN_IT = do("herd", target="ox1", to=[45, 12])
LAST_TURN = {"round": 10, "turn": 1}
DUEL = {"rustler": soldier(0, 45, 45), "b1": soldier(1, 45, 52, wounds=1), "ox2": animal("ox", 4, 86)}
SHOOT = do("fire", "rustler", "b1")
FIRING_LINE = {f"a{n}": soldier(0, 30 + 5 * n, 40) for n in range(1, 6)} | {"b1": soldier(1, 45, 60)}
RARE = {
    "Ada was winning until the Provosts": lambda: scripted(
        GAME, last_ox(scores=[0, 3], lamb=[2, 0]), [PEN_IT, 1, 2]
    ),
    "Roast lamb makes it a draw": lambda: scripted(GAME, last_ox(scores=[0, 3], lamb=[0, 1]), [PEN_IT, 6]),
    "level until the Provosts": lambda: scripted(GAME, last_ox(scores=[0, 4], lamb=[1, 0]), [PEN_IT, 6]),
    "Ben was once 4 points ahead": lambda: scripted(GAME, last_ox(scores=[0, 4]), [PEN_IT]),
    "Ada wins by a whisker": lambda: scripted(GAME, last_ox(scores=[1, 0], **LAST_TURN), [END]),
    "Neither side ever got ahead": lambda: scripted(GAME, last_ox(**LAST_TURN), [END]),
    "Gosling was the last of Ben’s soldiers": lambda: scripted(GAME, {"pieces": DUEL}, [SHOOT, 1]),
    "ends the game in a draw": lambda: scripted(GAME, {"pieces": DUEL, "scores": [0, 6]}, [SHOOT, 1]),
    "and the scores are level on 2": lambda: scripted(
        GAME, {"pieces": DUEL | BYSTANDERS, "scores": [0, 2]}, [SHOOT, 1]
    ),
    "Wrong pen, Abbot!": lambda: scripted(
        GAME,
        {"pieces": BYSTANDERS | flock([45, 70]) | {"a1": soldier(0, 45, 65)}, "round": 10},
        [do("herd", target="sheep1", to=[45, 78])],
        [END],
        [END],
    ),
    "fired 5 shots, and missed with every one": lambda: scripted(
        GAME,
        {"pieces": BYSTANDERS | FIRING_LINE, "round": 10, "scores": [0, 3]},
        *([do("fire", f"a{n}", "b1"), 100] for n in range(1, 6)),
        [END],
        [END],
    ),
}
MATCHES = [
    *((2, {}, seed, "easy", {}) for seed in (0, 6, 12, 16, 150)),
    *((2, {}, seed, "normal", {}) for seed in (1, 5)),
    *((2, {}, seed, "random", {}) for seed in (19, 129)),
    (2, {"rounds": 1, "setup": "full"}, 0, "strong", {}),
    (2, {"rounds": 8}, 140, "easy", {"resigning_after": 30}),
    (2, {}, 8, "easy", {"drawn_after": 40}),
]


@pytest.mark.parametrize(("seats", "options", "seed", "level", "ending"), MATCHES)
def test_all_that_is_said_of_a_computers_match_is_true(seats, options, seed, level, ending):
    tale = computers_tale(GAME, seats, options, seed, level, **ending)
    check_story(GAME, tale)
    hold_story(tale)
    hold_highlights(tale)
    for deeds in range(8, len(tale.deeds), 25):
        hold_story(stopped(tale, deeds, (deeds % 2,)))


@pytest.mark.parametrize(("words", "tale"), RARE.items(), ids=RARE)
def test_a_rare_turn_of_events_is_told_truly(words, tale):
    tale = tale()
    assert any(words in str(text) for text in (*hold_story(tale), *hold_highlights(tale)))


def test_a_story_does_without_what_older_events_may_lack():
    tale = computers_tale(GAME, 2, {}, 0)
    old = without_optional_fields(tale)
    check_story(GAME, old)
    assert GAME.story(old) == GAME.story(tale)


def test_few_lines_of_the_log_are_big_and_many_are_small():
    tale = computers_tale(GAME, 2, {}, 1)
    weights = [GAME.narrate(event, tale.names).weight for deed in tale.deeds for event in deed.events]
    assert 0 < weights.count("big") <= len(weights) / 10
    assert weights.count("small") > len(weights) / 3
