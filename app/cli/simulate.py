"""`trestle simulate`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import fail, read_json
from games.kit.model import Malformed
from games.registry import GAMES


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of {', '.join(GAMES)}, or a scenario's file.")],
    bots: Annotated[
        str | None,
        typer.Option(
            help="A level for each seat, with commas: random, easy, normal or strong.", show_default="normal"
        ),
    ] = None,
    matches: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 100,
    seed: Annotated[str, typer.Option(help="A number or a word. The same one gives the same result.")] = "0",
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="An option, or as rules.NAME a house rule. Repeatable."),
    ] = None,
    cores: Annotated[int | None, typer.Option(min=1, help="How many to use.", show_default="all")] = None,
    compare: Annotated[
        bool, typer.Option(help="Play the standard game too, beside a scenario or house rules.")
    ] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Play computers against each other, rotating seats, and report their scores."""
    from rich.console import Console
    from rich.progress import track

    from app.workshop.files import read_scenario
    from app.workshop.playtests import scoring
    from app.workshop.playtests.series import Series, play_series, read_series, standard_beside

    def played(series: Series, label: str) -> scoring.Report:
        playing = play_series(series, matches, cores)
        return scoring.report(series, list(track(playing, label, matches, console=Console(stderr=True))))

    try:
        is_file = game not in GAMES and (game == "-" or game.endswith(".json") or Path(game).is_file())
        scenario = read_scenario(read_json(game)) if is_file else None
        levels = ",".join(["normal"] * (scenario.seats if scenario else 2)) if bots is None else bots
        series = read_series(
            scenario.game if scenario else game,
            levels,
            option or [],
            int(seed) if seed.removeprefix("-").isdecimal() else seed,
            scenario,
        )
    except Malformed as error:
        fail(str(error), 2)
    report = played(series, "Playing")
    if compare and (scenario or "rules" in series.options):
        standard = played(standard_beside(series), "Playing the standard game")
        report |= {"standard": standard, "fairness": scoring.compared(report, standard)}
    print(json.dumps(report) if as_json else scoring.in_words(report))
