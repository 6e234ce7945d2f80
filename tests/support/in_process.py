"""A table in this process, for tests that move the clock or stand in for a push service."""

import asyncio

from app.club.club import Club
from app.demo_days.registry import DemoDays
from app.matches.clocks.timers import Timers
from app.matches.commands.submit import submit
from app.matches.options import read_match_options
from app.matches.records.record import record
from app.matches.records.verification import verify
from app.matches.seating.joining import join
from app.matches.seating.opening import open_table
from app.matches.steps import write_step
from app.matches.storage.matches import Matches
from app.matches.storage.repository import MatchRepository
from app.people.person import create_person
from app.reach import Reach
from app.settings import Settings
from app.store.pubsub import PubSub
from games.registry import GAMES
from tests.support.players import RESIGN, next_action_id


def worker(database, sources):
    """One worker's matches. Another on the same database shares none of its memory."""
    return Matches(database, MatchRepository(database, PubSub(database), computer_pace=0), sources)


def demo_days_of(matches):
    return DemoDays(matches, PubSub(matches.database), whole_server=False)


def club_of(matches):
    return Club(Settings(), demo_days_of(matches), PubSub(matches.database), Reach(False, ()))


async def new_person(matches):
    person, _ = await create_person(matches.database, matches.sources.clock())
    return person


def step_type(entry):
    return write_step(entry.step)["type"]


class Sitting:
    @classmethod
    async def at(cls, matches, game="slaughtership", position=None, seats=2, here=1, bots=None, **options):
        self, bots = cls(), bots or {}
        self.matches, self.people = matches, [await new_person(matches) for _ in range(seats - len(bots))]
        options = read_match_options(GAMES[game], seats, options, position)
        match = await open_table(matches, self.people[0], GAMES[game], options, bots, here)
        for person in self.people[here:]:
            await join(matches, match.id, person, match.invite)
        self.id = match.id
        return self

    async def now(self):
        return await self.matches.current(self.id)

    async def act(self, seat, action):
        key = (await self.now()).turn_key(seat)
        return await submit(self.matches, self.id, self.people[seat], action, key, next_action_id(self.id))

    async def say_yes(self, seat):
        proposal = (await self.now()).table.proposal
        return await self.act(seat, {"type": "answer", "agree": True, "to": proposal.id})

    async def agree(self, what):
        await self.act(0, {"type": "propose", "what": what})
        for seat in range(1, len(self.people)):
            await self.say_yes(seat)
        return await self.now()

    async def ring(self):
        """Has another worker find the table overdue, and waits for what it does."""
        other, committed = worker(self.matches.database, self.matches.sources), asyncio.Event()
        other.feed.committed.subscribe(lambda _: committed.set())
        Timers(other).notice(await self.now())
        await asyncio.wait_for(committed.wait(), 20)
        return await self.now()

    async def verifies(self):
        for seat in range(len(self.people)):
            if (await self.now()).status != "over":
                await self.act(seat, RESIGN)
        match = await self.now()
        kept = record(match, await self.matches.repository.moments(match))
        return verify(kept.as_json()).endswith("steps are right.")
