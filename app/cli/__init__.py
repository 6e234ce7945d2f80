"""The `trestle` command. Each imports the server's modules only when run, so `referee` starts quickly."""

import typer

from app.cli import backup, referee, rehearse, serve, simulate, verify

cli = typer.Typer(
    help="Small tabletop games, played in the browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    serve.serve,
    referee.referee,
    verify.verify,
    simulate.simulate,
    rehearse.rehearse,
    backup.backup,
    backup.restore,
):
    cli.command()(command)
