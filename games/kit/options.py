"""A game's options and its house rules, in JSON Schema."""

from typing import Any

from games.kit.house_rules import HouseRules, rules_in
from games.kit.ruleset import Game


def standard_rules(game: Game) -> HouseRules:
    return rules_in(game.options.validate_python({}))


def option_schemas(game: Game) -> dict[str, dict[str, Any]]:
    """By name, without the house rules."""
    return {name: one for name, one in game.options.json_schema()["properties"].items() if name != "rules"}


def rule_schemas(game: Game) -> dict[str, dict[str, Any]]:
    schemas: dict[str, dict[str, Any]] = standard_rules(game).model_json_schema()["properties"]
    return schemas
