"""`trestle referee`."""

import json
from typing import Annotated

import typer

from app.cli.console import read_json
from games.kit.book import scenario
from games.kit.model import Malformed
from games.registry import GAMES


def referee(
    files: Annotated[list[str], typer.Argument(help="Scenario files, or - for standard input.")],
    legal: Annotated[
        bool, typer.Option("--legal", help="List every legal action, in the grid games.")
    ] = False,
) -> None:
    """Play scenarios, and print a line of JSON for each. Exits 1 on a mismatch and 2 on an error."""
    status = 0
    for file in files:
        try:
            held = read_json(file)
            reports = [
                scenario.referee(one, GAMES, legal=legal)
                for one in (held if isinstance(held, list) else [held])
            ]
        except Malformed as error:
            reports = [{"error": str(error)}]
        for report in reports:
            print(json.dumps(report))
            status = max(status, 2 if "error" in report else int(bool(report["mismatches"])))
    raise typer.Exit(status)
