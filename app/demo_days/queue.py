"""Filling tables from the queue, and noticing when they finish."""

import secrets
import time
from collections.abc import Sequence
from typing import Any

from app.demo_days.demo_day import ANYTHING, Day, Member, Sitting
from app.demo_days.registry import Club
from app.matches.commands.earned import have_moved
from app.matches.match import Match
from app.matches.options import read_terms
from app.matches.seating.seats import open_seated, with_computers
from app.matches.table_state import Sitter
from app.refusals import Refused
from games.kit.ai.styles import Level
from games.kit.ruleset import Game
from games.registry import GAMES

GATHERING = 12  # seconds that a table for more than two waits to fill
SHORT_ROUNDS = 6
SHORT_MINUTES = 15


def options_for(day: Day, game: Game) -> dict[str, Any]:
    if not day.short:
        return {}
    has_rounds = "rounds" in game.options.json_schema()["properties"]
    return {
        **game.about.first_game,
        **({"rounds": SHORT_ROUNDS} if has_rounds else {"minutes": SHORT_MINUTES}),
    }


def minutes_for(day: Day, game: Game) -> int:
    rounds = game.options.json_schema()["properties"].get("rounds")
    if not day.short:
        return game.about.minutes
    return (
        round(game.about.minutes * SHORT_ROUNDS / rounds["default"])
        if rounds
        else min(game.about.minutes, SHORT_MINUTES)
    )


def next_table(day: Day, now: float) -> tuple[Game, list[int]] | None:
    """For whoever has waited longest and can be seated. Those who will play anything make up the numbers."""
    wishes = {number: day.members[number].wants for number in day.queue}
    for first in day.queue:
        if not (wish := wishes.get(first)):
            continue
        named = [other for other in wishes.values() if other != ANYTHING] if wish == ANYTHING else [wish]
        game = GAMES[next(filter(None, named), None) or _least_played(day)]
        seats = game.about.seats
        group = [number for number, other in wishes.items() if other in (game.about.id, ANYTHING)][
            : seats[-1]
        ]
        if len(group) not in seats:
            continue
        if len(group) == seats[-1] or now - day.members[first].since >= GATHERING:
            return game, group
        # A table that is gathering keeps its players from those who came later.
        wishes = {number: other for number, other in wishes.items() if number not in group}
    return None


async def seat_the_queue(club: Club, day: Day) -> Day:
    while not day.paused and (ready := next_table(day, time.time())):
        day = await seat(club, day, *ready)
    return day


async def seat(
    club: Club, day: Day, game: Game, members: Sequence[int | None], match_id: str | None = None
) -> Day:
    """The event is saved first. If the table then fails to open, `with_results` forgets it."""
    match_id = match_id or secrets.token_hex(8)
    for number in members:
        day = day if number is None else day.with_member(number, wants=None)
    day = await club.save(
        day.but(tables=day.tables | {match_id: Sitting(game=game.about.id, members=tuple(members))})
    )
    people = [None if number is None else _sitter(day.members[number]) for number in members]
    computers: dict[int, Level] = {place: "easy" for place, number in enumerate(members) if number is None}
    terms = read_terms(game, len(members), options_for(day, game) | {"hints": not day.is_fixture(match_id)})
    await open_seated(club.tables, game, terms, with_computers(people, computers), match_id)
    return day


async def with_results(club: Club, day: Day) -> Day:
    tables = dict(day.tables)
    for match_id, sitting in day.in_play.items():
        try:
            match = await club.tables.current(match_id)
        except Refused as refusal:
            if refusal.status == 404:
                del tables[match_id]
            else:  # it cannot be read, and its players must not wait for it
                tables[match_id] = sitting.but(winners=())
        else:
            people = [seat for seat, number in enumerate(sitting.members) if number is not None]
            tables[match_id] = sitting.but(
                left=match.position.resigned,
                vacated=tuple(seat for seat in people if seat not in match.guests),
                winners=await _winners(club, day, match),
            )
    return day.but(tables=tables)


async def _winners(club: Club, day: Day, match: Match) -> tuple[int, ...] | None:
    """A side that starts ahead gets no points just because the last round was called."""
    if match.table.outcome is None:
        return None
    winners = match.table.outcome.winners
    cut_short = day.last_round and match.table.time_called and not match.position.resigned
    if cut_short and len(winners) == 1 and not await have_moved(club.tables, match, winners):
        return ()
    return winners


def _sitter(member: Member) -> Sitter:
    return Sitter(name=member.name, guest=member.devices[0], others=member.devices[1:])


def _least_played(day: Day) -> str:
    """The easiest first, since those who will play anything are mostly new."""
    played = [sitting.game for sitting in day.tables.values()]
    return min(day.games, key=lambda game: (played.count(game) + 1) * GAMES[game].about.difficulty ** 2)
