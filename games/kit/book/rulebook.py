"""What each game keeps beside its code: `rulebook.md`, `examples.json`, `lessons.json` and `scenarios/`."""

import re
import sys
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from pydantic import TypeAdapter

from games.kit.book.scenario import Scenario
from games.kit.house_rules import HouseRules
from games.kit.options import standard_rules
from games.kit.ruleset import Game
from games.kit.text import ENGLISH, Language, length

_SCENARIOS = TypeAdapter(tuple[Scenario, ...])
_BLANK = re.compile(r"\{(?:(?P<value>[\d.]+) (?P<unit>cm|in)|(?P<name>[a-z_]+))\}")


@cache
def package_of(game: Game) -> Traversable:
    """The nearest package round its class that holds a rulebook or art. Failing that, the nearest."""
    names = type(game).__module__.split(".")
    modules = [sys.modules[".".join(names[:end])] for end in range(len(names), 0, -1)]
    folders = [files(module) for module in modules if hasattr(module, "__path__")]
    if not folders:
        raise TypeError(f"{type(game).__name__} must be in a package, which holds its art and rulebook")
    holding = (one for one in folders if (one / "rulebook.md").is_file() or (one / "art.svg").is_file())
    return next(holding, folders[0])


def rulebook(game: Game, language: Language = ENGLISH, rules: HouseRules | None = None) -> str:
    """The game's own rules in Markdown, then those that it shares with others.

    `{name}` is a house rule, which is in bold where it is not the standard. `{12 cm}` is any other length.
    """
    locale, rules = language.locale, rules or standard_rules(game)

    def filled(found: re.Match[str]) -> str:
        if found["unit"]:
            return language(length(float(found["value"]), "cm" if found["unit"] == "cm" else "in", 2))
        words = language(rules.shown(found["name"]))
        return f"***{words}***" if found["name"] in rules.changed else words

    shared = ["measuring.md", "every-game.md"] if game.about.unit else ["every-game.md"]
    parts = [_translated(package_of(game), "rulebook.md", locale)]
    parts += [_translated(files("games.kit.book"), name, locale) for name in shared]
    return _BLANK.sub(filled, "\n".join(parts))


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


@cache
def shelf(game: Game) -> dict[str, Scenario]:
    """The scenarios and puzzles that come with it, by their files' names."""
    folder = package_of(game) / "scenarios"
    found = {file.name: file for file in folder.iterdir()} if folder.is_dir() else {}
    return {
        name.removesuffix(".json"): Scenario.model_validate_json(found[name].read_bytes())
        for name in sorted(found)
        if name.endswith(".json")
    }


def _translated(package: Traversable, name: str, locale: str) -> str:
    """In English, where there is no translation."""
    translation = package / "locale" / locale / name
    return (translation if translation.is_file() else package / name).read_text(encoding="utf-8")


def _scenarios(game: Game, name: str) -> tuple[Scenario, ...]:
    """A new game can be played before it has any."""
    file = package_of(game) / name
    return _SCENARIOS.validate_json(file.read_bytes()) if file.is_file() else ()
