"""Matches."""

from typing import Any, NamedTuple

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, Field, StrictInt

from app.bots.hints import give_hint
from app.chat.remarks import ShownRemark
from app.demo_days import moderation
from app.http.dependencies import Anyone, KnownPerson, TheServices, costing, outside_the_door
from app.http.parameters import After, RemarkId
from app.http.rate_limits import NEW_TABLES, REMARKS, REPORTS
from app.http.sockets import TableSocket
from app.languages import READER
from app.live.rooms import RenderedFrame
from app.matches.commands.rematch import ask_for_rematch, decline_rematch
from app.matches.commands.submit import ActionMessage, check_playing, seat_for, submit
from app.matches.frames import Frame, FrameEvent, frame, frame_events
from app.matches.match import Match
from app.matches.options import read_match_options
from app.matches.records.record import Record, check_published, record
from app.matches.seating import joining, seat_links
from app.matches.seating.opening import HOST, open_table
from app.people.person import Person
from games.kit.ai.styles import Level
from games.kit.book.scenario import find_game
from games.kit.model import Model
from games.kit.play import nearest_legal, odds, read_actions, write_actions
from games.kit.text import Language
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


@router.post("", dependencies=costing(NEW_TABLES))
async def open_a_match(services: TheServices, person: KnownPerson, body: NewMatch) -> Frame:
    """The caller takes seat 0. Play starts when the seats are full."""
    moderation.check_position(services.demo_days, person, body.position)
    game = find_game(GAMES, body.game)
    options = read_match_options(game, body.seats, body.options or {}, body.position)
    match = await open_table(services.matches, person, game, options, body.bots or {}, body.here)
    return frame(match, HOST, READER.get())


@router.post("/{match_id}/join")
async def take_a_seat(services: TheServices, person: KnownPerson, match_id: str, body: Invite) -> Frame:
    """403 for a wrong invite, and 409 when the seats are full."""
    match = await joining.join(services.matches, match_id, person, body.invite)
    return _frame_for(match, person)


@router.get("/{match_id}")
@outside_the_door
async def look(services: TheServices, person: Anyone, match_id: str) -> Frame:
    """Without a seat or a token, the spectators' frame."""
    match = await services.matches.current(match_id)
    return _frame_for(match, person)


@router.post("/{match_id}/actions")
@outside_the_door
async def act(services: TheServices, person: Anyone, match_id: str, body: ActionMessage) -> Frame:
    """403 without a seat, 409 with the current frame for a stale key, and 422 with `rule` and `message`."""
    match = await submit(services.matches, match_id, person, body.action, body.turn_key, body.id, body.seat)
    return _frame_for(match, person)


@router.post("/{match_id}/preview")
@outside_the_door
async def preview(services: TheServices, person: Anyone, match_id: str, body: Suggestion) -> Preview:
    """The action as it would be played, and its odds. A move that is too long is shortened to fit."""
    match = await services.matches.current(match_id)
    seat = seat_for(match, person)
    check_playing(match)
    game, view = match.game, match.view(seat)
    actions = nearest_legal(game, view, seat, read_actions(game, body.action))
    found = odds(game, view, seat, actions)
    rows = [
        Chance(label=READER.get()(row.label), chance=f"{chance.numerator}/{chance.denominator}")
        for row, chance in found.rows
    ]
    return Preview(action=write_actions(actions), odds=rows, exact=found.exact)


@router.get("/{match_id}/hint")
@outside_the_door
async def hint(services: TheServices, person: Anyone, match_id: str) -> Suggestion:
    """What the computer would play. Between people, the table needs the option `hints`."""
    match = await services.matches.current(match_id)
    return Suggestion(
        action=write_actions(await give_hint(services.matches, services.bots, match, seat_for(match, person)))
    )


@router.get("/{match_id}/events")
@outside_the_door
async def past_events(
    services: TheServices, person: Anyone, match_id: str, after: After = -1
) -> list[FrameEvent]:
    """For a client that has missed more steps than a frame carries."""
    match = await services.matches.current(match_id)
    history = await services.matches.repository.history(match, after)
    return frame_events(match, history, match.seat_of(person), READER.get())


@router.get("/{match_id}/record")
@outside_the_door
async def download_the_record(services: TheServices, _paced: Anyone, match_id: str) -> Record:
    """The file that `trestle verify` reads. 409 until the match is over."""
    match = await services.matches.current(match_id)
    check_published(match)
    return record(match, await services.matches.repository.moments(match))


@router.post("/{match_id}/recover")
async def carry_on_here(services: TheServices, person: KnownPerson, match_id: str, body: SeatToken) -> Frame:
    """Lets the caller into the seat that the token belongs to. Its first holder keeps it too."""
    match = await seat_links.recover(services.matches, match_id, person, body.seat_token)
    return _frame_for(match, person)


@router.post("/{match_id}/rematch", dependencies=costing(NEW_TABLES))
async def play_again(services: TheServices, person: Anyone, match_id: str) -> Frame:
    """The new match, with everyone one seat round. It starts once each player has called this."""
    match = await ask_for_rematch(services.matches, await services.matches.current(match_id), person)
    return _frame_for(match, person)


@router.delete("/{match_id}/rematch", status_code=204)
async def decline_a_rematch(services: TheServices, person: Anyone, match_id: str) -> None:
    """Says no to one that is waiting for the caller. Whoever asked withdraws by resigning the new match."""
    await decline_rematch(services.matches, await services.matches.current(match_id), person)


@router.get("/{match_id}/chat")
@outside_the_door
async def read_the_chat(services: TheServices, person: Anyone, match_id: str) -> list[ShownRemark]:
    """The latest remarks. Players get the spectators' only once the match is over."""
    match = await services.matches.current(match_id)
    remarks = await moderation.heard(services.demo_days, services.chat, match, person)
    return [remark.shown(READER.get()) for remark in remarks]


@router.post("/{match_id}/chat", dependencies=costing(REMARKS))
async def say_something(
    services: TheServices, person: KnownPerson, match_id: str, body: Saying
) -> ShownRemark:
    match, language = await services.matches.current(match_id), READER.get()
    remark = await moderation.say(
        services.demo_days, services.chat, match, person, body.text, body.id, language
    )
    return remark.shown(language)


@router.post("/{match_id}/chat/{remark_id}/report", status_code=204, dependencies=costing(REPORTS))
@outside_the_door
async def report_a_remark(services: TheServices, match_id: str, remark_id: RemarkId) -> None:
    """Shows it to the club's owners. It needs no token, and who sent it is not kept."""
    await services.chat.report(await services.matches.current(match_id), remark_id)


@router.post("/{match_id}/chat/{remark_id}/block", status_code=204)
@outside_the_door
async def block_its_author(
    services: TheServices, person: KnownPerson, match_id: str, remark_id: RemarkId
) -> None:
    """The caller no longer gets that person's remarks, at any table."""
    await services.chat.block_author(await services.matches.current(match_id), remark_id, person)


@router.websocket("/{match_id}/live")
@outside_the_door
async def live(socket: WebSocket, services: TheServices, person: Anyone, match_id: str) -> None:
    await TableSocket(socket, services, person, _JsonRenderer(READER.get()), page=False).serve(match_id)


class _JsonRenderer(NamedTuple):
    language: Language

    def __call__(self, match: Match, seat: int | None) -> RenderedFrame:
        return RenderedFrame(frame(match, seat, self.language).model_dump(mode="json"))


def _frame_for(match: Match, person: Person | None) -> Frame:
    return frame(match, match.seat_of(person), READER.get())
