"""What each game keeps beside its code: `rulebook.md`, `examples.json` and `lessons.json`."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from pydantic import TypeAdapter

from games.kit.book.scenario import Scenario
from games.kit.ruleset import Game
from games.kit.text import ENGLISH

_SCENARIOS = TypeAdapter(tuple[Scenario, ...])


def package_of(game: Game) -> Traversable:
    return files(type(game).__module__)


def rulebook(game: Game, locale: str = ENGLISH.locale) -> str:
    """The game's own rules in Markdown, then those that it shares with others."""
    shared = ["measuring.md", "every-game.md"] if game.about.unit else ["every-game.md"]
    parts = [_translated(package_of(game), "rulebook.md", locale)]
    parts += [_translated(files("games.kit.book"), name, locale) for name in shared]
    return "\n".join(parts)


@cache
def examples(game: Game) -> tuple[Scenario, ...]:
    """Each title starts with its rule's id. Those marked `diagram` are drawn under that rule."""
    return _scenarios(game, "examples.json")


def rule_and_caption(example: Scenario) -> tuple[str, str]:
    rule, _, caption = example.title.partition(" ")
    return rule, caption


@cache
def lessons(game: Game) -> tuple[Scenario, ...]:
    return _scenarios(game, "lessons.json")


def _translated(package: Traversable, name: str, locale: str) -> str:
    """In English, where there is no translation."""
    translation = package / "locale" / locale / name
    return (translation if translation.is_file() else package / name).read_text(encoding="utf-8")


def _scenarios(game: Game, name: str) -> tuple[Scenario, ...]:
    """A new game can be played before it has any."""
    file = package_of(game) / name
    return _SCENARIOS.validate_json(file.read_bytes()) if file.is_file() else ()
