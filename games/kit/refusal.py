"""How the rules say no, and which of them decided something."""

from collections.abc import Callable, Mapping
from typing import ParamSpec

from games.kit.text import Text

Args = ParamSpec("Args")


class IllegalAction(Exception):
    """A well-formed action that the rules forbid. The message is a sentence for the player."""

    def __init__(self, rule: str | None, message: Text, also: tuple[str, ...] = ()) -> None:
        """`rule` explains it best, and `also` has every other rule that decided it."""
        super().__init__(message)
        self.rule, self.message, self.also = rule, message, also

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.rule, *self.also))))


def require(condition: object, rule: str | None, message: Text, also: tuple[str, ...] = ()) -> None:
    if not condition:
        raise IllegalAction(rule, message, also)


def applying(rules: Mapping[str, object]) -> tuple[str, ...]:
    """Those whose condition holds, in the order given. Callers put first the one that explains most."""
    return tuple(rule for rule, applies in rules.items() if applies)


def allowed(check: Callable[Args, object], *args: Args.args, **kwargs: Args.kwargs) -> bool:
    """Lets offers ask the very checks that `apply` runs."""
    try:
        check(*args, **kwargs)
    except IllegalAction:
        return False
    return True
