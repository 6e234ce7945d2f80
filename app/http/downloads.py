"""Answers that a browser saves as a file."""

from urllib.parse import quote


def saved_as(name: str) -> dict[str, str]:
    """Their headers."""
    safe = quote(name)
    return {
        "Content-Disposition": f'attachment; filename="{name}"'
        if safe == name
        else f"attachment; filename*=UTF-8''{safe}"
    }
