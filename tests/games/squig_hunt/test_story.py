"""Every claim of a report or a highlight, held against the match."""

import pytest

from games.kit.testing.stories import check_story, computers_tale
from tests.games.squig_hunt.claims import GAME, hold_highlights, hold_story
from tests.games.stories import scripted, stopped, without_optional_fields


def cavern(rest, **figures):
    """A goblin's tribe is his id's letter. A figure is given its place, or a squig its carrier."""
    pieces = {}
    for piece, at in figures.items():
        kind = {"kind": "squig"} if piece[0] == "q" else {"kind": "goblin", "seat": "abc".index(piece[0])}
        pieces[piece] = kind | ({"carried_by": at} if isinstance(at, str) else {"at": at})
    return {"pieces": pieces} | rest


def do(verb, piece, target):
    return {"type": verb, "piece": piece, "to" if verb == "move" else "target": target}


END, RESIGN, HOME = {"type": "end"}, {"type": "resign"}, do("move", "a1", [0, -31])
LAST, FAR = {"round": 12}, {"b1": [0, 20], "q05": [20, 0]}
RARE = {
    "holding a squig that would have won it for Ada": lambda: scripted(
        GAME, cavern(LAST | {"banked": [1, 1]}, a1=[0, -25], q01="a1", b2=[5, 20], **FAR), [END], [END]
    ),
    "Cy left the hunt": lambda: scripted(
        GAME,
        cavern(LAST | {"banked": [1, 0, 3], "order": [2, 0, 1]}, a1=[0, -25], c1=[9, 9], **FAR),
        [RESIGN],
        [END],
        [END],
        seats=3,
    ),
    "No tribe ever had the lead": lambda: scripted(GAME, cavern(LAST, a1=[0, -25], **FAR), [END], [END]),
    "Ben was out in front until round 12": lambda: scripted(
        GAME, cavern({"round": 12, "banked": [0, 1]}, a1=[0, -25], q01="a1", b1=[0, 20]), [HOME]
    ),
    "Not one squig was brought home": lambda: scripted(
        GAME, cavern(LAST, a1=[0, -25], a2=[5, -25], **FAR), [END], [END]
    ),
    "began with the most squigs": lambda: scripted(
        GAME, cavern(LAST | {"banked": [5, 1]}, a1=[0, -25], **FAR), [END], [END]
    ),
    "finished 3 squigs clear": lambda: scripted(
        GAME,
        cavern(
            {"round": 3, "banked": [1, 1]},
            a1=[0, -25],
            a2=[4, -27],
            a3=[-4, -27],
            q01="a1",
            q02="a2",
            q03="a3",
            b1=[0, 20],
        ),
        [HOME],
        [[do("move", "a2", [0, -31]), do("move", "a3", [0, -31])]],
    ),
    "In the very last round, Snik got Chomper home": lambda: scripted(
        GAME, cavern(LAST, a1=[0, -25], q01="a1", **FAR), [HOME], [END], [END]
    ),
    "Chomper’s dinner wins it for Ben": lambda: scripted(
        GAME, cavern({"round": 11, "turn": 1}, a1=[0, 0], q01=[2.5, 0], b1=[0, 20]), [END, 6, 6], [END]
    ),
    "a_chief knocked out Fizz, Mugg and Pockle": lambda: scripted(
        GAME,
        cavern(
            {"round": 10}, a_chief=[0, 0], b1=[2.5, 0], b2=[-2.5, 0], b3=[0, 2.5], b4=[0, 25], q01=[0, -20]
        ),
        *[
            line
            for n in (1, 2, 3)
            for line in (
                [do("attack", "a_chief", f"b{n}"), 6, 6],
                [END],
                [END, *([90 if n == 1 else 270, 1, 1, 1, 1, 1] if n < 3 else [])],
            )
        ][:-2],
    ),
    "One squig is enough for Ada": lambda: scripted(
        GAME,
        cavern({"round": 11}, a1=[0, -25], q01="a1", **FAR),
        [HOME],
        [END],
        [END, 90, 1, 1, 1, 1, 1],
        [END],
        [END],
    ),
    "and Ada led from then on": lambda: scripted(
        GAME,
        cavern({"round": 11, "banked": [1, 1]}, a1=[0, -25], q01="a1", **FAR),
        [HOME],
        [END],
        [END, 90, 1, 1, 1, 1, 1],
        [END],
        [END],
    ),
    "It all hung on the last squig": lambda: scripted(
        GAME, cavern({}, a1=[0, -25], q01="a1", b1=[0, 20]), [HOME]
    ),
    "A narrow squeak for Snik": lambda: scripted(
        GAME, cavern({"turn": 1}, a1=[0, 0], q01="a1", q02=[2.5, 0], b1=[0, 20]), [END, 1, 6, 1, 1]
    ),
    "Ben runs out of goblins": lambda: scripted(
        GAME,
        cavern({"banked": [1, 0]}, a1=[0, 0], a2=[9, 0], b1=[0, 2.5], b2=[9, 2.5], q01=[0, -20]),
        [do("attack", "a1", "b1"), 6, 6],
        [do("attack", "a2", "b2"), 6, 6],
        *[[END, way, 1, 1, 1, 1] for way in [90, 270] * 5 + [90]],
        [END],
    ),
    "Chomper bites back": lambda: scripted(
        GAME,
        cavern({"round": 11, "turn": 1, "banked": [0, 1]}, a1=[0, -9], q01="a1", b1=[0, 20]),
        [END, 6, 6, 6],
        [END],
    ),
}
MATCHES = [
    *((2, {}, seed, "easy", {}) for seed in (0, 2, 6, 9, 12)),
    *((2, {}, seed, "normal", {}) for seed in (1, 4, 10)),
    (2, {"rounds": 4, "setup": "full"}, 0, "strong", {}),
    (2, {"rounds": 5}, 103, "normal", {}),
    (2, {}, 5, "easy", {"resigning_after": 50}),
    (2, {}, 7, "easy", {"drawn_after": 40}),
    (3, {}, 13, "normal", {}),
    (3, {}, 3, "easy", {"resigning_after": 60}),
    (4, {}, 5, "easy", {}),
    (6, {"rounds": 6}, 8, "easy", {}),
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
