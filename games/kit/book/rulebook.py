"""What each game keeps beside its code: `rulebook.md`, `examples.json` and `lessons.json`."""

from functools import cache
from importlib.resources import files

from pydantic import TypeAdapter

from games.kit.book.scenario import Scenario
from games.kit.ruleset import Game

_SCENARIOS = TypeAdapter(tuple[Scenario, ...])


def rulebook(game: Game) -> str:
    """The game's own rules in Markdown, then those that it shares with others."""
    parts = [files(type(game).__module__) / "rulebook.md"]
    parts += [files("games.kit.book") / "measuring.md"] if game.about.unit else []
    parts.append(files("games.kit.book") / "every-game.md")
    return "\n".join(part.read_text(encoding="utf-8") for part in parts)


@cache
def examples(game: Game) -> tuple[Scenario, ...]:
    """Each title starts with its rule's id. Those marked `diagram` are drawn under that rule."""
    return _scenarios(game, "examples.json")


@cache
def lessons(game: Game) -> tuple[Scenario, ...]:
    return _scenarios(game, "lessons.json")


def _scenarios(game: Game, name: str) -> tuple[Scenario, ...]:
    """A new game can be played before it has any."""
    file = files(type(game).__module__) / name
    return _SCENARIOS.validate_json(file.read_bytes()) if file.is_file() else ()
