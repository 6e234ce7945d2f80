"""People and their devices."""

import asyncio
import copy
import hashlib
import secrets

from sqlalchemy import insert

from app.people.person import create_person, person_with_token
from app.store.database import Database
from app.store.schema import devices
from tests.support.players import DUEL, END, HOP, sit_down


def test_one_token_makes_one_guest_however_many_ask_at_once(with_database):
    async def test(database):
        made = await asyncio.gather(*(create_person(database, 0, token="chosen") for _ in range(4)))
        assert set(made) == {(await person_with_token(database, "chosen"), "chosen")}

    with_database(test)


def on_another_device(player):
    other, server = copy.copy(player), player.server
    other.token = secrets.token_hex(16)
    other.headers = {"Authorization": f"Bearer {other.token}"}
    row = {"person_id": player.id, "token_hash": hashlib.sha256(other.token.encode()).hexdigest()}

    async def add(database):
        await database.write(insert(devices).values(id=secrets.token_hex(8), created_at=0, **row))
        await database.close()

    asyncio.run(add(Database(server.database_url, server.folder / "data")))
    return other


def test_a_second_device_holds_the_persons_seats_and_name(server):
    earlier, laptop, friend = sit_down(server, position=DUEL)
    phone = on_another_device(laptop)
    assert phone.frame(earlier) == laptop.frame(earlier) and phone.frame(earlier)["seat"] == 0
    hop = phone.message(earlier, HOP)
    answers = [device.post(f"/matches/{earlier}/actions", **hop).json() for device in (phone, laptop)]
    assert answers[0] == answers[1]
    assert laptop.act(earlier, END).json()["to_act"] == [1]

    later = phone.open()
    assert laptop.join(later).json()["status"] == "waiting", "one person does not take a second seat"
    server.http.patch("/api/v1/me", json={"name": "Renamed"}, headers=phone.headers).raise_for_status()
    assert friend.frame(earlier)["players"][0]["name"] == "Renamed"
    assert laptop.get("/me").json() == phone.get("/me").json()
    assert [match["id"] for match in laptop.get("/me").json()["matches"]] == [later["id"], earlier]
