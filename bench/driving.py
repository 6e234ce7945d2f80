"""Tables of Slaughtership Down played over browsers' sockets, by a client too light to be the limit."""

import asyncio
import itertools
import json
import random
import re
import time
from collections.abc import Callable
from typing import Any

from games.kit.dice import SeededDice
from games.kit.play import begin, listed_actions, play, read_actions
from games.registry import GAMES
from tests.support.players import Player, sit_down
from tests.support.servers import Server

GAME = GAMES["slaughtership"]
TURN_KEY = re.compile(rb'"turn_key":"([^"]+)"')
Script = list[tuple[int, dict[str, Any]]]
_SEEDS = itertools.count()


def script(seed: int, length: int = 110) -> tuple[dict[str, Any], Script]:
    """A meadow of its own and random actions on it, so that no table gains from another's drawing.

    They must be legal whatever the server rolls. So nobody kicks or climbs a hedge, and each rabbit shoots
    once and is shot at once at most, which cannot drive it off.
    """
    dice, shuffle = SeededDice(seed), random.Random(seed).shuffle
    opening = position = begin(GAME, 2, {"rounds": 30}, None, dice).position
    steps: Script = []
    shooters, targets = set(), set()
    while len(steps) < length:
        shuffle(actions := listed_actions(GAME, position, position.turn))
        for action in actions:
            step = play(GAME, position, position.turn, read_actions(GAME, action), dice)
            if action["type"] == "shoot":
                if action["piece"] not in shooters and action["target"] not in targets:
                    shooters.add(action["piece"])
                    targets.add(action["target"])
                    break
            elif not step.events[0].dice:
                break
        steps.append((position.turn, action))
        position = step.position
    return opening.as_json(), steps


class Socket(asyncio.Protocol):
    """Just enough of a websocket. It never decodes a message."""

    def __init__(self, request: bytes, hear: Callable[[bytes], None]) -> None:
        self._request, self._hear, self._held, self._open = request, hear, b"", False

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        transport.write(self._request)

    def send(self, body: bytes, kind: int = 1) -> None:
        size = bytes([0x80 | len(body)]) if len(body) < 126 else b"\xfe" + len(body).to_bytes(2)
        self.transport.write(bytes([0x80 | kind]) + size + bytes(4) + body)

    def data_received(self, data: bytes) -> None:
        held = self._held + data
        if not self._open:
            head, _, held = held.partition(b"\r\n\r\n")
            assert b" 101 " in head, head
            self._open = True
        while len(held) >= 2:
            start = {126: 4, 127: 10}.get(held[1], 2)
            end = start + (held[1] if start == 2 else int.from_bytes(held[2:start]))
            if len(held) < end:
                break
            self.send(held[start:end], 10) if held[0] == 0x89 else self._hear(held[start:end])
            held = held[end:]
        self._held = held


class Table:
    def __init__(self, server: Server) -> None:
        meadow, self.script = script(next(_SEEDS))
        self._server = server
        self.id, *self._players = sit_down(server, position=meadow, options={"rounds": 30})
        self._sockets: list[Socket] = []
        self._keys, self._sent, self._unheard = [b"", b""], 0, 0
        self._arrived, self.frame_bytes = [0.0, 0.0], 0

    async def sit(self) -> None:
        for seat, player in enumerate(self._players):
            await self.connect([player], seat)

    async def connect(self, guests: list[Player], seat: int | None = None) -> None:
        def hear(message: bytes) -> None:
            if message.startswith(b'{"type":"refused'):
                self._all_heard.set_exception(RuntimeError(message))
            elif message.startswith(b'{"type":"frame"'):
                if seat is not None and (key := TURN_KEY.search(message)):
                    self._keys[seat], self._arrived[seat] = key[1], time.perf_counter()
                self.frame_bytes += len(message)
                self._unheard -= 1
                if not self._unheard:
                    self._all_heard.set_result(None)

        loop, port = asyncio.get_running_loop(), self._server.port
        self._expect(len(guests))
        for guest in guests:
            request = (
                f"GET /tables/{self.id}/live HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
                "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                "Sec-WebSocket-Key: dHJlc3RsZS1iZW5jaG1hcg==\r\n"
                f"Origin: {self._server.url}\r\nCookie: trestle={guest.token}\r\n\r\n"
            )
            self._sockets.append(socket := Socket(request.encode(), hear))
            await loop.create_connection(lambda socket=socket: socket, "127.0.0.1", port)
        await self._all_heard

    async def act(self, step: tuple[int, dict[str, Any]] | None = None) -> tuple[float, float]:
        """Milliseconds until the opponent has it, and until everyone has."""
        (seat, action), self._sent = step or self.script[self._sent], self._sent + 1
        message = json.dumps({"id": str(self._sent), "turn_key": self._keys[seat].decode(), "action": action})
        self._expect(len(self._sockets))
        start = time.perf_counter()
        self._sockets[seat].send(message.encode())
        await self._all_heard
        return (self._arrived[1 - seat] - start) * 1000, (time.perf_counter() - start) * 1000

    def close(self) -> None:
        for socket in self._sockets:
            socket.transport.close()

    def _expect(self, frames: int) -> None:
        self._unheard, self._all_heard = frames, asyncio.get_running_loop().create_future()
