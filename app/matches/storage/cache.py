"""The newest state that this worker knows of each match in use."""

from cachetools import TTLCache

from app.matches.match import Match

MOST, SECONDS = 5000, 600


class MatchCache:
    def __init__(self) -> None:
        self._matches: TTLCache[str, Match] = TTLCache(MOST, SECONDS)

    def get(self, match_id: str) -> Match | None:
        return self._matches.get(match_id)

    def offer(self, match: Match) -> bool:
        """Keeps it, unless a later step is known. Whether it was kept."""
        known = self._matches.get(match.id)
        if known and known.seq > match.seq:
            return False
        self._matches[match.id] = match
        return True

    def clear(self) -> None:
        self._matches.clear()

    def forget(self, match_id: str) -> None:
        self._matches.pop(match_id, None)
