"""Each game's cost for an action, and its table's weight on a first visit. Run as `python -m bench.games`."""

import tempfile
import time
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from app.live.rooms import RenderedFrame
from app.matches.match import Entry, Match
from app.matches.options import read_match_options
from app.matches.steps import Opened
from app.matches.storage.rows import step_row
from app.matches.table_state import Sitter, TableState
from app.matches.transitions import played, started
from app.people.names import Name
from app.web.render.table.frames import PageRenderer
from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.ruleset import Game
from games.registry import GAMES
from tests.support import programs
from tests.support.browsing import PHONE, Person, launch
from tests.support.players import sit_down
from tests.support.servers import Server


def action_ms(game: Game, actions: int = 300) -> float:
    """Judging a random action, packing its row and drawing both players' frames."""
    table = TableState(
        sitters=(Sitter(name=Name(typed="A"), person="a"), Sitter(name=Name(typed="B"), person="b")),
        keys=(0, 0),
    )
    options = read_match_options(game, 2, {})
    waiting = Match("id", game, options, "00" * 32, "", table, None, (Entry(0, Opened()),))
    match, render, spent = started(waiting, 0), PageRenderer("", "http://club.test"), 0.0
    shown: dict[int, RenderedFrame] = {}
    for number in range(actions):
        match = started(waiting, 0) if match.status == "over" else match
        seat = min(match.prompts)
        chosen = choose(game, match.view(seat), seat, "random", SeededDice(number))
        start = time.process_time()
        before, match = match, played(match, seat, chosen, str(number), 0)
        step_row(match, before)
        for viewer in (0, 1):
            frame = render(match, viewer)
            frame.text(shown.get(viewer))
            shown[viewer] = frame
        spent += time.process_time() - start
    return spent * 1000 / actions


def first_visit_kb(browser: Browser, server: Server, game: Game) -> float:
    match, host, _ = sit_down(server, game=game.about.id)
    page = Person(browser, server, PHONE, host).at_table(match).page
    page.wait_for_load_state("networkidle")
    return (
        page.evaluate("performance.getEntries().reduce((sum, one) => sum + (one.transferSize ?? 0), 0)")
        / 1000
    )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder))) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright, programs.chromium())
        for name, game in GAMES.items():
            print(f"{name:16}{action_ms(game):6.1f} ms{first_visit_kb(browser, server, game):6.0f} kB")


if __name__ == "__main__":
    main()
