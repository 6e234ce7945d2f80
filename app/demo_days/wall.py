"""Which table the wall shows large."""

from collections.abc import Sequence

from app.demo_days.demo_day import DemoDay
from app.demo_days.registry import DemoDays
from app.matches.match import Match

DWELL = 25  # seconds on one table before it may cut to a tenser
RESULT_TIME = 10
STALLED_AFTER = 90
OTHER_TABLES = 3


def idle_for(match: Match, now: float) -> float:
    return now - match.table.moved_at


def is_stalled(match: Match, now: float) -> bool:
    return match.status == "playing" and not match.table.paused_at and idle_for(match, now) > STALLED_AFTER


def tension(match: Match, now: float) -> float:
    """Highest for a game between people that is moving, close and nearly over."""
    standing, rounds = match.standing(match.view(None)), match.game.progress(match.position)
    if standing is None or match.table.paused_at or is_stalled(match, now):
        return 0
    progress = rounds[0] / rounds[1] if rounds else 0.5
    gap = 0.0
    if standing.deciding is not None:
        best, second = sorted(standing.rows[standing.deciding].values, reverse=True)[:2]
        gap = min(1, (best - second) / (abs(best) + 2))
    return (0.3 + progress) * (1.2 - gap) * (1 if len(match.people) > 1 else 0.5)


def feature(day: DemoDay, matches: Sequence[Match], now: float) -> Match | None:
    """`matches` are those in play, and the one on show."""
    playing = {match.id: match for match in matches if match.status == "playing"}
    current = next((match for match in matches if match.id == day.featured), None)
    if current and current.status == "over" and (idle_for(current, now) < RESULT_TIME or not playing):
        return current
    if day.pinned in playing:
        return playing[day.pinned]
    if day.featured in playing and now - day.featured_at < DWELL:
        return current
    # The table on show has an edge, so that two near equals do not trade places.
    return max(
        playing.values(),
        key=lambda match: tension(match, now) * (1.2 if match is current else 1),
        default=None,
    )


async def wall_tables(demo_days: DemoDays, code: str) -> tuple[DemoDay, Match | None, list[Match]]:
    """The featured table, then the others. The choice is stored, so that every worker shows the same."""
    day, now = demo_days.day(code), demo_days.clock()
    others = sorted(day.in_play)[: OTHER_TABLES + 1]
    staying = day.featured in day.in_play and now - day.featured_at < DWELL
    wanted = [day.featured, day.pinned, *(others if staying else day.in_play)]
    found = await demo_days.matches.several([one for one in dict.fromkeys(wanted) if one])
    featured = feature(day, [match for match in found.values() if match], now)
    if featured and featured.id != day.featured:
        async with demo_days.changing(code) as day:
            day = await demo_days.save(day.but(featured=featured.id, featured_at=now))
    small = [match for one in others if (match := found[one]) and match.status == "playing"]
    return day, featured, [match for match in small if match is not featured][:OTHER_TABLES]
