import pytest
from sqlalchemy import select, update

from app.matches.storage.packing import RUN
from app.matches.storage.past_names import replace_names
from app.matches.storage.rows import Unreadable
from app.people.names import Name
from app.store.schema import steps
from tests.support.in_process import Sitting, worker
from tests.support.players import DUEL, HOP

UNDO = {"type": "undo"}


async def hop_about(sitting, count):
    return [await sitting.act(0, UNDO if number % 2 else HOP) for number in range(count)]


def afresh(matches):
    return worker(matches.database, matches.sources)


def test_every_step_reads_back_as_it_was_written_whichever_worker_wrote_it(with_matches):
    async def test(matches):
        sitting = await Sitting.at(matches, position=DUEL)
        written = await hop_about(sitting, RUN - 4)
        sitting.matches = afresh(matches)
        written += await hop_about(sitting, 10)
        repository = afresh(matches).repository
        for match in (written[0], *written[RUN - 8 :]):
            read = await repository.at(match.id, match.seq)
            assert (read.table, read.position, read.recent) == (match.table, match.position, match.recent)
        entries = [match.recent[-1] for match in written]
        assert await repository.history(written[-1], written[0].seq) == entries[1:]
        assert await repository.history(written[-1], written[-2].seq) == entries[-1:]
        assert await sitting.verifies()

    with_matches(test)


def test_a_step_takes_far_less_room_than_the_first_of_its_run(with_matches):
    async def test(matches):
        sitting = await Sitting.at(matches, position=DUEL)
        await hop_about(sitting, RUN + 2)
        sitting.matches = afresh(matches)
        await sitting.matches.note_hint(sitting.id, 0)
        await sitting.act(0, HOP)
        rows = await matches.database.rows(select(steps).order_by(steps.c.seq))
        sizes = [len(row["packed"]) + len(row["state"]) for row in rows]
        assert max(sizes[RUN + 1 :]) < sizes[RUN] / 2

    with_matches(test)


def test_a_name_is_replaced_from_a_moment_on_although_those_steps_do_not_repeat_it(with_matches, clock):
    async def test(matches):
        sitting = await Sitting.at(matches, position=DUEL)
        *_, before = await hop_about(sitting, 2)
        clock.advance(100)
        *_, after = await hop_about(sitting, 2)
        old, new = before.sitter(0).name, Name(typed="Clover")
        renames = {(sitting.people[0].id, old): new}
        await replace_names(matches.database, renames, [sitting.id], since=clock() - 50)
        last = await sitting.act(0, HOP)  # by a worker that has not heard of it yet
        moments = (await matches.repository.moments(last))[before.seq :]
        assert [moment.sitter(0).name for moment in moments] == [old, new, new, new]
        assert moments[2].position == after.position

    with_matches(test)


def test_a_damaged_step_is_never_read_as_another_position_and_spoils_only_its_run(with_matches):
    async def test(matches):
        sitting = await Sitting.at(matches, position=DUEL)
        hop, undone, *_, last = await hop_about(sitting, RUN + 4)
        its_row = steps.c.seq == hop.seq
        packed = bytearray(await matches.database.value(select(steps.c.packed).where(its_row)))
        packed[len(packed) // 2] ^= 1
        await matches.database.write(update(steps).where(its_row).values(packed=bytes(packed)))
        with pytest.raises(Unreadable):
            await matches.repository.at(last.id, undone.seq)
        assert (await matches.repository.at(last.id, last.seq)).position == last.position
        told = [entry.seq for entry in await matches.repository.history(last)]
        assert told == [*range(hop.seq), *range(RUN, last.seq + 1)]

    with_matches(test)
