"""`trestle verify`."""

from typing import Annotated

import typer

from app.cli.console import fail, read_json
from games.kit.model import Malformed


def verify(file: Annotated[str, typer.Argument(help="A match's record, or - for standard input.")]) -> None:
    """Check every roll and every move of a finished match. Exits 1 if anything was altered."""
    from app.matches.records import verification

    try:
        print(verification.verify(read_json(file)))
    except verification.Altered as error:
        print(error)
        raise typer.Exit(1) from None
    except Malformed as error:
        fail(f"That is not a match's record. {error}", 2)
