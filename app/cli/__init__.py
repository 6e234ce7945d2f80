"""The `trestle` command. Each imports the server's modules only when run, so `referee` starts quickly."""

import sys
from io import TextIOWrapper
from typing import cast

import typer

from app.cli import backup, check, owner, referee, rehearse, serve, simulate, verify

cli = typer.Typer(
    help="Small tabletop games, played in the browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@cli.callback()
def _write_utf8() -> None:
    # On Windows, output that is not a console gets a code page that lacks QR codes' blocks and many letters.
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8", errors="backslashreplace")


for command in (
    serve.serve,
    owner.owner,
    referee.referee,
    verify.verify,
    check.check,
    simulate.simulate,
    rehearse.rehearse,
    backup.backup,
    backup.restore,
):
    cli.command()(command)
