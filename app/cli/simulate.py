"""`trestle simulate`."""

import json
from typing import Annotated

import typer

from app.cli.console import fail
from games.kit.model import Malformed
from games.registry import GAMES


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
        fail(str(error), 2)
    playing = play_series(series, matches, cores)
    report = scoring.report(series, list(track(playing, "Playing", matches, console=Console(stderr=True))))
    print(json.dumps(report) if as_json else scoring.in_words(report))
