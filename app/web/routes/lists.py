"""Finding tables: one's own, those that are listed, and the TV."""

from collections.abc import Iterable
from typing import NamedTuple

from fastapi import APIRouter
from starlette.responses import Response

from app.demo_days import moderation
from app.matches.commands.rematch import seats_awaiting
from app.matches.match import Match
from app.matches.tv import Programme
from app.refusals import Refused
from app.store.queries import matches as stored
from app.web.render.table.table_view import TableView
from app.web.visit import ThisVisit, Visit
from games.registry import GAMES

router = APIRouter()
IN_THE_LOBBY = 8
ON_A_PAGE = 48


class UnreadableTable(NamedTuple):
    """In a list, in place of a table that cannot be read."""

    id: str


@router.get("/shelf")
async def shelf(visit: ThisVisit) -> Response:
    return visit.page("lobby/shelf.html", **await shelved(visit))


@router.get("/mine")
async def my_tables(visit: ThisVisit) -> Response:
    mine, finished = await _mine(visit, over=False), await _mine(visit, over=True)
    return visit.page(
        "lobby/mine.html",
        games=GAMES.values(),
        mine=mine,
        rematches=await _rematches(visit),
        finished=finished,
        watching=visit.services.rooms.watching,
    )


@router.get("/watch")
async def watch(visit: ThisVisit) -> Response:
    database = visit.services.database
    live = await _listed(visit, await stored.listed(database, ON_A_PAGE))
    finished = await _listed(visit, await stored.latest_finished(database, IN_THE_LOBBY))
    return visit.page(
        "lobby/watch.html",
        games=GAMES.values(),
        live=live,
        finished=finished,
        watching=visit.services.rooms.watching,
    )


@router.get("/tv")
async def tv(visit: ThisVisit, after: str = "") -> Response:
    if day := visit.services.demo_days.guarding(visit.person):
        return visit.go_to(f"/day/{day.code}/wall")
    return visit.go_to(_address(await visit.services.tv.following(after)))


@router.get("/tv/live")
async def tv_live(visit: ThisVisit) -> dict[str, str | None]:
    """The table that the TV would turn to now, if any is live."""
    live = await visit.services.tv.live()
    return {"table": live.match_id if live else None}


async def shelved(visit: Visit) -> dict[str, object]:
    live = await _listed(visit, await stored.listed(visit.services.database, IN_THE_LOBBY))
    mine = await _mine(visit, over=False)
    return {
        "rematches": await _rematches(visit),
        "mine": mine[:IN_THE_LOBBY],
        "live": live,
        "watching": visit.services.rooms.watching,
    }


def _address(programme: Programme) -> str:
    return f"/tables/{programme.match_id}?tv={programme.kind}"


async def cards_of(visit: Visit, match_ids: Iterable[str]) -> list[TableView | UnreadableTable]:
    found = [(match_id, await _match(visit, match_id)) for match_id in match_ids]
    return [TableView(match, None) if match else UnreadableTable(match_id) for match_id, match in found]


async def _listed(visit: Visit, match_ids: Iterable[str]) -> list[TableView | UnreadableTable]:
    return [
        card
        for card in await cards_of(visit, match_ids)
        if isinstance(card, UnreadableTable)
        or moderation.may_list(visit.services.demo_days, visit.person, card.match)
    ]


async def _mine(visit: Visit, *, over: bool) -> list[TableView | UnreadableTable]:
    """Those that are waiting for the guest come first."""
    person, cards = visit.person, list[TableView | UnreadableTable]()
    rows = await stored.games_of(visit.services.database, person.id, over=over) if person else []
    for match_id in rows[:ON_A_PAGE]:
        match = await _match(visit, match_id)
        cards.append(TableView(match, match.seat_of(person)) if match else UnreadableTable(match_id))
    return sorted(
        cards, key=lambda card: not (isinstance(card, TableView) and (card.prompt or card.is_asked))
    )


async def _rematches(visit: Visit) -> list[tuple[str, TableView]]:
    """Those that await the guest's answer, each with the id of the match that it follows."""
    person, offers = visit.person, []
    for row in await stored.waiting_rematches(visit.services.database, person.id) if person else []:
        rematch, match = await _match(visit, row["id"]), await _match(visit, row["rematch_of"])
        if rematch and match and seats_awaiting(rematch, match, person):
            offers.append((match.id, TableView(rematch, None)))
    return offers


async def _match(visit: Visit, match_id: str) -> Match | None:
    """One table that cannot be read must not take a whole list with it."""
    try:
        return await visit.services.matches.current(match_id)
    except Refused:
        return None
