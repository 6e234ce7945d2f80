"""A game may ask for any plan to be played at once. The server decides which are."""

from dataclasses import replace

import pytest

from app.web.render.previews import preview
from games.kit.offers import Gesture
from games.registry import GAMES
from tests.support.in_process import Sitting
from tests.support.players import DUEL


@pytest.fixture
def hasty_game(monkeypatch):
    game = GAMES["slaughtership"]
    plan = game.plan
    monkeypatch.setattr(game, "plan", lambda *asked: replace(plan(*asked), at_once=True))


@pytest.mark.parametrize(
    ("actions_used", "gesture", "at_once"),
    [
        (0, Gesture(pieces=("B2",), cell="a2"), True),
        (0, Gesture(pieces=("B1",), target="s1"), False),
        (1, Gesture(pieces=("B2",), cell="a2"), False),
        (0, Gesture(verb="end"), True),
    ],
    ids=["a hop", "a shot rolls", "the last hop ends the turn", "a labelled button"],
)
def test_a_tap_on_the_board_never_rolls_or_ends_the_turn_at_once(
    with_matches, hasty_game, actions_used, gesture, at_once
):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL)
        if actions_used:
            await table.act(0, {"type": "move", "piece": "B1", "to": "d2"})
        answer = preview(await table.now(), 0, gesture)
        assert answer["action"] and answer["at_once"] is at_once

    with_matches(test)
