"""How a tournament's games stand: which are to come, which can start, and whom they wait for."""

from app.competitions.pairings import Fixture
from app.demo_days.demo_day import DemoDay, Tournament


def unplayed(day: DemoDay, tournament: Tournament | None) -> list[Fixture]:
    """Those drawn and not yet seated, that still have both their players."""
    if tournament is None:
        return []
    dropped = set(tournament.dropped)
    return [
        fixture
        for fixture in tournament.fixtures
        if fixture.table not in day.tables
        and dropped.isdisjoint(fixture.members)
        and not tournament.has_moved_past(fixture)
    ]


def being_played(day: DemoDay, tournament: Tournament | None) -> list[Fixture]:
    return [fixture for fixture in tournament.fixtures if fixture.table in day.in_play] if tournament else []


def unfinished(day: DemoDay, tournament: Tournament | None) -> list[Fixture]:
    return being_played(day, tournament) + unplayed(day, tournament)


def is_running(day: DemoDay, tournament: Tournament | None) -> bool:
    return tournament is not None and (
        tournament.round < tournament.rounds or bool(unfinished(day, tournament))
    )


def can_pair_again(day: DemoDay) -> bool:
    tournament = day.tournament
    if tournament is None or day.paused or tournament.round >= tournament.rounds:
        return False
    return not unfinished(day, tournament)


def seatable(day: DemoDay) -> list[Fixture]:
    """Every one whose two players are free, earlier rounds first."""
    ready, taken = [], set[int]()
    for fixture in [] if day.paused else unplayed(day, day.tournament):
        if not any(number in taken or day.table_of(number) for number in fixture.members):
            ready.append(fixture)
            taken.update(fixture.members)
    return ready


def opponents_left(day: DemoDay, number: int | None) -> list[int]:
    if day.tournament is None or number not in day.tournament.entrants:
        return []
    fixtures = [fixture for fixture in unplayed(day, day.tournament) if number in fixture.members]
    return [other for fixture in fixtures for other in fixture.members if other != number]


def is_wanted(day: DemoDay, number: int | None) -> bool:
    """Whether an opponent is free, or soon will be. If both started other games, they might never meet."""
    return any(not day.is_fixture(day.table_of(other)) for other in opponents_left(day, number))


def awaited(day: DemoDay) -> list[int]:
    """Entrants with games to come, who are at a table that is not the tournament's."""
    to_play = {number for fixture in unplayed(day, day.tournament) for number in fixture.members}
    return [one for one in sorted(to_play) if (table := day.table_of(one)) and not day.is_fixture(table)]
