"""A member's page, and anyone's own history."""

from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import Response

from app.club import history, joining
from app.club.history import Filters
from app.http.dependencies import AnId
from app.people.person import Person
from app.web.render.rating_graph import graph_of
from app.web.visit import ThisVisit, Visit
from games.registry import GAMES

router = APIRouter()
POINTS_ON_THE_GRAPH = 40


class _Asked(Filters):
    graph: str = ""  # the game whose rating is drawn


@router.get("/history")
async def own_history(visit: ThisVisit, asked: Annotated[_Asked, Query()]) -> Response:
    return await _page(visit, visit.person or Person("", visit.name, ""), asked)


@router.get("/club/members/{person_id}")
async def member_page(visit: ThisVisit, person_id: AnId, asked: Annotated[_Asked, Query()]) -> Response:
    joining.check_member(visit.person)
    return await _page(visit, await joining.member_with_id(visit.services.club, person_id), asked)


async def _page(visit: Visit, subject: Person, asked: _Asked) -> Response:
    club, reader = visit.services.club, visit.person
    is_own = reader is None or reader.id == subject.id
    rungs = {
        game: rung
        for game, ladder in (await club.ladders.every()).items()
        for rung in ladder
        if rung.person_id == subject.id
    }
    graphed = (
        asked.graph
        if asked.graph in rungs
        else max(rungs, key=lambda game: rungs[game].rating.games, default="")
    )
    course = await club.ladders.course_of(subject.id, graphed, POINTS_ON_THE_GRAPH) if graphed else []
    tallies = await history.tallies_of(club, subject.id)
    # On one's own page, the record is against whoever the history is filtered by.
    found = await history.opponents_of(club, subject.id)
    opponents = {one: history.name_for(club, reader, one, name) for one, name in found.items()}
    rival = reader.id if reader and not is_own else asked.opponent
    against = await history.tallies_of(club, subject.id, rival) if rival in opponents or not is_own else {}
    return visit.page(
        "club/member.html",
        here=visit.request.url.path,
        subject=subject,
        is_own=is_own,
        asked=asked,
        tallies=tallies,
        total=history.total_of(tallies),
        rungs=rungs,
        graphed=GAMES.get(graphed),
        graph=graph_of(course) if course else None,
        rival=opponents.get(asked.opponent) if is_own else None,
        against={game: tally for game, tally in against.items() if game in GAMES},
        against_in_all=history.total_of(against),
        opponents=opponents,
        page=history.as_seen_by(club, reader, await history.history_of(club, subject.id, asked)),
    )
