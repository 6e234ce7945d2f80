"""The shared search, on a made-up game small enough to solve by eye."""

import itertools
from typing import get_args

import pytest

from games.kit.ai.search import choose
from games.kit.ai.styles import Level, Style
from games.kit.dice import SeededDice
from games.kit.model import Model
from games.kit.play import begin, play
from games.kit.ruleset import BasePosition, Outcome, Step
from games.kit.testing.random_play import RandomMatch, shortened
from games.registry import GAMES


class At(BasePosition):
    path: str = ""


class Go(Model):
    way: str


class Tree:
    """Seats take turns to add a letter to the path. A capital rolls a d6, and adds "!" on a 6."""

    about = GAMES["slaughtership"].about

    def __init__(self, worths, style, winners=None):
        self.worths, self.styles, self.winners, self.played = worths, {"strong": style}, winners or {}, 0

    def prompts(self, position):
        return {len(position.path.replace("!", "")) % 2: None}

    def candidates(self, view, seat, dice):
        ways = {
            path[len(view.path)] for path in self.worths if path.startswith(view.path) and path != view.path
        }
        return [[Go(way=way)] for way in sorted(ways - {"!"})]

    def apply(self, position, seat, action, dice):
        self.played += 1
        return Step(At(path=position.path + action.way + "!" * (action.way.isupper() and dice.roll() == 6)))

    def outcome(self, position):
        winners = self.winners.get(position.path)
        return winners and Outcome(winners=winners, cause="solved")

    def evaluate(self, view, seat):
        return self.worths.get(view.path, 0)

    def choice(self, seed=0, **limits):
        return choose(self, At(), 0, "strong", SeededDice(seed), **limits)[0].way


# "a" looks best at once, "b" after the reply, and "c" after the answer to that.
TRAP = {"a": 3, "b": 2, "c": 1, "ax": -5, "ay": 9, "bx": 1, "cx": 0, "axx": -5, "ayx": 9, "bxx": 1, "cxx": 7}


@pytest.mark.parametrize(("widths", "way"), [((), "a"), ((3,), "b"), ((3, 2), "c"), ((2, 2), "b")])
def test_it_looks_as_far_and_as_wide_as_its_style_says(widths, way):
    assert Tree(TRAP, Style(widths=widths)).choice() == way


@pytest.mark.parametrize(("prize", "way"), [(11, "a"), (13, "B")])
def test_it_weighs_a_roll_by_its_odds(prize, way):
    assert Tree({"a": 2, "B": 0, "B!": prize}, Style()).choice() == way


def test_it_takes_a_win_over_any_evaluation_and_a_draw_over_a_loss():
    assert Tree({"a": 99_999, "b": -9}, Style(widths=(2,)), {"b": (0,)}).choice() == "b"
    assert Tree({"a": 9, "b": 0}, Style(), {"a": (1,), "b": (0, 1)}).choice() == "b"


def test_it_looks_past_its_width_when_all_its_favourites_lose():
    assert Tree(TRAP, Style(widths=(1,)), {"ax": (1,)}).choice() == "b"


def test_a_seat_need_not_play_a_sharp_reply_that_harms_it():
    worths = {"a": 1, "b": 2, "ax": 50, "bx": 2}
    assert Tree(worths, Style(widths=(2,))).choice() == "a"
    assert Tree(worths, Style(widths=(2,), replies=lambda view, seat: [[Go(way="x")]])).choice() == "b"


def test_it_stops_at_its_budget_with_the_best_of_the_last_pass():
    tree = Tree(TRAP, Style(positions=7, widths=(3, 2)))
    assert (tree.choice(), tree.played) == ("b", 7)


def test_it_has_an_answer_when_there_is_no_time_at_all():
    tree = Tree(TRAP, Style(widths=(3, 2)))
    assert tree.choice(out_of_time=lambda: True) in "abc"
    assert tree.played == 1


@pytest.mark.parametrize(("worth", "way"), [(1, "a"), (0, "c")])
def test_it_passes_over_a_matter_in_which_nothing_helps(worth, way):
    style = Style(agenda=lambda *_: [[], [[Go(way="a")], [Go(way="b")]], [[Go(way="c")]]])
    assert Tree({"a": worth, "b": -1, "c": -9}, style).choice() == way


def test_only_a_style_that_overlooks_makes_mistakes():
    assert {Tree(TRAP, Style()).choice(seed) for seed in range(40)} == {"a"}
    assert {Tree(TRAP, Style(overlooks=75)).choice(seed) for seed in range(40)} == {"a", "b", "c"}


@pytest.mark.parametrize("level", get_args(Level))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_seed_repeats(game, level):
    match = RandomMatch(game, game.about.seats[0], game.about.first_game, 1)
    list(itertools.islice(match, 12))
    seat = min(game.prompts(match.position))
    view = game.view(match.position, seat)
    assert choose(game, view, seat, level, SeededDice(1)) == choose(game, view, seat, level, SeededDice(1))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_level_sets_up_and_plays_at_the_largest_table(game):
    seats, dice = game.about.seats[-1], SeededDice(2)
    position = begin(game, seats, shortened(game, {"setup": "full"}), None, dice).position
    for level in itertools.islice(itertools.cycle(["easy", "normal", "strong"]), 45):
        if prompts := game.prompts(position):
            seat, before = max(prompts), position
            actions = choose(game, game.view(position, seat), seat, level, dice)
            position = play(game, position, seat, actions, dice).position
            assert position != before
