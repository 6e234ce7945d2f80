"""Games and guests."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel

from app import moderation
from app.http.dependencies import KnownGuest, TheServer, address_of
from app.matches.match import Status
from app.people.person import Guest
from app.store import matches as stored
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


class Me(BaseModel):
    id: str
    name: str
    matches: list[MatchListing]


@router.get("/games")
async def list_games() -> list[GameListing]:
    """Each option is described in JSON Schema."""
    return [
        GameListing(
            id=game.about.id,
            title=game.about.title,
            seats=SeatRange(min=game.about.seats[0], max=game.about.seats[-1]),
            options=game.options.json_schema()["properties"],
        )
        for game in GAMES.values()
    ]


@router.post("/guests")
async def become_a_guest(server: TheServer, request: Request, body: Naming | None = None) -> NewGuest:
    """Without a name, the server makes one up. The token is shown only this once."""
    server.pace.spend(None, address_of(request))
    guest, token = await moderation.new_guest(server, body.name if body else None)
    return NewGuest(id=guest.id, name=guest.name, token=token)


@router.get("/me")
async def my_matches(server: TheServer, guest: KnownGuest) -> Me:
    rows = await stored.of_guest(server.tables.database, guest.id)
    return Me(id=guest.id, name=guest.name, matches=[MatchListing.model_validate(dict(row)) for row in rows])


@router.patch("/me")
async def change_my_name(server: TheServer, guest: KnownGuest, body: Naming) -> Guest:
    return await moderation.rename(server, guest, body.name or "")
