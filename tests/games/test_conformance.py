import itertools
import re

import pytest

from games.kit.ai.search import choose
from games.kit.book.rulebook import lessons, rulebook
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.play import begin, play
from games.kit.refusal import IllegalAction
from games.kit.testing import conformance, stories, wording
from games.kit.testing.random_play import RandomMatch, having, option_sets, resign_one, shortened
from games.kit.text import Message, msg, sentences
from games.registry import GAMES

TABLES = [
    pytest.param(game, seats, id=f"{name}-{seats}")
    for name, game in GAMES.items()
    for seats in game.about.seats
]
VARIANTS = [
    pytest.param(
        game, seats, options, id=f"{name}-{seats}-{'-'.join(f'{k}={v}' for k, v in options.items())}"
    )
    for name, game in GAMES.items()
    for seats in game.about.seats
    for options in option_sets(game)
]
CLOSE_LOOKS = 40  # about this many turns of a match get the costly checks


@pytest.mark.parametrize(("game", "seats", "options"), VARIANTS)
def test_random_play_keeps_the_contract_to_the_end(game, seats, options):
    full_length = not options and seats == game.about.seats[0]
    match = RandomMatch(
        game, seats, options if full_length else shortened(game, options), f"{seats}{options}"
    )
    assert begin(game, seats, match.options, None, ScriptedDice(match.opening_dice)) == match.opening
    conformance.check_scene(match, match.opening)
    wording.check_step(game, match.opening, seats)
    for number, turn in enumerate(match, start=1):
        conformance.check_recorded_dice_reproduce(game, turn)
        conformance.check_secrets_stay_secret(match, turn)
        conformance.check_events_survive_json(game, turn.step)
        conformance.check_scene(match, turn.step)
        wording.check_step(game, turn.step, seats)
        if match.random.random() < CLOSE_LOOKS / 4 / number:
            conformance.check_offers_are_accepted(match, turn)
            conformance.check_hints_can_be_shown(match, turn)
            conformance.check_refusals_change_nothing(match, turn)
            conformance.check_odds(game, turn)
            wording.check_answers(match, turn)
    conformance.check_position_survives_json(game, match.position)
    assert set(game.outcome(match.position).winners) <= set(range(seats))
    with pytest.raises(IllegalAction) as refused:
        play(game, match.position, turn.seat, turn.actions, SeededDice(0))
    assert refused.value.rule == game.about.over_rule


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_refusals_are_seen_and_change_nothing(game):
    match = RandomMatch(game, game.about.seats[0], shortened(game, {}), 1)
    assert (
        sum(conformance.check_refusals_change_nothing(match, turn) for turn in itertools.islice(match, 40))
        > 0
    )


def test_words_outside_a_message_are_noticed():
    text = sentences(
        msg("{who} hopped to {square} with {piece}.", who="Ada", square="e4", piece="a rabbit"), "Oops"
    )
    assert list(wording.untranslated(text)) == ["rabbit", "Oops"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rulebook_and_lessons_are_worded_for_players(game):
    wording.check_about(game)
    text = " ".join(rulebook(game).split())
    assert not re.findall(r"\b[Ss]eats? \d", text), "a player knows a seat by its colour"
    assert not wording.plurals_of_one(text)
    for lesson in lessons(game):
        said = [*lesson.lesson.as_json().values(), *(step.goal for step in lesson.script)]
        wording.check_texts(game, *map(Message, said))


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("1 points", True),
        ("Ada lost 1 men.", True),
        ("It takes 1 more turns.", True),
        ("1 point, 11 points and 2.1 inches", False),
        ("A 1 loses the pot, and 1 is too few to get 1 across.", False),
    ],
)
def test_a_plural_after_one_is_noticed(text, wrong):
    assert bool(wording.plurals_of_one(text)) == wrong


@pytest.mark.parametrize("setup", ["quick", "full"])
@pytest.mark.parametrize("turns_first", [0, 1, 7])
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_those_who_resign_cannot_win_and_the_rest_play_on(game, seats, turns_first, setup):
    match = RandomMatch(game, seats, having(game, {**game.about.first_game, "setup": setup}), turns_first)
    while game.outcome(match.position) is None:
        list(itertools.islice(match, turns_first))
        if game.outcome(match.position) is None:
            turn = resign_one(match)
            conformance.check_recorded_dice_reproduce(game, turn)
            conformance.check_scene(match, turn.step)
            wording.check_step(game, turn.step, seats)
        assert not set(match.position.resigned) & set(game.prompts(match.position))
    winners = game.outcome(match.position).winners
    assert winners and not set(winners) & set(match.position.resigned)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_calling_time_makes_this_round_the_last(game, seats):
    match = RandomMatch(game, seats, game.about.first_game, 3)
    match.position = game.call_time(match.position)
    movers = [seat for seat, _ in itertools.groupby(turn.seat for turn in match)]
    assert 0 < len(movers) <= seats


@pytest.mark.parametrize("setup", ["quick", "full"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_computer_plays_legally_from_its_own_view(game, setup):
    match = RandomMatch(game, game.about.seats[0], shortened(game, {"setup": setup}), 5)
    while (prompts := game.prompts(match.position)) and len(match.turns) < 60:
        seat = min(prompts)
        actions = choose(game, game.view(match.position, seat), seat, "easy", SeededDice(len(match.turns)))
        assert match.play(seat, actions).step.position != match.turns[-1].before


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_kind_of_ending_has_a_story(game, seats):
    full_set_up = having(game, {"setup": "full"})
    for options, ending in (
        ({}, {}),
        ({}, {"drawn_after": 25}),
        ({}, {"resigning_after": 25}),
        (full_set_up, {"resigning_after": 1}),
    ):
        stories.check_story(
            game, stories.computers_tale(game, seats, shortened(game, options, 3), seats, **ending)
        )
