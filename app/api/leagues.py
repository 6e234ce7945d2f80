"""Leagues."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.club import joining
from app.club.leagues import organising, playing
from app.club.leagues.reading import every_league, find_league
from app.competitions.league import FixtureGame, League, State
from app.http.addresses import is_operator
from app.http.dependencies import AnId, Anyone, KnownPerson, TheServices
from app.http.parameters import Entrant
from app.languages import READER
from app.matches.frames import Frame, frame
from games.kit.model import Model

router = APIRouter(prefix="/leagues", tags=["Leagues"])


def _in_seconds(moment: float | datetime) -> float:
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() if isinstance(moment, datetime) else moment


Moment = Annotated[
    float | datetime,
    Field(description="In seconds since 1970, or as ISO 8601, which is in UTC unless it says otherwise."),
]


class NewLeague(Model):
    name: str
    game: str = Field(max_length=64)
    closes_at: Moment


class Changes(Model):
    name: str | None = None
    closes_at: Moment | None = None


class Entering(Model):
    member: str | None = Field(default=None, description="For the organiser: a name. Left out, the caller.")


class Pace(Model):
    pace: Literal["live", "days"] = "days"
    seconds: int = 120
    days: int = 3


class Correcting(Model):
    ruling: organising.Ruling = Field(description="Which seat wins. `as-played` removes a correction.")
    note: str = ""


class LeagueListing(BaseModel):
    id: str
    name: str
    game: str
    closes_at: float


class GameListing(BaseModel):
    entrants: tuple[int, int] = Field(
        description="By seat. They are `first` and `second` in the game's path."
    )
    players: list[str]
    state: State
    points: tuple[int, ...] = Field(description="By seat, once it is settled.")
    match: str | None
    note: str


class Fixture(BaseModel):
    players: list[str]
    games: list[GameListing] = Field(description="One, or two with the sides swapped.")


class LeagueLine(BaseModel):
    place: int
    entrant: int
    name: str
    played: int
    won: int
    drawn: int
    lost: int
    points: int
    withdrawn: bool


class WholeLeague(LeagueListing):
    status: Literal["open", "finishing", "final"]
    fixtures: list[Fixture]
    standings: list[LeagueLine]


@router.get("")
async def list_leagues(services: TheServices, person: Anyone) -> list[LeagueListing]:
    joining.check_not_guarded(services.club, person)
    return [LeagueListing.model_validate(dict(row)) for row in await every_league(services.club)]


@router.post("")
async def start_a_league(
    services: TheServices, request: Request, person: KnownPerson, body: NewLeague
) -> WholeLeague:
    """The caller organises it, and is not entered. It takes an owner or an organiser, or else a member at the
    computer of a server that nobody else can reach."""
    organising.check_may_start(person, is_operator=is_operator(request, services))
    return _whole(
        await organising.start(services.club, person, body.name, body.game, _in_seconds(body.closes_at))
    )


@router.get("/{league_id}")
async def a_league(services: TheServices, person: Anyone, league_id: AnId) -> WholeLeague:
    joining.check_not_guarded(services.club, person)
    return _whole(await find_league(services.club, league_id))


@router.patch("/{league_id}")
async def change_a_league(
    services: TheServices, person: KnownPerson, league_id: AnId, body: Changes
) -> WholeLeague:
    closes_at = None if body.closes_at is None else _in_seconds(body.closes_at)
    await organising.change(services.club, person, league_id, body.name, closes_at)
    return _whole(await find_league(services.club, league_id))


@router.delete("/{league_id}", status_code=204)
async def delete_a_league(services: TheServices, person: KnownPerson, league_id: AnId) -> None:
    """Its games stay, as ladder games."""
    await organising.delete(services.club, person, league_id)


@router.post("/{league_id}/entries")
async def enter_a_league(
    services: TheServices, person: KnownPerson, league_id: AnId, body: Entering | None = None
) -> WholeLeague:
    """For members, until the deadline."""
    club, name = services.club, body and body.member
    entering = await joining.member_named(club, name) if name and joining.check_member(person) else person
    await playing.enter(club, person, league_id, entering)
    return _whole(await find_league(club, league_id))


@router.delete("/{league_id}/entries")
async def withdraw(
    services: TheServices, person: KnownPerson, league_id: AnId, member: str = ""
) -> WholeLeague:
    """The organiser may name a `member`."""
    club = services.club
    leaving = await joining.member_named(club, member) if member and joining.check_member(person) else person
    joining.check_not_guarded(club, person)
    await playing.withdraw(club, person, league_id, leaving.id)
    return _whole(await find_league(club, league_id))


@router.post("/{league_id}/games/{first}/{second}")
async def play_a_game(
    services: TheServices,
    person: KnownPerson,
    league_id: AnId,
    first: Entrant,
    second: Entrant,
    body: Pace | None = None,
) -> Frame:
    """Invites your opponent, or accepts their invitation."""
    match = await playing.play(services.club, person, league_id, (first, second), (body or Pace()).as_json())
    return frame(match, match.seat_of(person), READER.get())


@router.put("/{league_id}/games/{first}/{second}/correction")
async def correct_a_result(
    services: TheServices,
    person: KnownPerson,
    league_id: AnId,
    first: Entrant,
    second: Entrant,
    body: Correcting,
) -> WholeLeague:
    """For the organiser. Everyone sees that it is a correction, and its note."""
    await organising.correct(services.club, person, league_id, (first, second), body.ruling, body.note)
    return _whole(await find_league(services.club, league_id))


def _whole(league: League) -> WholeLeague:
    names = {number: READER.get()(entrant.name.shown) for number, entrant in league.entrants.items()}

    def listing(game: FixtureGame) -> GameListing:
        players = [names[number] for number in game.entrants]
        return GameListing(
            entrants=game.entrants,
            players=players,
            state=game.state,
            points=game.points,
            match=game.table,
            note=game.note,
        )

    return WholeLeague(
        id=league.id,
        name=league.name,
        game=league.game,
        closes_at=league.closes_at,
        status="final" if league.is_final else "finishing" if league.closed else "open",
        fixtures=[
            Fixture(players=[names[number] for number in games[0].entrants], games=list(map(listing, games)))
            for games in league.fixtures
        ],
        standings=[
            LeagueLine(**vars(line), name=names[line.entrant], lost=line.lost, withdrawn=line.dropped_out)
            for line in league.standings
        ],
    )
