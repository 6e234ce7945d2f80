"""The club's pages over a short history and a long one. Run as `python -m bench.club`."""

import asyncio
import random
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from sqlalchemy import insert, text

from app.competitions.ladders import Ladders
from app.store.database import Database
from app.store.schema import matches, results, seats
from app.store.tallies import count_in
from games.registry import GAMES
from tests.support import programs
from tests.support.club import member
from tests.support.players import Player
from tests.support.postgres import Postgres
from tests.support.servers import Server

MEMBERS, AT_ONCE, REQUESTS = 20, 500, 60
UNUSED = {"terms": "{}", "secret": "", "listed": False, "hinted": "", "alerted": 0, "computers": 0}


async def write_history(server: Server, people: list[Player], games: int) -> None:
    """Rated games for two, without their steps, which these pages never read."""
    database, chance = Database(server.database_url, server.settings["data_dir"]), random.Random(1)
    for first in range(0, games, AT_ONCE):
        headers, held, placed = [], [], []
        for number in range(first, first + AT_ONCE):
            match, at = f"{number:016x}", 1.7e9 + 60 * number
            header = {"id": match, "invite": match, "game": chance.choice(list(GAMES)), "created_at": at}
            headers.append(UNUSED | header | {"status": "over", "rated": True})
            for seat, person in enumerate(chance.sample(people, 2)):
                key = {"match_id": match, "seat": seat, "person_id": person.id}
                held.append(key | {"over": True})
                placed.append(
                    key
                    | {
                        "result": ("won", "lost")[seat],
                        "place": seat + 1,
                        "cause": "resignation",
                        "ended_at": at,
                    }
                )
        async with database.long_job() as connection:
            for table, rows in ((matches, headers), (seats, held), (results, placed)):
                await connection.execute(insert(table), rows)
            await count_in(connection, [header["id"] for header in headers])
    if database.shared:
        await database.write(text("ANALYZE"))  # as autovacuum would have done long since
    await Ladders(database).rebuild()
    if database.shared:
        await database.write(text("ANALYZE"))
    await database.close()


def club_with(folder: str, url: str | None, games: int) -> tuple[Server, list[Player]]:
    """Beside its history, it has a league, an open seat, and three tables that wait for the first member."""
    server = Server(Path(folder), url, installed=True, backups=0)
    people = [member(server) for _ in range(MEMBERS)]
    server.stop()
    asyncio.run(write_history(server, people, games // 2))
    server.start()
    league = (
        people[0].post("/leagues", name="Winter", game="stampede", closes_at=time.time() + 10**6).json()["id"]
    )
    for person in people[:6]:
        person.post(f"/leagues/{league}/entries").raise_for_status()
    for friend in people[1:4]:
        friend.join(people[0].open("aussie-chess")).raise_for_status()
    people[5].post("/challenges", game="squig-hunt").raise_for_status()
    return server, people


def compare(store: str, urls: list[str | None]) -> None:
    with ExitStack() as running:
        clubs = []
        for url, size in zip(urls, (100_000, 1_000), strict=True):
            server, people = club_with(running.enter_context(tempfile.TemporaryDirectory()), url, size)
            running.enter_context(closing(server))
            clubs.append(people)
        for name, path in (("club's home", "/club"), ("member's page", "/club/members/{}")):
            times: list[list[float]] = [[], []]
            for _ in range(REQUESTS):
                for people, taken in zip(clubs, times, strict=True):
                    started = time.perf_counter()
                    people[0].page(path.format(people[1].id))
                    taken.append((time.perf_counter() - started) * 1000)
            long, short = map(median, times)
            print(f"{store}, {name}: {long:.1f} ms, over {short:.1f} with 1,000 results: {long / short:.2f}")


def main() -> None:
    compare("SQLite", [None, None])
    postgres = Postgres(programs.postgres_bin())
    try:
        compare("PostgreSQL", [postgres.new_database(), postgres.new_database()])
    finally:
        postgres.remove()


if __name__ == "__main__":
    main()
