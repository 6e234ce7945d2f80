"""Choosing the rules that a line of the play-by-play cites."""

from collections.abc import Mapping


def applying(rules: Mapping[str, bool]) -> tuple[str, ...]:
    """Those that apply, in the order given. Callers put first the one that explains most."""
    return tuple(rule for rule, applies in rules.items() if applies)
