"""The whole suite, as a list of checks for `trestle check` or any test runner. A check fails by raising."""

import itertools
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from games.kit.ai.search import choose
from games.kit.book.rulebook import examples, lessons, package_of, rulebook, shelf
from games.kit.book.scenario import referee
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.house_rules import rules_in
from games.kit.options import option_schemas, standard_rules
from games.kit.play import begin, play
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game
from games.kit.testing import conformance, editing, stories, wording
from games.kit.testing.random_play import RandomMatch, house_rule_sets, option_sets, resign_one, shortened
from games.kit.text import Message

CLOSE_LOOKS = 40  # about this many turns of a match get the costly checks
Options = Mapping[str, Any]


class Check(NamedTuple):
    name: str
    run: Callable[[], None]
    variant: bool = False  # random play of other than the standard match, which is most of the suite's cost


def checks_of(game: Game) -> Iterator[Check]:
    yield Check("the rulebook and lessons are worded for players", partial(_wording, game))
    yield Check("refusals change nothing", partial(_refusals, game))
    for seats in game.about.seats:
        yield from _checks_at(game, seats)
    for number, rules in enumerate(house_rule_sets(game)):
        run = partial(_random_play, game, game.about.seats[-(number % 2)], {"rules": rules})
        yield Check(_named(f"random play under house rules {number}", rules), run, variant=True)
    for set_up in _set_ups(game):
        yield Check(_named("the computer plays legally", set_up), partial(_computer, game, set_up))
    if house_rule_sets(game):
        yield Check("house rules reach the rulebook and the position", partial(_house_rules, game))
    if lessons(game) or examples(game) or shelf(game):
        yield Check("scenarios play out as they expect", partial(_scenarios, game))
    if game.editor:
        yield Check("random edits keep a draft whole", partial(editing.check_random_edits, game))
        yield Check("any moment makes a draft", partial(editing.check_moments_make_drafts, game))


def _checks_at(game: Game, seats: int) -> Iterator[Check]:
    table = {"seats": seats}
    for options in {repr(one): one for one in option_sets(game)}.values():
        variant = bool(options) or seats != game.about.seats[0]
        yield Check(
            _named("random play", table | options), partial(_random_play, game, seats, options), variant
        )
    for set_up, turns in itertools.product(_set_ups(game), (0, 1, 7) if seats > 1 else ()):
        name = _named("resigning", {**table, **set_up, "after": turns})
        yield Check(name, partial(_resigning, game, seats, set_up, turns))
    if game.has_last_round:
        yield Check(_named("calling time makes this round the last", table), partial(_time, game, seats))
    yield Check(_named("every kind of ending has a story", table), partial(_stories, game, seats))


def _named(name: str, facts: Options) -> str:
    return f"{name} ({', '.join(f'{key}={value}' for key, value in facts.items())})" if facts else name


def _set_ups(game: Game) -> list[Options]:
    return [{"setup": one} for one in option_schemas(game).get("setup", {}).get("enum", ())] or [{}]


def _random_play(game: Game, seats: int, options: Options) -> None:
    full_length = not options and seats == game.about.seats[0]
    match = RandomMatch(
        game, seats, options if full_length else shortened(game, options), f"{seats}{options}"
    )
    again = begin(game, seats, match.options, None, ScriptedDice(match.opening_dice))
    assert again == match.opening, "the same dice must give the same set-up"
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
    outcome = game.outcome(match.position)
    assert outcome and set(outcome.winners) <= set(range(seats)), outcome
    assert match.turns, "the game is over before anyone has acted"
    try:
        play(game, match.position, match.turns[-1].seat, match.turns[-1].actions, SeededDice(0))
    except IllegalAction as refusal:
        assert refusal.rule == game.about.over_rule
    else:
        raise AssertionError("an action was accepted after the end")


def _refusals(game: Game) -> None:
    match = RandomMatch(game, game.about.seats[0], shortened(game, {}), 1)
    refused = sum(
        conformance.check_refusals_change_nothing(match, one) for one in itertools.islice(match, 40)
    )
    assert refused, "no action was ever refused, even out of turn"


def _wording(game: Game) -> None:
    wording.check_about(game)
    assert game.about.over_rule in wording.rules_of(game), "`over_rule` is not in the rulebook"
    text = " ".join(rulebook(game).split())
    assert not re.findall(r"\b[Ss]eats? \d", text), "a player knows a seat by its colour"
    assert not wording.plurals_of_one(text), wording.plurals_of_one(text)
    for lesson in lessons(game):
        assert lesson.lesson, lesson.title
        said = [*lesson.lesson.as_json().values(), *(step.goal for step in lesson.script)]
        wording.check_texts(game, *map(Message, said))


def _resigning(game: Game, seats: int, set_up: Options, turns_first: int) -> None:
    match = RandomMatch(game, seats, {**game.about.first_game, **set_up}, turns_first)
    while (outcome := game.outcome(match.position)) is None:
        list(itertools.islice(match, turns_first))
        if game.outcome(match.position) is None:
            turn = resign_one(match)
            conformance.check_recorded_dice_reproduce(game, turn)
            conformance.check_scene(match, turn.step)
            wording.check_step(game, turn.step, seats)
        asked = set(match.position.resigned) & set(game.prompts(match.position))
        assert not asked, "a seat that has resigned is asked to act"
    assert outcome.winners and not set(outcome.winners) & set(match.position.resigned), outcome


def _time(game: Game, seats: int) -> None:
    match = RandomMatch(game, seats, game.about.first_game, 3)
    match.position = game.call_time(match.position)
    movers = [seat for seat, _ in itertools.groupby(turn.seat for turn in match)]
    assert 0 < len(movers) <= seats, f"the last round had {len(movers)} turns"


def _computer(game: Game, set_up: Options) -> None:
    match = RandomMatch(game, game.about.seats[0], shortened(game, set_up), 5)
    while (prompts := game.prompts(match.position)) and len(match.turns) < 60:
        seat = min(prompts)
        actions = choose(game, game.view(match.position, seat), seat, "easy", SeededDice(len(match.turns)))
        turn = match.play(seat, actions)
        assert turn.step.position != turn.before, f"nothing is changed by {actions}"


def _stories(game: Game, seats: int) -> None:
    endings: list[tuple[Options, dict[str, Any]]] = [
        ({}, {}),
        ({}, {"drawn_after": 25}),
        ({}, {"resigning_after": 25}),
        (_set_ups(game)[-1], {"resigning_after": 1}),
    ]
    for options, ending in endings:
        tale = stories.computers_tale(game, seats, shortened(game, options, 3), seats, **ending)
        stories.check_story(game, tale)


def _house_rules(game: Game) -> None:
    standard, source = standard_rules(game), (package_of(game) / "rulebook.md").read_text(encoding="utf-8")
    for name in type(standard).model_fields:
        assert f"{{{name}}}" in source, f"the rulebook has no {{{name}}}"
        assert standard.rule(name) in wording.rules_of(game), f"the rulebook has no {standard.rule(name)}"
    for rules in house_rule_sets(game):
        position = begin(game, game.about.seats[0], {"rules": rules}, None, SeededDice(0)).position
        assert rules_in(position).as_json() == rules, "`setup` must copy the options' rules to the position"


def _scenarios(game: Game) -> None:
    for scenario in (*lessons(game), *examples(game), *shelf(game).values()):
        report = referee(scenario.as_json(), {game.about.id: game})
        assert report.get("mismatches") == [], (scenario.title, report.get("error") or report["mismatches"])
