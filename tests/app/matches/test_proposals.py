"""No game ends on an answer that nobody meant."""

import pytest

from app.matches.commands.computer_answers import TURNS_EACH, computer_agrees
from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import begin, write_actions
from games.registry import GAMES
from tests.games.cannonbelles.fields import field
from tests.support.in_process import Sitting
from tests.support.players import DUEL, END, HOP, RESIGN, Player, sit_down

OPENING = begin(GAMES["aussie-chess"], 2, {}, None, SeededDice(1)).position.as_json()


def propose(what):
    return {"type": "propose", "what": what}


def lines(player, match):
    return [event["text"] for event in player.get(f"/matches/{match}/events").json()]


@pytest.mark.parametrize("agree", [True, False])
def test_a_late_answer_is_not_taken_for_the_next_questions(site, agree):
    match, host, friend = sit_down(site, position=DUEL)
    pause = host.act(match, propose("pause")).json()["proposal"]["id"]
    host.answer(match, False).raise_for_status()
    draw = host.act(match, propose("draw")).json()["proposal"]
    assert friend.act(match, {"type": "answer", "agree": agree, "to": pause}).status_code == 409
    assert friend.act(match, {"type": "answer", "agree": True}).status_code == 409
    assert friend.frame(match)["proposal"] == draw
    assert friend.answer(match).json()["outcome"]["winners"] == [0, 1]


def test_only_a_refusal_bars_asking_again_and_only_for_the_one_refused(site):
    match, host, friend = sit_down(site, position=DUEL)
    host.act(match, propose("draw"))
    host.answer(match, False)
    assert host.act(match, propose("draw")).is_success
    friend.answer(match, False)
    assert host.act(match, propose("draw")).status_code == 409
    assert friend.act(match, propose("draw")).is_success


def test_an_offer_goes_with_a_proposer_who_resigns(site):
    match, host, friend, _ = sit_down(site, seats=3, game="cannonbelles", position=field(c01=[3, 40]))
    friend.act(match, propose("draw")).raise_for_status()
    assert friend.act(match, RESIGN).json()["proposal"] is None
    assert f"{friend.name} had asked for a draw, but play went on." in lines(host, match)


@pytest.mark.parametrize("change", [END, {"type": "undo"}])
def test_an_offer_to_score_lapses_when_its_proposer_changes_the_position(site, change):
    match, host, _ = sit_down(site, position=DUEL)
    host.act(match, HOP)
    host.act(match, propose("score")).raise_for_status()
    assert host.act(match, change).json()["proposal"] is None


def test_on_a_shared_device_the_other_player_is_asked_too(site):
    host = Player(site)
    match = host.open(position=DUEL, here=2)["id"]
    asked = host.act(match, propose("draw")).json()
    assert (asked["status"], asked["proposal"]["waiting"]) == ("playing", [1])
    assert host.answer(match).json()["outcome"]["winners"] == [0, 1]


@pytest.mark.parametrize("what", ["draw", "score", "last-round"])
@pytest.mark.parametrize("game", GAMES)
def test_a_computer_gives_no_result_to_someone_who_has_not_played(site, game, what):
    host = Player(site)
    match = host.open(game, bots={"1": "easy"})["id"]
    frame = host.act(match, propose(what)).raise_for_status().json()
    assert (frame["status"], frame["proposal"]) == ("playing", None)
    assert "Computer said no." in lines(host, match)


def test_late_in_a_game_a_computer_agrees_only_if_it_stands_no_better(site):
    def answer(scores):
        host, position = Player(site), field({"scores": scores, "round": 5, "rounds": 6})
        match = host.open("cannonbelles", position=position, bots={"1": "easy"})["id"]
        return host.act(match, propose("draw")).json()["status"]

    assert (answer([40, 0]), answer([0, 40])) == ("over", "playing")


def test_a_game_without_rounds_is_well_under_way_after_enough_turns(with_matches):
    async def test(matches):
        table = await Sitting.at(matches, "aussie-chess", OPENING)
        match = await table.now()
        for _ in range(2 * TURNS_EACH):
            assert not computer_agrees(match, 1, "last-round")
            turns = match.table.turns
            while match.table.turns == turns:
                (seat,) = match.prompts
                actions = choose(match.game, match.position, seat, "random", SeededDice(match.seq))
                match = await table.act(seat, write_actions(actions))
        assert computer_agrees(match, 1, "last-round")

    with_matches(test)


@pytest.mark.parametrize("way_back", [{"type": "undo"}, propose("takeback")])
def test_going_back_does_not_hide_a_hint(site, way_back):
    match, host, friend = sit_down(site, position=DUEL, options={"hints": True})
    host.act(match, HOP)
    host.hint(match)
    if host.act(match, way_back).raise_for_status().json()["proposal"]:
        friend.answer(match).raise_for_status()
    assert lines(friend, match).count(f"{host.name} asked for a hint.") == 1
