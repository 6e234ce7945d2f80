"""All five games and a club's season, played while servers die and sockets misbehave.

The seed fixes the faults, not the timing.
For a long run: python -m tests.support.chaos KILLS SEED sqlite|postgres
"""

import json
import logging
import random
import secrets
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from websockets.exceptions import WebSocketException

from app.matches.records.verification import verify
from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import write_actions
from games.registry import GAMES
from tests.support import programs
from tests.support.chaos_club import STUCK_SECONDS, Caller, Season
from tests.support.players import hear, listen
from tests.support.postgres import Postgres
from tests.support.servers import Server, until


class Seat(Caller):
    """A person who plays the computer, and keeps note of all that the servers ever told them."""

    def __init__(self, servers, game, seed):
        super().__init__(servers, random.Random(f"{seed} {game.about.id}"))
        self.game, self.tally, self.moved = game, Counter(), threading.Event()

    def play_until(self, calm):
        while not calm.is_set():
            options = self.game.about.first_game
            opened = self.call(
                "POST", "/matches", game=self.game.about.id, options=options, bots={"1": "random"}
            )
            self.play(opened.raise_for_status().json()["id"], calm)
        return self.tally

    def play(self, match, calm):
        path, acknowledged, seen = f"/matches/{match}", {}, {}

        def own_turn():
            frame = self.call("GET", path).raise_for_status().json()
            for seq in range(frame["events_after"] + 1, frame["seq"] + 1):
                events = [event for event in frame["events"] if event["seq"] == seq]
                assert seen.setdefault(seq, events) == events, "something was seen, and then changed"
            return frame if 0 in frame["to_act"] or frame["status"] == "over" else None

        with ExitStack() as stalled_readers:
            with suppress(OSError, WebSocketException):
                stalled_readers.enter_context(
                    listen(
                        self.servers[0], match, "/tables", max_queue=1, ping_interval=None, close_timeout=0
                    )
                )
            while (frame := until(own_turn, STUCK_SECONDS))["status"] != "over":
                action = {"type": "resign"} if calm.is_set() else self.choose(frame)
                message = {"id": secrets.token_hex(8), "turn_key": frame["turn_key"], "action": action}
                if seq := self.send(match, message):
                    acknowledged[message["id"]] = seq
                    self.tally["actions"] += 1
                    self.moved.set()
        record = self.call("GET", f"{path}/record").raise_for_status().json()
        assert {step["id"]: step["seq"] for step in record["steps"] if step["id"]} == acknowledged
        assert sum(step["id"] is not None for step in record["steps"]) == len(acknowledged)
        history = self.call("GET", f"{path}/events").json()
        assert all(seen[seq] == [event for event in history if event["seq"] == seq] for seq in seen)
        verify(record)
        self.tally["matches"] += 1

    def choose(self, frame):
        view = self.game.positions.validate_json(json.dumps(frame["position"]))
        return write_actions(choose(self.game, view, 0, "random", SeededDice(self.random.getrandbits(32))))

    def send(self, match, message):
        """By socket, sometimes twice and sometimes hanging up, and then again by HTTP. Gives its step."""
        heard = None
        with (
            suppress(OSError, WebSocketException),
            listen(
                self.random.choice(self.servers), match, additional_headers=self.headers, close_timeout=0
            ) as socket,
        ):
            for _ in range(self.random.choice((1, 1, 2))):
                socket.send(json.dumps(message))
            if self.random.random() < 0.8:
                heard = hear(socket, "ack", "refused")
        answer = self.call("POST", f"/matches/{match}/actions", **message)
        seq = answer.json()["seq"] if answer.is_success else None
        assert seq or answer.status_code in (409, 422), answer.text
        assert not heard or heard["type"] == "refused" or heard["seq"] == seq
        return seq


def run(folder, kills, seed, postgres=None):
    """Two workers on PostgreSQL, which is restarted at every fourth kill, or else one on SQLite."""
    url, chance, calm = postgres and postgres.new_database(), random.Random(seed), threading.Event()
    with ExitStack() as stack, ThreadPoolExecutor(len(GAMES) + 1) as pool:
        servers = [
            stack.enter_context(closing(Server(Path(tempfile.mkdtemp(dir=folder)), url)))
            for _ in range(2 if url else 1)
        ]
        seats = [*(Seat(servers, game, seed) for game in GAMES.values()), Season(servers, seed)]
        playing = [pool.submit(seat.play_until, calm) for seat in seats]
        try:
            for kill in range(kills):
                for seat, play in zip(seats, playing, strict=True):
                    assert seat.moved.wait(STUCK_SECONDS), play.result(0)
                time.sleep(chance.uniform(0, 0.5))
                victim = chance.choice(servers)
                victim.kill()
                if postgres and kill % 4 == 1:
                    postgres.stop()
                    postgres.start()
                victim.start()
                for seat in seats:
                    seat.moved.clear()
        finally:
            calm.set()
        return {game: seat.result() for game, seat in zip([*GAMES, "club"], playing, strict=True)}


if __name__ == "__main__":
    logging.getLogger("websockets").setLevel(logging.CRITICAL)  # it complains of each socket that we cut
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        postgres = Postgres(programs.postgres_bin()) if sys.argv[3] == "postgres" else None
        if postgres:
            stack.callback(postgres.remove)
        print(json.dumps(run(folder, int(sys.argv[1]), sys.argv[2], postgres)))
