"""Times of day by the host's clock, which need not be the server's."""

from datetime import datetime, timedelta, timezone
from datetime import time as time_of_day


def moment_of(clock: time_of_day, utc_offset: int | None, now: float, *, tomorrow: bool) -> float:
    date = _local(now, utc_offset).date() + timedelta(days=1 if tomorrow else 0)
    return datetime.combine(date, clock, _zone(utc_offset)).timestamp()


def clock_face(at: float, utc_offset: int | None) -> str:
    return _local(at, utc_offset).strftime("%H:%M")


def days_until(at: float, utc_offset: int | None, now: float) -> int:
    return (_local(at, utc_offset).date() - _local(now, utc_offset).date()).days


def _local(at: float, utc_offset: int | None) -> datetime:
    return datetime.fromtimestamp(at, _zone(utc_offset))


def _zone(utc_offset: int | None) -> timezone | None:
    """The server's own, until a host's browser has given its offset."""
    return None if utc_offset is None else timezone(timedelta(minutes=utc_offset))
