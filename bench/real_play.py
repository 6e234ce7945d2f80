"""A move's CPU as browsers really play it. Run as `python -m bench.real_play FOLDER ANOTHER_COMMAND`.

Each version's own page plays a whole match of each game, and what it sent is kept in the folder. A
recording that is already there is used again. Games may be named after the command.
"""

import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import sync_playwright
from websockets.sync.client import ClientConnection

from bench.recording import Recording, record
from bench.server import cpu_ms, fresh_server
from games.registry import BUILT_IN
from tests.support import programs
from tests.support.browsing import launch
from tests.support.players import DUEL, HOP, RESIGN, SHOT, Player, listen, sit_down
from tests.support.postgres import Postgres
from tests.support.servers import TRESTLE, Server


class Cost(NamedTuple):
    cpu_ms: float  # for each of the recorded player's actions
    questions: float  # likewise
    stored_kb: float  # for the match


def recording_of(file: Path, command: str, game: str) -> Recording:
    if not file.exists():
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(Server(Path(folder), installed=True, command=command)) as server,
            sync_playwright() as playwright,
        ):
            file.write_text(json.dumps(record(launch(playwright, programs.chromium()), server, game)))
    return json.loads(file.read_text())


def over_the_socket(recording: Recording) -> Recording:
    """The same previews, asked for as today's page asks."""
    sent = [
        ["socket", {"type": "preview", "number": number, "gesture": one[3]}]
        if one[:3] == ["http", "POST", "preview"]
        else one
        for number, one in enumerate(recording["sent"])
    ]
    return recording | {"sent": sent}


def replay(postgres: Postgres, command: str, recording: Recording) -> Cost:
    with fresh_server(postgres, command) as server:
        player, opponent = Player(server), Player(server)
        opened = player.open(recording["game"], options={"hints": True})
        server.stop()  # to give it the recorded match's dice
        postgres.ask(server.database_url, f"UPDATE matches SET secret = '{recording['secret']}'")
        server.start()
        _warm_up(server)
        opponent.join(opened).raise_for_status()
        spent, actions = _send_again(server, opened["id"], player, opponent, recording)
        last = player.frame(opened["id"])
        assert (last["status"], last["seq"]) == ("over", recording["steps"]), "it is the same match"
        size = f"SELECT sum(pg_column_size(steps.*)) FROM steps WHERE match_id = '{opened['id']}'"
        stored = postgres.ask(server.database_url, size)
    asked = [one for one in recording["sent"] if one[0] == "http" or "number" in one[1]]
    return Cost(spent / actions, len(asked) / actions, int(stored) / 1000)


def _warm_up(server: Server) -> None:
    """A few moves at another table, since a real server compiles its templates and queries only once."""
    match, host, friend = sit_down(server, position=DUEL)
    with listen(server, match, "/tables", additional_headers=host.headers):
        for aim in ({}, {"target": "s1"}):
            gesture = {"pieces": ["B1"], **aim}
            server.http.post(
                f"/tables/{match}/preview", json=gesture, headers=host.headers
            ).raise_for_status()
        for player, action in ((host, HOP), (host, SHOT), (friend, RESIGN)):
            player.act(match, action).raise_for_status()
    for path in ("", "/rematch", "/series"):
        server.http.get(f"/tables/{match}{path}", headers=host.headers)  # an older version may lack one


def _send_again(
    server: Server, match: str, player: Player, opponent: Player, recording: Recording
) -> tuple[float, int]:
    """The server's CPU, without what the opponent's own actions took, and the number of the player's."""
    player.page(f"/tables/{match}")  # as it did before the recording began
    with (
        listen(server, match, "/tables", additional_headers=player.headers, max_queue=None) as ours,
        listen(server, match, "/tables", additional_headers=opponent.headers, max_queue=None) as theirs,
    ):

        def act(socket: ClientConnection, message: dict[str, Any]) -> None:
            socket.send(json.dumps(message))
            _hear(ours, "frame"), _hear(theirs, "frame")

        _hear(ours, "frame"), _hear(theirs, "frame")
        spent, actions = -cpu_ms(server), 0
        for way, *what in recording["sent"]:
            if way == "http":
                url = f"/tables/{match}/{what[1]}"
                server.http.request(what[0], url, json=what[2], headers=player.headers).raise_for_status()
            elif way == "opponent":
                spent += cpu_ms(server)
                act(theirs, what[0])
                spent -= cpu_ms(server)
            elif "action" in what[0]:
                act(ours, what[0])
                actions += 1
            else:
                ours.send(json.dumps(what[0]))
                _hear(ours, "pong" if what[0]["type"] == "ping" else "answer")
        return spent + cpu_ms(server), actions


def _hear(socket: ClientConnection, kind: str) -> None:
    while (message := json.loads(socket.recv(20)))["type"] != kind:
        assert message["type"] != "refused", message


def main() -> None:
    folder, other, games = Path(sys.argv[1]), sys.argv[2], sys.argv[3:] or BUILT_IN
    folder.mkdir(exist_ok=True)
    postgres = Postgres(programs.postgres_bin())
    try:
        for game in games:
            theirs = recording_of(folder / f"other-{game}.json", other, game)
            costs = {
                "the other, as its page plays": replay(postgres, other, theirs),
                "this, sent the same": replay(postgres, TRESTLE, over_the_socket(theirs)),
                "this, as its page plays": replay(
                    postgres, TRESTLE, recording_of(folder / f"this-{game}.json", TRESTLE, game)
                ),
            }
            before = next(iter(costs.values()))
            for name, cost in costs.items():
                print(
                    f"{game:14}{name:30}{cost.cpu_ms:7.1f} ms{cost.cpu_ms / before.cpu_ms:6.2f}"
                    f"{cost.questions:6.1f} questions{cost.stored_kb:6.0f} kB",
                    flush=True,
                )
    finally:
        postgres.remove()


if __name__ == "__main__":
    main()
