"""The page of a table, and what it asks of the server."""

import asyncio
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, WebSocket
from starlette.responses import JSONResponse, Response

from app.bots.hints import give_hint
from app.chat.phrases import PHRASES
from app.http.addresses import shared_base
from app.http.dependencies import Anyone, KnownPerson, TheServices, outside_the_door
from app.http.sockets import TableSocket
from app.matches.commands.submit import seat_for
from app.matches.match import Entry, Match
from app.matches.seating import joining
from app.matches.steps import Played, Started
from app.matches.tv import Kind
from app.refusals import NotFound
from app.web.render.parts import assembled
from app.web.render.standing import turns
from app.web.render.table import play_by_play
from app.web.render.table.frames import PageRenderer, past_frame
from app.web.render.table.previews import drawn_gesture, picks, preview
from app.web.render.table.table_view import TableView
from app.web.render.templating import render
from app.web.routes.demo_day.calls import table_context
from app.web.visit import ThisVisit
from games.kit.offers import Gesture
from games.kit.text import msg

router = APIRouter(prefix="/tables/{match_id}")
Seq = Annotated[int, Path(ge=0, lt=2**31)]


@router.get("")
@outside_the_door
async def table(visit: ThisVisit, match_id: str, tv: Kind | None = None) -> Response:
    """Also the watch link: it gives no seat and shows no invite."""
    match = await visit.services.matches.current(match_id)
    challenge, person = match.options.challenge, visit.person
    if match.status == "waiting" and challenge and person and challenge.to == person.id:
        return visit.go_to(f"/join/{match.invite}")  # where its alert should lead
    seat, history = match.seat_of(visit.person), await visit.services.matches.repository.history(match)
    rendered = PageRenderer.of(visit.request, visit.services)(match, seat)
    lines = play_by_play.lines(rendered.view, history)
    link = f"{shared_base(visit.request, visit.services)}/tables/{match.id}"
    opening = {
        **rendered.fields,
        "now": visit.services.clock(),
        "last_roll": _last_roll(lines),
        "first": next((entry.seq for entry in history if isinstance(entry.step, Started)), None),
        "own_last": _own_last(match, seat, history),
        "tv": tv,
        "turns": turns(lines, rendered.view.camera),
    }
    return visit.page(
        "table/page.html",
        view=rendered.view,
        parts=assembled(rendered.parts),
        lines=lines,
        opening=opening,
        tv=tv,
        phrases=PHRASES,
        table_link=link,
        **table_context(visit, match),
    )


@router.websocket("/live")
@outside_the_door
async def live(socket: WebSocket, services: TheServices, person: Anyone, match_id: str) -> None:
    await TableSocket(socket, services, person, PageRenderer.of(socket, services), page=True).serve(match_id)


@router.post("/preview")
@outside_the_door
async def show_gesture(
    services: TheServices, person: Anyone, match_id: str, gesture: Gesture, at: int | None = None
) -> dict[str, Any]:
    match = await services.matches.current(match_id)
    shown = match if at is None else await _moment(services, match, at)
    return preview(shown, match.seat_of(person), gesture, past=at is not None)


@router.get("/picks")
@outside_the_door
async def picks_ahead(services: TheServices, person: Anyone, match_id: str) -> dict[str, Any]:
    """Fetched as a frame arrives, so that picking a piece waits for nothing."""
    match = await services.matches.current(match_id)
    previews = {}
    for piece, answer in picks(match, match.seat_of(person)):
        previews[piece] = answer
        await asyncio.sleep(0)  # a scattered army must not hold up other tables
    return {"seq": match.seq, "previews": previews}


@router.get("/hint")
@outside_the_door
async def hint(services: TheServices, person: Anyone, match_id: str) -> dict[str, Any]:
    match = await services.matches.current(match_id)
    seat = seat_for(match, person)
    actions = await give_hint(services.matches, services.bots, match, seat)
    return drawn_gesture(match, seat, match.game.gesture_for(match.view(seat), actions))


@router.get("/lines")
@outside_the_door
async def missed_lines(
    services: TheServices, person: Anyone, match_id: str, after: Annotated[int, Query(ge=-1, lt=2**31)]
) -> list[dict[str, Any]]:
    match = await services.matches.current(match_id)
    missed = await services.matches.repository.history(match, after)
    return play_by_play.lines(TableView(match, match.seat_of(person)), missed)


@router.get("/moments/{seq}")
@outside_the_door
async def moment(visit: ThisVisit, match_id: str, seq: Seq) -> dict[str, Any]:
    match = await visit.services.matches.current(match_id)
    return past_frame(await _moment(visit.services, match, seq), match.seat_of(visit.person))


@router.get("/words")
@outside_the_door
async def board_in_words(visit: ThisVisit, match_id: str, at: int | None = None) -> dict[str, str]:
    match = await visit.services.matches.current(match_id)
    shown = match if at is None else await _moment(visit.services, match, at)
    return {"html": render("table/board/words.html", view=TableView(shown, match.seat_of(visit.person)))}


@router.post("/computers", status_code=204)
async def seat_computers(services: TheServices, person: KnownPerson, match_id: str) -> None:
    await joining.fill_with_computers(services.matches, match_id, person)


@router.post("/guest")
async def become_a_guest(visit: ThisVisit, match_id: str) -> Response:
    """For a spectator who came by link and wants to chat."""
    await visit.as_person()
    return visit.with_cookie(JSONResponse({}))


async def _moment(services: TheServices, match: Match, seq: int) -> Match:
    then = await services.matches.repository.at(match.id, seq) if 0 <= seq <= match.seq else None
    if then is None or then.position is None:
        raise NotFound(msg("The game has no such moment."))
    return then


def _last_roll(lines: Sequence[dict[str, Any]]) -> dict[str, Any] | None:
    """If it was made in this turn or the one before."""
    turn_starts = [number for number, line in enumerate(lines) if line["heading"]]
    recent = lines[turn_starts[-2] :] if len(turn_starts) > 1 else lines
    rolls = [cue for line in recent for cue in line["cues"] if cue["type"] == "Roll"]
    return rolls[-1] if rolls else None


def _own_last(match: Match, seat: int | None, history: Sequence[Entry]) -> dict[str, float] | None:
    """The viewer's last action, if others have played since."""
    actions = [entry for entry in history if isinstance(entry.step, Played)]
    own = [entry for entry in actions if entry.seat in match.shared_with(seat)]
    return {"seq": own[-1].seq, "at": own[-1].at} if own and own[-1] is not actions[-1] else None
