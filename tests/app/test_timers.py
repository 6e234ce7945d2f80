import asyncio
import time

import pytest

from app.matches.guests import welcome
from app.matches.records import record, verify
from app.matches.seating import join, open_table, read_terms
from app.matches.submit import submit
from app.matches.sweeping import sweep
from app.matches.tables import Tables
from app.matches.timers import Timers
from games.registry import GAMES
from tests.games.cannonbelles.fields import field
from tests.support.players import RESIGN

GAME = GAMES["cannonbelles"]
MELEE = field(a01=[10, 30], a02=[10, 28], b01=[10, 31.5])


@pytest.fixture
def later(monkeypatch):
    """Moves the server's clock on."""
    real, skipped = time.time, []
    monkeypatch.setattr(time, "time", lambda: real() + sum(skipped))
    return skipped.append


async def started(database):
    tables, (host, _), (friend, _) = Tables(database, 0), await welcome(database), await welcome(database)
    match = await open_table(tables, host, GAME, read_terms(GAME, 2, {}, MELEE), {})
    return tables, await join(tables, match.id, friend, match.invite)


def test_the_deadline_holds_through_a_turn_and_starts_again_with_the_next(with_database, later):
    async def test(database):
        tables, match = await started(database)
        assert match.table.timer.deadline == match.recent[-1].at + 120
        later(50)
        moved = await submit(
            tables, match.id, 0, {"type": "move", "to": {"a01": [10, 20]}}, match.turn_key(0), "a"
        )
        assert moved.table.timer == match.table.timer
        ended = await submit(tables, match.id, 0, {"type": "end"}, moved.turn_key(0), "b")
        assert (ended.table.timer.seat, ended.table.timer.deadline) == (1, ended.recent[-1].at + 120)

    with_database(test)


def test_a_deadline_fires_once_with_nobody_connected_and_the_server_picks_the_losses(with_database, later):
    async def test(database):
        tables, match = await started(database)
        later(121)
        sweeps, passed = [], asyncio.Event()
        for worker in (tables, Tables(database, 0)):
            worker.listeners += [Timers(worker).notice, lambda now: now.position.turn == 1 and passed.set()]
            sweeps.append(asyncio.create_task(sweep(worker)))
        await asyncio.wait_for(passed.wait(), 20)
        over = await submit(tables, match.id, 1, RESIGN, None, "r")
        for task in sweeps:
            task.cancel()
        history = await tables.history(over, match.seq)
        assert [entry.action["type"] for entry in history] == ["end", "losses", "resign"]
        assert history[0].events[0].kind == "time" and over.table.timer is None
        assert verify(record(over, await tables.history(over)).as_json()).endswith("steps are right.")

    with_database(test)


def test_time_that_the_server_was_down_is_given_back(with_database, later):
    async def test(database):
        _, match = await started(database)
        later(3600)
        restarted = Tables(database, 0)
        await Timers(restarted).give_back_downtime()
        resumed = await restarted.current(match.id)
        assert resumed.position == match.position
        assert resumed.table.timer.deadline == pytest.approx(time.time() + 120, abs=10)

    with_database(test)
