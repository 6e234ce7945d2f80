"""Jinja, without the generality that our templates never use. It took half of the time spent in drawing."""

from collections.abc import Callable, MutableMapping
from typing import Any

from jinja2 import Environment
from jinja2.compiler import CodeGenerator
from jinja2.runtime import Context

from app.web.render import text


class _Context(Context):
    def call(
        self,
        called: Callable[..., Any],
        /,
        *arguments: Any,
        _loop_vars: Any = None,
        _block_vars: Any = None,
        **named: Any,
    ) -> Any:
        """Nothing that a template calls asks for its context."""
        return called(*arguments, **named)


class _CodeGenerator(CodeGenerator):
    """Prints each value by one call, where Jinja's own makes two and a Markup object."""

    def _output_child_pre(self, *_: Any) -> None:
        self.write("environment.printed(")

    def _output_child_post(self, *_: Any) -> None:
        self.write(")")


class QuickEnvironment(Environment):
    context_class = _Context
    code_generator_class = _CodeGenerator
    printed = staticmethod(text.escaped)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """No template has globals of its own."""
        return self.globals
