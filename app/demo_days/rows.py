"""A demo day as rows: one for its settings, and one for each visitor, member, table, tournament and fixture.

A change writes only the rows that it touches, and another worker reads only those. No row is removed until
the day is erased.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, TypeVar

from app.competitions.pairings import Fixture
from app.demo_days.demo_day import DayTable, DemoDay, Member, Tournament, Visitor
from app.store.queries.demo_days import DayRows
from games.kit.model import Model

M = TypeVar("M", bound=Model)
_PARTS = ("visitors", "members", "tables", "tournaments")
_SETTINGS = [field.name for field in fields(DemoDay) if field.name not in _PARTS]


@dataclass(frozen=True)
class Change:
    """The keys of all that differs between two states of a day."""

    before: DemoDay
    after: DemoDay
    settings: list[str]
    visitors: list[str]
    members: list[int]
    tables: list[str]
    tournaments: list[int]
    fixtures: list[tuple[int, int]]  # by tournament

    def __bool__(self) -> bool:
        return any((self.settings, self.visitors, self.members, self.tables, self.tournaments))


def change_between(before: DemoDay, after: DemoDay) -> Change:
    tournaments = _changed_places(before.tournaments, after.tournaments)
    earlier = dict(enumerate(tournament.fixtures for tournament in before.tournaments))
    return Change(
        before,
        after,
        settings=[name for name in _SETTINGS if getattr(before, name) != getattr(after, name)],
        visitors=_changed_keys(before.visitors, after.visitors),
        members=_changed_places(before.members, after.members),
        tables=_changed_keys(before.tables, after.tables),
        tournaments=tournaments,
        fixtures=[
            (tournament, number)
            for tournament in tournaments
            for number in _changed_places(earlier.get(tournament, ()), after.tournaments[tournament].fixtures)
        ],
    )


def settings_row(day: DemoDay, names: Sequence[str] = _SETTINGS) -> dict[str, Any]:
    return {name: getattr(day, name) for name in names}


def rows_of(change: Change) -> DayRows:
    day, order = change.after, list(change.after.tables) if change.tables else []
    return DayRows(
        settings=settings_row(day, change.settings),
        visitors=[{"person_id": one, **day.visitors[one].as_json()} for one in change.visitors],
        members=[{"number": one, **day.members[one].as_json()} for one in change.members],
        tables=[
            {"number": order.index(one), "match_id": one, **day.tables[one].as_json()}
            for one in change.tables
        ],
        tournaments=[
            {"number": one, **day.tournaments[one].model_dump(exclude={"fixtures"})}
            for one in change.tournaments
        ],
        fixtures=[
            {"tournament": tournament, "number": one, **day.tournaments[tournament].fixtures[one].as_json()}
            for tournament, one in change.fixtures
        ],
    )


def with_rows(known: DemoDay | None, rows: DayRows) -> DemoDay:
    """`rows` are all that have been written since `known`."""
    settings = {name: rows.settings[name] for name in _SETTINGS}
    settings |= {name: tuple(value) for name, value in settings.items() if isinstance(value, list)}
    day = known.but(**settings) if known else DemoDay(**settings)
    tournaments = dict(enumerate(day.tournaments))
    for row in rows.tournaments:
        number = row["number"]
        fixtures = dict(enumerate(tournaments[number].fixtures if number in tournaments else ()))
        fixtures |= _read(Fixture, [one for one in rows.fixtures if one["tournament"] == number], "number")
        tournaments[number] = _model(Tournament, row).but(fixtures=tuple(fixtures.values()))
    return day.but(
        visitors=day.visitors | _read(Visitor, rows.visitors, "person_id"),
        members=tuple((dict(enumerate(day.members)) | _read(Member, rows.members, "number")).values()),
        tables=day.tables | _read(DayTable, rows.tables, "match_id"),
        tournaments=tuple(tournaments.values()),
    )


def _read(model: type[M], rows: Sequence[Mapping[Any, Any]], key: str) -> dict[Any, M]:
    return {row[key]: _model(model, row) for row in rows}


def _model(model: type[M], row: Mapping[Any, Any]) -> M:
    return model.model_validate({name: row[name] for name in model.model_fields if name in row})


def _changed_keys(before: Mapping[str, M], after: Mapping[str, M]) -> list[str]:
    if before is after:
        return []
    return [key for key, value in after.items() if (old := before.get(key)) is not value and old != value]


def _changed_places(before: Sequence[M], after: Sequence[M]) -> list[int]:
    if before is after:
        return []
    pairs = enumerate(zip(before, after, strict=False))
    changed = [place for place, (old, new) in pairs if old is not new and old != new]
    return [*changed, *range(len(before), len(after))]
