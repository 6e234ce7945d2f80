"""One socket's life. It has its own writer, so a slow reader delays nobody else."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextvars import copy_context
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from starlette.status import WS_1012_SERVICE_RESTART
from starlette.types import Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.http.errors import Refusal, refusal_for
from app.http.middleware import STRAIGHT_SEND
from app.http.services import Services
from app.languages import READER
from app.live.aims import Aim, AimMessage, may_be_shown
from app.live.questions import KINDS, QUESTION, Pacing, Question
from app.live.rooms import RenderedFrame, Renderer, Room, Visitor
from app.matches.commands.submit import ActionMessage, Stale, submit
from app.matches.match import Match
from app.people.person import Person
from app.refusals import REFUSALS
from games.kit.model import Malformed, read
from games.kit.text import msg

SEND_NOW = "trestle.send_now"  # an extension in each scope; see app/serving/websockets.py
UNREAD_ANSWERS = 32
_MESSAGE, _AIM = TypeAdapter(ActionMessage), TypeAdapter(AimMessage)


class TableSocket:
    def __init__(
        self,
        socket: WebSocket,
        services: Services,
        person: Person | None,
        renderer: Renderer,
        *,
        page: bool,
        draw_aim: Callable[[Match, Aim], Mapping[str, Any]] | None = None,
        reply: Callable[[Any, Question, Pacing], Awaitable[Mapping[str, Any]]] | None = None,
    ) -> None:
        """A `page` also hears the chat, and who is there. `reply` is given the renderer's newest frame."""
        self._socket, self._renderer, self._page = socket, renderer, page
        context = copy_context()  # which knows the reader's language
        self._visitor = Visitor(
            person,
            READER.get(),
            draw=lambda room: context.run(self._draw, room),
            show_now=lambda room: context.run(self._show_now, room),
        )
        self._services, self._draw_aim, self._reply = services, draw_aim, reply
        self._pacing = Pacing()
        # Frames may be skipped for a newer one. Answers never are: when this is full, reading waits.
        self._answers: asyncio.Queue[str] = asyncio.Queue(UNREAD_ANSWERS)
        self._sent: RenderedFrame | None = None
        self._shared_aim: Aim | None = None
        # Past the middleware, whose layers a crowd would otherwise pay for with every frame.
        self._straight_send: Send = socket.scope[STRAIGHT_SEND]
        self._send_now: Callable[[str], bool] = socket.scope["extensions"][SEND_NOW]["send"]
        self._resting = False  # the writer has nothing to write, so nothing can overtake it

    async def serve(self, match_id: str) -> None:
        # Entering before reading the match leaves no moment in which a commit could be missed.
        with self._services.rooms.visit(match_id, self._visitor) as room:
            match = await self._services.matches.current(match_id)
            if not self._visitor.shown_out:
                room.show(match)
            await self._socket.accept()
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._write(room))
                    await self._read(room, match_id)
            except* (WebSocketDisconnect, OSError):  # how a read and a write learn that the socket has gone
                pass
            if (
                aim := self._shared_aim
            ) and aim is room.aim:  # or spectators would see it until the next move
                await self._services.rooms.share_aim(match_id, Aim(aim.seq, aim.seat, None))

    async def _read(self, room: Room, match_id: str) -> None:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            text = received.get("text") or received.get("bytes") or ""
            answer = await self._answer(room, match_id, text)
            if answer and not self._frame_said(answer):
                await self._tell(answer)
            await asyncio.sleep(0)  # a flood that is refused without waiting must still let others run
        raise WebSocketDisconnect

    async def _tell(self, answer: dict[str, Any]) -> None:
        text = to_json(answer).decode()
        # After a refusal, the writer may have a whole frame to send again.
        if not (answer["type"] != "refused" and self._may_overtake() and self._send_now(text)):
            await self._answers.put(text)
            self._visitor.news.set()

    def _may_overtake(self) -> bool:
        return self._resting and not self._visitor.news.is_set()

    def _draw(self, room: Room) -> None:
        if self._may_overtake():
            room.rendered(self._renderer, self._visitor.person).text(self._sent)

    def _show_now(self, room: Room) -> bool:
        """Whether the room's frame has gone, with no need of the writer."""
        if not self._may_overtake():
            return False
        frame = room.rendered(self._renderer, self._visitor.person)
        if frame is self._sent or self._send_now(frame.text(self._sent)):
            self._sent = frame
        return frame is self._sent

    def _frame_said(self, answer: dict[str, Any]) -> bool:
        """A page's frame names the viewer's action that made it, which saves sending an ack."""
        frame = self._sent
        return answer["type"] == "ack" and frame is not None and frame.fields.get("answers") == answer["id"]

    async def _answer(self, room: Room, match_id: str, text: str | bytes) -> dict[str, Any] | None:
        raw = None
        try:
            raw = _parse(text)
            if raw == {"type": "ping"}:
                return {"type": "pong", "now": self._services.clock()}
            self._services.rate_limiter.spend(
                self._visitor.person, self._socket.client.host if self._socket.client else ""
            )
            kind = raw.get("type") if isinstance(raw, dict) else None
            if self._page and kind == "aim":
                await self._share_aim(room, read(_AIM, raw, ""))
                return None
            if self._reply and kind in KINDS:
                return await self._reply_to(room, read(QUESTION, raw, ""))
            message = read(_MESSAGE, raw, "")
            match = await submit(
                self._services.matches,
                match_id,
                self._visitor.person,
                message.action,
                message.turn_key,
                message.id,
                message.seat,
            )
        except REFUSALS as error:
            if isinstance(error, Stale):
                self._sent = None
            refusal = refusal_for(error)
            return {"type": "refused", **_named_by(raw), "status": refusal.status, **refusal.as_json()}
        return {"type": "ack", "id": message.id, "seq": match.seq}

    async def _reply_to(self, room: Room, question: Question) -> dict[str, Any] | None:
        """From the room's match, which may be a moment behind. A preview names the turn that it is for."""
        if not (self._reply and room.match):
            return None  # the socket is about to be closed
        frame = room.rendered(self._renderer, self._visitor.person)
        try:
            return {
                "type": "answer",
                "number": question.number,
                **await self._reply(frame, question, self._pacing),
            }
        except Exception:
            # Closing would only bring the page straight back, to ask the same.
            logging.getLogger(__name__).exception("A preview failed")
            refusal = Refusal(500, msg("Something went wrong on the server, so that cannot be shown."))
            return {"type": "refused", "number": question.number, "status": 500, **refusal.as_json()}

    async def _share_aim(self, room: Room, message: AimMessage) -> None:
        """One that comes late, or at the wrong time, is dropped. Nothing hangs on it."""
        match = room.match
        seat = match.seat_of(self._visitor.person) if match else None
        if match and seat is not None and message.seq == match.seq and may_be_shown(match, seat):
            self._shared_aim = Aim(match.seq, seat, message.gesture)
            await self._services.rooms.share_aim(match.id, self._shared_aim)

    def _aim_text(self, room: Room) -> str:
        """Nothing for a player, or if nobody is aiming."""
        match, aim, language = room.match, room.aim, self._visitor.language
        if not (match and aim and self._draw_aim) or match.seats_of(self._visitor.person):
            return ""
        if language not in aim.texts:
            aim.texts[language] = to_json(self._draw_aim(match, aim)).decode()
        return aim.texts[language]

    async def _write(self, room: Room) -> None:
        presence, aim = "", None
        while True:
            self._visitor.news.clear()
            while not self._answers.empty():
                await self._send(self._answers.get_nowait())
            if self._visitor.shown_out:
                await self._socket.close(WS_1012_SERVICE_RESTART)
                raise WebSocketDisconnect
            previous, self._sent = self._sent, room.rendered(self._renderer, self._visitor.person)
            if self._sent is not previous:
                await self._send(self._sent.text(previous))
            if room.aim is not aim and (text := self._aim_text(room)):
                aim = room.aim
                await self._send(text)
            if self._page and presence != room.presence:
                await self._send(presence := room.presence)
            while self._page and self._visitor.overheard:
                await self._send(self._visitor.overheard.popleft())
            self._resting = True
            await self._visitor.news.wait()
            self._resting = False

    def _send(self, text: str) -> Awaitable[None]:
        return self._straight_send({"type": "websocket.send", "text": text})


def _named_by(raw: object) -> dict[str, Any]:
    """An action's id, or a question's number."""
    fields = raw if isinstance(raw, dict) else {}
    named = {"id": fields["id"] if isinstance(fields.get("id"), str) else None}
    return named | {"number": fields["number"]} if isinstance(fields.get("number"), int) else named


def _parse(text: str | bytes) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Malformed("", msg("That is not JSON: {error}", error=str(error))) from None
