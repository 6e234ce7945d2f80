"""What a release stored, put back as the release left it."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import MetaData, insert, text

from app.store.database import Database
from tests.support.players import Player

RELEASED = Path(__file__).parents[1] / "released"
# One of everything that format 1 stores, and what the API said of each to each guest.
WHOLE = RELEASED / "format-1-whole"
HELD = json.loads(gzip.decompress((WHOLE / "holds.json.gz").read_bytes()))


async def unmigrated(url, folder, packed=WHOLE / "trestle.sqlite3.gz"):
    """A database on either store that today's code has never opened. The caller closes it."""
    (file := folder / "trestle.sqlite3").write_bytes(gzip.decompress(packed.read_bytes()))
    database = Database(url, folder)
    if url:
        with closing(sqlite3.connect(file)) as source:
            source.row_factory = sqlite3.Row
            await database.migrate(source.execute("SELECT version_num FROM alembic_version").fetchone()[0])
            await _copy(source, database)
    return database


async def _copy(source, database):
    async with database.long_job() as target:
        shape = MetaData()
        await target.run_sync(shape.reflect)
        for table in shape.sorted_tables:
            rows = list(map(dict, source.execute(f"SELECT * FROM {table.name}")))
            if rows and table.name != "alembic_version":
                await target.execute(insert(table), rows)
        for table, column in (("remarks", "id"), ("days", "number")):
            await target.execute(text(f"SELECT setval('{table}_{column}_seq', max({column})) FROM {table}"))


class Returning(Player):
    """A guest whom the release made."""

    def __init__(self, server, token):
        self.server, self.token = server, token
        self.headers = {"Authorization": f"Bearer {token}"}

    def page(self, path, method="GET"):
        """As a browser that still holds the release's cookie."""
        headers = {"Cookie": f"trestle={self.token}", "Origin": self.server.url}
        answer = self.server.http.request(method, path, headers=headers)
        self.server.http.cookies.clear()
        assert not answer.is_error, (path, answer.text)
        return answer


def seated(server, name):
    """The table of that name, then its guests."""
    return HELD["tables"][name]["id"], *(
        Returning(server, guest["token"]) for guest in HELD["tables"][name]["guests"]
    )


def within(now, then):
    """`now`, without the keys that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: within(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(within, now, then))
    return now
