from dataclasses import replace

import pytest

from games.aussie_chess import AussieChess
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.hexes import CELLS
from games.kit.offers import Gesture
from games.kit.plans import Hotspot
from games.kit.play import begin, play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.testing.conformance import check_secrets_stay_secret
from games.kit.testing.random_play import RandomMatch
from tests.games.aussie_chess.positions import GAME, KINDS

TOTEMS = (["b1", "c1", "c2", "d2", "f2", "g1", "g2", "h1"], ["b6", "c7", "c6", "d7", "f7", "g7", "g6", "h6"])
SOUTH, NORTH = (dict(zip(KINDS, totems, strict=True)) for totems in TOTEMS)
EMPTY = begin(GAME, 2, {"setup": "full"}, None, ScriptedDice([])).position


def lock(position, seat, animals):
    actions = read_actions(GAME, {"type": "arrange", "animals": animals})
    return play(GAME, position, seat, actions, ScriptedDice([])).position


def test_quick_set_up_gives_both_seats_the_same_shuffle():
    openings = [begin(GAME, 2, {}, None, SeededDice(seed)).position.pieces for seed in range(5)]
    assert len({str(pieces) for pieces in openings}) == 5
    for pieces in openings:
        assert {one.at for one in pieces.values()} == {*TOTEMS[0], *TOTEMS[1]}
        for level in range(1, 9):
            x, y = CELLS[pieces[f"S{level}"].at]
            assert CELLS[pieces[f"N{level}"].at] == (-x, 8 - y)


def test_either_seat_may_lock_in_first_and_then_seat_0_starts():
    north_first = lock(EMPTY, 1, NORTH)
    assert (list(GAME.prompts(EMPTY)), list(GAME.prompts(north_first))) == ([0, 1], [0])
    assert [len(GAME.view(north_first, viewer).pieces) for viewer in (0, 1, None)] == [0, 8, 0]
    both = lock(north_first, 0, SOUTH)
    assert both == lock(lock(EMPTY, 0, SOUTH), 1, NORTH)
    assert list(GAME.prompts(both)) == [0]
    assert len(GAME.view(both, None).pieces) == 16


@pytest.mark.parametrize(
    ("position", "animals"),
    [
        (EMPTY, NORTH),
        (EMPTY, SOUTH | {"dingo": "b1"}),
        (EMPTY, SOUTH | {"koala": "b1"}),
        (EMPTY, {}),
        (lock(EMPTY, 0, SOUTH), SOUTH),
        (lock(lock(EMPTY, 0, SOUTH), 1, NORTH), SOUTH),
    ],
)
def test_a_seat_arranges_each_animal_on_its_own_totems_once(position, animals):
    with pytest.raises(IllegalAction) as refusal:
        lock(position, 0, animals)
    assert refusal.value.rule == "AC-4"


def test_two_taps_swap_two_animals_of_a_shuffled_draft():
    gesture = Gesture(verb="arrange", choices={"seed": "private"})
    before = GAME.plan(EMPTY, 1, gesture).actions[0].animals
    assert before != GAME.plan(EMPTY, 1, gesture.but(choices={"seed": "another"})).actions[0].animals
    for kind in ("dingo", "python"):
        spots = {mark.at: mark for mark in GAME.plan(EMPTY, 1, gesture).marks if isinstance(mark, Hotspot)}
        tapped = spots[CELLS[before[kind]]].gesture
        gesture = tapped.but(choices=gesture.choices | tapped.choices)
    swapped = before | {"dingo": before["python"], "python": before["dingo"]}
    assert GAME.plan(EMPTY, 1, gesture).actions[0].animals == swapped


class LeakyView(AussieChess):
    def view(self, position, viewer):
        return position


class LeakyEvents(AussieChess):
    def apply(self, position, seat, action, dice):
        step = super().apply(position, seat, action, dice)
        return step._replace(events=(*step.events, step.events[0].but(secret=False)))


class LeakyPrompt(AussieChess):
    def prompts(self, position):
        cells = " ".join(one.at for one in position.pieces.values())
        return {seat: replace(prompt, text=cells) for seat, prompt in super().prompts(position).items()}


@pytest.mark.parametrize("leaky", [LeakyView, LeakyEvents, LeakyPrompt])
def test_the_conformance_suite_catches_a_leak(leaky):
    def check(game):
        match = RandomMatch(game, 2, {"setup": "full"}, 0)
        return check_secrets_stay_secret(match, next(iter(match)))

    assert check(GAME) == 3
    with pytest.raises(AssertionError) as failure:
        check(leaky())
    assert "no other secret" not in str(failure.value)
