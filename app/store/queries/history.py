"""Queries about finished games. None reads more as a history grows, unless it is filtered."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, Select, and_, exists, func, select

from app.store.database import Database
from app.store.schema import challenges, leagues, matches, people, ratings, results, tallies

COMPUTER = "computer"  # as an opponent
_OTHER = results.alias("other")
_NAME = (people.c.name, people.c.name_id, people.c.kept_name)


def _another_seat(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    return exists().where(
        _OTHER.c.match_id == results.c.match_id, _OTHER.c.seat != results.c.seat, *conditions
    )


def _page(
    query: Select[*tuple[Any, ...]], until: float | None, skip: int, most: int
) -> Select[*tuple[Any, ...]]:
    query = query if until is None else query.where(results.c.ended_at <= until)
    return query.order_by(results.c.ended_at.desc(), results.c.match_id).offset(skip).limit(most)


async def of_person(
    database: Database,
    person_id: str,
    until: float | None,
    skip: int,
    most: int,
    *,
    game: str = "",
    opponent: str = "",
    result: str = "",
) -> list[RowMapping]:
    """Each game's id and end, newest first."""
    own = _OTHER.c.person_id == person_id
    query = select(results.c.match_id, results.c.ended_at).where(
        results.c.person_id == person_id, ~_another_seat(own, _OTHER.c.seat < results.c.seat)
    )
    header = exists().where(matches.c.id == results.c.match_id)
    if game:
        query = query.where(header.where(matches.c.game == game))
    if opponent:
        theirs = _OTHER.c.person_id.is_(None) if opponent == COMPUTER else _OTHER.c.person_id == opponent
        query = query.where(_another_seat(theirs))
    if result:
        query = query.where(results.c.result == result, ~_another_seat(own), header.where(~matches.c.void))
    return await database.rows(_page(query, until, skip, most))


async def of_the_club(
    database: Database, until: float | None, skip: int, most: int, among: int | None = None
) -> list[RowMapping]:
    """Those with a result that a member played against another person. Each is found by its first member.

    `among` is how many of the newest results to look through, since most may be games against the computer.
    """

    def is_member(person_id: ColumnElement[str]) -> ColumnElement[bool]:
        # As a value, so that the database starts from the newest results and not from the members.
        key = select(people.c.key_hash).where(people.c.id == person_id).correlate_except(people)
        return key.scalar_subquery().is_not(None)

    query = select(results.c.match_id, results.c.ended_at).where(
        results.c.result.is_not(None),
        is_member(results.c.person_id),
        _another_seat(_OTHER.c.person_id != results.c.person_id),
        ~_another_seat(_OTHER.c.seat < results.c.seat, is_member(_OTHER.c.person_id)),
    )
    if among:
        oldest = select(_OTHER.c.ended_at).order_by(_OTHER.c.ended_at.desc()).offset(among).limit(1)
        query = query.where(results.c.ended_at >= func.coalesce(oldest.scalar_subquery(), 0))
    return await database.rows(_page(query, until, skip, most))


async def seats_at(database: Database, match_ids: Collection[str]) -> list[RowMapping]:
    """Every seat's result, with its player, its rating and its match."""
    rated = and_(ratings.c.match_id == results.c.match_id, ratings.c.person_id == results.c.person_id)
    query = (
        select(
            results,
            *_NAME,
            *(ratings.c[name] for name in ("rating", "change", "games")),
            *(matches.c[name] for name in ("game", "listed", "rated", "void")),
            leagues.c.id.label("league_id"),
            leagues.c.name.label("league_name"),
        )
        .select_from(results.join(matches))
        .outerjoin(people, people.c.id == results.c.person_id)
        .outerjoin(ratings, rated)
        .outerjoin(challenges, challenges.c.match_id == results.c.match_id)
        .outerjoin(leagues, leagues.c.id == challenges.c.league_id)
        .where(results.c.match_id.in_(match_ids))
    )
    return await database.rows(query.order_by(results.c.seat))


async def tallies_between(database: Database, person_id: str, opponent_id: str) -> list[RowMapping]:
    return await database.rows(select(tallies).filter_by(person_id=person_id, opponent_id=opponent_id))


async def opponents_of(database: Database, person_id: str, most: int) -> list[RowMapping]:
    """The most often met first."""
    games = func.sum(tallies.c.won + tallies.c.drawn + tallies.c.lost)
    query = (
        select(people.c.id, *_NAME)
        .join(tallies, tallies.c.opponent_id == people.c.id)
        .where(tallies.c.person_id == person_id, people.c.id != person_id)
    )
    return await database.rows(
        query.group_by(people.c.id).having(games > 0).order_by(games.desc(), people.c.id).limit(most)
    )
