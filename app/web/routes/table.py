"""The page of a table, and what it asks of the server."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket
from starlette.responses import JSONResponse, Response

from app.bots.hints import give_hint
from app.chat.phrases import PHRASES
from app.http.addresses import shared_base
from app.http.dependencies import Anyone, KnownPerson, TheServices, outside_the_door
from app.http.parameters import After, Seq
from app.http.sockets import TableSocket
from app.matches.commands.submit import seat_for
from app.matches.match import Entry, Match
from app.matches.moments import first_moment, moment_of
from app.matches.seating import joining
from app.matches.steps import Played
from app.refusals import NotFound
from app.web.render import link_previews
from app.web.render.figures import turns
from app.web.render.link_previews import LinkPreview
from app.web.render.parts import assembled
from app.web.render.table import play_by_play
from app.web.render.table.aims import draw_aim
from app.web.render.table.frames import PageRenderer, past_frame
from app.web.render.table.previews import drawn_gesture, preview, reply
from app.web.render.table.table_view import TableView
from app.web.render.table_cards import view_for
from app.web.render.templating import render
from app.web.routes.demo_day.calls import table_context
from app.web.routes.workshop.briefing import briefing_for
from app.web.visit import ThisVisit, Visit
from games.kit.offers import Gesture

router = APIRouter(prefix="/tables/{match_id}")


@router.get("")
@outside_the_door
async def table(visit: ThisVisit, match_id: str, at: str = "") -> Response:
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
        "first": first_moment(history),
        "own_last": _own_last(match, seat, history),
        "shares_aim": match.status == "playing" and match.has_one_person,
        "turns": turns(lines, rendered.view.camera),
    }
    return visit.page(
        "table/page.html",
        view=rendered.view,
        parts=assembled(rendered.parts),
        lines=lines,
        opening=opening,
        link_preview=await _link_preview(visit, match, at),
        briefing=await briefing_for(visit, match),
        phrases=PHRASES,
        table_link=link,
        **table_context(visit, match),
    )


@router.websocket("/live")
@outside_the_door
async def live(socket: WebSocket, services: TheServices, person: Anyone, match_id: str) -> None:
    renderer = PageRenderer.of(socket, services)
    await TableSocket(socket, services, person, renderer, page=True, draw_aim=draw_aim, reply=reply).serve(
        match_id
    )


@router.post("/preview")
@outside_the_door
async def show_gesture(
    services: TheServices, person: Anyone, match_id: str, gesture: Gesture, at: int | None = None
) -> dict[str, Any]:
    """For an earlier moment, and for a page whose socket is down."""
    match = await services.matches.current(match_id)
    shown = match if at is None else await moment_of(services.matches, match, at)
    return preview(shown, match.seat_of(person), gesture, past=at is not None)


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
    services: TheServices, person: Anyone, match_id: str, after: After
) -> list[dict[str, Any]]:
    match = await services.matches.current(match_id)
    missed = await services.matches.repository.history(match, after)
    return play_by_play.lines(TableView(match, match.seat_of(person)), missed)


@router.get("/moments/{seq}")
@outside_the_door
async def moment(visit: ThisVisit, match_id: str, seq: Seq) -> dict[str, Any]:
    match = await visit.services.matches.current(match_id)
    return past_frame(await moment_of(visit.services.matches, match, seq), match.seat_of(visit.person))


@router.get("/words")
@outside_the_door
async def board_in_words(visit: ThisVisit, match_id: str, at: int | None = None) -> dict[str, str]:
    match = await visit.services.matches.current(match_id)
    shown = match if at is None else await moment_of(visit.services.matches, match, at)
    return {"html": render("table/board/words.html", view=TableView(shown, match.seat_of(visit.person)))}


@router.post("/computers", status_code=204)
async def seat_computers(services: TheServices, person: KnownPerson, match_id: str) -> None:
    await joining.fill_with_computers(services.matches, match_id, person)


@router.post("/guest")
async def become_a_guest(visit: ThisVisit, match_id: str) -> Response:
    """For a spectator who came by link and wants to chat."""
    await visit.as_person()
    return visit.with_cookie(JSONResponse({}))


async def _link_preview(visit: Visit, match: Match, at: str) -> LinkPreview:
    """The page opens whatever `at` holds, and goes to the nearest moment that there is."""
    base = shared_base(visit.request, visit.services)
    with suppress(ValueError, NotFound):
        then = await moment_of(visit.services.matches, match, int(at))
        return link_previews.of_table(TableView(then, None), base, then.seq)
    return link_previews.of_table(view_for(match, None), base)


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
