"""Beating the computer, and nothing else, leads to a stronger one."""

import asyncio

import pytest

from app.matches.commands.next_level import level_earned, open_next_level
from app.matches.commands.rematch import ask_for_rematch
from app.refusals import REFUSALS, NotNow
from tests.support.in_process import Sitting, new_person, worker
from tests.support.players import RESIGN

BESIDE_THE_DEN = {
    "pieces": {
        "S3": {"seat": 0, "kind": "dingo", "at": "e8"},
        "N8": {"seat": 1, "kind": "crocodile", "at": "a5"},
    }
}
INTO_THE_DEN = {"type": "move", "piece": "S3", "to": "e9"}


async def ended_by(action, matches, **table):
    sitting = await Sitting.at(matches, "aussie-chess", BESIDE_THE_DEN, **table)
    await sitting.act(0, action)
    return await sitting.now(), sitting.people[0]


def test_each_level_leads_to_the_one_above_with_the_same_seat_and_options(with_matches):
    async def test(matches):
        for beaten, earned in (("random", "easy"), ("easy", "normal"), ("normal", "strong")):
            match, me = await ended_by(INTO_THE_DEN, matches, bots={1: beaten}, pace="days")
            harder = await open_next_level(matches, match, me)
            assert (harder.status, harder.computers, harder.seats_of(me)) == ("playing", {1: earned}, [0])
            assert harder.options == match.options

    with_matches(test)


def test_asking_twice_opens_one_table_and_leaves_the_rematch_as_it_was(with_matches):
    async def test(matches):
        match, me = await ended_by(INTO_THE_DEN, matches, bots={1: "easy"})
        workers = matches, worker(matches.database, matches.sources)
        one, other = await asyncio.gather(*(open_next_level(each, match, me) for each in workers))
        assert one.id == other.id
        assert (await ask_for_rematch(matches, match, me)).computers == {0: "easy"}

    with_matches(test)


def test_a_loss_the_top_level_a_friend_and_a_spectator_earn_nothing(with_matches):
    async def test(matches):
        for action, table in (
            (RESIGN, {"bots": {1: "easy"}}),
            (INTO_THE_DEN, {"bots": {1: "strong"}}),
            (INTO_THE_DEN, {}),
            (INTO_THE_DEN, {"here": 2}),
        ):
            match, me = await ended_by(action, matches, **table)
            with pytest.raises(NotNow):
                await open_next_level(matches, match, me)

        match, _ = await ended_by(INTO_THE_DEN, matches, bots={1: "easy"})
        assert level_earned(match, []) is None
        with pytest.raises(REFUSALS):
            await open_next_level(matches, match, await new_person(matches))

    with_matches(test)
