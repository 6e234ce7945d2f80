"""Reading steps that were stored in an earlier format. The rows themselves are never rewritten."""

from typing import Any

FORMAT = 2


def upgraded_table(table: dict[str, Any], stored_format: int) -> dict[str, Any]:
    if stored_format == 1:
        table.pop("declined", None)  # it did not say who had asked
        if proposal := table.get("proposal"):
            proposal["id"] = 0
    return table
