"""A database that freezes, goes silent or fills its disk."""

import asyncio
import resource
import time
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from sqlalchemy import text

from app.matches.clocks.due_work import SWEEP_SECONDS
from app.matches.clocks.timers import Timers
from app.sources import Sources
from app.store import database as store
from app.store.database import Database, Unavailable
from app.store.pubsub import CONNECTED, PubSub
from app.store.queries import notes
from tests.support.in_process import Sitting, step_type, worker
from tests.support.players import DUEL, HOP, sit_down
from tests.support.proxy import Proxy
from tests.support.servers import until
from tests.support.sources import ShiftedClock, fixed_sources

DEADLINE = 2
BEGAN, ENDED = "The database cannot be used", "The database works again"


@pytest.fixture
def short_deadline(monkeypatch):
    for module in ("database", "pubsub"):
        monkeypatch.setattr(f"app.store.{module}.DEADLINE_SECONDS", DEADLINE)


@pytest.fixture
def through_a_relay(postgres, tmp_path, short_deadline):
    """Runs a test with the relay, a worker behind it, and another worker that is connected directly."""

    async def run(test):
        url = postgres.new_database()
        here = Database(url.replace(f":{postgres.port}/", f":{relay.port}/"), tmp_path)
        there = Database(url, tmp_path)
        await there.migrate()
        try:
            await asyncio.wait_for(test(relay, here, there), 40)
        finally:
            await here.close()
            await there.close()

    relay = Proxy(postgres)
    yield lambda test: asyncio.run(run(test))
    relay.close()


@asynccontextmanager
async def given_up_in_time():
    async with asyncio.timeout(DEADLINE + 3):
        with pytest.raises(Unavailable, match="did not answer"):
            yield


async def comes_true(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.02)


async def table_about_to_time_out(database, clock):
    """Its first player has a second left. Also gives the types of the steps that are stored from now on."""
    matches = worker(database, fixed_sources(clock))
    table, timers, steps = await Sitting.at(matches, position=DUEL, pace="live"), Timers(matches), []
    matches.feed.committed.subscribe(lambda match: steps.append(step_type(match.recent[-1])))
    clock.advance((await table.now()).table.timer.deadline - clock() - 1)
    timers.notice(await table.now())
    return table, steps


def test_silent_connections_cost_one_deadline_between_them(through_a_relay):
    async def test(relay, here, _):
        table = await Sitting.at(worker(here, Sources()), position=DUEL)
        await asyncio.gather(*(here.ping() for _ in range(store.POOL_SIZE)))
        relay.go_silent()
        async with given_up_in_time():
            await table.act(0, HOP)
        await table.act(0, HOP)
        assert await here.can_be_written()

    through_a_relay(test)


def test_waiting_for_the_pool_or_to_connect_has_the_deadline_and_is_logged_once(through_a_relay, caplog):
    async def test(relay, here, _):
        relay.swallows_answers = True
        async with asyncio.timeout(DEADLINE + 3):
            calls = (here.ping() for _ in range(store.POOL_SIZE * 4))
            assert set(map(type, await asyncio.gather(*calls, return_exceptions=True))) == {Unavailable}
        relay.cut()
        assert await here.can_be_written()
        assert (caplog.text.count(BEGAN), caplog.text.count(ENDED)) == (1, 1)

    through_a_relay(test)


def test_a_commit_that_is_never_answered_leaves_no_row_locked(through_a_relay):
    async def test(relay, here, there):
        async with given_up_in_time(), here.transaction() as connection:
            await connection.execute(text("INSERT INTO notes VALUES ('lunch', 'lost')"))
            relay.go_silent()
        assert await notes.first(there, "lunch", "kept") == "kept"

    through_a_relay(test)


def test_a_lock_and_a_long_job_may_outlast_the_deadline(through_a_relay):
    async def test(_, here, there):
        order = []

        async def wait_for_the_lock():
            async with there.alone("event"):
                order.append("second")

        async with here.alone("event"), here.long_job() as connection:
            waiting = asyncio.create_task(wait_for_the_lock())
            await connection.execute(text(f"SELECT pg_sleep({DEADLINE * 1.5})"))
            order.append("first")
        await waiting
        assert order == ["first", "second"]
        assert here.outages.cause is there.outages.cause is None

    through_a_relay(test)


@pytest.mark.parametrize("spoil", [Proxy.go_silent, Proxy.cut])
def test_a_holder_that_loses_its_connection_stops_and_the_lock_passes_on(through_a_relay, spoil):
    async def test(relay, here, there):
        async with given_up_in_time(), here.alone("event"):
            spoil(relay)
            await asyncio.Event().wait()
        async with there.alone("event"):
            assert await there.can_be_written()

    through_a_relay(test)


def test_a_silent_listener_connects_again(through_a_relay):
    async def test(relay, here, _):
        news = PubSub(here).listen()
        assert await anext(news) == CONNECTED
        relay.go_silent()
        assert await anext(news) == CONNECTED
        await news.aclose()

    through_a_relay(test)


def test_a_freeze_shorter_than_the_deadline_times_nobody_out(own_postgres, tmp_path):
    clock = ShiftedClock(tmp_path / "clock")

    async def test(database):
        await database.migrate()
        table, steps = await table_about_to_time_out(database, clock)
        with own_postgres.frozen():
            move = asyncio.create_task(table.act(0, HOP))
            await asyncio.sleep(3)
        await move
        await comes_true(lambda: "restart" in steps)
        assert sorted(steps) == ["move", "restart"]
        await comes_true(lambda: len(steps) > 2)  # and then the clock does run out
        assert (await table.now()).position.turn == 1
        await database.close()

    asyncio.run(test(Database(own_postgres.new_database(), tmp_path, clock)))


def test_a_server_tells_of_a_long_freeze_and_gives_the_time_back(own_postgres, start_server):
    server = start_server(own_postgres.new_database())
    match, host, _ = sit_down(server, position=DUEL, options={"pace": "live", "seconds": 10})
    before = host.frame(match)["seq"]
    with own_postgres.frozen():
        assert server.http.get("/healthz", timeout=5).status_code == 503
        until(lambda: BEGAN in server.output)
    until(lambda: host.frame(match)["seq"] > before)
    assert host.act(match, HOP).json()["seq"] == before + 2  # one restart, and the move
    assert server.http.get("/healthz").is_success
    assert (server.output.count(BEGAN), server.output.count(ENDED)) == (1, 1)


def test_a_server_with_no_room_to_write_says_so_rests_and_gives_the_time_back(start_server):
    def seconds_of_work():
        return sum(map(int, Path(f"/proc/{server.pid}/stat").read_text().split()[13:15])) / 100

    server = start_server()
    match, host, _ = sit_down(server, position=DUEL, options={"pace": "live", "seconds": 10})
    before = host.frame(match)["seq"]
    size = (server.settings["data_dir"] / "trestle.sqlite3-wal").stat().st_size
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    assert host.act(match, HOP).status_code == server.http.get("/healthz").status_code == 503
    server.advance(20)
    worked = seconds_of_work()
    time.sleep(2 * SWEEP_SECONDS)  # rest can only be measured over real time
    assert seconds_of_work() - worked < 1
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    until(lambda: host.frame(match)["seq"] > before)
    assert host.act(match, HOP).json()["seq"] == before + 2  # one restart, and the move
    assert server.http.get("/healthz").is_success
    assert (server.output.count(BEGAN), server.output.count(ENDED)) == (1, 1)
