"""Finding tables: one's own, those that are listed, and the TV."""

from collections.abc import Iterable
from functools import partial

from fastapi import APIRouter, WebSocket
from starlette.responses import Response

from app.club import challenges
from app.demo_days import moderation
from app.live.pages import Drawing
from app.matches import topics
from app.matches.commands.rematch import seats_awaiting
from app.matches.match import Match
from app.matches.tv import Programme
from app.store.queries import history as stored_history
from app.store.queries import matches as stored
from app.web.pushing import PageSocket, pushed_page
from app.web.render.table.table_view import TableView
from app.web.render.table_cards import Cards, table_cards, view_for
from app.web.render.templating import macro
from app.web.visit import ThisViewer, ThisVisit, Viewer

router = APIRouter()
IN_THE_LOBBY = 8
ON_A_PAGE = 48
MOST_OWN = 200  # of the newest, that are looked at to see whose turn it is
_list = partial(macro, "lobby/lists.html")


@router.websocket("/shelf/live")
async def shelf_live(socket: WebSocket, viewer: ThisViewer) -> None:
    await PageSocket(socket, viewer, partial(draw_shelf, viewer)).serve()


@router.get("/mine")
async def my_tables(visit: ThisVisit) -> Response:
    return pushed_page(visit, "lobby/mine.html", await _draw_mine(visit), "/mine/live")


@router.websocket("/mine/live")
async def my_tables_live(socket: WebSocket, viewer: ThisViewer) -> None:
    await PageSocket(socket, viewer, partial(_draw_mine, viewer), rest=1).serve()


@router.get("/watch")
async def watch(visit: ThisVisit) -> Response:
    return pushed_page(visit, "lobby/watch.html", await _draw_watch(visit), "/watch/live")


@router.websocket("/watch/live")
async def watch_live(socket: WebSocket, viewer: ThisViewer) -> None:
    await PageSocket(socket, viewer, partial(_draw_watch, viewer)).serve()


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


async def draw_shelf(viewer: Viewer) -> Drawing:
    async def draw_live() -> Drawing:
        cards = await _listed(viewer, "live", await stored.listed(viewer.services.database, IN_THE_LOBBY))
        return cards.drawing | Drawing(
            {"live": _list("live_on_the_shelf")(viewer.root, cards)}, frozenset({topics.LISTED})
        )

    own = await _draw_own(viewer, "own_on_the_shelf", IN_THE_LOBBY, await _lately_finished(viewer))
    return own | await viewer.services.pages.shared(_key(viewer, "shelf"), draw_live)


async def own_tables(viewer: Viewer) -> dict[str, Match | None]:
    """Those that are waiting for the guest come first, the shortest of time at the head."""
    services, person = viewer.services, viewer.person
    match_ids = await stored.unfinished_games_of(services.database, person.id) if person else []
    found = await services.matches.several(match_ids[:MOST_OWN])

    def urgency(match_id: str) -> tuple[bool, float]:
        match = found[match_id]
        waits = match is not None and match.waits_for(person)
        return not waits, match.table.timer.deadline if waits and match and match.table.timer else float(
            "inf"
        )

    return {match_id: found[match_id] for match_id in sorted(found, key=urgency)}


async def _draw_mine(viewer: Viewer) -> Drawing:
    lately = await _lately_finished(viewer)
    cards = table_cards(
        viewer.services, "finished", await viewer.services.matches.several(lately), viewer.person
    )
    finished = Drawing({"finished": _list("own_finished")(viewer.root, cards)})
    return await _draw_own(viewer, "own", ON_A_PAGE, lately) | cards.drawing | finished


async def _draw_own(viewer: Viewer, look: str, most: int, lately_finished: Iterable[str]) -> Drawing:
    services, person, tables = viewer.services, viewer.person, await own_tables(viewer)
    services.club.check_door(person)
    cards = table_cards(services, "mine", dict(list(tables.items())[:most]), person)
    standing = await challenges.open_for(services.club, person) if person and person.member else []
    to_answer = [one for one in standing if one.is_for(person)]
    part = _list(look)(viewer.root, cards, await rematches_for(viewer), to_answer)
    # A finished match's topic is touched when someone asks for its rematch.
    return cards.drawing | Drawing(
        {"mine": part}, frozenset(map(topics.of_match, (*tables, *lately_finished)))
    )


async def _draw_watch(viewer: Viewer) -> Drawing:
    async def draw() -> Drawing:
        database = viewer.services.database
        live = await _listed(viewer, "live", await stored.listed(database, ON_A_PAGE))
        finished = await _listed(viewer, "finished", await stored.latest_finished(database, IN_THE_LOBBY))
        parts = {"live": _list("live")(viewer.root, live), "finished": _list("finished")(finished)}
        return live.drawing | finished.drawing | Drawing(parts, frozenset({topics.LISTED}))

    viewer.services.club.check_door(viewer.person)
    return await viewer.services.pages.shared(_key(viewer, "watch"), draw)


def _key(viewer: Viewer, name: str) -> tuple[object, ...]:
    return name, viewer.language, viewer.services.demo_days.guarding(viewer.person) is None


def _address(programme: Programme) -> str:
    return f"/tables/{programme.match_id}/broadcast?tv={programme.kind}"


async def _listed(viewer: Viewer, name: str, match_ids: list[str]) -> Cards:
    services = viewer.services
    shown = {
        match_id: match
        for match_id, match in (await services.matches.several(match_ids)).items()
        if match is None or moderation.may_list(services.demo_days, viewer.person, match)
    }
    return table_cards(services, name, shown)


async def _lately_finished(viewer: Viewer) -> list[str]:
    rows = (
        await stored_history.of_person(viewer.services.database, viewer.person.id, None, 0, IN_THE_LOBBY)
        if viewer.person
        else []
    )
    return [row["match_id"] for row in rows]


async def rematches_for(viewer: Viewer) -> list[tuple[str, TableView]]:
    """Those that await the guest's answer, each with the id of the match that it follows."""
    services, person, offers = viewer.services, viewer.person, []
    for row in await stored.waiting_rematches(services.database, person.id) if person else []:
        rematch, match = (await services.matches.several([row["id"], row["rematch_of"]])).values()
        if rematch and match and seats_awaiting(rematch, match, person):
            offers.append((match.id, view_for(rematch, None)))
    return offers
