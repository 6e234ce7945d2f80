"""Events that were stored in format 1."""

from typing import Any

from games.stampede.rules.profiles import RADII


def upgraded_event(fields: dict[str, Any]) -> dict[str, Any]:
    """Facts keep their names as fields, but for one: a removed figure's `kind`, which hides the event's."""
    if fields["kind"] in RADII:
        return fields | {"kind": "removed", "figure": fields["kind"]}
    return fields
