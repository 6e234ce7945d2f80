"""However a game ends, its last commit writes a row for each seat."""

import asyncio

import pytest
from sqlalchemy import text

from app.demo_days.arrivals import join_queue
from app.demo_days.hosting import give_order
from app.demo_days.orders import Erase, Plain
from app.demo_days.results.unfinished_games import score_now
from app.matches.commands import host_controls
from app.matches.commands.lessons import open_lesson, scripted_actions
from app.matches.commands.rematch import ask_for_rematch, decline_rematch, latest_rematch
from app.matches.commands.submit import submit
from app.matches.seating.seat_links import recover, seat_token
from app.matches.transitions import DAY
from app.refusals import Invalid
from app.store.database import Unavailable
from games.kit.play import write_actions
from games.registry import GAMES
from tests.games.cannonbelles.fields import field
from tests.support.in_process import Sitting, demo_days_of, new_person, worker
from tests.support.players import DUEL, END, RESIGN

FOUR_ARMIES = {"c01": [3, 40], "d01": [69, 30]}


async def results(matches, match_id, columns="result, place, score, cause"):
    query = text(f"SELECT {columns} FROM results WHERE match_id = :id ORDER BY seat").bindparams(id=match_id)
    return [tuple(row.values()) for row in await matches.database.rows(query)]


async def count_results(matches):
    return await matches.database.value(text("SELECT count(*) FROM results"))


async def resign(table, _):
    await table.act(0, RESIGN)


async def play_the_last_round(table, _):
    await table.agree("last-round")
    for seat in (0, 1):
        await table.act(seat, END)


async def run_out_of_time(table, clock):
    for _ in range(3):
        if (await table.now()).position.turn == 1:
            await table.act(1, END)
        clock.advance(4 * DAY)
        await table.ring()


async def abandon(table, clock):
    clock.advance(3 * DAY)
    await table.act(1, {"type": "claim"})


def won_by_seat_1(cause):
    return [("lost", 2, None, cause), ("won", 1, None, cause)]


# In DUEL, seat 1's one bunny is over the line and neither of seat 0's rabbits is.
ENDINGS = {
    "resigned": (resign, {}, won_by_seat_1("resignation")),
    "played out": (play_the_last_round, {}, won_by_seat_1("last-round")),
    "forfeited": (run_out_of_time, {"pace": "days"}, won_by_seat_1("forfeit")),
    "scored": (lambda table, _: table.agree("score"), {}, won_by_seat_1("agreed-score")),
    "drawn": (lambda table, _: table.agree("draw"), {}, [("drawn", 1, None, "agreed-draw")] * 2),
    "abandoned": (abandon, {}, [(None, None, None, "abandoned")] * 2),
    "closed early": (
        lambda table, _: score_now(table.matches, table.id),
        {},
        [(None, None, None, "day-closed-early")] * 2,
    ),
}


@pytest.mark.parametrize(("end", "options", "expected"), ENDINGS.values(), ids=ENDINGS)
def test_each_ending_is_written_with_who_played_and_when(with_matches, clock, end, options, expected):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL, **options)
        clock.advance(60)
        assert await results(matches, table.id) == []
        await end(table, clock)
        assert await results(matches, table.id) == expected
        assert await results(matches, table.id, "person_id, computer, ended_at") == [
            (person.id, None, clock()) for person in table.people
        ]

    with_matches(test)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (True, [("won", 1, 9, "day-closed-scored"), ("lost", 2, 4, "day-closed-scored")]),
        (False, [(None, None, None, "day-closed-unearned")] * 2),
    ],
)
def test_a_game_that_closing_cuts_short_has_places_only_if_its_leader_has_moved(
    with_matches, moves, expected
):
    async def test(matches):
        position = field({"round": 3, "scores": [9, 4], "objectives": []})
        table = await Sitting.at(matches, "cannonbelles", position)
        if moves:
            await table.act(0, {"type": "move", "to": {"a99": [4, 14]}})
        await score_now(matches, table.id)
        assert await results(matches, table.id) == expected

    with_matches(test)


@pytest.mark.parametrize(
    ("scores", "resigning", "expected"),
    [
        ([4, 9, 7, 1], None, [("lost", 3), ("won", 1), ("lost", 2), ("lost", 4)]),
        ([9, 4, 9, 4], None, [("drawn", 1), ("lost", 3), ("drawn", 1), ("lost", 3)]),
        ([4, 9, 7, 30], 3, [("lost", 3), ("won", 1), ("lost", 2), ("lost", 4)]),
    ],
    ids=["by score", "level scores share a place", "whoever resigned is last"],
)
def test_places_at_a_table_of_four(with_matches, scores, resigning, expected):
    async def test(matches):
        position = field({"scores": scores, "objectives": []}, **FOUR_ARMIES)
        table = await Sitting.at(matches, "cannonbelles", position, seats=4)
        if resigning:
            await table.act(resigning, RESIGN)
        assert await results(matches, table.id) == []
        await table.act(0, {"type": "propose", "what": "score"})
        for seat in (await table.now()).table.proposal.waiting:
            await table.say_yes(seat)
        assert await results(matches, table.id, "result, place") == expected
        assert [score for (score,) in await results(matches, table.id, "score")] == scores

    with_matches(test)


def test_a_seat_is_its_owners_unless_the_computer_has_it_for_good(with_matches):
    async def test(matches):
        against_computer = await Sitting.at(matches, position=DUEL, bots={1: "strong"})
        shared = await Sitting.at(matches, position=DUEL, here=2)
        stood_in, unseated, lent = [await Sitting.at(matches, position=DUEL) for _ in range(3)]
        await host_controls.stand_in(matches, stood_in.id, 1, standing=True)
        await host_controls.unseat(matches, unseated.id, 1)
        await recover(matches, lent.id, await new_person(matches), seat_token(await lent.now(), 1))
        for table, second_seat in (
            (against_computer, (None, "strong")),
            (shared, (shared.people[0].id, None)),
            (stood_in, (stood_in.people[1].id, None)),
            (unseated, (None, "easy")),
            (lent, (lent.people[1].id, None)),
        ):
            await table.act(0, RESIGN)
            assert await results(matches, table.id, "person_id, computer") == [
                (table.people[0].id, None),
                second_seat,
            ]

    with_matches(test)


def test_lessons_and_tables_closed_before_play_have_none(with_matches):
    async def test(matches):
        learner, game = await new_person(matches), GAMES["slaughtership"]
        lesson = await open_lesson(matches, learner, game, 1)
        while lesson.status != "over":
            action = write_actions(scripted_actions(lesson, lesson.options.lesson))
            lesson = await submit(matches, lesson.id, learner, action, lesson.turn_key(0), str(lesson.seq))
        given_up = await open_lesson(matches, learner, game, 1)
        assert (await submit(matches, given_up.id, learner, RESIGN, None, "r")).status == "over"
        assert await count_results(matches) == 0

        table = await Sitting.at(matches, position=DUEL)
        played, (host, friend) = await table.act(0, RESIGN), table.people
        withdrawn = await ask_for_rematch(matches, played, host)
        await submit(matches, withdrawn.id, host, RESIGN, None, "r")
        await ask_for_rematch(matches, played, host)
        await decline_rematch(matches, played, friend)
        assert await latest_rematch(matches, played) is None
        assert await count_results(matches) == len(await results(matches, table.id)) == 2

    with_matches(test)


def test_they_are_written_with_the_last_step_or_not_at_all(with_matches):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL)
        before = await table.now()
        await matches.database.write(text("ALTER TABLE results RENAME COLUMN cause TO broken"))
        with pytest.raises(Unavailable):
            await table.act(0, RESIGN)
        await matches.database.write(text("ALTER TABLE results RENAME COLUMN broken TO cause"))
        assert (await table.now(), await results(matches, table.id)) == (before, [])
        await table.act(0, RESIGN)
        assert await results(matches, table.id) == won_by_seat_1("resignation")

    with_matches(test)


def test_two_endings_at_once_on_two_workers_and_a_repeat_write_one_result(with_matches, clock):
    async def test(matches):
        table, other = await Sitting.at(matches, position=DUEL), worker(matches.database, matches.sources)
        await other.current(table.id)

        def both_resign():
            sent = zip((matches, other), table.people, strict=True)
            calls = (submit(one, table.id, person, RESIGN, None, "r") for one, person in sent)
            return asyncio.gather(*calls, return_exceptions=True)

        refused = [isinstance(answer, Invalid) for answer in await both_resign()]
        written = await results(matches, table.id, "result, ended_at")
        assert sorted(refused) == [False, True]
        assert written == [("won" if late else "lost", clock()) for late in refused]
        clock.advance(60)
        await both_resign()
        assert await results(matches, table.id, "result, ended_at") == written

    with_matches(test)


def test_they_are_erased_with_their_demo_day_and_others_are_kept(with_matches, clock):
    async def test(matches):
        earlier, demo_days = await Sitting.at(matches, position=DUEL), demo_days_of(matches)
        await earlier.act(0, RESIGN)
        clock.advance(DAY)
        host, regular, child = await new_person(matches), earlier.people[0], await new_person(matches)
        code = (await demo_days.open(host, "Open day", None, True, None)).code
        for person in (regular, child):
            day = await join_queue(demo_days, code, person, "slaughtership")
        await submit(matches, *day.tables, child, RESIGN, None, "r")
        await give_order(demo_days, code, host, Plain(do="close"))
        assert await count_results(matches) == 4
        await give_order(demo_days, code, host, Erase(do="erase", confirm=code))
        assert await count_results(matches) == len(await results(matches, earlier.id)) == 2

    with_matches(test)
