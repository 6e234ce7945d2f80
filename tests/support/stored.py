"""What a server has stored, read as someone with the database could read it."""

import asyncio
import zlib
from itertools import groupby

from sqlalchemy import select

from app.matches.storage.packing import unpacked
from app.store.database import Database
from app.store.schema import metadata, steps


def all_that_is_stored(server):
    """Every value in every table, unpacked."""

    async def read():
        database = Database(server.database_url, server.folder / "data")
        try:
            in_order = [
                select(table).order_by(*table.primary_key) for table in (steps, *metadata.sorted_tables)
            ]
            return [await database.rows(query) for query in in_order]
        finally:
            await database.close()

    step_rows, *tables = asyncio.run(read())
    values = [value for rows in tables for row in rows for name, value in row.items() if name != "packed"]
    found = [zlib.decompress(one).decode() if one and isinstance(one, bytes) else str(one) for one in values]
    for _, rows in groupby(step_rows, lambda row: row["match_id"]):
        found += [b" ".join(contents).decode() for _, contents in unpacked(rows)]
    return " ".join(found)
