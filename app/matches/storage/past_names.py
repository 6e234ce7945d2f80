"""Replacing a name or a person where they are already stored. No record's digest depends on either."""

import json
import zlib
from collections.abc import Callable, Collection, Mapping

from app.matches.storage.formats import name_as_stored, upgraded_table
from app.matches.storage.rows import SITTERS
from app.matches.table_state import Sitter
from app.people.names import Name, name_columns
from app.store.database import Database
from app.store.queries import past_names as stored


async def replace_names(
    database: Database, renames: Mapping[tuple[str, Name], Name], match_ids: Collection[str], *, since: float
) -> set[str]:
    """In remarks anywhere, and in these matches' steps. Gives the matches that it changed.

    `renames` holds the new name for a person's id and old name.
    """

    def name_for(sitter: Sitter) -> Name | None:
        return next(filter(None, (renames.get((person, sitter.name)) for person in sitter.people)), None)

    if not renames:
        return set()
    changed = await _rename_sitters(database, name_for, match_ids, since)
    for (person, old), name in renames.items():
        changed |= await stored.rename_in_remarks(
            database, person, name_columns(old), name_columns(name), since
        )
    return changed


async def replace_every_name(
    database: Database, person_id: str, name: Name, match_ids: Collection[str]
) -> None:
    """Whatever the person's seats were ever called."""
    await _rename_sitters(database, lambda sitter: name if sitter.person == person_id else None, match_ids, 0)


async def replace_person(database: Database, match_id: str, from_id: str, to_id: str) -> None:
    """In every step, so that erasing the one later finds the names that the other had."""
    old, new = f'"{from_id}"'.encode(), f'"{to_id}"'.encode()

    def moved(stored_state: bytes, _format: int) -> bytes | None:
        state = zlib.decompress(stored_state)
        return zlib.compress(state.replace(old, new)) if old in state else None

    await stored.rewrite_states(database, match_id, 0, moved)


async def _rename_sitters(
    database: Database, name_for: Callable[[Sitter], Name | None], match_ids: Collection[str], since: float
) -> set[str]:
    def renamed(stored_state: bytes, stored_format: int) -> bytes | None:
        try:
            state, changed = json.loads(zlib.decompress(stored_state)), False
            sitters = SITTERS.validate_python(upgraded_table(state["table"], stored_format)["sitters"])
        except (KeyError, ValueError, zlib.error):
            return None  # a damaged step shows nobody's name, and must not stop an erase
        for sitter, as_stored in zip(sitters, state["table"]["sitters"], strict=True):
            if sitter and (name := name_for(sitter)):
                as_stored["name"], changed = name_as_stored(name, stored_format), True
                as_stored.pop("figures", None)  # they were typed by the same hand
        return zlib.compress(json.dumps(state).encode()) if changed else None

    return {one for one in match_ids if await stored.rewrite_states(database, one, since, renamed)}
