"""Finished games, as a person's history and as the club's results."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from app.club.club import Club
from app.club.joining import is_guarded
from app.competitions.ladders import Rating
from app.matches.results import SeatResult
from app.people.names import Name, computer_name, stand_in_name, usual_name_in_row
from app.people.person import Person
from app.store.queries import history as stored

ON_A_PAGE = 20
MOST_OPPONENTS = 100
RECENT = 1000  # seats' results
Row = Mapping[Any, Any]


class Paging(BaseModel):
    # When the last game given ended, and how many of that very time were given. Its id would open its table.
    before: str = Field(
        default="",
        pattern=r"^(\d{1,12}(\.\d{1,20})?_\d{1,6})?$",
        description="As in an earlier page's `next`.",
    )


class Filters(Paging):
    game: str = Field(default="", pattern=r"^[\w-]{0,64}$")
    opponent: str = Field(
        default="", pattern=r"^[0-9a-z]{0,32}$", description="A person's id, or `computer`."
    )
    result: SeatResult | Literal[""] = ""


class PastPlayer(NamedTuple):
    id: str | None  # None for a computer
    name: Name
    member: bool
    result: SeatResult | None
    place: int | None
    score: int | None
    rating: Rating | None  # afterwards
    change: int | None


class PastGame(NamedTuple):
    id: str
    game: str
    ended_at: float
    cause: str
    listed: bool
    rated: bool
    void: bool
    league_id: str | None
    league_name: str | None
    players: tuple[PastPlayer, ...]

    def seats_of(self, person_id: str) -> list[PastPlayer]:
        return [player for player in self.players if player.id == person_id]

    def result_for(self, person_id: str) -> SeatResult | None:
        """None too for someone who held several seats, or if it has been voided."""
        own = self.seats_of(person_id)
        return own[0].result if len(own) == 1 and not self.void else None

    def opens_for(self, reader: Person | None) -> bool:
        """To anyone else, an unlisted game is only a result."""
        return self.listed or (
            reader is not None and (reader.role == "owner" or bool(self.seats_of(reader.id)))
        )


class Page(NamedTuple):
    games: list[PastGame]
    next: str  # empty on the last


class Tally(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


async def history_of(club: Club, person_id: str, filters: Filters, most: int = ON_A_PAGE) -> Page:
    wanted = filters.model_dump(include={"game", "opponent", "result"})
    rows = await stored.of_person(club.database, person_id, *_start(filters), most + 1, **wanted)
    return await _page(club, rows, filters, most)


async def club_results(club: Club, paging: Paging, most: int = ON_A_PAGE) -> Page:
    return await _page(club, await stored.of_the_club(club.database, *_start(paging), most + 1), paging, most)


async def recent_results(club: Club, most: int) -> list[PastGame]:
    rows = await stored.of_the_club(club.database, None, 0, most, among=RECENT)
    return await past_games(club, [row["match_id"] for row in rows])


def name_for(club: Club, reader: Person | None, person_id: str | None, name: Name) -> Name:
    """A demo day's guest, who may be shown only made-up names, may have played a member there."""
    guarded = is_guarded(club, reader)
    return stand_in_name(person_id, name) if guarded and person_id else name


def as_seen_by(club: Club, reader: Person | None, page: Page) -> Page:
    def seen(game: PastGame) -> PastGame:
        players = (one._replace(name=name_for(club, reader, one.id, one.name)) for one in game.players)
        return game._replace(players=tuple(players))

    return page._replace(games=list(map(seen, page.games)))


async def past_games(club: Club, match_ids: Sequence[str]) -> list[PastGame]:
    if not match_ids:
        return []
    await club.ladders.settle()
    seats: dict[str, list[Row]] = defaultdict(list)
    for row in await stored.seats_at(club.database, match_ids):
        seats[row["match_id"]].append(row)
    return [_past_game(seats[match_id]) for match_id in match_ids if match_id in seats]


async def tallies_of(club: Club, person_id: str, opponent_id: str | None = None) -> dict[str, Tally]:
    """By game. Against one opponent, a win is any game in which the person was placed above them."""
    rows = await stored.tallies_between(club.database, person_id, opponent_id or person_id)
    found = {row["game"]: Tally(row["won"], row["drawn"], row["lost"]) for row in rows}
    return {game: tally for game, tally in found.items() if tally.played}


def total_of(tallies: Mapping[str, Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies.values(), strict=True)))


async def opponents_of(club: Club, person_id: str) -> dict[str, Name]:
    rows = await stored.opponents_of(club.database, person_id, MOST_OPPONENTS)
    return {row["id"]: usual_name_in_row(row) for row in rows}


def _start(paging: Paging) -> tuple[float | None, int]:
    until, _, skip = paging.before.partition("_")
    return (float(until), int(skip)) if until else (None, 0)


async def _page(club: Club, rows: Sequence[Row], paging: Paging, most: int) -> Page:
    shown, following = rows[:most], ""
    if len(rows) > most:
        last, (until, skipped) = shown[-1]["ended_at"], _start(paging)
        given = sum(row["ended_at"] == last for row in shown) + (skipped if until == last else 0)
        following = f"{last!r}_{given}"
    return Page(await past_games(club, [row["match_id"] for row in shown]), following)


def _past_game(seats: Sequence[Row]) -> PastGame:
    shared = {name: seats[0][name] for name in PastGame._fields if name not in ("id", "players")}
    return PastGame(id=seats[0]["match_id"], players=tuple(map(_past_player, seats)), **shared)


def _past_player(row: Row) -> PastPlayer:
    return PastPlayer(
        id=row["person_id"],
        name=usual_name_in_row(row) if row["person_id"] else computer_name(row["computer"]),
        member=bool(row["kept_name"]),
        result=row["result"],
        place=row["place"],
        score=row["score"],
        rating=None if row["rating"] is None else Rating(row["rating"], row["games"]),
        change=row["change"],
    )
