"""`trestle rehearse`."""

import asyncio
from typing import Annotated

import typer


def rehearse(
    guests: Annotated[int, typer.Option(min=1, max=500, help="How many turn up.")] = 40,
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
