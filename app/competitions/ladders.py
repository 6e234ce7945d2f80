"""A ladder for each game.

Ratings are never added to. They are worked out again from the results since some moment, which is usually the
end of the latest game. Doing that twice changes nothing, so no crash or second worker can count a game twice.
"""

import asyncio
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from app.competitions.ratings import PROVISIONAL_BELOW, Skill, after_a_game
from app.people.names import Name, usual_name_in_row
from app.store.database import Database
from app.store.queries import ratings as stored
from games.registry import GAMES

Row = Mapping[Any, Any]


class Rating(NamedTuple):
    value: int
    games: int

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_BELOW


class Rung(NamedTuple):
    place: int
    person_id: str
    name: Name
    rating: Rating


class Ladders:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def every(self) -> dict[str, list[Rung]]:
        await self.settle()
        ladders: dict[str, list[Rung]] = {game: [] for game in GAMES}
        for row in await stored.rungs(self._database):
            above = ladders.get(row["game"], [])
            place = above[-1].place if above and above[-1].rating.value == row["rating"] else len(above) + 1
            above.append(
                Rung(place, row["person_id"], usual_name_in_row(row), Rating(row["rating"], row["games"]))
            )
        return ladders

    async def course_of(self, person_id: str, game: str, most: int) -> list[tuple[float, Rating]]:
        """Their latest ratings, oldest first, each with its time."""
        rows = await stored.latest(self._database, game, person_id, most)
        return [(row["ended_at"], Rating(row["rating"], row["games"])) for row in reversed(rows)]

    async def rebuild(self) -> None:
        await stored.ask_to_recount_all(self._database, GAMES)
        await self.settle()

    async def settle(self) -> None:
        """Takes in every result that has been committed. Whoever reads a rating calls this first."""
        if not await stored.recounts_due(self._database):
            return
        async with self._database.alone("ladders"):
            due = await stored.recounts_due(self._database)
            for game in {row["game"] for row in due}:
                await self._recount(game, [row for row in due if row["game"] == game])

    async def _recount(self, game: str, due: Sequence[Row]) -> None:
        database, since = self._database, min(row["since"] for row in due)
        results = await stored.rated_results(database, game, since)
        people = {row["person_id"] for row in results} | await stored.rated_since(database, game, since)
        newest: dict[str, Row | None] = {
            person: next(iter(await stored.latest(database, game, person, 1, before=since)), None)
            for person in people
        }
        rows = await asyncio.to_thread(_rated, game, results, newest)
        newest |= {row["person_id"]: row for row in rows}
        await stored.replace(database, game, since, rows, newest, [row["id"] for row in due])


def _rated(game: str, results: Sequence[Row], before: Mapping[str, Row | None]) -> list[Row]:
    skills = {
        person: Skill(row["mu"], row["sigma"], row["games"]) if row else Skill()
        for person, row in before.items()
    }
    rows: list[Row] = []
    for _, same_match in groupby(results, key=lambda row: row["match_id"]):
        seats = list(same_match)
        after = after_a_game([skills[seat["person_id"]] for seat in seats], [seat["place"] for seat in seats])
        for seat, skill in zip(seats, after, strict=True):
            person = seat["person_id"]
            figures = {
                "rating": skill.rating,
                "change": skill.rating - skills[person].rating,
                **skill._asdict(),
            }
            rows.append(
                {
                    "match_id": seat["match_id"],
                    "person_id": person,
                    "game": game,
                    "ended_at": seat["ended_at"],
                    **figures,
                }
            )
            skills[person] = skill
    return rows
