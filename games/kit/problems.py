"""What pydantic finds wrong with a value, as a message that can be translated."""

from collections.abc import Mapping
from typing import Any

from games.kit.text import Text, msg

_A_NUMBER, _A_WHOLE_NUMBER = msg("must be a number"), msg("must be a whole number")
_A_LIST, _AN_OBJECT = msg("must be a list"), msg("must be an object, with named fields")
# By pydantic's name for the kind. The arguments are named as in its context.
_PROBLEMS = {
    "missing": msg("is missing"),
    "extra_forbidden": msg("there is no such field"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), _A_WHOLE_NUMBER),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), _A_NUMBER),
    **dict.fromkeys(("list_type", "tuple_type"), _A_LIST),
    **dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), _AN_OBJECT),
    **dict.fromkeys(("bool_type", "bool_parsing"), msg("must be true or false")),
    "string_type": msg("must be text"),
    "greater_than": msg("must be more than {gt}"),
    "greater_than_equal": msg("must be at least {ge}"),
    "less_than": msg("must be less than {lt}"),
    "less_than_equal": msg("may be at most {le}"),
    "string_too_long": msg("may have at most {max_length} characters"),
    "too_long": msg("may hold at most {max_length}"),
    "too_short": msg("must hold at least {min_length}"),
    "string_pattern_mismatch": msg("must match the pattern {pattern}"),
    "literal_error": msg("must be {expected}"),
    "union_tag_invalid": msg("must be one of {expected_tags}"),
}


def problem_in(error: Mapping[str, Any]) -> Text:
    """One of a ValidationError's `errors()`. The rare kinds keep pydantic's own English."""
    if problem := _PROBLEMS.get(error["type"]):
        return problem.given(**{name: str(value) for name, value in error.get("ctx", {}).items()})
    return str(error["msg"]).removeprefix("Value error, ")
