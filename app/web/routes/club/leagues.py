"""A league's pages."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form
from starlette.responses import Response

from app.club import joining
from app.club.leagues import organising, playing, spreadsheet
from app.club.leagues.reading import find_league
from app.competitions.league import League
from app.http.addresses import is_operator
from app.http.dependencies import ID, AnId, Anyone, KnownPerson, TheServices
from app.http.downloads import saved_as
from app.http.parameters import Entrant, Typed
from app.refusals import Invalid, NotFound
from app.web.option_form import read_number
from app.web.render import dates
from app.web.visit import ThisVisit
from app.workshop import shelves
from games.kit.text import msg

router = APIRouter(prefix="/club/leagues")
SomeoneElse = Annotated[str, Form(pattern=ID)]


async def _league(services: TheServices, person: Anyone, league_id: AnId) -> League:
    joining.check_not_guarded(services.club, person)
    return await find_league(services.club, league_id)


TheLeague = Annotated[League, Depends(_league)]


@router.get("")
async def new_league(visit: ThisVisit) -> Response:
    organising.check_may_start(visit.person, is_operator=is_operator(visit.request, visit.services))
    scenarios = await shelves.on_offer(visit.services.club, visit.person)
    return visit.page(
        "club/leagues/new.html", today=dates.local(visit.services.clock()).date(), scenarios=scenarios
    )


@router.post("")
async def start(
    visit: ThisVisit, person: KnownPerson, name: Typed = "", game: Typed = "", closes: Typed = ""
) -> Response:
    organising.check_may_start(person, is_operator=is_operator(visit.request, visit.services))
    club, wanted = visit.services.club, str((await visit.request.form()).get(f"scenario-{game}", ""))
    scenario = await shelves.chosen_for(club, person, game, wanted) if wanted else None
    league = await organising.start(club, person, name, game, dates.end_of(_date(closes)), scenario)
    return visit.go_to(f"/club/leagues/{league.id}")


@router.get("/{league_id}")
async def league_page(visit: ThisVisit, league: TheLeague) -> Response:
    organises = organising.may_organise(league, visit.person)
    members = await joining.every_member(visit.services.club) if organises else []
    return visit.page(
        "club/leagues/page.html",
        league=league,
        scenario=league.scenario and await shelves.look_up(visit.services.club, league.scenario["id"]),
        organises=organises,
        is_member=joining.belongs(visit.person),
        outside=[one for one in members if (entry := league.entry_of(one.id)) is None or entry.withdrawn],
        closes=dates.local(league.closes_at).date(),
    )


@router.post("/{league_id}")
async def change(
    visit: ThisVisit, person: KnownPerson, league: TheLeague, name: Typed = "", closes: Typed = ""
) -> Response:
    organising.check_organiser(league, person)
    moved = _date(closes) != dates.local(league.closes_at).date()
    await organising.change(
        visit.services.club, person, league.id, name, dates.end_of(_date(closes)) if moved else None
    )
    return visit.refresh()


@router.post("/{league_id}/delete")
async def delete(visit: ThisVisit, person: KnownPerson, league_id: AnId) -> Response:
    await organising.delete(visit.services.club, person, league_id)
    return visit.go_to("/club")


@router.get("/{league_id}/{sheet}.csv")
async def download(visit: ThisVisit, league: TheLeague, sheet: Literal["table", "games"]) -> Response:
    written = spreadsheet.standings_csv if sheet == "table" else spreadsheet.games_csv
    headers = saved_as(f"league-{sheet}.csv")
    return Response(written(league, visit.language), media_type="text/csv", headers=headers)


@router.post("/{league_id}/enter")
async def enter(visit: ThisVisit, person: KnownPerson, league_id: AnId, member: SomeoneElse = "") -> Response:
    club = visit.services.club
    await playing.enter(
        club, person, league_id, await joining.member_with_id(club, member) if member else person
    )
    return visit.refresh()


@router.post("/{league_id}/withdraw")
async def withdraw(
    visit: ThisVisit, person: KnownPerson, league_id: AnId, member: SomeoneElse = ""
) -> Response:
    await playing.withdraw(visit.services.club, person, league_id, member or person.id)
    return visit.refresh()


@router.get("/{league_id}/games/{first}/{second}")
async def one_game(visit: ThisVisit, league: TheLeague, first: Entrant, second: Entrant) -> Response:
    if (game := league.games.get((first, second))) is None:
        raise NotFound(msg("The league has no such game."))
    organises = organising.may_organise(league, visit.person)
    return visit.page("club/leagues/game.html", league=league, game=game, organises=organises)


@router.post("/{league_id}/games/{first}/{second}")
async def play(
    visit: ThisVisit,
    person: KnownPerson,
    league_id: AnId,
    first: Entrant,
    second: Entrant,
    pace: Annotated[Literal["live", "days"], Form()] = "days",
) -> Response:
    form = await visit.request.form()
    clock = {"pace": pace, "seconds": read_number(form, "seconds", 120), "days": read_number(form, "days", 3)}
    match = await playing.play(visit.services.club, person, league_id, (first, second), clock)
    return visit.go_to(f"/tables/{match.id}")


@router.post("/{league_id}/games/{first}/{second}/correction")
async def correct(
    visit: ThisVisit,
    person: KnownPerson,
    league_id: AnId,
    first: Entrant,
    second: Entrant,
    ruling: Annotated[organising.Ruling, Form()],
    note: Typed = "",
) -> Response:
    await organising.correct(visit.services.club, person, league_id, (first, second), ruling, note)
    return visit.go_to(f"/club/leagues/{league_id}")


def _date(typed: str) -> date:
    try:
        day = date.fromisoformat(typed.strip())
    except ValueError:
        raise Invalid(msg("Choose the last day, or type it as year-month-day.")) from None
    # Far outside any league's span, so refused as such, but within what every system can turn into a time.
    return min(max(day, date(2000, 1, 1)), date(2999, 1, 1))
