"""Games and guests."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.demo_days import moderation
from app.http.dependencies import KnownPerson, TheServices, address_of
from app.languages import READER
from app.matches.match import Status
from app.matches.options import option_fields
from app.people.typed_text import Mistyped
from app.store.queries import matches as stored
from games.kit.model import Model
from games.registry import GAMES

router = APIRouter(tags=["Games and guests"])


class SeatRange(BaseModel):
    min: int
    max: int


class GameListing(BaseModel):
    id: str
    title: str
    seats: SeatRange
    options: dict[str, Any]


class Naming(Model):
    name: str | None = None


class NewGuest(BaseModel):
    id: str
    name: str
    token: str


class MatchListing(BaseModel):
    id: str
    game: str
    status: Status


class Named(BaseModel):
    id: str
    name: str


class Me(Named):
    matches: list[MatchListing]


@router.get("/games")
async def list_games() -> list[GameListing]:
    """Each option is described in JSON Schema."""
    return [
        GameListing(
            id=game.about.id,
            title=READER.get()(game.about.title),
            seats=SeatRange(min=game.about.seats[0], max=game.about.seats[-1]),
            options=option_fields(game, READER.get()),
        )
        for game in GAMES.values()
    ]


@router.post("/guests")
async def become_a_guest(services: TheServices, request: Request, body: Naming | None = None) -> NewGuest:
    """Without a name, the server makes one up. The token is shown only this once."""
    services.rate_limiter.spend(None, address_of(request))
    with _naming_the_field():
        person, token = await moderation.new_person(
            services.demo_days, body.name if body else None, READER.get()
        )
    return NewGuest(id=person.id, name=READER.get()(person.name.shown), token=token)


@router.get("/me")
async def my_matches(services: TheServices, person: KnownPerson) -> Me:
    rows = await stored.of_person(services.database, person.id)
    return Me(
        id=person.id,
        name=READER.get()(person.name.shown),
        matches=[MatchListing.model_validate(dict(row)) for row in rows],
    )


@router.patch("/me")
async def change_my_name(services: TheServices, person: KnownPerson, body: Naming) -> Named:
    with _naming_the_field():
        renamed = await moderation.rename(services.demo_days, person, body.name or "", READER.get())
    return Named(id=renamed.id, name=READER.get()(renamed.name.shown))


@contextmanager
def _naming_the_field() -> Iterator[None]:
    """A page shows the sentence alone, but a program is told which field it is about."""
    try:
        yield
    except Mistyped as error:
        raise error.inside("name") from None
