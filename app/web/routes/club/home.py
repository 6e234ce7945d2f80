"""The club's home, and its lists of members and results."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket
from starlette.responses import Response

from app.club import challenges, history, joining
from app.club.leagues import organising
from app.club.leagues.reading import every_league, find_league
from app.http.addresses import is_operator
from app.live.pages import Drawing
from app.matches import topics
from app.store.queries import people as stored_people
from app.web.pushing import PageSocket, pushed_page
from app.web.render.table_cards import CLOCK_SECONDS, thumbnail, view_for
from app.web.routes.lists import own_tables, rematches_for
from app.web.visit import ThisViewer, ThisVisit, Viewer
from games.registry import GAMES

router = APIRouter(prefix="/club")
MOST_MOVES, RECENT_RESULTS, LEAGUES_IN_FULL = 12, 5, 3
LINGERING = 14 * 24 * 3600  # for which a league that has closed stays on the page


@router.get("")
async def home(visit: ThisVisit, ladder: str = "") -> Response:
    ladder = ladder if ladder in GAMES else ""
    drawing, members = await _draw(visit, ladder), await stored_people.count_members(visit.services.database)
    return pushed_page(visit, "club/home/page.html", drawing, f"/club/live?ladder={ladder}", members=members)


@router.websocket("/live")
async def home_live(socket: WebSocket, viewer: ThisViewer, ladder: str = "") -> None:
    await PageSocket(socket, viewer, partial(_draw, viewer, ladder), rest=1).serve()


@router.get("/members")
async def members(visit: ThisVisit) -> Response:
    joining.check_member(visit.person)
    return visit.page("club/members.html", members=await joining.every_member(visit.services.club))


@router.get("/results")
async def results(visit: ThisVisit, paging: Annotated[history.Paging, Query()]) -> Response:
    joining.check_member(visit.person)
    return visit.page("club/results.html", page=await history.club_results(visit.services.club, paging))


async def _draw(viewer: Viewer, ladder: str) -> Drawing:
    services, club, person = viewer.services, viewer.services.club, viewer.person
    club.check_door(person)
    joining.check_not_guarded(club, person)
    is_member, tables, ladders = joining.belongs(person), await own_tables(viewer), await club.ladders.every()
    waiting = [match for match in tables.values() if match and match.waits_for(person)]
    moves = [view_for(match, person) for match in waiting[:MOST_MOVES]]
    if is_member:
        recent = await history.recent_results(club, RECENT_RESULTS)
    else:
        recent = (
            await history.history_of(club, person.id if person else "", history.Filters(), RECENT_RESULTS)
        ).games
    offers = await challenges.open_for(club, person)
    leagues = await every_league(club)
    in_full = [row["id"] for row in leagues if row["closes_at"] > club.clock() - LINGERING][:LEAGUES_IN_FULL]
    context = {
        "is_member": is_member,
        "moves": [(view, thumbnail(view)) for view in moves],
        "waiting": len(waiting),
        "league_names": {row["id"]: row["name"] for row in leagues},
        "rematches": await rematches_for(viewer),
        "challenges": offers,
        "recent": recent,
        "leagues": [await find_league(club, league_id) for league_id in in_full],
        "other_leagues": [row for row in leagues if row["id"] not in in_full],
        "may_start": organising.may_start(person, is_operator=is_operator(viewer.connection, services)),
        "ladders": ladders,
        "ladder": ladder if ladder in ladders else max(ladders, key=lambda game: len(ladders[game])),
    }
    names = ("moves", "open-seats", "recent", "leagues", "ladder")
    parts = {name: viewer.html(f"club/home/{name}.html", **context) for name in names}
    following = frozenset(
        {
            topics.CLUB,
            *map(
                topics.of_match, (*tables, *(game.id for game in recent), *(one.match.id for one in offers))
            ),
        }
    )
    return Drawing(parts, following, CLOCK_SECONDS if any(view.timed for view in moves) else 10 * 60)
