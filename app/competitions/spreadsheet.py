"""Tables as CSV files that spreadsheets open safely."""

import csv
import io
import re
from collections.abc import Iterable

from games.kit.text import Language, Text


def csv_file(rows: Iterable[Iterable[Text | int]], language: Language) -> bytes:
    """With the byte-order mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [cell if isinstance(cell, int) else language(cell) for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def kept_as_text(typed: str) -> str:
    """A spreadsheet would read these as a formula, a number, a date or a truth value."""
    risky = typed and (
        not typed[0].isalpha() or re.search(r"\d|;", typed) or typed.lower() in ("true", "false")
    )
    return "'" + typed.replace(";", ";'") if risky else typed
