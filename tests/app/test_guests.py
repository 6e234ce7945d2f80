"""Making guests."""

import asyncio

from app.people.person import recognise, welcome


def test_one_token_makes_one_guest_however_many_ask_at_once(with_database):
    async def test(database):
        made = await asyncio.gather(*(welcome(database, token="chosen") for _ in range(4)))
        assert set(made) == {(await recognise(database, "chosen"), "chosen")}

    with_database(test)
