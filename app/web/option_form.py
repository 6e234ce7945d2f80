"""A game's options as a form, from their schema."""

from collections.abc import Mapping
from typing import Any

from games.kit.model import Malformed
from games.kit.options import option_schemas, rule_schemas
from games.kit.ruleset import Game
from games.kit.text import msg


def read_options(game: Game, form: Mapping[str, Any]) -> dict[str, Any]:
    """What the form leaves out keeps its default. Each tick box has a hidden "false" before it."""
    options: dict[str, Any] = {}
    for name, field in option_schemas(game).items():
        if name in form:
            if field["type"] == "integer":
                options[name] = read_number(form, name, field["default"])
            else:
                options[name] = form[name] == "true" if field["type"] == "boolean" else str(form[name])
    rules = {
        name: read_number(form, f"rules.{name}", field["default"])
        for name, field in rule_schemas(game).items()
    }
    return options | {"rules": rules} if rules else options


def read_table_options(form: Mapping[str, Any]) -> dict[str, Any]:
    ticked = {name: True for name in ("hints", "listed", "rated") if form.get(name) == "true"}
    numbers = {
        name: number for name in ("seconds", "days", "minutes") if (number := read_number(form, name, 0))
    }
    return {"pace": str(form.get("pace", "untimed")), **ticked, **numbers}


def read_number(form: Mapping[str, Any], name: str, default: int) -> int:
    try:
        return int(str(form.get(name) or default))
    except ValueError:
        raise Malformed(name, msg("must be a whole number")) from None
