"""Filling tables from the queue."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from typing import Any

from app.demo_days.demo_day import ANYTHING, DayTable, DemoDay, Member
from app.demo_days.registry import DemoDays
from app.matches.options import ChosenScenario, read_match_options, scenario_options
from app.matches.seating.opening import open_seated, with_computers
from app.matches.table_state import Sitter
from games.kit.ai.styles import Level
from games.kit.ruleset import Game, ShortGame
from games.registry import GAMES

GATHERING = 12  # seconds that a table for more than two waits to fill
SHORT_MINUTES = 15


def options_for(day: DemoDay, game: Game) -> dict[str, Any]:
    if not day.short:
        return {}
    if short := _short_form(day, game):
        return dict(short.options)
    return {**({} if game.about.id in day.scenarios else game.about.first_game), "minutes": SHORT_MINUTES}


def minutes_for(day: DemoDay, game: Game) -> int:
    if not day.short:
        return game.about.minutes
    short = _short_form(day, game)
    return short.minutes if short else min(game.about.minutes, SHORT_MINUTES)


def _short_form(day: DemoDay, game: Game) -> ShortGame | None:
    """A scenario keeps its own length, unless it was made for demo days."""
    about, scenario = game.about, day.scenarios.get(game.about.id)
    return (
        about.short_game
        if not scenario or scenario["id"] == f"{about.id}.{about.demo_day_scenario}"
        else None
    )


def next_table(day: DemoDay, now: float) -> tuple[Game, list[int]] | None:
    """For whoever has waited longest and can be seated. Those who will play anything make up the numbers."""
    wishes = {number: day.members[number].wants for number in day.queue}
    for first in day.queue:
        if not (wish := wishes.get(first)):
            continue
        named = [other for other in wishes.values() if other != ANYTHING] if wish == ANYTHING else [wish]
        game = GAMES[next(filter(None, named), None) or _least_played(day)]
        seats = range(2, 3) if _has_own_board(day, game) else game.about.seats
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
        day, _ = await with_new_table(demo_days, day, *ready)
        await demo_days.save(day)
    return day


async def with_new_table(
    demo_days: DemoDays, day: DemoDay, game: Game, members: Sequence[int | None], *, fixture: bool = False
) -> tuple[DemoDay, str]:
    """The table is open before the day names it. If the day is then not saved, the next try finds it."""
    key = (day.helper_invite, len(day.tables), game.about.id, tuple(members), fixture)
    match_id = hashlib.sha256(repr(key).encode()).hexdigest()[:16]
    humans = [None if number is None else _sitter(day.members[number]) for number in members]
    computers: dict[int, Level] = {place: "easy" for place, number in enumerate(members) if number is None}
    chosen = (
        options_for(day, game) | {"hints": not fixture} | (dict(game.about.uneven_sides) if fixture else {})
    )
    scenario = day.scenarios.get(game.about.id)
    if scenario and (len(members) == 2 or not _has_own_board(day, game)):
        options = scenario_options(game, ChosenScenario(**scenario), chosen, len(members))
    else:
        options = read_match_options(game, len(members), chosen)
    await open_seated(demo_days.matches, game, options, with_computers(humans, computers), match_id)
    for number in members:
        day = day if number is None else day.with_member(number, wants=None)
    sitting = DayTable(game=game.about.id, members=tuple(members))
    return day.but(tables=day.tables | {match_id: sitting}), match_id


def _has_own_board(day: DemoDay, game: Game) -> bool:
    """Such a scenario is for two."""
    return bool(day.scenarios.get(game.about.id, {}).get("position"))


def _sitter(member: Member) -> Sitter:
    return Sitter(name=member.name, person=member.people[0], others=member.people[1:])


def _least_played(day: DemoDay) -> str:
    """The easiest first, since those who will play anything are mostly new."""
    played = Counter(sitting.game for sitting in day.tables.values())
    return min(day.games, key=lambda game: (played[game] + 1) * GAMES[game].about.difficulty ** 2)
