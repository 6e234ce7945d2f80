"""The series follows people through their rematches, whichever seats they move to."""

import re

from app.matches.commands.rematch import ask_for_rematch, decline_rematch
from app.matches.commands.submit import submit
from app.matches.seating.joining import join
from app.matches.series import series_up_to
from app.store.queries import erasing
from tests.games.cannonbelles.fields import field
from tests.support.in_process import Sitting, new_person, worker
from tests.support.players import DUEL, RESIGN, Player, next_action_id, sit_down


async def rematch(table):
    """Everyone accepts, and the sitting moves to the new table."""
    finished = await table.now()
    for person in table.people:
        match = await ask_for_rematch(table.matches, finished, person)
    table.id = match.id
    table.people.sort(key=match.seat_of)


async def resigns(table, *people):
    for person in people:
        await table.act(table.people.index(person), RESIGN)


async def series_at(table):
    return await series_up_to(table.matches.database, await table.now())


def test_wins_follow_people_from_seat_to_seat_and_a_draw_is_nobodys(with_matches):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL)
        tom, kenji = table.people
        await resigns(table, kenji)
        first = await table.now()
        await rematch(table)
        await resigns(table, kenji)
        await rematch(table)
        await table.agree("draw")
        await rematch(table)
        await resigns(table, tom)

        table.matches = worker(matches.database, matches.sources)
        series = await series_at(table)
        assert table.people == [kenji, tom]
        assert (series.winners, series.wins, series.draws) == ((1, 1, None, 0), [1, 2], 1)
        assert (await series_up_to(matches.database, first)).winners == (0,)

    with_matches(test)


def test_three_players_move_round_and_keep_their_wins(with_matches):
    async def test(matches):
        table = await Sitting.at(matches, "cannonbelles", field(c01=[3, 40]), seats=3)
        ann, bo, cy = table.people
        await resigns(table, bo, cy)
        for losers in ((bo, cy), (ann, bo)):
            await rematch(table)
            await resigns(table, *losers)
        assert [table.people[seat] for seat in (await series_at(table)).winners] == [ann, ann, cy]

    with_matches(test)


def test_two_people_at_one_device_are_kept_apart(with_matches):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL, here=2)
        match, owner = await table.now(), table.people[0]
        for guest_seat in (1, 0):
            if match.status == "over":
                match = await ask_for_rematch(matches, match, owner)
            assert str(match.names[guest_seat]) == "Player 2"
            await submit(matches, match.id, owner, RESIGN, None, next_action_id(match.id), guest_seat)
            match = await matches.current(match.id)
        assert (await series_up_to(matches.database, match)).wins == [0, 2]

    with_matches(test)


def test_a_declined_rematch_does_not_end_it_but_a_new_player_does(with_matches):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL)
        tom, kenji = table.people
        await resigns(table, kenji)
        await ask_for_rematch(matches, await table.now(), tom)
        await decline_rematch(matches, await table.now(), kenji)
        await rematch(table)
        await resigns(table, kenji)
        assert (await series_at(table)).wins == [0, 2]

        waiting, stranger = await ask_for_rematch(matches, await table.now(), tom), await new_person(matches)
        await join(matches, waiting.id, stranger, waiting.invite)
        table.id, table.people = waiting.id, [tom, stranger]
        await resigns(table, stranger)
        assert (await series_at(table)).wins == [1, 0]

    with_matches(test)


def test_an_erased_game_no_longer_counts(with_matches):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL)
        first, kenji = table.id, table.people[1]
        await resigns(table, kenji)
        await rematch(table)
        await resigns(table, kenji)
        await erasing.erase(
            matches.database, "DAY", "{}", match_ids=[first], remark_ids=[], scenario_ids=[], person_ids=[]
        )
        assert (await series_at(table)).wins == [0, 1]

    with_matches(test)


def test_the_page_names_the_leader_first_by_their_latest_name(server):
    def words(match):
        return re.sub(r"<[^>]+>", "", Player(server).page(f"/tables/{match}/series"))

    match, host, friend = sit_down(server, position=DUEL)
    assert not words(match).strip()
    host.act(match, RESIGN).raise_for_status()
    server.http.post("/name", data={"name": "<i>Kenji"}, headers=friend.headers)
    server.http.cookies.clear()
    for player in (host, friend):
        second = player.post(f"/matches/{match}/rematch").raise_for_status().json()["id"]
    host.act(second, RESIGN).raise_for_status()
    assert f"&lt;i&gt;Kenji 2–0 {host.name}" in words(second)
