"""Filling tables from the queue, and noticing when they finish."""

import secrets
from collections.abc import Sequence
from typing import Any

from app.demo_days.demo_day import ANYTHING, DayTable, DemoDay, Member
from app.demo_days.registry import DemoDays
from app.demo_days.results.unfinished_games import have_moved
from app.matches.match import Match
from app.matches.options import read_match_options
from app.matches.seating.opening import open_seated, with_computers
from app.matches.storage.rows import Unreadable
from app.matches.table_state import Sitter
from app.refusals import NotFound
from app.store.queries import matches as stored
from games.kit.ai.styles import Level
from games.kit.ruleset import Game
from games.registry import GAMES

GATHERING = 12  # seconds that a table for more than two waits to fill
SHORT_MINUTES = 15


def options_for(day: DemoDay, game: Game) -> dict[str, Any]:
    if not day.short:
        return {}
    if short := game.about.short_game:
        return dict(short.options)
    return {**game.about.first_game, "minutes": SHORT_MINUTES}


def minutes_for(day: DemoDay, game: Game) -> int:
    if not day.short:
        return game.about.minutes
    short = game.about.short_game
    return short.minutes if short else min(game.about.minutes, SHORT_MINUTES)


def next_table(day: DemoDay, now: float) -> tuple[Game, list[int]] | None:
    """For whoever has waited longest and can be seated. Those who will play anything make up the numbers."""
    wishes = {number: day.members[number].wants for number in day.queue}
    for first in day.queue:
        if not (wish := wishes.get(first)):
            continue
        named = [other for other in wishes.values() if other != ANYTHING] if wish == ANYTHING else [wish]
        game = GAMES[next(filter(None, named), None) or _least_played(day)]
        seats = game.about.seats
        willing = [number for number, other in wishes.items() if other in (game.about.id, ANYTHING)]
        group = willing[: seats[-1]]
        if len(group) not in seats:
            continue
        if len(group) == seats[-1] or now - day.members[first].since >= GATHERING:
            return game, group
        # A table that is gathering keeps its players from those who came later.
        wishes = {number: other for number, other in wishes.items() if number not in group}
    return None


async def seat_the_queue(demo_days: DemoDays, day: DemoDay) -> DemoDay:
    while not day.paused and (ready := next_table(day, demo_days.clock())):
        day = await seat(demo_days, day, *ready)
    return day


async def seat(
    demo_days: DemoDays, day: DemoDay, game: Game, members: Sequence[int | None], match_id: str | None = None
) -> DemoDay:
    """The event is saved first. If the table then fails to open, `with_results` forgets it."""
    match_id = match_id or secrets.token_hex(8)
    for number in members:
        day = day if number is None else day.with_member(number, wants=None)
    day = await demo_days.save(
        day.but(tables=day.tables | {match_id: DayTable(game=game.about.id, members=tuple(members))})
    )
    humans = [None if number is None else _sitter(day.members[number]) for number in members]
    computers: dict[int, Level] = {place: "easy" for place, number in enumerate(members) if number is None}
    options = read_match_options(
        game, len(members), options_for(day, game) | {"hints": not day.is_fixture(match_id)}
    )
    await open_seated(demo_days.matches, game, options, with_computers(humans, computers), match_id)
    return day


async def with_results(demo_days: DemoDays, day: DemoDay) -> DemoDay:
    tables = dict(day.tables)
    for match_id, sitting in day.in_play.items():
        try:
            match = await demo_days.matches.current(match_id)
        except NotFound:
            del tables[match_id]
        except Unreadable:  # its players must not wait for it
            tables[match_id] = sitting.but(winners=())
        else:
            humans = [seat for seat, number in enumerate(sitting.members) if number is not None]
            tables[match_id] = sitting.but(
                left=match.position.resigned,
                vacated=tuple(seat for seat in humans if seat not in match.people),
                winners=await _winners(demo_days, day, match),
            )
    return day.but(tables=tables)


async def _winners(demo_days: DemoDays, day: DemoDay, match: Match) -> tuple[int, ...] | None:
    """A side that starts ahead gets no points just because the last round was called."""
    if match.table.outcome is None:
        return None
    winners = await stored.winning_seats(demo_days.database, match.id)
    cut_short = day.last_round and match.table.time_called and not match.position.resigned
    if cut_short and len(winners) == 1 and not await have_moved(demo_days.matches, match, winners):
        return ()
    return winners


def _sitter(member: Member) -> Sitter:
    return Sitter(name=member.name, person=member.people[0], others=member.people[1:])


def _least_played(day: DemoDay) -> str:
    """The easiest first, since those who will play anything are mostly new."""
    played = [sitting.game for sitting in day.tables.values()]
    return min(day.games, key=lambda game: (played.count(game) + 1) * GAMES[game].about.difficulty ** 2)
