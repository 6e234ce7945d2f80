from collections import Counter
from itertools import combinations

import pytest

from app.competitions.pairings import round_robin
from app.demo_days.arrivals import join_queue, play_computers
from app.demo_days.demo_day import DayTable, DemoDay, Member, Tournament
from app.demo_days.due_work import is_due
from app.demo_days.queue import GATHERING, next_table
from app.people.names import PLAYER
from app.refusals import NotNow
from games.registry import GAMES
from tests.support.in_process import demo_days_of, new_person

EMPTY = DemoDay(
    code="", name="", games=tuple(GAMES), short=True, opened_at=0, closes_at=None, hosts=(), helper_invite=""
)


def seated(*wishes, waited=0):
    members = [
        Member(people=(), name=PLAYER, code="", wants=wish, since=n / 10) for n, wish in enumerate(wishes)
    ]
    table = next_table(EMPTY.but(members=tuple(members)), waited)
    return table and (table[0].about.id, table[1])


def test_someone_with_no_partner_does_not_hold_up_the_rest():
    assert seated("cannonbelles", "stampede", "stampede") == ("stampede", [1, 2])


def test_anything_goes_to_whoever_has_waited_longest():
    assert seated("cannonbelles", "stampede", "any") is None
    assert seated("cannonbelles", "stampede", "any", waited=GATHERING) == ("cannonbelles", [0, 2])
    assert seated("any", "stampede", "cannonbelles") == ("stampede", [0, 1])


def test_a_big_table_gathers_for_a_while_and_then_starts_short_handed():
    assert seated("squig-hunt", "squig-hunt", "any") is None
    assert seated("squig-hunt", "squig-hunt", "any", waited=GATHERING) == ("squig-hunt", [0, 1, 2])
    assert seated("squig-hunt", waited=GATHERING) is None


def test_the_computer_is_for_someone_who_has_waited_fifteen_seconds(with_matches, clock):
    async def test(matches):
        demo_days, guest = demo_days_of(matches), await new_person(matches)
        code = (await demo_days.open(guest, "Open day", ["stampede"], True, None)).code
        await join_queue(demo_days, code, guest, "any")
        clock.advance(10)
        with pytest.raises(NotNow, match="15 seconds"):
            await play_computers(demo_days, code, guest)
        clock.advance(5)
        for _ in range(2):
            day = await play_computers(demo_days, code, guest)
        assert [(sitting.game, sitting.members) for sitting in day.tables.values()] == [
            ("stampede", (0, None))
        ]

    with_matches(test)


def test_an_event_is_left_alone_while_nothing_is_due_at_it():
    playing, waiting = (
        DayTable(game="stampede", members=(0, 1)),
        Member(people=(), name=PLAYER, code="", wants="any"),
    )
    tournament = (Tournament(game="stampede", fixtures=round_robin([0, 1])),)
    idle = [
        EMPTY.but(closes_at=101, tables={"a": playing}),
        EMPTY.but(closes_at=99, last_round=True),
        EMPTY.but(members=(waiting,)),
        EMPTY.but(members=(waiting, waiting), paused=True),
        EMPTY.but(tournaments=tournament, tables={"a": playing}),
    ]
    due = [EMPTY.but(closes_at=99), EMPTY.but(members=(waiting, waiting)), EMPTY.but(tournaments=tournament)]
    assert [day for day in idle + due if is_due(day, 100)] == due


@pytest.mark.parametrize("entrants", range(2, 12))
def test_everyone_meets_everyone_once_with_one_game_a_round(entrants):
    fixtures = round_robin(range(entrants))
    assert sorted(tuple(sorted(one.members)) for one in fixtures) == list(combinations(range(entrants), 2))
    assert max(Counter((one.round, member) for one in fixtures for member in one.members).values()) == 1
    firsts = Counter(one.members[0] for one in fixtures)
    assert all(abs(2 * firsts[member] - (entrants - 1)) <= 2 for member in range(entrants))
