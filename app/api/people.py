"""Games and guests."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.club import invitations
from app.demo_days import moderation
from app.http.addresses import address_of
from app.http.dependencies import KnownPerson, TheServices, spend_at_address
from app.http.rate_limits import NEW_GUESTS, NEW_VISITORS
from app.languages import READER
from app.matches.match import Status
from app.matches.options import option_fields, rule_fields
from app.people.codes import Guesser, tidy_code
from app.people.links import find_link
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
    rules: dict[str, Any] = Field(description="The JSON Schema of the option `rules`: its house rules.")


class Naming(Model):
    name: str | None = None


class Arriving(Naming):
    invite: str = Field(
        default="",
        max_length=64,
        description="A table's invite or code, a demo day's code, or an owner's invitation.",
    )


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
    member: bool
    role: str | None = Field(description="`owner`, `organiser` or null.")
    notice: str | None = Field(description="`new-key` or `way-back`, once an owner has issued one for you.")


@router.get("/games")
async def list_games() -> list[GameListing]:
    """Each option is described in JSON Schema."""
    return [
        GameListing(
            id=game.about.id,
            title=READER.get()(game.about.title),
            seats=SeatRange(min=game.about.seats[0], max=game.about.seats[-1]),
            options=option_fields(game, READER.get()),
            rules={
                "type": "object",
                "additionalProperties": False,
                "properties": rule_fields(game, READER.get()),
            },
        )
        for game in GAMES.values()
    ]


@router.post("/guests")
async def become_a_guest(services: TheServices, request: Request, body: Arriving | None = None) -> NewGuest:
    """Without a name, the server makes one up. The token is shown only this once."""
    club, body = services.club, body or Arriving()
    services.rate_limiter.spend(None, address_of(request))
    from_an_owner = body.invite and await find_link(club.database, "invitation", body.invite, club.clock())
    if not from_an_owner and not club.lets_in(None):
        club.check_door(None, invited=bool(body.invite))
        await invitations.check_invite(club, Guesser(club.limits, None, address_of(request)), body.invite)
    at_a_day = tidy_code(body.invite) in services.demo_days.days
    await spend_at_address(request, services, NEW_VISITORS if at_a_day else NEW_GUESTS)
    with naming_the_field():
        person, token = await moderation.new_person(services.demo_days, body.name, READER.get())
    if from_an_owner:
        await invitations.vouch_for(club, person, body.invite)
    return NewGuest(id=person.id, name=READER.get()(person.name.shown), token=token)


@router.get("/me")
async def my_matches(services: TheServices, person: KnownPerson) -> Me:
    rows = await stored.of_person(services.database, person.id)
    return Me(
        id=person.id,
        name=READER.get()(person.name.shown),
        matches=[MatchListing.model_validate(dict(row)) for row in rows],
        member=person.member,
        role=person.role or None,
        notice=person.notice or None,
    )


@router.patch("/me")
async def change_my_name(services: TheServices, person: KnownPerson, body: Naming) -> Named:
    with naming_the_field():
        renamed = await moderation.rename(services.demo_days, person, body.name or "", READER.get())
    return Named(id=renamed.id, name=READER.get()(renamed.name.shown))


@contextmanager
def naming_the_field() -> Iterator[None]:
    """A page shows the sentence alone, but a program is told which field it is about."""
    try:
        yield
    except Mistyped as error:
        raise error.inside("name") from None
