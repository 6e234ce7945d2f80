"""Which table the wall shows large."""

import time
from collections.abc import Sequence

from app.demo_days.demo_day import Day
from app.demo_days.registry import Club
from app.matches.match import Match

DWELL = 25  # seconds on one table before it may cut to a tenser
RESULT_TIME = 10
STALLED_AFTER = 90


def idle_for(match: Match) -> float:
    return time.time() - match.table.moved_at


def is_stalled(match: Match) -> bool:
    return match.status == "playing" and not match.table.paused_at and idle_for(match) > STALLED_AFTER


def tension(match: Match) -> float:
    """Highest for a game between people that is moving, close and nearly over."""
    scene = match.game.scene(match.view(None), None)
    if scene.standing is None or match.table.paused_at or is_stalled(match):
        return 0
    progress = scene.progress[0] / scene.progress[1] if scene.progress else 0.5
    gap = 0.0
    if scene.standing.deciding is not None:
        best, second = sorted(scene.standing.rows[scene.standing.deciding][1], reverse=True)[:2]
        gap = min(1, (best - second) / (abs(best) + 2))
    return (0.3 + progress) * (1.2 - gap) * (1 if len(match.guests) > 1 else 0.5)


def feature(day: Day, matches: Sequence[Match]) -> Match | None:
    """`matches` are those in play, and the one on show."""
    playing = {match.id: match for match in matches if match.status == "playing"}
    current = next((match for match in matches if match.id == day.featured), None)
    if current and current.status == "over" and (idle_for(current) < RESULT_TIME or not playing):
        return current
    if day.pinned in playing:
        return playing[day.pinned]
    if day.featured in playing and time.time() - day.featured_at < DWELL:
        return current
    # The table on show has an edge, so that two near equals do not trade places.
    return max(
        playing.values(), key=lambda match: tension(match) * (1.2 if match is current else 1), default=None
    )


async def wall_tables(club: Club, code: str) -> tuple[Day, Match | None, list[Match]]:
    """The featured table, then the others. The choice is stored, so that every worker shows the same."""
    async with club.changing(code) as day:
        shown = [match_id for match_id in day.tables if match_id in day.in_play or match_id == day.featured]
        matches = [await club.tables.current(match_id) for match_id in shown]
        featured = feature(day, matches)
        if featured and featured.id != day.featured:
            day = await club.save(day.but(featured=featured.id, featured_at=time.time()))
    return day, featured, [match for match in matches if match is not featured and match.status == "playing"]
