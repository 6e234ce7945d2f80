"""What each game keeps beside its code: `rulebook.md`, `examples.json` and `lessons.json`."""

from functools import cache
from importlib.resources import files

from pydantic import TypeAdapter

from games.kit.ruleset import Game
from games.kit.scenario import Scenario

_SCENARIOS = TypeAdapter(tuple[Scenario, ...])


def rulebook(game: Game) -> str:
    """The game's own rules in Markdown, then those that it shares with others."""
    parts = [files(type(game).__module__) / "rulebook.md"]
    parts += [files("games.kit") / "measuring.md"] if game.about.unit else []
    parts.append(files("games.kit") / "rulebook.md")
    return "\n".join(part.read_text(encoding="utf-8") for part in parts)


@cache
def examples(game: Game) -> tuple[Scenario, ...]:
    """Each title starts with its rule's id. Those marked `diagram` are drawn under that rule."""
    return _SCENARIOS.validate_json((files(type(game).__module__) / "examples.json").read_bytes())


@cache
def lessons(game: Game) -> tuple[Scenario, ...]:
    return _SCENARIOS.validate_json((files(type(game).__module__) / "lessons.json").read_bytes())
