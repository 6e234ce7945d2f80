"""A table in this process, for tests that move the clock or stand in for a push service."""

import asyncio
import secrets

from app.matches.clocks.timers import Timers
from app.matches.commands.submit import submit
from app.matches.options import read_match_options
from app.matches.records.record import record
from app.matches.records.verification import verify
from app.matches.seating.joining import join, open_table
from app.matches.storage.matches import Matches
from app.people.person import welcome
from games.registry import GAMES
from tests.support.players import RESIGN


class Sitting:
    @classmethod
    async def at(
        cls, database, game="slaughtership", position=None, seats=2, listeners=(), here=1, **options
    ):
        self = cls()
        self.tables, self.guests = Matches(database, 0), [(await welcome(database))[0] for _ in range(seats)]
        self.timers = Timers(self.tables)
        self.tables.listeners += listeners
        match = await open_table(
            self.tables,
            self.guests[0],
            GAMES[game],
            read_match_options(GAMES[game], seats, options, position),
            {},
            here,
        )
        for guest in self.guests[here:]:
            await join(self.tables, match.id, guest, match.invite)
        self.id = match.id
        return self

    async def now(self):
        return await self.tables.current(self.id)

    async def act(self, seat, action):
        key = (await self.now()).turn_key(seat)
        return await submit(self.tables, self.id, self.guests[seat], action, key, secrets.token_hex(4))

    async def say_yes(self, seat):
        proposal = (await self.now()).table.proposal
        return await self.act(seat, {"type": "answer", "agree": True, "to": proposal.id})

    async def agree(self, what):
        await self.act(0, {"type": "propose", "what": what})
        for seat in range(1, len(self.guests)):
            await self.say_yes(seat)
        return await self.now()

    async def ring(self):
        """Lets an overdue alarm go off, and waits for what it does."""
        changed = asyncio.Event()
        self.tables.listeners.append(lambda _: changed.set())
        self.timers.notice(await self.now())
        await asyncio.wait_for(changed.wait(), 20)
        return await self.now()

    async def verifies(self):
        for seat in range(len(self.guests)):
            if (await self.now()).status != "over":
                await self.act(seat, RESIGN)
        match = await self.now()
        return verify(record(match, await self.tables.moments(match)).as_json()).endswith("steps are right.")
