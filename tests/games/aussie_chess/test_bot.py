import pytest

from games.kit.ai.search import choose
from games.kit.book.rulebook import shelf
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


def test_it_does_not_walk_into_a_siege():
    reached = best(position("S5:e3 N3:e5 N4:c2"))
    assert all("S5" in reply.pieces for reply in results(reached))


def test_it_kicks_an_animal_that_cannot_get_away():
    reached = best(position("S8:a3 S2:e2 N5:a5 N1:i5"))
    assert reached.pieces["N5"].hurt


@pytest.mark.parametrize("number", range(1, 6))
def test_it_solves_the_puzzles(number):
    puzzle = shelf(GAME)[f"puzzle-{number}"]
    start = begin(GAME, 2, puzzle.options, puzzle.position, SeededDice(0)).position
    assert GAME.outcome(best(start)).winners == (0,)


def test_when_time_is_called_it_takes_the_levels_that_win():
    reached = best(position("S2:e8 S7:a1 N5:d7 N6:i5 S4:i4", turn=1, time="called"))
    assert GAME.outcome(reached).winners == (1,)


def test_it_finishes_a_turn_that_a_player_began():
    assert "N8" not in best(after(position("S3:e3 N8:e5! N1:i5"), "S3-e4")).pieces


def test_it_has_a_turn_ready_when_there_is_no_time_to_think():
    start = position("S3:e8 N8:a1")
    turn = choose(GAME, start, 0, "strong", SeededDice(0), out_of_time=lambda: True)
    assert GAME.outcome(played(start, turn)).winners == (0,)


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
