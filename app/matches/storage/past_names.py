"""Replacing a name where it has already been stored. No record's digest depends on a name."""

import json
import zlib
from collections.abc import Collection, Mapping

from app.matches.storage.formats import name_as_stored, upgraded_table
from app.matches.table_state import TableState
from app.people.names import Name, name_columns
from app.store.database import Database
from app.store.queries import past_names as stored


async def replace_names(
    database: Database, renames: Mapping[tuple[str, Name], Name], match_ids: Collection[str], *, since: float
) -> set[str]:
    """In remarks anywhere, and in these matches' steps. Gives the matches that it changed.

    `renames` holds the new name for a person's id and old name.
    """

    def renamed(stored_state: bytes, stored_format: int) -> bytes | None:
        try:
            state, changed = json.loads(zlib.decompress(stored_state)), False
            table = TableState.model_validate(upgraded_table(state["table"], stored_format))
        except (KeyError, ValueError, zlib.error):
            return None  # a damaged step shows nobody's name, and must not stop an erase
        for sitter, as_stored in zip(table.sitters, state["table"]["sitters"], strict=True):
            keys = [(person, sitter.name) for person in sitter.people] if sitter else []
            if name := next(filter(None, map(renames.get, keys)), None):
                as_stored["name"], changed = name_as_stored(name, stored_format), True
        return zlib.compress(json.dumps(state).encode()) if changed else None

    if not renames:
        return set()
    changed = {one for one in match_ids if await stored.rewrite_states(database, one, since, renamed)}
    for (person, old), name in renames.items():
        changed |= await stored.rename_in_remarks(
            database, person, name_columns(old), name_columns(name), since
        )
    return changed
