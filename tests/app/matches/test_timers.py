import asyncio

import pytest

from app.matches.clocks.due_work import run_due_work
from app.matches.clocks.timers import RETRY_SECONDS, Timers
from app.matches.commands.host_controls import hold
from app.matches.endings import why_it_ended
from app.matches.transitions import DAY, SET_UP_SECONDS
from app.refusals import Refused
from app.store.database import Database, Unavailable
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field
from tests.support.in_process import Sitting, step_type, worker
from tests.support.players import DUEL, END, HOP, RESIGN
from tests.support.sources import fixed_sources

MELEE = field(a01=[10, 30], a02=[10, 28], b01=[10, 31.5])


@pytest.fixture
def left(clock):
    return lambda match: match.table.timer.deadline - clock()


def test_the_deadline_holds_through_a_turn_and_starts_again_with_the_next(with_matches, clock, left):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL, pace="live", seconds=300)
        clock.advance(100)
        assert left(await table.act(0, HOP)) == 200
        assert left(await table.act(0, END)) == 300

    with_matches(test)


@pytest.mark.parametrize(
    ("options", "seconds"),
    [
        ({"pace": "live", "seconds": 30}, 240),
        ({"pace": "live", "seconds": 30, "timer": False}, 30),
        ({"pace": "days", "days": 2}, 2 * DAY),
        ({}, None),
    ],
)
def test_a_games_own_timer_runs_only_at_a_live_table(with_matches, options, seconds, left):
    async def test(matches):
        position = field(**GUN, aC2=[20, 10], aC3=[50, 10])
        match = await (await Sitting.at(matches, "cannonbelles", position, **options)).now()
        assert (match.table.timer and left(match)) == seconds

    with_matches(test)


def test_a_deadline_fires_once_with_nobody_connected_and_the_server_picks_the_losses(with_matches, clock):
    async def test(matches):
        table = await Sitting.at(matches, "cannonbelles", MELEE, pace="live")
        clock.advance(130)
        sweeps, passed = [], asyncio.Event()
        for one in (matches, worker(matches.database, matches.sources)):
            one.feed.changed.subscribe(lambda now: now.position.turn == 1 and passed.set())
            sweeps.append(asyncio.create_task(run_due_work(one, Timers(one))))
        await asyncio.wait_for(passed.wait(), 20)
        assert await table.verifies()
        for task in sweeps:
            task.cancel()
        history = await matches.repository.history(await table.now(), 2)
        assert list(map(step_type, history)) == ["time-out", "end", "losses", "resign"]

    with_matches(test)


@pytest.mark.parametrize("setup", ["quick", "full"])
@pytest.mark.parametrize("game", GAMES)
def test_a_player_who_never_moves_forfeits_in_every_game(with_matches, clock, game, setup):
    async def test(matches):
        table = await Sitting.at(matches, game, pace="days", days=1, setup=setup)
        for _ in range(40):
            clock.advance(DAY + 1)
            if (match := await table.ring()).status == "over":
                break
        assert "three turns running" in str(why_it_ended(match)) and len(match.table.outcome.winners) == 1

    with_matches(test)


def test_a_move_of_ones_own_wipes_the_count_of_time_outs(with_matches, clock):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL, pace="live")
        for _ in range(3):
            clock.advance(121)
            assert (await table.ring()).position.turn == 1
            await table.act(1, END)
            await table.act(0, END)
            await table.act(1, END)
        assert (await table.now()).status == "playing"

    with_matches(test)


def test_at_a_table_of_three_the_computer_stands_in_until_the_owner_returns(with_matches, clock):
    async def test(matches):
        table = await Sitting.at(matches, "cannonbelles", field(c01=[3, 40]), seats=3, pace="days")
        clock.advance(4 * DAY)
        await table.ring()
        await table.act(1, END)
        await table.act(2, END)
        clock.advance(4 * DAY)
        assert (await table.ring()).computers_to_act == {0: "easy"}
        assert (await table.act(0, {"type": "return"})).computers == {}
        assert await table.verifies()

    with_matches(test)


def test_only_the_time_that_the_server_was_down_is_given_back(with_matches, clock, left):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL, pace="days", days=3)
        timers = Timers(table.matches)
        timers.notice(await table.now())
        clock.advance(DAY)
        await timers.note_alive()
        clock.advance(5 * DAY)
        await Timers(worker(matches.database, matches.sources)).give_back_downtime()
        assert left(await table.now()) == 2 * DAY

    with_matches(test)


def test_time_that_the_database_was_down_is_given_back(own_postgres, clock, tmp_path, left):
    async def test(database):
        await database.migrate()
        table = await Sitting.at(worker(database, fixed_sources(clock)), position=DUEL, pace="days", days=3)
        timers = Timers(table.matches)
        timers.notice(await table.now())
        clock.advance(DAY)
        await timers.note_alive()
        own_postgres.stop()
        clock.advance(5 * DAY)
        with pytest.raises(Unavailable):
            await timers.note_alive()
        own_postgres.start()
        await timers.note_alive()
        assert left(await table.now()) == 2 * DAY
        await database.close()

    asyncio.run(test(Database(own_postgres.new_database(), tmp_path, clock)))


def test_a_pause_stops_the_clocks_and_the_play_until_anyone_resumes(with_matches, clock, left):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL, pace="live", minutes=10)
        clock.advance(30)
        assert (await table.agree("pause")).table.alarm_at is None
        clock.advance(DAY)
        with pytest.raises(Refused, match="paused"):
            await table.act(0, HOP)
        resumed = await table.act(1, {"type": "resume"})
        assert left(resumed) == 90
        assert resumed.table.limit_at - clock() == 570

    with_matches(test)


def test_a_time_limit_makes_the_round_in_progress_the_last(with_matches, clock):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL, minutes=15)
        clock.advance(15 * 60)
        await table.ring()
        await table.act(0, END)
        assert (await table.act(1, END)).table.outcome.winners == (1,)
        assert await table.verifies()

    with_matches(test)


def test_an_abandoned_table_has_a_way_out_but_not_at_once(with_matches, clock):
    async def test(matches):
        two = await Sitting.at(matches, position=DUEL)
        three = await Sitting.at(matches, "cannonbelles", field(c01=[3, 40]), seats=3)
        clock.advance(601)
        assert (await three.act(2, {"type": "claim"})).computers == {0: "easy"}
        with pytest.raises(Refused, match="three days"):
            await two.act(1, {"type": "claim"})
        clock.advance(3 * DAY)
        with pytest.raises(Refused, match="not waiting for anyone else"):
            await two.act(0, {"type": "claim"})
        assert (await two.act(1, {"type": "claim"})).table.outcome.winners == ()
        assert await two.verifies()

    with_matches(test)


def test_a_turn_that_starts_during_a_pause_gets_its_usual_time(with_matches, clock, left):
    async def test(matches):
        table = await Sitting.at(matches, "cannonbelles", field(c01=[3, 40]), seats=3, pace="days", days=1)
        await table.agree("pause")
        clock.advance(5 * DAY)
        await table.act(0, RESIGN)
        assert left(await table.act(1, {"type": "resume"})) == DAY

    with_matches(test)


def test_agreeing_to_pause_while_the_host_holds_the_table_costs_no_time(with_matches, clock, left):
    async def test(matches):
        table = await Sitting.at(matches, position=DUEL, pace="live")
        await table.act(0, {"type": "propose", "what": "pause"})
        await hold(matches, table.id, held=True)
        clock.advance(600)
        await table.say_yes(1)
        await hold(matches, table.id, held=False)
        assert left(await table.now()) == 120

    with_matches(test)


def test_nobody_counts_as_gone_just_after_a_pause_or_a_takeback(with_matches, clock):
    async def test(matches):
        paused, taken_back = [await Sitting.at(matches, position=DUEL) for _ in range(2)]
        await paused.agree("pause")
        await taken_back.act(0, END)
        clock.advance(4 * DAY)
        await paused.act(1, {"type": "resume"})
        await taken_back.agree("takeback")
        for table in (paused, taken_back):
            with pytest.raises(Refused, match="three days"):
                await table.act(1, {"type": "claim"})

    with_matches(test)


def test_an_alarm_that_rings_a_moment_early_is_set_again(with_matches, clock):
    async def test(matches):
        table, changed = await Sitting.at(matches, position=DUEL, pace="live"), asyncio.Event()
        match = await table.now()
        matches.feed.committed.subscribe(lambda _: changed.set())
        clock.advance(121)
        Timers(matches).notice(match)
        clock.advance(match.table.timer.deadline - clock() - 0.05)
        asyncio.get_running_loop().call_later(RETRY_SECONDS / 2, clock.advance, 0.1)
        await asyncio.wait_for(changed.wait(), 20)
        assert (await table.now()).position.turn == 1

    with_matches(test)


@pytest.mark.parametrize("game", GAMES)
def test_a_set_up_has_its_own_time_and_then_is_made_for_whoever_is_late(with_matches, clock, game, left):
    async def test(matches):
        table = await Sitting.at(matches, game, pace="live", seconds=30, setup="full", minutes=15)
        match = await table.now()
        assert match.setting_up and match.table.timer.seconds_left(clock()) == SET_UP_SECONDS
        while match.setting_up:
            clock.advance(match.table.timer.deadline - clock() + 1)
            match = await table.ring()
        assert match.status == "playing" and not match.computers and not match.table.time_called
        assert [sitter.time_outs for sitter in match.table.sitters] == [0, 0]
        assert match.table.limit_at - clock() == 15 * 60
        assert left(match) != SET_UP_SECONDS
        assert await table.verifies()

    with_matches(test)


def test_seats_that_are_late_together_are_treated_alike(with_matches, clock):
    async def test(matches):
        table = await Sitting.at(matches, "aussie-chess", pace="live", setup="full")
        clock.advance(SET_UP_SECONDS + 1)
        match = await table.ring()
        assert not match.setting_up and all(sitter.missed_set_up for sitter in match.table.sitters)

    with_matches(test)


def test_on_a_shared_device_each_set_up_gets_the_whole_time(with_matches, clock, left):
    async def test(matches):
        table = await Sitting.at(matches, "aussie-chess", here=2, pace="live", setup="full")
        clock.advance(SET_UP_SECONDS + 1)
        match = await table.ring()
        assert list(match.prompts) == [1] and left(match) == SET_UP_SECONDS
        assert not match.table.sitters[1].missed_set_up

    with_matches(test)


def test_a_clock_runs_out_after_a_list_of_actions_too(with_matches, clock):
    async def test(matches):
        position = {"pieces": DUEL["pieces"] | {"B3": {"seat": 0, "at": "h1"}}}
        table = await Sitting.at(matches, position=position, pace="live")
        await table.act(0, [HOP, {"type": "move", "piece": "B3", "to": "h2"}])
        clock.advance(121)
        assert (await table.ring()).position.turn == 1

    with_matches(test)
