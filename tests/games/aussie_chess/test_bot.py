import pytest

from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import begin, listed_actions, read_actions
from tests.games.aussie_chess.positions import GAME, after, played, position, scrums


def results(view):
    for action in listed_actions(GAME, view, view.turn):
        reached = played(view, read_actions(GAME, action))
        yield from results(reached) if reached.moving else [reached]


def best(view):
    return played(view, choose(GAME, view, view.turn, "strong", SeededDice(0)))


def test_candidates_are_whole_turns_and_miss_no_result():
    for view in [*scrums(25), begin(GAME, 2, {}, None, SeededDice(0)).position]:
        reached = [played(view, turn) for turn in GAME.candidates(view, view.turn, SeededDice(0))]
        assert not any(one.moving for one in reached)
        assert {str(one.pieces) for one in reached} == {str(one.pieces) for one in results(view)}


def test_what_one_side_gains_the_other_loses():
    for view in scrums(10):
        assert GAME.evaluate(view, 0) == -GAME.evaluate(view, 1)


def test_it_stops_a_runner_at_its_den_rather_than_take_a_bigger_prize():
    assert "N2" not in best(position("S3:d2 S8:a3 N2:e2 N7:a4 N1:i5")).pieces


def test_it_sees_that_a_platypus_can_run_through_a_trap():
    reached = best(position("S3:f3 S8:a3 N1:e3 N7:a4 N2:i5"))
    assert not any(GAME.outcome(reply) for reply in results(reached))


def test_it_saves_a_hurt_animal_from_a_second_kick():
    reached = best(position("S6:e4! S1:a1 N2:e6"))
    assert all("S6" in reply.pieces for reply in results(reached))


def test_it_dislikes_coming_back_to_a_position():
    start = position("S8:a1 N8:i5")
    assert GAME.evaluate(after(start, "S8-a2 N8-i4 S8-a1 N8-i5"), 1) < GAME.evaluate(start, 1)


@pytest.mark.parametrize("seat", [0, 1])
def test_it_beats_random_play(seat):
    dice = SeededDice(seat)
    now = begin(GAME, 2, {}, None, dice).position
    while not (outcome := GAME.outcome(now)):
        now = played(now, choose(GAME, now, now.turn, "easy" if now.turn == seat else "random", dice))
    assert outcome.winners == (seat,)
