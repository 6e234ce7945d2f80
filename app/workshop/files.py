"""A scenario's file, as docs/scenarios.md describes it."""

import json
from typing import Any

from pydantic import TypeAdapter

from app.people.typed_text import Mistyped, optional_text
from games.kit.book.scenario import Scenario, find_game
from games.kit.dice import SeededDice
from games.kit.model import Malformed, ensure, read
from games.kit.play import begin, check_seats
from games.kit.text import msg, plural
from games.registry import GAMES

LONGEST = {"title": 60, "story": 600}
_KEPT = {"title", "story", "game", "seats", "options", "position"}
_SCENARIO = TypeAdapter(Scenario)


def parse(content: bytes) -> Any:
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise Malformed("", msg("That file is not JSON: {error}", error=str(error))) from None


def read_scenario(raw: Any) -> Scenario:
    """One that can be played, without any script. Raises Malformed, which names the field."""
    if isinstance(raw, list):
        problem = plural(
            "That file holds {count} scenario. Keep one.",
            "That file holds {count} scenarios. Keep one.",
            len(raw),
        )
        ensure(len(raw) == 1, "", problem)
        raw = raw[0]
    given = read(_SCENARIO, raw, "")
    game = find_game(GAMES, given.game)
    check_seats(game, given.seats)
    opening = begin(game, given.seats, given.options, given.position, SeededDice(0)).position
    ensure(game.outcome(opening) is None, "position", msg("the game is already over"))
    return Scenario(
        title=_tidy(given.title, "title"),
        story=_tidy(given.story, "story"),
        game=given.game,
        seats=given.seats,
        options=read(game.options, given.options, "options").as_json(),
        position=None if given.position is None else opening.as_json(),
    )


def as_json(scenario: Scenario) -> dict[str, Any]:
    return scenario.model_dump(mode="json", include=_KEPT)


def _tidy(typed: str, field: str) -> str:
    try:
        return optional_text(typed, "text", LONGEST[field])
    except Mistyped as error:
        raise Malformed(field, error.problem) from None
