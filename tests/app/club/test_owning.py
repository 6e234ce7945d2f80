"""The owner's page, and blocking and reporting."""

import asyncio
import re
import secrets

import pytest

from app.settings import Settings
from app.store.daily_backups import DAY, HOUR, DailyBackups
from app.store.database import Database
from tests.support.club import keep_name, owner_of, path_in, signed_in, stranger, who_is
from tests.support.players import DUEL, HOP, Player, hear, listen, sit_down
from tests.support.servers import run_trestle

_OWNERS = {}


@pytest.fixture
def owner(server):
    if server.url not in _OWNERS:
        _OWNERS[server.url] = owner_of(server)
    return _OWNERS[server.url]


def said(player, match):
    return [remark["text"] for remark in player.get(f"/matches/{match}/chat").json()]


def test_someone_is_found_renamed_muted_and_banned(server, owner):
    match, nuisance, other = sit_down(server, position=DUEL)
    name, page = f"100% <b>{secrets.token_hex(3)}", f"/manage/people/{nuisance.id}"
    owner.form(f"{page}/name", name=name).raise_for_status()
    assert other.frame(match)["players"][0]["name"] == name
    found = server.http.get("/manage", params={"search": name[3:].upper()}, headers=owner.headers).text
    assert re.findall(r"/manage/people/(\w+)\"><b>", found) == [nuisance.id] and name not in found

    owner.form(f"{page}/mute", on=True).raise_for_status()
    assert nuisance.post(f"/matches/{match}/chat", text="Boo").status_code == 403
    assert nuisance.form("/name", name="Rude").status_code == 403 and nuisance.act(match, HOP).is_success

    owner.form(f"{page}/ban", on=True).raise_for_status()
    assert nuisance.get("/me").status_code == 403 and other.frame(match)["outcome"]["winners"] == [1]
    assert nuisance.get("/me/data").is_success
    owner.form(f"{page}/ban", on=False).raise_for_status()
    assert nuisance.get("/me").is_success
    owner.form(f"{page}/erase").raise_for_status()
    assert nuisance.get("/me").status_code == 401 and owner.form(f"{page}/mute", on=True).status_code == 404


def test_an_owner_cannot_lock_themselves_out(owner):
    for path, fields in (("ban", {"on": True}), ("role", {"role": ""}), ("erase", {})):
        assert owner.form(f"/manage/people/{owner.id}/{path}", **fields).status_code == 409


def test_a_way_back_link_brings_every_table_and_the_other_player_is_told(server, owner):
    match, lost, other = sit_down(server, position=DUEL)
    key = keep_name(lost, secrets.token_hex(4))
    lost = signed_in(server, key)
    link, browser = path_in(owner.form(f"/manage/people/{lost.id}/way-back")), stranger(server)
    assert lost.name in browser.get(link).text and browser.post(link).status_code == 303
    assert who_is(browser) == lost.id and stranger(server).post(link).status_code == 404
    assert "by a link from the club's owner" in other.frame(match)["events"][-1]["text"]
    assert lost.get("/me").json()["notice"] == "way-back" and lost.act(match, HOP).is_success
    browser.post("/me/notice")
    assert signed_in(server, key).get("/me").json()["notice"] == "way-back"


def test_a_member_is_told_of_a_key_that_the_owner_issued_even_if_the_owner_uses_it(server, owner):
    member = Player(server)
    old = keep_name(member, secrets.token_hex(4))
    new = re.search(r"<code>([A-Z-]+)</code>", owner.form(f"/manage/people/{member.id}/key").text)[1]
    assert (
        server.http.post(
            "/api/v1/devices", json={"key": old}, headers={"X-Forwarded-For": "192.0.2.9"}
        ).status_code
        == 401
    )
    signed_in(server, new).form("/me/notice").raise_for_status()
    assert "has issued a new key" in member.page("/")
    member.form("/me/notice").raise_for_status()
    assert "has issued a new key" not in member.page("/")


def test_a_reported_remark_reaches_the_owner_who_can_remove_it(server, owner):
    match, rude, other = sit_down(server, position=DUEL)
    text = secrets.token_hex(4)
    remark = rude.post(f"/matches/{match}/chat", text=text).json()["id"]
    assert text not in owner.page("/manage")
    for _ in range(2):
        assert stranger(server).post(f"/api/v1/matches/{match}/chat/{remark}/report").status_code == 204
    assert owner.page("/manage").count(text) == 1
    owner.form(f"/manage/remarks/{remark}", remove=True).raise_for_status()
    assert text not in owner.page("/manage") and said(other, match) == []


def test_a_block_hides_one_person_from_one_reader_live_and_afterwards(server):
    match, rude, reader = sit_down(server, position=DUEL)
    remark = rude.post(f"/matches/{match}/chat", text="One").json()["id"]
    assert rude.post(f"/matches/{match}/chat/{remark}/block").status_code == 422
    reader.post(f"/matches/{match}/chat/{remark}/block").raise_for_status()
    with listen(server, match, "/tables", additional_headers=reader.headers) as page:
        hear(page)
        rude.post(f"/matches/{match}/chat", text="Two"), reader.post(f"/matches/{match}/chat", text="Mine")
        assert hear(page, "remark")["text"] == "Mine"
    assert (said(reader, match), said(rude, match)) == (["Mine"], ["One", "Two", "Mine"])
    reader.form(f"/me/blocks/{rude.id}/undo").raise_for_status()
    assert len(said(reader, match)) == 3


def test_a_table_is_deleted_by_its_link(server, owner):
    match, host, _ = sit_down(server, position=DUEL)
    host.post(f"/matches/{match}/chat", text="Hello")
    assert owner.form("/manage/delete-table", table="that one").status_code == 404
    owner.form("/manage/delete-table", table=f" https://club.test/tables/{match}?at=2 ").raise_for_status()
    assert host.get(f"/matches/{match}").status_code == 404 and host.get("/me").json()["matches"] == []


def test_a_backup_from_the_owners_page_restores_with_its_members(start_server, new_database_url, tmp_path):
    server = start_server(new_database_url())
    owner = owner_of(server)
    key = keep_name(owner)
    owner.form("/manage/backup").raise_for_status()
    (file,) = (server.folder / "data" / "backups").iterdir()
    assert file.name in owner.page("/manage")
    assert run_trestle("restore", file, data_dir=tmp_path)[0] == 0
    assert signed_in(start_server(data_dir=tmp_path), key).get("/me").json()["role"] == "owner"


def test_backups_are_made_once_a_day_by_one_worker_pruned_and_retried_after_a_failure(tmp_path, clock):
    async def test():
        database, settings = Database(None, tmp_path), Settings(data_dir=tmp_path, backups=2)
        await database.migrate()
        one, other = (DailyBackups(settings, database, clock) for _ in range(2))

        async def files_after(seconds):
            clock.advance(seconds)
            await asyncio.gather(one.make_if_due(), other.make_if_due())
            return one.files()

        one.folder.write_text("in the way")
        assert await files_after(0) == await files_after(HOUR) == [] and await one.last_failure()
        one.folder.unlink()
        (first,) = await files_after(HOUR)
        assert await files_after(DAY - 60) == [first] and not await one.last_failure()
        (one.folder / "mine.backup").touch()
        assert len(await files_after(60)) == 2
        kept = await files_after(DAY)
        assert len(kept) == 2 and first not in kept and (one.folder / "mine.backup").exists()
        await database.close()

    asyncio.run(test())
