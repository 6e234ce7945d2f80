"""One socket's life. It has its own writer, so a slow reader delays nobody else."""

import asyncio
import time
from collections.abc import Awaitable
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from starlette.status import WS_1012_SERVICE_RESTART
from starlette.types import Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.http.middleware import STRAIGHT_SEND
from app.http.rate_limits import Pace
from app.live.rooms import Painter, Picture, Room, Rooms, Visitor
from app.matches.commands.submit import Message, submit
from app.matches.storage.service import Tables
from app.people.person import Guest
from app.refusals import REFUSALS, Stale, as_refusal
from games.kit.model import Malformed, read

UNREAD_ANSWERS = 32
_MESSAGE = TypeAdapter(Message)


class Line:
    def __init__(self, socket: WebSocket, guest: Guest | None, painter: Painter, *, page: bool) -> None:
        self._socket, self._visitor, self._painter, self._page = socket, Visitor(guest), painter, page
        # Frames may be skipped for a newer one. Answers never are: when this is full, reading waits.
        self._answers: asyncio.Queue[dict[str, Any]] = asyncio.Queue(UNREAD_ANSWERS)
        self._sent: Picture | None = None
        # Past the middleware, whose layers a crowd would otherwise pay for with every frame.
        self._straight_send: Send = socket.scope[STRAIGHT_SEND]

    async def serve(self, tables: Tables, rooms: Rooms, pace: Pace, match_id: str) -> None:
        # Entering before reading the match leaves no moment in which a commit could be missed.
        with rooms.visit(match_id, self._visitor) as room:
            match = await tables.current(match_id)
            if not self._visitor.shown_out:
                room.show(match)
            await self._socket.accept()
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._write(room))
                    await self._read(tables, pace, match_id)
            except* (WebSocketDisconnect, OSError):  # how a read and a write learn that the socket has gone
                pass

    async def _read(self, tables: Tables, pace: Pace, match_id: str) -> None:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            text = received.get("text") or received.get("bytes") or ""
            await self._answers.put(await self._answer(tables, pace, match_id, text))
            self._visitor.news.set()
            await asyncio.sleep(0)  # a flood that is refused without waiting must still let others run
        raise WebSocketDisconnect

    async def _answer(self, tables: Tables, pace: Pace, match_id: str, text: str | bytes) -> dict[str, Any]:
        raw = None
        try:
            raw = _parse(text)
            if raw == {"type": "ping"}:
                return {"type": "pong", "now": time.time()}
            pace.spend(self._visitor.guest, self._socket.client.host if self._socket.client else "")
            message = read(_MESSAGE, raw, "")
            match = await submit(
                tables,
                match_id,
                self._visitor.guest,
                message.action,
                message.turn_key,
                message.id,
                message.seat,
            )
        except REFUSALS as error:
            if isinstance(error, Stale):
                self._sent = None
            refusal = as_refusal(error)
            sent_id = raw.get("id") if isinstance(raw, dict) and isinstance(raw.get("id"), str) else None
            return {"type": "refused", "id": sent_id, "status": refusal.status, **refusal.as_json()}
        return {"type": "ack", "id": message.id, "seq": match.seq}

    async def _write(self, room: Room) -> None:
        presence = ""
        while True:
            self._visitor.news.clear()
            while not self._answers.empty():
                await self._send(to_json(self._answers.get_nowait()).decode())
            if self._visitor.shown_out:
                await self._socket.close(WS_1012_SERVICE_RESTART)
                raise WebSocketDisconnect
            previous, self._sent = self._sent, room.picture(self._painter, self._visitor.guest)
            if self._sent is not previous:
                await self._send(self._sent.text(previous))
            if self._page and presence != room.presence:
                await self._send(presence := room.presence)
            while self._page and self._visitor.overheard:
                await self._send(self._visitor.overheard.popleft())
            await self._visitor.news.wait()

    def _send(self, text: str) -> Awaitable[None]:
        return self._straight_send({"type": "websocket.send", "text": text})


def _parse(text: str | bytes) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Malformed("", f"That is not JSON: {error}") from None
