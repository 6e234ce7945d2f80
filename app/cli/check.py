"""`trestle check`."""

import textwrap
import traceback
from functools import partial
from typing import Annotated
from xml.etree import ElementTree

import typer

from app.cli.console import fail
from games.kit.ruleset import Game
from games.registry import GAMES

FRAMES_SHOWN = 4


def check(game: Annotated[str, typer.Argument(help=f"One of {', '.join(GAMES)}.")]) -> None:
    """Run the conformance suite on a game. Exits 1 if any check fails, or if the game did not load."""
    from games.kit.testing.suite import Check, checks_of

    if not __debug__:
        fail("The checks are assertions, so Python must run without -O or PYTHONOPTIMIZE.", 1)
    if game not in GAMES:
        fail(f"No game {game!r} has loaded. There are: {', '.join(GAMES)}.", 1)
    checks = [Check("the server can draw its pages", partial(_pages, GAMES[game])), *checks_of(GAMES[game])]
    failed = 0
    for one in checks:
        try:
            one.run()
        except Exception as error:
            failed += 1
            fault = "".join(traceback.format_exception(error, limit=-FRAMES_SHOWN)[1:])
            print(f"FAILED  {one.name}\n{textwrap.indent(fault, ' ' * 8)}", flush=True)
        else:
            print(f"ok      {one.name}", flush=True)
    print(f"{game}: {len(checks) - failed} of {len(checks)} checks passed.")
    raise typer.Exit(1 if failed else 0)


def _pages(game: Game) -> None:
    """What the kit cannot check, since it needs the server's templates."""
    from app.matches.options import option_fields
    from app.web.render.rulebooks import rulebook_html
    from app.web.render.templating import art
    from games.kit.testing.random_play import RandomMatch
    from games.kit.text import ENGLISH

    rulebook_html(game)
    option_fields(game, ENGLISH)
    drawings = ElementTree.fromstring(f'<svg xmlns:xlink="xlink">{art()}{art(game.about.id)}</svg>')
    scene = game.scene(game.view(RandomMatch(game, game.about.seats[0], {}, 0).position, 0), 0)
    used = {f"cover-{game.about.id}", *(getattr(one, "art", "") for one in (*scene.ground, *scene.pieces))}
    missing = used - {"", *(element.get("id") for element in drawings.iter())}
    assert not missing, f"art.svg has no drawing called {', '.join(sorted(missing))}"
