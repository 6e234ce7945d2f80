"""Open seats and challenges."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictInt

from app.club import challenges, joining
from app.http.dependencies import Anyone, KnownPerson, TheServices, costing
from app.http.rate_limits import NEW_TABLES
from app.languages import READER
from app.matches.frames import Frame, frame
from app.matches.options import read_match_options
from games.kit.book.scenario import find_game
from games.kit.model import Model
from games.registry import GAMES

router = APIRouter(prefix="/challenges", tags=["Challenges"])


class NewChallenge(Model):
    game: str = Field(max_length=64)
    to: str | None = Field(default=None, description="A member's name. Left out, it is an open seat.")
    seats: StrictInt | None = None
    options: dict[str, Any] | None = Field(default=None, description="As for `POST /matches`.")


class ChallengeListing(BaseModel):
    id: str = Field(description="Its match's.")
    game: str
    by: str
    to: str | None
    until: float
    declined: bool
    options: dict[str, Any]


@router.get("")
async def list_challenges(services: TheServices, person: Anyone) -> list[ChallengeListing]:
    """The open seats, and the challenges to you and from you."""
    joining.check_not_guarded(services.club, person)
    language = READER.get()
    return [
        ChallengeListing(
            id=one.match.id,
            game=one.match.game.about.id,
            by=language(one.match.names[min(one.match.people)]),
            to=one.to and language(one.to.shown),
            until=one.until,
            declined=one.match.status == "over",
            options=frame(one.match, None, language).options,
        )
        for one in await challenges.open_for(services.club, person)
    ]


@router.post("", dependencies=costing(NEW_TABLES))
async def offer_a_game(services: TheServices, person: KnownPerson, body: NewChallenge) -> Frame:
    """It lapses after 15 minutes with a live clock, a day with none, and a week at days a turn."""
    club, game = services.club, find_game(GAMES, body.game)
    if body.to is not None:
        joining.check_member(person)
    to = None if body.to is None else await joining.member_named(club, body.to)
    match = await challenges.offer(
        club, person, game, read_match_options(game, body.seats, body.options or {}), to
    )
    return frame(match, match.seat_of(person), READER.get())


@router.post("/{match_id}/accept")
async def accept_a_challenge(services: TheServices, person: KnownPerson, match_id: str) -> Frame:
    match = await challenges.accept(services.club, person, match_id)
    return frame(match, match.seat_of(person), READER.get())


@router.delete("/{match_id}", status_code=204)
async def decline_or_withdraw(services: TheServices, person: KnownPerson, match_id: str) -> None:
    await challenges.turn_down(services.club, person, match_id)
