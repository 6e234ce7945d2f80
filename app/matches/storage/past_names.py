"""Replacing a name where it has already been stored. No record's digest depends on a name."""

import json
import zlib
from collections.abc import Collection, Mapping

from app.store import past_names as stored
from app.store.database import Database


async def replace_names(
    database: Database, renames: Mapping[tuple[str, str], str], match_ids: Collection[str], *, since: float
) -> set[str]:
    """In remarks anywhere, and in these matches' steps. Gives the matches that it changed.

    `renames` holds the new name for a guest's id and old name.
    """

    def renamed(stored_state: bytes) -> bytes | None:
        state, changed = json.loads(zlib.decompress(stored_state)), False
        for sitter in filter(None, state["table"]["sitters"]):
            for guest in (sitter.get("guest"), *sitter.get("others", ())):
                if name := renames.get((guest, sitter["name"])):
                    sitter["name"], changed = name, True
                    break
        return zlib.compress(json.dumps(state).encode()) if changed else None

    if not renames:
        return set()
    in_steps = {one for one in match_ids if await stored.rewrite_states(database, one, since, renamed)}
    return in_steps | await stored.rename_in_remarks(database, renames, since)
