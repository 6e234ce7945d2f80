"""The `trestle` command."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError

from games.kit import scenario
from games.kit.model import Malformed
from games.registry import GAMES

# The server's modules are imported by the commands that need them, so that `referee` starts quickly.

cli = typer.Typer(
    help="Small tabletop games, played in the browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@cli.command()
def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on your network in.")] = False,
    public_url: Annotated[str | None, typer.Option(help="Where people reach it, if behind a proxy.")] = None,
) -> None:
    """Run the server."""
    from app import serving
    from app.settings import Settings

    given: dict[str, Any] = {"public_url": public_url} if public_url else {}
    try:
        settings = Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        setting = "--public-url" if first["loc"][0] in given else f"TRESTLE_{first['loc'][0]}".upper()
        _fail(f"{setting}: {first['msg'].removeprefix('Value error, ')}", 2)
    try:
        serving.serve(settings, host or ("0.0.0.0" if lan else "127.0.0.1"), port)
    except serving.CannotStart as error:
        _fail(str(error), 1)


@cli.command()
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
            held = _read_json(file)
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


@cli.command()
def verify(file: Annotated[str, typer.Argument(help="A match's record, or - for standard input.")]) -> None:
    """Check every roll and every move of a finished match. Exits 1 if anything was altered."""
    from app.matches import verifying

    try:
        print(verifying.verify(_read_json(file)))
    except verifying.Altered as error:
        print(error)
        raise typer.Exit(1) from None
    except Malformed as error:
        _fail(f"That is not a match's record. {error}", 2)


@cli.command()
def simulate(
    game: Annotated[str, typer.Argument(help=f"One of {', '.join(GAMES)}.")],
    bots: Annotated[
        str, typer.Option(help="A level for each seat, with commas: random, easy, normal or strong.")
    ] = "normal,normal",
    matches: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="One of the game's options. Repeatable.")
    ] = None,
    cores: Annotated[int | None, typer.Option(min=1, help="How many to use.", show_default="all")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Play computers against each other, rotating seats, and report their scores."""
    from rich.console import Console
    from rich.progress import track

    from app import simulation

    try:
        series = simulation.read_series(game, bots, option or [], seed)
    except Malformed as error:
        _fail(str(error), 2)
    playing = simulation.play_series(series, matches, cores)
    report = simulation.report(series, list(track(playing, "Playing", matches, console=Console(stderr=True))))
    print(json.dumps(report) if as_json else simulation.in_words(report))


def _read_json(file: str) -> Any:
    try:
        return json.loads(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes())
    except OSError as error:
        raise Malformed(file, error.strerror or "cannot be read") from None
    except (ValueError, RecursionError) as error:
        raise Malformed(file, f"not JSON: {error}") from None


def _fail(message: str, status: int) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(status)
