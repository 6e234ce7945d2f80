"""What members have played, and the ladders."""

from typing import Annotated
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from app.api.people import Named
from app.club import history, joining, owning
from app.club.history import Filters, PastGame, Tally
from app.http.dependencies import Anyone, KnownPerson, TheServices
from app.http.services import Services
from app.languages import READER
from app.matches.results import SeatResult
from app.people.person import Person
from app.refusals import NotFound
from games.kit.text import msg
from games.registry import GAMES

router = APIRouter(tags=["Histories and ladders"])


class Record(BaseModel):
    won: int
    drawn: int
    lost: int


class GameRecord(Record):
    rating: int | None
    provisional: bool | None


class MemberRecord(Named):
    games: dict[str, GameRecord]
    against_you: dict[str, Record] = Field(
        description="By game, for those that you have played each other at."
    )


class PastSeat(BaseModel):
    id: str | None = Field(description="Null for a computer.")
    name: str
    result: SeatResult | None
    place: int | None
    score: int | None
    rating: int | None = Field(description="After the game, if it was rated.")
    change: int | None


class PastMatch(BaseModel):
    id: str | None = Field(description="Null if it was unlisted and you did not play, since the id opens it.")
    game: str
    ended_at: float
    result: SeatResult | None = Field(
        description="Null if it had none, was voided, or they held several seats."
    )
    rated: bool
    void: bool
    league: str | None
    players: list[PastSeat]


class PastMatches(BaseModel):
    matches: list[PastMatch]
    next: str | None = Field(description="The path of the next page, or null after the last.")


class LadderLine(Named):
    place: int
    rating: int
    games: int
    provisional: bool


@router.get("/members")
async def list_members(services: TheServices, person: KnownPerson) -> list[Named]:
    joining.check_member(person)
    return [
        Named(id=one.id, name=READER.get()(one.name.shown))
        for one in await joining.every_member(services.club)
    ]


@router.get("/members/{name:path}/matches")
async def a_members_matches(
    services: TheServices, person: KnownPerson, name: str, filters: Annotated[Filters, Query()]
) -> PastMatches:
    """Newest first. For members."""
    joining.check_member(person)
    member = await joining.member_named(services.club, name)
    return await _page(services, person, member, filters, f"/members/{quote(name, safe='')}/matches")


@router.get("/members/{name:path}")
async def a_member(services: TheServices, person: KnownPerson, name: str) -> MemberRecord:
    """For members."""
    club = services.club
    joining.check_member(person)
    member = await joining.member_named(club, name)
    tallies, games = await history.tallies_of(club, member.id), {}
    for game, ladder in (await club.ladders.every()).items():
        rating = next((rung.rating for rung in ladder if rung.person_id == member.id), None)
        games[game] = GameRecord(
            **tallies.get(game, Tally())._asdict(),
            rating=rating.value if rating else None,
            provisional=rating.provisional if rating else None,
        )
    against = {} if member.id == person.id else await history.tallies_of(club, member.id, person.id)
    return MemberRecord(
        id=member.id,
        name=READER.get()(member.name.shown),
        games=games,
        against_you={game: Record(**tally._asdict()) for game, tally in against.items()},
    )


@router.get("/me/matches")
async def my_history(
    services: TheServices, person: KnownPerson, filters: Annotated[Filters, Query()]
) -> PastMatches:
    """Your finished games, newest first."""
    return await _page(services, person, person, filters, "/me/matches")


@router.get("/ladders/{game_id}")
async def a_ladder(services: TheServices, person: Anyone, game_id: str) -> list[LadderLine]:
    joining.check_not_guarded(services.club, person)
    if game_id not in GAMES:
        raise NotFound(msg("There is no such game."))
    return [
        LadderLine(
            id=rung.person_id,
            name=READER.get()(rung.name.shown),
            place=rung.place,
            rating=rung.rating.value,
            games=rung.rating.games,
            provisional=rung.rating.provisional,
        )
        for rung in (await services.club.ladders.every())[game_id]
    ]


@router.put("/matches/{match_id}/void", status_code=204)
async def void_a_game(services: TheServices, person: KnownPerson, match_id: str) -> None:
    """For owners. It then counts in no record, rating or league."""
    owning.check_owner(person)
    await owning.set_void(services.club, match_id, void=True)


@router.delete("/matches/{match_id}/void", status_code=204)
async def count_it_again(services: TheServices, person: KnownPerson, match_id: str) -> None:
    owning.check_owner(person)
    await owning.set_void(services.club, match_id, void=False)


async def _page(
    services: Services, reader: Person, subject: Person, filters: Filters, path: str
) -> PastMatches:
    page = history.as_seen_by(
        services.club, reader, await history.history_of(services.club, subject.id, filters)
    )
    query = urlencode(filters.model_dump(exclude_defaults=True) | {"before": page.next})
    return PastMatches(
        matches=[_past_match(game, reader, subject) for game in page.games],
        next=f"{services.settings.prefix}/api/v1{path}?{query}" if page.next else None,
    )


def _past_match(game: PastGame, reader: Person, subject: Person) -> PastMatch:
    players = [
        PastSeat.model_validate(
            player._asdict()
            | {"name": READER.get()(player.name.shown), "rating": player.rating and player.rating.value}
        )
        for player in game.players
    ]
    return PastMatch(
        id=game.id if game.opens_for(reader) else None,
        game=game.game,
        ended_at=game.ended_at,
        result=game.result_for(subject.id),
        rated=game.rated,
        void=game.void,
        league=game.league_id,
        players=players,
    )
