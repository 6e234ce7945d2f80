"""Tables of Slaughtership Down played over browsers' sockets, by a client too light to be the limit."""

import asyncio
import json
import re
import time
from collections.abc import Callable
from typing import Any

from tests.support.players import Player, sit_down
from tests.support.servers import Server

RABBITS = {"B1": "a2", "B2": "c1", "B3": "e2", "B4": "h2", "s1": "a7", "s2": "c8", "s3": "e6", "s4": "h7"}
MEADOW = {
    "pieces": {piece: {"seat": int(piece[0] == "s"), "at": at} for piece, at in RABBITS.items()},
    "trees": ["f3", "b5"],
    "brambles": ["b3", "d3", "g6", "f6"],
    "hedges": [{"at": "b4", "runs": "east-west"}, {"at": "f4", "runs": "east-west"}],
}
TURN_KEY = re.compile(rb'"turn_key":"([^"]+)"')


def script(rounds: int = 30) -> list[tuple[int, dict[str, str]]]:
    """Each turn is two hops, and then its end or a shot. Two shots each cannot drive a rabbit off."""
    steps = []
    for number in range(rounds):
        for seat, side, other, way in ((0, "B", "s", 1), (1, "s", "B", -1)):
            for piece in (f"{side}1", f"{side}2"):
                file, rank = RABBITS[piece]
                to = f"{file}{int(rank) + way * (1 - number % 2)}"
                steps.append((seat, {"type": "move", "piece": piece, "to": to}))
            if number in (2, 12):
                steps.append((seat, {"type": "shoot", "piece": f"{side}3", "target": f"{other}3"}))
            else:
                steps.append((seat, {"type": "end"}))
    return steps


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
        self._server, self._script = server, iter(script())
        self.id, *self._players = sit_down(server, position=MEADOW, options={"rounds": 30})
        self._sockets: list[Socket] = []
        self._keys, self._sent, self._unheard = [b"", b""], 0, 0
        self._arrived, self.frame_bytes = [0.0, 0.0], 0

    async def sit(self) -> None:
        for seat, player in enumerate(self._players):
            await self.connect([player], seat)

    async def connect(self, guests: list[Player], seat: int | None = None) -> None:
        def hear(message: bytes) -> None:
            if message.startswith(b'{"type": "refused'):
                self._all_heard.set_exception(RuntimeError(message))
            elif message.startswith(b'{"type":"frame"'):
                if seat is not None and (key := TURN_KEY.search(message)):
                    self._keys[seat], self._arrived[seat] = key[1], time.perf_counter()
                self.frame_bytes, self._unheard = len(message), self._unheard - 1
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

    async def act(self, step: tuple[int, dict[str, str]] | None = None) -> tuple[float, float]:
        """Milliseconds until the opponent has it, and until everyone has."""
        (seat, action), self._sent = step or next(self._script), self._sent + 1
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
