"""Leagues, from their rows."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from app.club.club import Club
from app.competitions.league import Attempt, Correction, Entrant, League, Pair
from app.people.names import usual_name_in_row
from app.refusals import NotFound
from app.store.queries import leagues as stored
from games.kit.text import msg
from games.registry import GAMES

_WINNERS = {"won": (0,), "lost": (1,), "drawn": (0, 1)}  # by the first seat's result


async def find_league(club: Club, league_id: str) -> League:
    rows, now = await stored.whole(club.database, league_id), club.clock()
    if rows is None or rows.league["game"] not in GAMES:
        raise NotFound(msg("There is no such league."))
    attempts: dict[Pair, list[Attempt]] = defaultdict(list)
    for row in rows.tables:
        attempts[row["first"], row["second"]].append(_attempt(row, now))
    return League(
        **rows.league,
        closed=rows.league["closes_at"] <= now,
        entries=[
            Entrant(row["number"], row["person_id"], usual_name_in_row(row), row["withdrawn"])
            for row in rows.entries
        ],
        attempts=dict(attempts),
        corrections={
            (row["first"], row["second"]): Correction(tuple(row["winners"]), row["note"], row["at"])
            for row in rows.corrections
        },
    )


async def every_league(club: Club) -> list[Mapping[Any, Any]]:
    """Their own rows alone, the latest deadline first."""
    return [row for row in await stored.every(club.database) if row["game"] in GAMES]


def _attempt(row: Mapping[Any, Any], now: float) -> Attempt:
    attempt = Attempt(row["match_id"], row["from_seat"], row["created_at"], row["status"])
    if row["closed_because"] in ("closed", "challenge-cancelled"):
        return attempt._replace(state="withdrawn")
    if row["closed_because"] or (row["status"] == "waiting" and row["until"] <= now):
        return attempt._replace(state="not-taken-up")
    winners = () if row["void"] else _WINNERS.get(row["result"], ())
    return attempt._replace(winners=winners, ended_at=row["ended_at"])
