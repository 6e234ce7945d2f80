"""Who must hear of a change to a demo day. Most concern a few phones, and the rest can wait a moment."""

from app.demo_days.rows import Change
from app.matches import topics

_FOR_EVERYONE_AT_ONCE = {
    "announcement",
    "paused",
    "last_round",
    "closed_at",
    "locked",
    "free_text",
    "helpers",
}


def news_of(code: str) -> str:
    """What the host tells the whole hall."""
    return f"news of {code}"


def anything_at(code: str) -> str:
    return f"anything at {code}"


def sitting(match_id: str) -> str:
    """What the day knows of one table, which its moves do not change."""
    return f"sitting {match_id}"


def touched_by(change: Change) -> list[str]:
    before, day = change.before, change.after
    numbers: set[int | None] = {*change.members}
    numbers.update(number for match_id in change.tables for number in day.tables[match_id].members)
    for tournament, fixture in change.fixtures:
        numbers.update(day.tournaments[tournament].fixtures[fixture].members)
    if change.tournaments and day.tournament:
        numbers |= set(day.tournament.entrants) ^ set(before.tournament.entrants if before.tournament else ())
        numbers |= set(day.tournament.dropped)
    people = {
        person
        for state in (before, day)
        for number in numbers
        if number is not None and number < len(state.members)
        for person in state.members[number].people
    }
    touched = [anything_at(day.code), *map(topics.of_person, people), *map(sitting, change.tables)]
    if _FOR_EVERYONE_AT_ONCE.intersection(change.settings) or len(day.tournaments) > len(before.tournaments):
        touched.append(news_of(day.code))
    return touched
