"""The socket of a page that lists things. It is sent each part of the page whenever that part changes."""

import asyncio
from collections.abc import Mapping
from typing import Any

from pydantic_core import to_json
from starlette.responses import Response
from starlette.status import WS_1012_SERVICE_RESTART
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.http.middleware import STRAIGHT_SEND
from app.live.pages import Draw, Drawing
from app.matches import topics
from app.refusals import Refused
from app.store.database import Unavailable
from app.web.render.parts import assembled, changed_since
from app.web.visit import Viewer, Visit

RETRY_SECONDS = 1
_PONG = {"type": "pong"}
_RELOAD = {"type": "reload"}


def pushed_page(visit: Visit, template: str, drawing: Drawing, live: str, /, **context: Any) -> Response:
    """`live` is the path of its socket."""
    if drawing.go_to:
        return visit.go_to(drawing.go_to)
    return visit.page(template, parts=assembled(drawing.parts), live=visit.root + live, **context)


class PageSocket:
    def __init__(self, socket: WebSocket, viewer: Viewer, draw: Draw, rest: float = 0.05) -> None:
        """`rest` is the least time between two drawings."""
        self._socket, self._viewer, self._draw, self._rest = socket, viewer, draw, rest
        self._pages, self._signed_out = viewer.services.pages, False

    async def serve(self) -> None:
        await self._socket.accept()
        with self._viewer.services.club.signed_out.listening(self._notice_sign_out):
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._write())
                    await self._read()
            except* (WebSocketDisconnect, OSError):  # how a read and a write learn that the socket has gone
                pass

    async def _read(self) -> None:
        """All that a page ever sends is a ping."""
        services = self._viewer.services
        while (await self._socket.receive())["type"] == "websocket.receive":
            try:
                services.rate_limiter.spend(self._viewer.person, self._viewer.address)
            except Refused:
                break
            await self._send(_PONG)
        raise WebSocketDisconnect

    async def _write(self) -> None:
        person, sent = self._viewer.person, Drawing().parts
        own = Drawing(topics=frozenset([topics.of_person(person.id)] if person else []))
        while True:
            begun_at, drawing = self._pages.tick, await self._drawn()
            if self._signed_out:  # a device that is still signed in comes straight back
                await self._socket.close(WS_1012_SERVICE_RESTART)
                raise WebSocketDisconnect
            if drawing is None or drawing.go_to:
                await self._send(
                    {"type": "go", "url": self._viewer.root + drawing.go_to} if drawing else _RELOAD
                )
                return
            if changed := changed_since(sent, drawing.parts):
                await self._send({"type": "parts", "parts": changed})
            sent = drawing.parts
            rested = asyncio.get_running_loop().time() + self._rest
            await self._pages.until_outdated(drawing | own, begun_at)
            await asyncio.sleep(rested - asyncio.get_running_loop().time())

    async def _drawn(self) -> Drawing | None:
        """None if the page is no longer the reader's to see. Loading it again then says why."""
        while True:
            try:
                return await self._draw()
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
            except Refused:
                return None

    def _notice_sign_out(self, person_id: str) -> None:
        self._signed_out |= self._viewer.person is not None and self._viewer.person.id == person_id

    async def _send(self, message: Mapping[str, object]) -> None:
        await self._socket.scope[STRAIGHT_SEND]({"type": "websocket.send", "text": to_json(message).decode()})
