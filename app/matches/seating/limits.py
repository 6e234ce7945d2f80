"""How many tables and computers one person may keep busy. Only a runaway program comes near these."""

from app.matches.storage.matches import Matches
from app.matches.transitions import DAY
from app.refusals import TooMany
from app.store.queries import matches as stored
from games.kit.text import msg

MOST_TABLES, MOST_COMPUTERS = 200, 100


async def check_room(matches: Matches, person_id: str, *, tables: int, computers: int) -> None:
    """For that many more. Tables from earlier days are idle, and do not count."""
    since = matches.sources.clock() - DAY
    has_tables, has_computers = await stored.unfinished_of(matches.database, person_id, since)
    if tables and has_tables + tables > MOST_TABLES:
        raise TooMany(
            msg("You have {most} unfinished tables from today. Finish or resign one first.", most=MOST_TABLES)
        )
    if computers and has_computers + computers > MOST_COMPUTERS:
        raise TooMany(
            msg("You can play {most} computers at once. Finish or resign a game first.", most=MOST_COMPUTERS)
        )
