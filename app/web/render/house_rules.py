"""A game's house rules, as the rows of a list or a form."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from games.kit.house_rules import HouseRules
from games.kit.options import rule_schemas, standard_rules
from games.kit.ruleset import Game
from games.kit.text import Text


class RuleRow(NamedTuple):
    name: str
    title: Text
    rule: str
    value: int
    least: int
    most: int
    standard: int
    unit: str
    shown: Text  # with any unit, in the reader's
    standard_shown: Text
    set_up_only: bool


def house_rules_of(game: Game, options: Mapping[str, Any]) -> HouseRules:
    """From options that have been checked."""
    return standard_rules(game).model_validate(options.get("rules", {}))


def house_rule_rows(game: Game, options: Mapping[str, Any]) -> list[RuleRow]:
    rules, standard = house_rules_of(game, options), standard_rules(game)
    return [
        RuleRow(
            name,
            rules.title(name),
            rules.rule(name),
            getattr(rules, name),
            schema["minimum"],
            schema["maximum"],
            schema["default"],
            schema.get("unit", ""),
            rules.shown(name),
            standard.shown(name),
            schema.get("set_up_only", False),
        )
        for name, schema in rule_schemas(game).items()
    ]


def changes_in(game: Game, options: Mapping[str, Any], position: object = None) -> list[RuleRow]:
    rows = house_rule_rows(game, options) if "rules" in options else []
    return [row for row in rows if row.value != row.standard and not (position and row.set_up_only)]
