"""What waits to be confirmed, and what is fetched ahead."""

from dataclasses import replace

import pytest

from app.matches.commands.requests import can_undo
from app.web.render.table.frames import PageRenderer
from app.web.render.table.previews import drawn_gesture, picks, preview
from app.web.render.table.table_view import TableView
from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.offers import Gesture
from games.kit.play import write_actions
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field, rank
from tests.support.in_process import Sitting
from tests.support.players import DUEL

HOP, SHOT = Gesture(pieces=("B2",), cell="a2"), Gesture(pieces=("B1",), target="s1")


@pytest.fixture(params=[False, True], ids=["as it is", "hasty"])
def hasty(request, monkeypatch):
    """A game may ask for any plan to be played at once. The server decides which are."""
    game = GAMES["slaughtership"]
    plan = game.plan
    monkeypatch.setattr(game, "plan", lambda *asked: replace(plan(*asked), at_once=request.param))
    return request.param


@pytest.mark.parametrize(
    ("actions_used", "gesture", "confirming"),
    [(0, HOP, "optional"), (0, SHOT, "always"), (1, HOP, "always")],
    ids=["a hop", "a shot rolls", "the last hop ends the turn"],
)
def test_a_tap_on_the_board_never_rolls_or_ends_the_turn_at_once(
    with_matches, hasty, actions_used, gesture, confirming
):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL)
        if actions_used:
            await table.act(0, {"type": "move", "piece": "B1", "to": "d2"})
        answer = preview(await table.now(), 0, gesture)
        assert answer["action"] and answer["confirming"] == confirming

    with_matches(test)


def test_a_labelled_button_is_its_own_confirmation_if_the_game_says_so(with_matches, hasty):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL)
        answer = preview(await table.now(), 0, Gesture(verb="end"))
        assert answer["confirming"] == ("never" if hasty else "always")

    with_matches(test)


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_played_on_its_tap_can_be_undone_and_carries_no_warning(with_matches, game):
    async def test(matches):
        table, unconfirmed = await Sitting.at(matches, game=game, **GAMES[game].about.first_game), 0
        for _ in range(40):
            match = await table.now()
            if match.status == "over":
                break
            seat = min(match.prompts)
            actions = choose(match.game, match.view(seat), seat, "easy", SeededDice(match.seq))
            gesture = drawn_gesture(match, seat, match.game.gesture_for(match.view(seat), actions))
            answer = preview(match, seat, Gesture(**gesture))
            await table.act(seat, answer.get("action") or write_actions(actions))
            if answer.get("confirming") == "optional":
                unconfirmed += 1
                assert can_undo(await table.now(), seat)
                assert "choice-warning" not in answer["parts"]["decision"]
        assert unconfirmed or game == "aussie-chess"  # where nearly every move ends the turn

    with_matches(test)


def test_the_only_piece_that_can_act_is_already_in_hand(with_matches):
    async def test(matches):
        table, render = await Sitting.at(matches, position=DUEL), PageRenderer("", "")
        assert render(await table.now(), 0).fields["start"] is None
        await table.act(0, {"type": "move", "piece": "B1", "to": "d2"})
        match = await table.now()
        assert [render(match, seat).fields["start"] for seat in (0, 1, None)] == [
            {"pieces": ("B2",)},
            None,
            None,
        ]

    with_matches(test)


def test_every_pick_is_fetched_ahead_with_one_preview_for_a_body_of_troops(with_matches):
    async def test(matches):
        table = await Sitting.at(
            matches,
            game="cannonbelles",
            position=field(**GUN, **rank("a", 9, 10, 30, first=10), b01=[60, 60]),
        )
        match = await table.now()
        ahead, ready = dict(picks(TableView(match, 0))), TableView(match, 0).ready
        assert {piece for one, answer in ahead.items() for piece in (one, *answer["stands_for"])} == set(
            ready
        )
        assert len(ahead) <= len(ready) - 8
        for piece, answer in ahead.items():
            assert answer["parts"] == preview(match, 0, Gesture(pieces=(piece,)))["parts"]
        assert not list(picks(TableView(match, 1))) and not list(picks(TableView(match, None)))

    with_matches(test)
