"""Scenarios: a position, a few actions and their dice, played out and held against what was expected."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import TypeAdapter

from games.kit.dice import ScriptedDice, SeededDice
from games.kit.model import Malformed, Model, ensure, read
from games.kit.narration import SEAT_COLOURS
from games.kit.play import begin, check_seats, explain, listed_actions, play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game
from games.kit.text import msg, with_commas

TOLERANCE = 0.05


class ScriptStep(Model):
    seat: int
    action: Any
    dice: tuple[int, ...] = ()
    goal: str = ""  # what a lesson asks of the learner


class LessonWords(Model):
    says: str
    nudge: str
    done: str


class Scenario(Model):
    title: str = ""
    story: str = ""
    game: str
    puzzle: bool = False  # seat 0 can win in this turn, whatever the dice. The script shows how
    diagram: bool = False
    lesson: LessonWords | None = None
    seats: int = 2
    options: dict[str, Any] = {}  # noqa: RUF012
    position: dict[str, Any] | None  # None leaves it to the game's own set-up
    script: tuple[ScriptStep, ...] = ()
    expect: dict[str, Any] = {}  # noqa: RUF012


_SCENARIO = TypeAdapter(Scenario)


def find_game(games: Mapping[str, Game], game_id: str) -> Game:
    ensure(
        game_id in games,
        "game",
        msg("there is no game {game}; choose from {games}", game=repr(game_id), games=with_commas(games)),
    )
    return games[game_id]


def referee(raw: object, games: Mapping[str, Game], *, legal: bool = False) -> dict[str, Any]:
    """The report on one scenario, as docs/scenarios.md describes it."""
    try:
        return _report(read(_SCENARIO, raw, ""), games, legal)
    except Malformed as error:
        return {"error": str(error)}


def report_on(game: Game, position: Any) -> dict[str, Any]:
    ending = None
    if outcome := game.outcome(position):
        reason = str(explain(game, position, outcome, SEAT_COLOURS))
        ending = outcome.model_dump(mode="json", exclude_none=True) | {"reason": reason}
    return {"position": position.as_json(), "to_act": sorted(game.prompts(position)), "outcome": ending}


def _report(scenario: Scenario, games: Mapping[str, Game], legal: bool) -> dict[str, Any]:
    game = find_game(games, scenario.game)
    check_seats(game, scenario.seats)
    position, refused = _play_script(game, scenario)
    report: dict[str, Any] = report_on(game, position) | {"refused": refused}
    if game.about.lists_actions and (legal or "legal" in scenario.expect):
        report["legal"] = [
            action for seat in report["to_act"] for action in listed_actions(game, position, seat)
        ]
    expected: dict[str, Any] = {"refused": None, **scenario.expect}
    if isinstance(expected.get("legal"), list) and "legal" in report:
        for holder in (expected, report):
            holder["legal"] = sorted(holder["legal"], key=lambda action: json.dumps(action, sort_keys=True))
    return {**report, "mismatches": list(mismatches(expected, report))}


def _play_script(game: Game, scenario: Scenario) -> tuple[Any, dict[str, Any] | None]:
    position = begin(game, scenario.seats, scenario.options, scenario.position, SeededDice(0)).position
    for index, step in enumerate(scenario.script):
        dice = ScriptedDice(step.dice)
        try:
            ensure(0 <= step.seat < scenario.seats, "seat", msg("there is no seat {seat}", seat=step.seat))
            position = play(game, position, step.seat, read_actions(game, step.action), dice).position
            dice.ensure_spent()
        except IllegalAction as refusal:
            return position, {"step": index, "rule": refusal.rule, "message": str(refusal.message)}
        except Malformed as error:
            raise error.inside(f"script.{index}") from None
    return position, None


def mismatches(expected: Any, actual: Any, where: str = "") -> Iterator[str]:
    """Objects match by the keys that `expected` names, lists whole, and numbers to within the tolerance."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            yield from mismatches(value, actual.get(key), f"{where}.{key}" if where else key)
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            yield from mismatches(pair[0], pair[1], f"{where}.{index}")
    elif not _same(expected, actual):
        yield f"{where}: expected {json.dumps(expected)}, found {json.dumps(actual)}"


def _same(expected: Any, actual: Any) -> bool:
    if {type(expected), type(actual)} <= {int, float}:
        return bool(actual - TOLERANCE - 1e-9 <= expected <= actual + TOLERANCE + 1e-9)
    return type(expected) is type(actual) and bool(expected == actual)
