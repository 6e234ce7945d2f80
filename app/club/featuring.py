"""Which table the wall shows large."""

import time
from collections.abc import Sequence

from cachetools import TTLCache

from app.club.day import Day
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


class Camerawork:
    def __init__(self) -> None:
        self._showing: TTLCache[str, tuple[str, float]] = TTLCache(maxsize=1000, ttl=3600)

    def showing(self, day: Day) -> str | None:
        return self._showing.get(day.code, (None, 0))[0]

    def feature(self, day: Day, matches: Sequence[Match]) -> Match | None:
        """`matches` are those in play, and the one on show."""
        by_id, (shown, since) = {match.id: match for match in matches}, self._showing.get(day.code, ("", 0))
        playing, current = [match for match in matches if match.status == "playing"], by_id.get(shown)
        if current and current.status == "over" and (idle_for(current) < RESULT_TIME or not playing):
            return current
        if day.pinned in by_id and by_id[day.pinned or ""].status == "playing":
            chosen: Match | None = by_id[day.pinned or ""]
        elif current in playing and time.time() - since < DWELL:
            return current
        else:
            chosen = max(playing, key=tension, default=None)
        if chosen:
            self._showing[day.code] = (chosen.id, time.time())
        return chosen
