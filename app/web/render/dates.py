"""Dates, in the reader's language and time zone."""

from datetime import date, datetime, time

from babel.dates import format_date, format_skeleton

from app.languages import READER, READER_ZONE
from games.kit.text import Text, msg


def local(at: float) -> datetime:
    return datetime.fromtimestamp(at, READER_ZONE.get())


def date_of(at: float) -> str:
    return format_date(local(at), locale=READER.get().locale)


def short_date(at: float, now: float) -> Text:
    day, today = local(at).date(), local(now).date()
    if day == today:
        return msg("Today")
    return _written("MMMd" if day.year == today.year else "yMMMd", at)


def date_and_time(at: float) -> Text:
    return msg("{date} at {time}", date=_written("yMMMMd", at), time=_written("Hm", at))


def end_of(day: date) -> float:
    return datetime.combine(day, time(23, 59, 59), READER_ZONE.get()).timestamp()


def _written(skeleton: str, at: float) -> str:
    return format_skeleton(skeleton, local(at).replace(tzinfo=None), locale=READER.get().locale)
