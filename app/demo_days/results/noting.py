"""Bringing what a day knows of its tables up to date with their matches."""

from collections.abc import Iterable

from app.demo_days.demo_day import DayTable, DemoDay
from app.demo_days.registry import DemoDays
from app.demo_days.results.unfinished_games import have_moved
from app.matches.match import Match


def is_news(sitting: DayTable, match: Match) -> bool:
    changed = (sitting.left, sitting.vacated) != (match.position.resigned, _vacated(sitting, match))
    return sitting.winners is None and (changed or match.status == "over")


async def with_results(demo_days: DemoDays, day: DemoDay, match_ids: Iterable[str]) -> DemoDay:
    tables = dict(day.tables)
    for match_id, match in (await demo_days.matches.several(day.in_play.keys() & set(match_ids))).items():
        sitting = tables[match_id]
        if match is None:  # it cannot be read, and its players must not wait for it
            tables[match_id] = sitting.but(winners=())
        elif is_news(sitting, match):
            tables[match_id] = sitting.but(
                left=match.position.resigned,
                vacated=_vacated(sitting, match),
                winners=await _winners(demo_days, day, match),
            )
    return day if tables == day.tables else day.but(tables=tables)


def _vacated(sitting: DayTable, match: Match) -> tuple[int, ...]:
    return tuple(
        seat for seat, number in enumerate(sitting.members) if number is not None and seat not in match.people
    )


async def _winners(demo_days: DemoDays, day: DemoDay, match: Match) -> tuple[int, ...] | None:
    """A side that starts ahead gets no points just because the last round was called."""
    if match.table.outcome is None:
        return None
    winners = tuple(sorted(match.table.outcome.winners))
    cut_short = day.last_round and match.table.time_called and not match.position.resigned
    if cut_short and len(winners) == 1 and not await have_moved(demo_days.matches, match, winners):
        return ()
    return winners
