"""Choosing a game, opening a table and finding a friend's."""

from typing import Annotated

from fastapi import APIRouter, Form
from pydantic import TypeAdapter
from starlette.responses import Response

from app.matches import seating
from app.matches.lessons import open_lesson
from app.matches.names import friendly_name
from app.matches.refusals import Refused
from app.store import matches as stored
from app.web.option_form import option_fields, read_number, read_options
from app.web.pages import ThisVisit, Visit
from app.web.painting import Seen
from app.web.rulebooks import rulebook_html
from games.kit.model import ensure, read
from games.kit.rulebook import lessons
from games.kit.ruleset import Game
from games.kit.search import Level
from games.registry import GAMES

router = APIRouter()
SHOWN_TABLES = 8
_LEVEL: TypeAdapter[Level] = TypeAdapter(Level)
Typed = Annotated[str, Form()]


@router.get("/")
async def lobby(visit: ThisVisit) -> Response:
    await visit.as_guest()
    return visit.page("lobby/page.html", games=GAMES.values(), **await _tables(visit))


@router.get("/tables")
async def tables(visit: ThisVisit) -> Response:
    return visit.page("lobby/tables.html", **await _tables(visit))


@router.get("/games/{game_id}")
async def new_table(visit: ThisVisit, game_id: str) -> Response:
    game = _game(game_id)
    await visit.as_guest()
    return visit.page("lobby/new-table.html", about=game.about, fields=option_fields(game))


@router.post("/games/{game_id}")
async def open_table(visit: ThisVisit, game_id: str) -> Response:
    game, form = _game(game_id), await visit.request.form()
    options = read_options(game, form) | {
        name: True for name in ("hints", "listed") if form.get(name) == "true"
    }
    terms = seating.read_terms(game, read_number(form, "seats", game.about.seats[0]), options)
    count = read_number(form, "computers", 0)
    ensure(
        0 <= count < terms.seats, "computers", f"{terms.seats} seats leave room for at most {terms.seats - 1}"
    )
    level = read(_LEVEL, str(form.get("level", "easy")), "level")
    computers = dict.fromkeys(range(terms.seats - count, terms.seats), level)
    match = await seating.open_table(visit.server.tables, await visit.as_guest(), game, terms, computers)
    return visit.go_to(f"/tables/{match.id}")


@router.get("/games/{game_id}/rules")
async def rules(visit: ThisVisit, game_id: str) -> Response:
    game = _game(game_id)
    return visit.page(
        "lobby/rules.html", about=game.about, rulebook=rulebook_html(game), lessons=lessons(game)
    )


@router.post("/games/{game_id}/lessons/{number}")
async def start_lesson(visit: ThisVisit, game_id: str, number: int) -> Response:
    match = await open_lesson(visit.server.tables, await visit.as_guest(), _game(game_id), number)
    return visit.go_to(f"/tables/{match.id}")


@router.get("/join/{invite}")
async def invitation(visit: ThisVisit, invite: str) -> Response:
    """Takes no seat, since chat apps fetch links to preview them."""
    match = await seating.find_invite(visit.server.tables, invite)
    if match.seat_of(visit.guest) is not None:
        return visit.go_to(f"/tables/{match.id}")
    name = visit.guest.name if visit.guest else friendly_name()
    return visit.page("lobby/invitation.html", seen=Seen(match, None), invite=invite, name=name)


@router.post("/join/{invite}")
async def accept(visit: ThisVisit, invite: str, name: Typed = "") -> Response:
    tables = visit.server.tables
    match, returning = await seating.find_invite(tables, invite), visit.guest is not None
    guest = await visit.as_guest(name)
    if returning and name.strip():
        guest = await seating.rename(tables, guest, name)
    await seating.join(tables, match.id, guest, invite)
    return visit.go_to(f"/tables/{match.id}")


@router.post("/join")
async def join_by_code(visit: ThisVisit, code: Typed = "") -> Response:
    server, client = visit.server, visit.request.client
    address = client.host if client else ""
    match = await seating.join_by_code(server.tables, server.guesses, await visit.as_guest(), address, code)
    return visit.go_to(f"/tables/{match.id}")


@router.post("/name")
async def rename(visit: ThisVisit, name: Typed = "") -> Response:
    visit.guest = await seating.rename(visit.server.tables, await visit.as_guest(), name)
    return visit.refresh()


@router.get("/about")
async def about(visit: ThisVisit) -> Response:
    return visit.page("lobby/about.html", games=GAMES.values())


@router.get("/docs")
async def api_docs(visit: ThisVisit) -> Response:
    return visit.page("api-docs.html")


def _game(game_id: str) -> Game:
    if game_id not in GAMES:
        raise Refused(404, "There is no such game.")
    return GAMES[game_id]


async def _tables(visit: Visit) -> dict[str, object]:
    tables, guest = visit.server.tables, visit.guest
    rows = await stored.of_guest(tables.database, guest.id) if guest else []
    mine = [
        await tables.current(row["id"])
        for row in [row for row in rows if row["status"] != "over"][:SHOWN_TABLES]
    ]
    live = [await tables.current(match_id) for match_id in await stored.listed(tables.database, SHOWN_TABLES)]
    return {
        "mine": [Seen(match, match.seat_of(guest)) for match in mine if not match.terms.lesson],
        "live": [Seen(match, None) for match in live],
        "watching": visit.server.rooms.watching,
    }
