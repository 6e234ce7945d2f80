"""`trestle serve`."""

from typing import Annotated

import typer

from app.cli.console import fail, read_settings
from app.sources import Sources


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on your network in.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Get a public address for friends elsewhere, through cloudflared.")
    ] = False,
    public_url: Annotated[str | None, typer.Option(help="Where people reach it, if behind a proxy.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=64, help="More than one needs PostgreSQL.")
    ] = None,
) -> None:
    """Run the server."""
    from app.serving import startup

    settings = read_settings(public_url=public_url, lan=lan, share=share, workers=workers)
    try:
        startup.serve(settings, host or ("0.0.0.0" if settings.lan else "127.0.0.1"), port, Sources())
    except startup.CannotStart as error:
        fail(str(error), 1)
