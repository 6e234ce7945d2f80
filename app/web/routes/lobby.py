"""Choosing a game, opening a table and finding a friend's."""

from typing import Annotated

from fastapi import APIRouter, Form
from pydantic import TypeAdapter
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.responses import Response

from app import moderation
from app.matches.commands.lessons import open_lesson
from app.matches.options import read_terms
from app.matches.seating import seats
from app.people.codes import tidy_code
from app.people.names import friendly_name
from app.web.option_form import option_fields, read_number, read_options, read_table_options
from app.web.render.rulebooks import rulebook_html
from app.web.render.table_view import Seen
from app.web.routes.lists import shelved
from app.web.visit import ThisVisit
from games.kit.ai.styles import Level
from games.kit.model import ensure, read
from games.registry import GAMES


class _GameId(StringConvertor):
    """Only real ids match, so that a site living under /games can tell its prefix from these routes."""

    regex = "|".join(GAMES)


register_url_convertor("game", _GameId())
router = APIRouter()
_LEVEL: TypeAdapter[Level] = TypeAdapter(Level)
Typed = Annotated[str, Form()]


@router.get("/")
async def lobby(visit: ThisVisit) -> Response:
    await visit.as_guest()
    return visit.page(
        "lobby/page.html",
        games=GAMES.values(),
        joined=visit.server.club.day_of(visit.guest),
        **await shelved(visit),
    )


@router.get("/games/{game_id:game}")
async def new_table(visit: ThisVisit, game_id: str) -> Response:
    game = GAMES[game_id]
    await visit.as_guest()
    return visit.page("lobby/new-table.html", about=game.about, fields=option_fields(game))


@router.post("/games/{game_id:game}")
async def open_table(visit: ThisVisit, game_id: str) -> Response:
    game, form = GAMES[game_id], await visit.request.form()
    options, sharing = read_options(game, form) | read_table_options(form), form.get("sharing") == "true"
    seats, count = read_number(form, "seats", game.about.seats[0]), read_number(form, "computers", 0)
    here = seats - count if sharing else 1
    if here > 1:
        options.setdefault("hints", False)  # one guest holds the seats, but several people are playing
    terms = read_terms(game, seats, options)
    ensure(0 <= count < seats, "computers", f"{seats} seats leave room for at most {seats - 1}")
    level = read(_LEVEL, str(form.get("level", "easy")), "level")
    computers = dict.fromkeys(range(terms.seats - count, terms.seats), level)
    match = await seats.open_table(
        visit.server.tables,
        await visit.as_guest(),
        game,
        terms,
        computers,
        here,
        await visit.new_table_id(),
    )
    return visit.go_to(f"/tables/{match.id}")


@router.get("/games/{game_id:game}/rules")
async def rules(visit: ThisVisit, game_id: str) -> Response:
    game = GAMES[game_id]
    return visit.page("lobby/rules.html", game=game, about=game.about, rulebook=rulebook_html(game))


@router.post("/games/{game_id:game}/lessons/{number}")
async def start_lesson(visit: ThisVisit, game_id: str, number: int) -> Response:
    guest, match_id = await visit.as_guest(), await visit.new_table_id()
    match = await open_lesson(visit.server.tables, guest, GAMES[game_id], number, match_id)
    return visit.go_to(f"/tables/{match.id}")


@router.get("/join/{invite}")
async def invitation(visit: ThisVisit, invite: str) -> Response:
    """Takes no seat, since chat apps fetch links to preview them."""
    match = await seats.find_invite(visit.server.tables, invite)
    if match.seat_of(visit.guest) is not None:
        return visit.go_to(f"/tables/{match.id}")
    name = visit.guest.name if visit.guest else friendly_name()
    return visit.page("lobby/invitation.html", seen=Seen(match, None), invite=invite, name=name)


@router.post("/join/{invite}")
async def accept(visit: ThisVisit, invite: str, name: Typed = "") -> Response:
    tables = visit.server.tables
    match, returning = await seats.find_invite(tables, invite), visit.guest is not None
    guest = await visit.as_guest(name)
    if returning and name.strip() and name != guest.name:
        guest = await moderation.rename(visit.server, guest, name)
    await seats.join(tables, match.id, guest, invite)
    return visit.go_to(f"/tables/{match.id}")


@router.post("/join")
async def join_by_code(visit: ThisVisit, code: Typed = "") -> Response:
    server = visit.server
    if tidy_code(code) in server.club.days:
        return visit.go_to(f"/day/{tidy_code(code)}")
    match = await seats.join_by_code(
        server.tables, server.guesses, await visit.as_guest(), visit.address, code
    )
    return visit.go_to(f"/tables/{match.id}")


@router.post("/name")
async def rename(visit: ThisVisit, name: Typed = "") -> Response:
    visit.guest = await moderation.rename(visit.server, await visit.as_guest(), name)
    return visit.refresh()


@router.get("/about")
async def about(visit: ThisVisit) -> Response:
    return visit.page("lobby/about.html", games=GAMES.values())


@router.get("/docs")
async def api_docs(visit: ThisVisit) -> Response:
    return visit.page("api-docs.html")
