"""How the rules say no."""

from collections.abc import Callable
from typing import ParamSpec

Args = ParamSpec("Args")


class IllegalAction(Exception):
    """A well-formed action that the rules forbid. The message is a sentence for the player."""

    def __init__(self, rule: str | None, message: str) -> None:
        super().__init__(message)
        self.rule, self.message = rule, message


def require(condition: object, rule: str | None, message: str) -> None:
    if not condition:
        raise IllegalAction(rule, message)


def allowed(check: Callable[Args, object], *args: Args.args, **kwargs: Args.kwargs) -> bool:
    """Lets offers ask the very checks that `apply` runs."""
    try:
        check(*args, **kwargs)
    except IllegalAction:
        return False
    return True
