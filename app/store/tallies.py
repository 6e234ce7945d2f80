"""Keeping what derives from results in step with them, inside the transaction that changes them."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from sqlalchemy import bindparam, func, insert, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.schema import matches, recounts, results

# Someone who held several seats, as on a shared device, has no one result, and so is left out.
# Rows are taken in one order, or two workers could deadlock.
_TALLY = text("""
    INSERT INTO tallies (person_id, opponent_id, game, won, drawn, lost)
    SELECT own.person_id, other.person_id, game,
        :sign * count(*) FILTER (
            WHERE own.place < other.place OR own.seat = other.seat AND own.result = 'won'),
        :sign * count(*) FILTER (
            WHERE own.place = other.place AND (own.seat <> other.seat OR own.result = 'drawn')),
        :sign * count(*) FILTER (
            WHERE own.place > other.place OR own.seat = other.seat AND own.result = 'lost')
    FROM matches JOIN results own ON own.match_id = id JOIN results other ON other.match_id = id
    WHERE id IN :ids AND NOT void AND own.result IS NOT NULL
        AND own.person_id IS NOT NULL AND other.person_id IS NOT NULL AND NOT EXISTS (
            SELECT 1 FROM results WHERE match_id = id AND (
                person_id = own.person_id AND seat <> own.seat
                OR person_id = other.person_id AND seat <> other.seat))
    GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (person_id, opponent_id, game) DO UPDATE SET
        won = tallies.won + excluded.won,
        drawn = tallies.drawn + excluded.drawn,
        lost = tallies.lost + excluded.lost
""").bindparams(bindparam("ids", expanding=True))
_RECOUNT = insert(recounts).from_select(
    ["game", "since"],
    select(matches.c.game, func.min(results.c.ended_at))
    .join(results)
    .where(matches.c.id.in_(bindparam("ids")), matches.c.rated)
    .group_by(matches.c.game),
)


async def count_in(connection: AsyncConnection, match_ids: Collection[str], sign: int = 1) -> None:
    await connection.execute(_TALLY, {"ids": list(match_ids), "sign": sign})


async def ask_for_recount(connection: AsyncConnection, match_ids: Collection[str]) -> None:
    await connection.execute(_RECOUNT, {"ids": list(match_ids)})


@asynccontextmanager
async def changing_results(connection: AsyncConnection, match_ids: Collection[str]) -> AsyncIterator[None]:
    """Inside it, these matches may be voided, deleted or given to someone else."""
    if not match_ids:
        yield
        return
    # Changes nothing, but locks their rows on either database.
    await connection.execute(update(matches).where(matches.c.id.in_(match_ids)).values(void=matches.c.void))
    await ask_for_recount(connection, match_ids)
    await count_in(connection, match_ids, sign=-1)
    yield
    await count_in(connection, match_ids)
