"""Finding tables: one's own, those that are listed, and the TV."""

from collections.abc import Iterable

from fastapi import APIRouter
from starlette.responses import Response

from app import safety
from app.matches.tv import Programme
from app.store import matches as stored
from app.web.pages import ThisVisit, Visit
from app.web.seen import Seen
from games.registry import GAMES

router = APIRouter()
IN_THE_LOBBY = 8
ON_A_PAGE = 48


@router.get("/shelf")
async def shelf(visit: ThisVisit) -> Response:
    return visit.page("lobby/shelf.html", **await shelved(visit))


@router.get("/mine")
async def my_tables(visit: ThisVisit) -> Response:
    mine, finished = await _mine(visit, ON_A_PAGE, over=False), await _mine(visit, ON_A_PAGE, over=True)
    return visit.page(
        "lobby/mine.html",
        games=GAMES.values(),
        mine=mine,
        finished=finished,
        watching=visit.server.rooms.watching,
    )


@router.get("/watch")
async def watch(visit: ThisVisit) -> Response:
    database = visit.server.tables.database
    live = await _seen(visit, await stored.listed(database, ON_A_PAGE))
    finished = await _seen(visit, await stored.latest_finished(database, IN_THE_LOBBY))
    return visit.page(
        "lobby/watch.html",
        games=GAMES.values(),
        live=live,
        finished=finished,
        watching=visit.server.rooms.watching,
    )


@router.get("/tv")
async def tv(visit: ThisVisit, after: str = "") -> Response:
    if day := visit.server.club.guarding(visit.guest):
        return visit.go_to(f"/day/{day.code}/wall")
    return visit.go_to(_address(await visit.server.tv.following(after)))


@router.get("/tv/live")
async def tv_live(visit: ThisVisit) -> dict[str, str | None]:
    """The table that the TV would turn to now, if any is live."""
    live = await visit.server.tv.live()
    return {"table": live.match_id if live else None}


async def shelved(visit: Visit) -> dict[str, object]:
    live = await _seen(visit, await stored.listed(visit.server.tables.database, IN_THE_LOBBY))
    mine = await _mine(visit, ON_A_PAGE, over=False)
    return {"mine": mine[:IN_THE_LOBBY], "live": live, "watching": visit.server.rooms.watching}


def _address(programme: Programme) -> str:
    return f"/tables/{programme.match_id}?tv={programme.kind}"


async def _seen(visit: Visit, match_ids: Iterable[str]) -> list[Seen]:
    matches = [await visit.server.tables.current(match_id) for match_id in match_ids]
    return [Seen(match, None) for match in matches if safety.may_list(visit.server, visit.guest, match)]


async def _mine(visit: Visit, most: int, *, over: bool) -> list[Seen]:
    """Those that are waiting for the guest come first."""
    tables, guest = visit.server.tables, visit.guest
    rows = await stored.of_guest(tables.database, guest.id) if guest else []
    matches = [
        await tables.current(row["id"])
        for row in [row for row in rows if (row["status"] == "over") == over][:most]
    ]
    seen = [
        Seen(match, match.seat_of(guest))
        for match in matches
        if not match.terms.lesson and (match.position or not over)
    ]
    return sorted(seen, key=lambda one: one.prompt is None)
