"""House rules: the numbers of a game that a club may change.

A game gives its options and its position one field, `rules: Rules = house_rules(Rules)`. Its set-up copies
them from the one to the other, and all else reads them from the position. Its rulebook has each as `{name}`.
"""

from typing import Any, TypeVar

from pydantic import Field

from games.kit.model import Model
from games.kit.text import Message, Text, Unit, length


class HouseRules(Model):
    """A subclass has a `house_rule` for each. Any values within their bounds must make a game."""

    @property
    def changed(self) -> list[str]:
        return [
            name for name, field in type(self).model_fields.items() if getattr(self, name) != field.default
        ]

    def title(self, name: str) -> Text:
        return Message(type(self).model_fields[name].title or name)

    def shown(self, name: str) -> Text:
        """A length has its unit."""
        value, unit = getattr(self, name), self._extra(name).get("unit")
        return length(value, unit) if unit else str(value)

    def rule(self, name: str) -> str:
        return str(self._extra(name)["rule"])

    def _extra(self, name: str) -> Any:
        return type(self).model_fields[name].json_schema_extra


R = TypeVar("R", bound=HouseRules)


def house_rule(
    standard: int,
    least: int,
    most: int,
    title: str,
    rule: str,
    unit: Unit | None = None,
    *,
    set_up_only: bool = False,
) -> int:
    """`title` is `marked`, and `rule` is its id in the rulebook. A length is in whole units."""
    given = {"rule": rule, "unit": unit, "set_up_only": set_up_only}
    extra: dict[str, Any] = {name: value for name, value in given.items() if value}
    return Field(standard, ge=least, le=most, title=title, json_schema_extra=extra)


def house_rules(kind: type[R]) -> R:
    """The standard ones are not written out, so they add nothing to a position or a record."""
    standard = kind()
    return Field(standard, exclude_if=lambda rules: rules == standard)


def rules_in(holder: Model) -> HouseRules:
    """Of some options, or a position. A game need have none."""
    rules: HouseRules = getattr(holder, "rules", HouseRules())
    return rules
