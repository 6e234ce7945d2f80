"""The taps that a whole game takes on a phone. Run as `python -m bench.taps [ANOTHER_COMMAND]`."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from games.registry import GAMES
from tests.support import programs
from tests.support.browsing import PHONE, Person, launch
from tests.support.players import Player
from tests.support.servers import TRESTLE, Server
from tests.support.touch_player import TouchPlayer


def main() -> None:
    command = sys.argv[1] if len(sys.argv) > 1 else TRESTLE
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder), installed=True, command=command)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright, programs.chromium())
        for name, game in GAMES.items():
            player = Player(server)
            match = player.open(name, options=dict(game.about.first_game), bots={"1": "easy"})["id"]
            person = Person(browser, server, PHONE, player).at_table(match)
            thumb = TouchPlayer(person, player)
            thumb.play_to_the_end()
            each = person.taps / thumb.actions
            print(f"{name:16}{person.taps:5} taps{thumb.actions:5} actions{each:6.1f} each", flush=True)
            person.context.close()


if __name__ == "__main__":
    main()
