"""The `trestle` command."""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, cast

import typer
from pydantic import ValidationError

from games.kit.book import scenario
from games.kit.model import Malformed
from games.registry import GAMES

if TYPE_CHECKING:
    from app.settings import Settings

# The server's modules are imported by the commands that need them, so that `referee` starts quickly.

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


@cli.command()
def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on your network in.")] = False,
    public_url: Annotated[str | None, typer.Option(help="Where people reach it, if behind a proxy.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=64, help="More than one needs PostgreSQL.")
    ] = None,
) -> None:
    """Run the server."""
    from app.serving import startup

    settings = _settings(public_url=public_url, lan=lan, workers=workers)
    try:
        startup.serve(settings, host or ("0.0.0.0" if settings.lan else "127.0.0.1"), port)
    except startup.CannotStart as error:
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
    from app.matches.records import verification

    try:
        print(verification.verify(_read_json(file)))
    except verification.Altered as error:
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

    from app.simulation import scoring
    from app.simulation.series import play_series, read_series

    try:
        series = read_series(game, bots, option or [], seed)
    except Malformed as error:
        _fail(str(error), 2)
    playing = play_series(series, matches, cores)
    report = scoring.report(series, list(track(playing, "Playing", matches, console=Console(stderr=True))))
    print(json.dumps(report) if as_json else scoring.in_words(report))


@cli.command()
def rehearse(
    guests: Annotated[int, typer.Option(min=1, max=200, help="How many turn up.")] = 40,
    seconds: Annotated[float, typer.Option(min=1, max=3600, help="Until the last round is called.")] = 60,
    thinking: Annotated[
        float, typer.Option(min=0, max=10, help="Seconds that a guest takes over a move.")
    ] = 1,
) -> None:
    """Run a demo day with simulated guests on a throwaway server. Exits 1 if anyone was stranded."""
    from app.simulation import rehearsal

    report = asyncio.run(rehearsal.rehearse(guests, seconds, thinking, lambda line: print(line, flush=True)))
    print(*report.lines(guests), sep="\n")
    raise typer.Exit(int(bool(report.stranded)))


@cli.command()
def backup(
    file: Path, overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file.")] = False
) -> None:
    """Copy the whole database to a file. The server can be running."""
    from app.store.backups import back_up

    print(f"Saved {_carry(back_up, file, overwrite)} to {file}. It holds dice secrets, so keep it private.")


@cli.command()
def restore(
    file: Path,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace what the database holds.")] = False,
) -> None:
    """Fill the database, SQLite or PostgreSQL, from a backup of either. The server must be stopped."""
    from app.store.backups import restore

    print(f"Restored {_carry(restore, file, overwrite)} from {file}.")


def _carry(job: Callable[..., Awaitable[int]], file: Path, overwrite: bool) -> str:
    from app.store.backups import NotDone
    from app.store.database import Database, Unavailable

    settings = _settings()
    database = Database(settings.database_url, settings.data_dir)

    async def carried() -> int:
        try:
            return await job(database, file, overwrite=overwrite)
        finally:
            await database.close()

    try:
        count = asyncio.run(carried())
    except NotDone as error:
        _fail(str(error), 1)
    except Unavailable as error:
        _fail(database.explain(error), 1)
    except OSError as error:
        _fail(f"{file}: {error.strerror}.", 1)
    return "1 match" if count == 1 else f"{count} matches"


def _settings(**flags: Any) -> "Settings":
    from app.settings import Settings

    given = {name: value for name, value in flags.items() if value}
    try:
        return Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        setting = "--public-url" if first["loc"][0] in given else f"TRESTLE_{first['loc'][0]}".upper()
        _fail(f"{setting}: {first['msg'].removeprefix('Value error, ')}", 2)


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
