"""Offering a game to the club or to one member, and answering an offer."""

from typing import Annotated

from fastapi import APIRouter, Form, Query
from starlette.responses import Response

from app.club import challenges, joining
from app.http.dependencies import ID, KnownPerson, costing
from app.http.rate_limits import NEW_TABLES
from app.matches.options import read_match_options
from app.web.option_form import read_number, read_table_options
from app.web.visit import ThisVisit
from games.kit.book.scenario import find_game
from games.registry import GAMES

router = APIRouter(prefix="/club/challenges")


@router.get("")
async def form(visit: ThisVisit, to: Annotated[str, Query(pattern=ID)] = "", game: str = "") -> Response:
    club = visit.services.club
    joining.check_not_guarded(club, visit.person)
    if to:
        joining.check_member(visit.person)
    opponent = await joining.member_with_id(club, to) if to else None
    return visit.page(
        "club/challenge.html", opponent=opponent, chosen=game if game in GAMES else next(iter(GAMES))
    )


@router.post("", dependencies=costing(NEW_TABLES))
async def offer(
    visit: ThisVisit, game: Annotated[str, Form(max_length=64)], to: Annotated[str, Form(pattern=ID)] = ""
) -> Response:
    club, fields, chosen = visit.services.club, await visit.request.form(), find_game(GAMES, game)
    if to:
        joining.check_member(visit.person)
    opponent = await joining.member_with_id(club, to) if to else None
    seats = read_number(fields, f"seats-{game}", chosen.about.seats[0])
    options = read_match_options(chosen, seats, read_table_options(fields))
    person, match_id = await visit.as_person(), await visit.new_table_id()
    return visit.go_to(
        f"/tables/{(await challenges.offer(club, person, chosen, options, opponent, match_id)).id}"
    )


@router.post("/{match_id}/accept")
async def accept(visit: ThisVisit, match_id: str) -> Response:
    match = await challenges.accept(visit.services.club, await visit.as_person(), match_id)
    return visit.go_to(f"/tables/{match.id}")


@router.post("/{match_id}/turn-down")
async def turn_down(visit: ThisVisit, person: KnownPerson, match_id: str, home: bool = False) -> Response:
    """The page that it came from hears by its socket."""
    await challenges.turn_down(visit.services.club, person, match_id)
    return visit.go_to("/club") if home else Response()
