"""The editor: its page, its edits, and its playtests."""

import asyncio
from contextlib import aclosing, suppress
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, WebSocket
from pydantic import Field
from starlette.responses import JSONResponse, Response
from starlette.websockets import WebSocketDisconnect

from app.http.dependencies import costing
from app.http.errors import refusal_for
from app.http.rate_limits import NEW_TABLES
from app.matches.moments import moment_of
from app.people.limits import network_of
from app.refusals import REFUSALS, Forbidden, NotFound, NotNow
from app.web.render.camera import Camera
from app.web.render.editor import editor_parts, scene_of
from app.web.render.playtest import playtest_html
from app.web.render.text import as_words
from app.web.routes.workshop.scenarios import as_download
from app.web.visit import ThisViewer, ThisVisit, Viewer, Visit
from app.workshop import files, shelves
from app.workshop.drafts import Draft, draft_of, sealing_key, unsealed
from app.workshop.edits import Edit, Id, Point, edited
from app.workshop.playtests.running import MATCHES
from games.kit.model import Model
from games.kit.ruleset import Game
from games.kit.text import msg
from games.registry import GAMES

router = APIRouter(prefix="/workshop")
BETWEEN_UPDATES = 0.7  # seconds


class Sent(Model):
    draft: str


class Editing(Sent):
    edit: Edit
    selected: Id | None = None
    pixels: int = Field(default=600, ge=100, le=5000)


class Pointing(Sent):
    point: Point


class Finishing(Sent):
    title: str = ""
    story: str = ""


@router.get("/{game_id}")
async def editor(
    visit: ThisVisit,
    game_id: str,
    scenario: Annotated[str, Query(alias="from")] = "",
    table: str = "",
    at: int | None = None,
) -> Response:
    """It opens on the browser's own draft, unless it is given something to start from."""
    if game_id not in GAMES:
        raise NotFound(msg("There is no such game."))
    _check_not_guarded(visit)
    game, words = GAMES[game_id], {"title": "", "story": ""}
    if scenario:
        found = await shelves.find(visit.services.club, visit.person, scenario)
        one, words = (
            found.scenario,
            {"title": as_words(found.title) if found.scenario.title else "", "story": as_words(found.story)},
        )
        draft = draft_of(found.game, one.seats, one.options, one.position and found.opening())
    else:
        draft = await _from_table(visit, table, at) if table else _first_draft(game)
    if draft.game is not game:
        raise NotFound(msg("That is from another game."))
    opening = {"draft": draft.sealed(await sealing_key(visit.services.database)), **words}
    return visit.page(
        "workshop/editor.html",
        about=game.about,
        parts=editor_parts(draft, None, 600),
        opening=opening,
        given=bool(scenario or table),
        longest=files.LONGEST,
        matches=MATCHES,
    )


@router.post("/edit")
async def edit(visit: ThisVisit, body: Editing) -> dict[str, Any]:
    key = await sealing_key(visit.services.database)
    draft = unsealed(key, body.draft)
    draft, made = edited(draft, body.edit, Camera.on(scene_of(draft)).on_board)
    selected = None if body.edit.do in ("remove", "start") else made or body.selected  # ids may be reused
    return {"draft": draft.sealed(key), "parts": editor_parts(draft, selected, body.pixels)}


@router.post("/where")
async def where(visit: ThisVisit, body: Pointing) -> dict[str, str]:
    """For the keyboard's cursor."""
    draft = await _draft(visit, body)
    camera, editor = Camera.on(scene_of(draft)), draft.game.editor
    at = camera.on_board(body.point)
    return {"where": as_words((editor and editor.where(draft.board, at)) or camera.in_words(at))}


@router.post("/finish/{how}", dependencies=costing(NEW_TABLES))
async def finish(visit: ThisVisit, how: Literal["play", "save", "download"], body: Finishing) -> Response:
    scenario, club = (await _draft(visit, body)).finished(body.title, body.story), visit.services.club
    if how == "download":
        return as_download(scenario)
    scenario_id = await (shelves.save if how == "save" else shelves.keep)(
        club, await visit.as_person(), scenario
    )
    return visit.with_cookie(JSONResponse({"url": f"{visit.root}/workshop/scenarios/{scenario_id}"}))


@router.websocket("/playtest")
async def playtest(socket: WebSocket, viewer: ThisViewer) -> None:
    """The page sends a draft, and is sent results until they are complete. Closing the socket cancels."""
    await socket.accept()
    with suppress(WebSocketDisconnect, OSError):
        sent = await socket.receive()
        running = asyncio.create_task(_playtest(socket, viewer, sent.get("text") or ""))
        try:
            if sent["type"] == "websocket.receive":
                await socket.receive()
        finally:
            running.cancel()


async def _playtest(socket: WebSocket, viewer: Viewer, sealed: str) -> None:
    clock, told_at = asyncio.get_running_loop().time, 0.0
    with suppress(WebSocketDisconnect, OSError):
        try:
            scenario = (await _draft(viewer, Sent(draft=sealed))).finished()
            asker = viewer.person.id if viewer.person else network_of(viewer.address)
            async with aclosing(viewer.services.playtests.run(scenario, asker)) as results:
                async for own, standard in results:
                    share = (len(own[1]) + len(standard[1])) / (2 * MATCHES)
                    if share == 1 or clock() - told_at > BETWEEN_UPDATES:
                        told_at = clock()
                        await socket.send_json({"share": share, "html": playtest_html(own, standard)})
        except REFUSALS as error:
            await socket.send_json(refusal_for(error).as_json())
        await socket.close()


async def _draft(viewer: Viewer, body: Sent) -> Draft:
    return unsealed(await sealing_key(viewer.services.database), body.draft)


def _check_not_guarded(viewer: Viewer) -> None:
    if viewer.services.demo_days.guarding(viewer.person):
        raise Forbidden(
            msg("The editor is closed during this event, since only ready-made words can be used.")
        )


def _first_draft(game: Game) -> Draft:
    plain = draft_of(game, game.about.seats[0], dict(game.about.first_game), None)
    return draft_of(game, plain.seats, plain.options.as_json(), plain.board) if game.editor else plain


async def _from_table(visit: Visit, match_id: str, at: int | None) -> Draft:
    matches = visit.services.matches
    match = await matches.current(match_id)
    if match.status != "over" and not match.allows_hints:
        raise NotNow(msg("A game without hints can be opened in the workshop once it is over."))
    then = await moment_of(matches, match, match.seq if at is None else at)
    if then.game.is_setting_up(then.position) or then.view(None) != then.position:
        raise NotNow(msg("Pick a moment after the set-up."))
    return draft_of(match.game, match.options.seats, match.options.game_options, then.position)
