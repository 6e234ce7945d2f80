"""Writing matches. Appends that arrive together share one commit, and so one wait for the disk."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ARRAY, bindparam, delete, func, insert, make_url, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store import tallies
from app.store.database import Conflict, Database
from app.store.pubsub import NOTIFY, PubSub
from app.store.schema import challenges, matches, results, seats, steps

Row = Mapping[str, Any]


@dataclass(frozen=True)
class Append:
    """New steps of one match, and what must change with them."""

    match_id: str
    steps: Sequence[Row]
    header: Row | None = None  # for a new match
    challenge: Row | None = None  # likewise
    summary: Row | None = None
    people: Mapping[int, Sequence[str]] | None = None  # by seat
    results: Sequence[Row] = ()
    rated: bool = False
    news: Sequence[str] = ()  # the topics of the lists that it changes
    rematch_of: str | None = None  # a finished match whose pages should hear of this

    @property
    def only_steps(self) -> bool:
        return not (self.header or self.summary or self.rematch_of) and self.people is None


_Waiting = tuple[Append, asyncio.Future[None]]
_INSERT_STEPS = insert(steps)
_LEAVE_SEATS = update(seats).where(seats.c.match_id.in_(bindparam("ids"))).values(over=True)
# PostgreSQL's takes a list for each column, and tells the other workers in the same round trip.
_FROM_LISTS = select(*(func.unnest(bindparam(f"all_{one.name}", type_=ARRAY(one.type))) for one in steps.c))
_INSERT_AND_NOTIFY = NOTIFY.add_cte(insert(steps).from_select(list(steps.c), _FROM_LISTS).cte())
_COMPILED = _INSERT_AND_NOTIFY.compile(dialect=make_url("postgresql+asyncpg://").get_dialect()())
_SQL, _PARAMETERS = str(_COMPILED), list(_COMPILED.positiontup or ())
_CONSTANTS = {name: bind.value for bind, name in _COMPILED.bind_names.items()}


class Journal:
    def __init__(self, database: Database, pubsub: PubSub) -> None:
        self._database, self._pubsub = database, pubsub
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, append: Append) -> None:
        """Returns once it is committed. Raises Conflict or Unavailable."""
        committed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, committed))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        await asyncio.shield(committed)

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            # In one order on every worker, or two that write the same matches would deadlock.
            await self._commit(sorted(batch, key=lambda waiting: waiting[0].match_id))

    async def _commit(self, batch: list[_Waiting]) -> None:
        try:
            await self._write([append for append, _ in batch])
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                # One conflict must not fail the rest.
                for waiting in batch:
                    await self._commit([waiting])
            else:
                for _, committed in batch:
                    committed.set_exception(error)
        else:
            for _, committed in batch:
                committed.set_result(None)

    async def _write(self, appends: list[Append]) -> None:
        if self._database.shared and all(append.only_steps for append in appends):
            given = _CONSTANTS | self._as_lists(appends)
            await self._database.commit_directly(_SQL, *(given[name] for name in _PARAMETERS))
        else:
            await self._write_in_a_transaction(appends)

    async def _write_in_a_transaction(self, appends: list[Append]) -> None:
        async with self._database.transaction() as connection:
            if headers := [append.header for append in appends if append.header]:
                await connection.execute(insert(matches), headers)
            if challenged := [append.challenge for append in appends if append.challenge]:
                await connection.execute(insert(challenges), challenged)
            if self._database.shared:
                await connection.execute(_INSERT_AND_NOTIFY, self._as_lists(appends))
            else:
                await connection.execute(_INSERT_STEPS, [step for one in appends for step in one.steps])
            for append in appends:
                if append.summary:
                    await connection.execute(
                        update(matches).where(matches.c.id == append.match_id), append.summary
                    )
                if append.people is not None:
                    await connection.execute(delete(seats).where(seats.c.match_id == append.match_id))
                    held = [(seat, person) for seat, people in append.people.items() for person in people]
                    for seat, person in held:
                        await connection.execute(
                            insert(seats).values(match_id=append.match_id, seat=seat, person_id=person)
                        )
            await _finish(
                connection, [one for one in appends if one.summary and one.summary["status"] == "over"]
            )
            await self._pubsub.send_with(
                connection, "rematch", [one.rematch_of for one in appends if one.rematch_of]
            )

    def _as_lists(self, appends: list[Append]) -> dict[str, list[Any]]:
        rows = [step for append in appends for step in append.steps]
        moved = self._pubsub.notice("steps", [append.match_id for append in appends])
        touched = self._pubsub.notice("pages", [topic for append in appends for topic in append.news])
        columns = {f"all_{name}": [row[name] for row in rows] for name in rows[0]}
        return columns | {"payloads": moved["payloads"] + touched["payloads"]}


async def _finish(connection: AsyncConnection, ended: list[Append]) -> None:
    if ended:
        await connection.execute(_LEAVE_SEATS, {"ids": [append.match_id for append in ended]})
    if rows := [row for append in ended for row in append.results]:
        await connection.execute(insert(results), rows)
        await tallies.count_in(connection, [append.match_id for append in ended])
    if rated := [append.match_id for append in ended if append.rated and append.results]:
        await tallies.ask_for_recount(connection, rated)
