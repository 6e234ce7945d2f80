"""Matches."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, WebSocket
from pydantic import BaseModel, Field, StrictInt

from app import moderation
from app.bots.hints import give_hint
from app.chat.remarks import Remark
from app.http.dependencies import Anyone, KnownGuest, TheServer
from app.http.sockets import Line
from app.live.rooms import Picture
from app.matches.commands.rematch import ask_for_rematch, decline_rematch
from app.matches.commands.submit import Message, check_playing, seat_for, submit
from app.matches.frames import Frame, Happening, frame, happenings
from app.matches.match import Match
from app.matches.options import read_terms
from app.matches.records.record import Record, check_published, record
from app.matches.seating import seat_links, seats
from games.kit.ai.styles import Level
from games.kit.book.scenario import find_game
from games.kit.model import Model
from games.kit.play import nearest_legal, odds, read_actions, write_actions
from games.registry import GAMES

router = APIRouter(prefix="/matches", tags=["Matches"])


class NewMatch(Model):
    game: str = Field(max_length=64)
    seats: StrictInt | None = None
    options: dict[str, Any] | None = Field(default=None, description="The game's own, and the table's.")
    position: dict[str, Any] | None = Field(default=None, description="Start from here, in place of set-up.")
    bots: dict[int, Level] | None = Field(default=None, description="By seat.", examples=[{"1": "easy"}])
    here: StrictInt = Field(default=1, description="How many seats, from the first, the caller plays.")


class Invite(Model):
    invite: str


class SeatToken(Model):
    seat_token: str


class Saying(Model):
    text: str
    id: str | None = Field(
        default=None,
        pattern=r"^[ -~]{1,128}$",
        description="Made by the client. Sending it again is harmless.",
    )


class Suggestion(BaseModel):
    action: Any


class Chance(BaseModel):
    label: str
    chance: str = Field(examples=["1/6"])


class Preview(Suggestion):
    odds: list[Chance]
    exact: bool = Field(description="False if there were too many ways to count, and the odds were sampled.")


@router.post("")
async def open_a_match(server: TheServer, guest: KnownGuest, body: NewMatch) -> Frame:
    """The caller takes seat 0. Play starts when the seats are full."""
    moderation.check_position(server, guest, body.position)
    game = find_game(GAMES, body.game)
    terms = read_terms(game, body.seats, body.options or {}, body.position)
    return frame(
        await seats.open_table(server.tables, guest, game, terms, body.bots or {}, body.here), seats.HOST
    )


@router.post("/{match_id}/join")
async def take_a_seat(server: TheServer, guest: KnownGuest, match_id: str, body: Invite) -> Frame:
    """403 for a wrong invite, and 409 when the seats are full."""
    match = await seats.join(server.tables, match_id, guest, body.invite)
    return frame(match, match.seat_of(guest))


@router.get("/{match_id}")
async def look(server: TheServer, guest: Anyone, match_id: str) -> Frame:
    """Without a seat or a token, the spectators' frame."""
    match = await server.tables.current(match_id)
    return frame(match, match.seat_of(guest))


@router.post("/{match_id}/actions")
async def act(server: TheServer, guest: Anyone, match_id: str, body: Message) -> Frame:
    """403 without a seat, 409 with the current frame for a stale key, and 422 with `rule` and `message`."""
    match = await submit(server.tables, match_id, guest, body.action, body.turn_key, body.id, body.seat)
    return frame(match, match.seat_of(guest))


@router.post("/{match_id}/preview")
async def preview(server: TheServer, guest: Anyone, match_id: str, body: Suggestion) -> Preview:
    """The action as it would be played, and its odds. A move that is too long is shortened to fit."""
    match = await server.tables.current(match_id)
    seat = seat_for(match, guest)
    check_playing(match)
    game, view = match.game, match.view(seat)
    actions = nearest_legal(game, view, seat, read_actions(game, body.action))
    found = odds(game, view, seat, actions)
    rows = [
        Chance(label=row.label, chance=f"{chance.numerator}/{chance.denominator}")
        for row, chance in found.rows
    ]
    return Preview(action=write_actions(actions), odds=rows, exact=found.exact)


@router.get("/{match_id}/hint")
async def hint(server: TheServer, guest: Anyone, match_id: str) -> Suggestion:
    """What the computer would play. Between people, the table needs the option `hints`."""
    match = await server.tables.current(match_id)
    return Suggestion(
        action=write_actions(await give_hint(server.tables, server.computers, match, seat_for(match, guest)))
    )


@router.get("/{match_id}/events")
async def past_events(
    server: TheServer, guest: Anyone, match_id: str, after: Annotated[int, Query(ge=-1, lt=2**31)] = -1
) -> list[Happening]:
    """For a client that has missed more steps than a frame carries."""
    match = await server.tables.current(match_id)
    return happenings(match, await server.tables.history(match, after), match.seat_of(guest))


@router.get("/{match_id}/record")
async def download_the_record(server: TheServer, _paced: Anyone, match_id: str) -> Record:
    """The file that `trestle verify` reads. 409 until the match is over."""
    match = await server.tables.current(match_id)
    check_published(match)
    return record(match, await server.tables.moments(match))


@router.post("/{match_id}/recover")
async def carry_on_here(server: TheServer, guest: KnownGuest, match_id: str, body: SeatToken) -> Frame:
    """Lets the caller into the seat that the token belongs to. Its first holder keeps it too."""
    match = await seat_links.recover(server.tables, match_id, guest, body.seat_token)
    return frame(match, match.seat_of(guest))


@router.post("/{match_id}/rematch")
async def play_again(server: TheServer, guest: Anyone, match_id: str) -> Frame:
    """The new match, with everyone one seat round. It starts once each player has called this."""
    match = await ask_for_rematch(server.tables, await server.tables.current(match_id), guest)
    return frame(match, match.seat_of(guest))


@router.delete("/{match_id}/rematch", status_code=204)
async def decline_a_rematch(server: TheServer, guest: Anyone, match_id: str) -> None:
    """Says no to one that is waiting for the caller. Whoever asked withdraws by resigning the new match."""
    await decline_rematch(server.tables, await server.tables.current(match_id), guest)


@router.get("/{match_id}/chat")
async def read_the_chat(server: TheServer, guest: Anyone, match_id: str) -> list[Remark]:
    """The latest remarks. Players get the spectators' only once the match is over."""
    match = await server.tables.current(match_id)
    return await moderation.heard(server, match, guest)


@router.post("/{match_id}/chat")
async def say_something(server: TheServer, guest: KnownGuest, match_id: str, body: Saying) -> Remark:
    return await moderation.say(server, await server.tables.current(match_id), guest, body.text, body.id)


@router.websocket("/{match_id}/live")
async def live(socket: WebSocket, server: TheServer, guest: Anyone, match_id: str) -> None:
    await Line(socket, guest, _paint, page=False).serve(server.tables, server.rooms, server.pace, match_id)


def _paint(match: Match, seat: int | None) -> Picture:
    return Picture(frame(match, seat).model_dump(mode="json"))
