"""The only queries that change what a step or a remark once held."""

from collections.abc import Callable, Mapping

from sqlalchemy import bindparam, select, update

from app.store.database import Database
from app.store.schema import remarks, steps


async def rewrite_states(
    database: Database, match_id: str, since: float, rewrite: Callable[[bytes], bytes | None]
) -> bool:
    """Whether any changed. `rewrite` gives None to leave one as it is."""
    ours = steps.c.match_id == match_id
    rows = await database.rows(select(steps.c.seq, steps.c.state).where(ours, steps.c.at >= since))
    changes = [{"step": row["seq"], "state": state} for row in rows if (state := rewrite(row["state"]))]
    if changes:
        async with database.transaction() as connection:
            await connection.execute(update(steps).where(ours, steps.c.seq == bindparam("step")), changes)
    return bool(changes)


async def rename_in_remarks(
    database: Database, renames: Mapping[tuple[str, str], str], since: float
) -> set[str]:
    """The matches at which any changed."""
    changed: set[str] = set()
    async with database.transaction() as connection:
        for (guest_id, old), name in renames.items():
            theirs = (remarks.c.guest_id == guest_id, remarks.c.name == old, remarks.c.at >= since)
            renaming = update(remarks).where(*theirs).values(name=name)
            changed.update(await connection.scalars(renaming.returning(remarks.c.match_id)))
    return changed
