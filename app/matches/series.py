"""The score over a run of rematches between the same players."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from app.matches.commands.rematch import next_seat
from app.matches.match import Match
from app.store.database import Database
from app.store.queries import matches as stored

_Results = Sequence[Mapping[Any, Any]]  # one game's, by seat


class SeriesScore(NamedTuple):
    """Players are known by the seats that they have in its latest game."""

    seats: int
    winners: tuple[int | None, ...]  # of each game, oldest first; None for a draw or a shared win

    @property
    def wins(self) -> list[int]:
        return [self.winners.count(seat) for seat in range(self.seats)]

    @property
    def draws(self) -> int:
        return self.winners.count(None)

    @property
    def leaders(self) -> list[int]:
        return [seat for seat, wins in enumerate(self.wins) if wins == max(self.wins)]


async def series_up_to(database: Database, match: Match) -> SeriesScore:
    """It starts afresh when anyone new sits down. A game with no result neither counts nor ends it."""
    rows = await stored.results_back_from(database, match.id)
    games = [list(results) for _, results in groupby(rows, key=lambda row: row["match_id"])]
    winners: list[int | None] = []
    seat_now = {seat: seat for seat in range(match.options.seats)}
    for index, game in enumerate(games):
        if index:
            moved = _seats_at_rematch(match, game, games[index - 1])
            if moved is None:
                break
            seat_now = {seat: seat_now[moved[seat]] for seat in moved}
        if any(row["result"] for row in game):
            winners.append(next((seat_now[row["seat"]] for row in game if row["result"] == "won"), None))
    return SeriesScore(match.options.seats, tuple(reversed(winners)))


def _seats_at_rematch(match: Match, game: _Results, rematch: _Results) -> dict[int, int] | None:
    """Where each seat's player sat next, or None if they are not all the same players.

    People who share a device, and computers of one level, are told apart by moving one seat round.
    """
    before = sorted(game, key=lambda row: (_player(row), next_seat(match, row["seat"])))
    after = sorted(rematch, key=lambda row: (_player(row), row["seat"]))
    if list(map(_player, before)) != list(map(_player, after)):
        return None
    return {old["seat"]: new["seat"] for old, new in zip(before, after, strict=True)}


def _player(row: Mapping[Any, Any]) -> str:
    return str(row["person_id"] or row["computer"])
