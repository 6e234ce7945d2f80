"""A page cut into small parts, so that a move redraws and resends only a few.

A part is a template, a macro and its arguments, which are cheap to compare with the last frame's; the rare
ones are HTML already. One whose name starts with a dot has no place of its own: others hold it as
`<!--name-->`, which escaping keeps users' text from imitating. `static/js/board/parts.js` fills those in too.
"""

import re
from collections.abc import Mapping
from typing import Any

from app.web.render.templating import fragment

Part = str | tuple[Any, ...]
Parts = dict[str, Part]
_PLACEHOLDER = re.compile(r"<!--([\w-]+)-->")


def drawn(part: Part) -> str:
    return part if isinstance(part, str) else fragment(*part)


def assembled(parts: Mapping[str, Part]) -> dict[str, str]:
    """The parts that have a place of their own, with the others filled in."""

    def inner_part(placeholder: re.Match[str]) -> str:
        return drawn(parts[f".{placeholder[1]}"])

    return {
        name: _PLACEHOLDER.sub(inner_part, drawn(part))
        for name, part in parts.items()
        if not name.startswith(".")
    }


def changed_since(sent: Mapping[str, str], parts: Mapping[str, str]) -> dict[str, str]:
    """By id, for a page that keeps no parts of its own. An inner one goes alone if its holder is the same."""
    changed = {name: part for name, part in parts.items() if sent.get(name) != part}
    holders = {name: part for name, part in changed.items() if not name.startswith(".")}
    held = {name for part in holders.values() for name in _PLACEHOLDER.findall(part)}
    alone = {name[1:]: part for name, part in changed.items() if name not in holders and name[1:] not in held}
    return assembled(holders | {f".{name}": parts[f".{name}"] for name in held}) | alone
