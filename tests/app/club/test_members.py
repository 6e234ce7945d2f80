"""Keeping a name, using it on every device, and erasing it."""

import re
import secrets

import pytest
from websockets.exceptions import ConnectionClosed

from app.matches.records.verification import verify
from app.people.members import WRONG_KEYS
from tests.support.club import keep_name, owner_of, path_in, signed_in, stranger, who_is
from tests.support.events import Event
from tests.support.players import DUEL, HOP, RESIGN, Player, hear, sit_down
from tests.support.stored import all_that_is_stored

ELSEWHERE = {"X-Forwarded-For": "192.0.2.9"}  # so that a wrong key costs the other tests nothing


def unique(stem):
    return f"{stem} {secrets.token_hex(3)}"


def test_a_kept_name_and_its_look_alikes_are_nobody_elses_until_it_is_given_up(server):
    member, other, name = Player(server), Player(server), unique("Tom")
    keep_name(member, name)
    assert member.get("/me").json().items() >= {"name": name, "member": True}.items()
    for alike in (name, name.upper(), name.replace("o", "о", 1)):
        assert other.post("/members", name=alike).status_code == 409
        assert other.form("/name", name=alike).status_code == 409
        assert server.http.post("/api/v1/guests", json={"name": alike}).status_code == 409
    assert member.post("/members", name=unique("Again")).status_code == 409
    member.form("/name", name=unique("Thomas")).raise_for_status()
    server.http.cookies.clear()
    assert other.post("/members", name=name).is_success


def test_a_key_is_read_however_it_is_typed_and_a_new_one_ends_the_old(server):
    member = Player(server)
    key = keep_name(member, unique("Kenji"))
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in key)
    for typed in (
        key,
        f" {key.lower()}\n",
        key.replace("-", " "),
        key.replace("-", ""),
        key.replace("-", "–"),
        wide,
    ):
        assert signed_in(server, typed).id == member.id
    new = member.post("/me/key").json()["key"]
    assert server.http.post("/api/v1/devices", json={"key": key}, headers=ELSEWHERE).status_code == 401
    assert signed_in(server, new).id == member.id and member.get("/me").is_success
    assert key not in server.output and Player(server).post("/me/key").status_code == 409


def test_keys_are_stored_hashed_and_guessing_is_throttled_even_for_the_right_one(start_server):
    server = start_server()
    key = keep_name(Player(server))
    stored = b"".join(file.read_bytes() for file in (server.folder / "data").glob("trestle.sqlite3*"))
    assert key.encode() not in stored and key.replace("-", "").encode() not in stored

    def status(typed):
        return server.http.post("/api/v1/devices", json={"key": typed}).status_code

    assert {status("BCDF") for _ in range(WRONG_KEYS.burst)} == {401}
    assert status(key) == 429
    server.advance(61)
    assert status(key) == 200


def test_a_guests_games_come_along_unless_that_would_seat_them_on_both_sides(server):
    finished, guest, rival = sit_down(server, position=DUEL)
    rival.act(finished, RESIGN).raise_for_status()
    member = Player(server)
    key = keep_name(member, unique("Robin"))
    in_play, against_self = guest.open(position=DUEL), member.open(position=DUEL)
    rival.join(in_play), guest.join(against_self)

    phone = signed_in(server, key, before=guest)
    assert {one["id"] for one in phone.get("/me").json()["matches"]} == {
        finished,
        in_play["id"],
        against_self["id"],
    }
    assert [member.frame(one)["seats"] for one in (finished, in_play["id"], against_self["id"])] == [[0]] * 3
    assert phone.act(in_play["id"], HOP).is_success
    assert [row["result"] for row in member.get("/me/data").json()["results"]] == ["won"]
    assert verify(member.get(f"/matches/{finished}/record").json()).endswith("steps are right.")
    assert [one["id"] for one in guest.get("/me").json()["matches"]] == [against_self["id"]]


def test_a_qr_code_signs_one_device_in_and_only_for_five_minutes(start_server):
    server = start_server(door="invited")
    member = owner_of(server)
    link, late = path_in(member.form("/me/device-link")), path_in(member.form("/me/device-link"))
    phone = stranger(server)
    assert phone.get(link).is_success and who_is(phone) is None
    assert phone.post(link).status_code == 303 and who_is(phone) == member.id
    assert stranger(server).post(link).status_code == 404
    server.advance(301)
    assert stranger(server).post(late).status_code == 404


def test_a_device_that_is_signed_out_loses_its_token_and_its_open_socket(server):
    match, member, other = sit_down(server, position=DUEL)
    lost = signed_in(server, keep_name(member, unique("Ada")))
    (device,) = [one["id"] for one in member.get("/devices").json() if not one["current"]]

    def sign_out(caller, which):
        return server.http.delete(f"/api/v1/devices/{which}", headers=caller.headers).status_code

    assert sign_out(other, device) == 404
    assert sign_out(other, other.get("/devices").json()[0]["id"]) == 409  # a guest's only one
    with lost.listen(match) as socket, pytest.raises(ConnectionClosed):
        hear(socket)
        assert sign_out(member, device) == 204
        hear(socket, "nothing that is ever sent")
    assert lost.get("/me").status_code == 401 and member.act(match, HOP).is_success


def test_erasing_leaves_no_name_or_remark_and_opponents_keep_their_games(start_server):
    server = start_server()
    leaver, rival, event = Player(server, "Zebedee"), Player(server), Event(server)
    finished, in_play, waiting = (leaver.open(position=DUEL) for _ in range(3))
    goes_on = rival.open("squig-hunt", seats=3)
    rival.join(finished), rival.join(in_play), leaver.join(goes_on), Player(server).join(goes_on)
    leaver.post(f"/matches/{finished['id']}/chat", text="Xylophone").raise_for_status()
    rival.act(finished["id"], RESIGN).raise_for_status()
    key = keep_name(Player(server), "Quentin")
    leaver = signed_in(server, key, before=leaver)
    assert re.search("Quentin.*Xylophone", leaver.get("/me/data").text)
    event.order("free-text", on=True).raise_for_status()
    event.queue(player=leaver), event.queue()
    event.table_of(leaver)

    assert server.http.delete("/api/v1/me", headers=leaver.headers).status_code == 204
    assert not re.search("Zebedee|Quentin|Xylophone", all_that_is_stored(server))
    assert (
        leaver.get("/me").status_code
        == server.http.post("/api/v1/devices", json={"key": key}).status_code
        == 401
    )
    for opened, winners in ((finished, [0]), (in_play, [1])):
        frame = rival.frame(opened["id"])
        assert (frame["players"][0]["name"], frame["outcome"]["winners"]) == ("Former player", winners)
        assert verify(rival.get(f"/matches/{opened['id']}/record").json()).endswith("steps are right.")
    assert [rival.frame(one["id"])["status"] for one in (waiting, goes_on)] == ["over", "playing"]
    assert Player(server).post("/members", name="Quentin").is_success


def test_a_member_has_their_name_again_after_a_demo_day_and_outlasts_its_erasing(start_server):
    server = start_server()
    member, event = Player(server), Event(server)
    key = keep_name(member, "Ada")
    event.queue(player=member)
    assert member.get("/me").json()["name"] != "Ada"
    event.order("close").raise_for_status()
    assert member.get("/me").json()["name"] == "Ada"
    event.order("erase", confirm=event.code).raise_for_status()
    assert signed_in(server, key).name == "Ada"


def test_a_block_follows_a_guest_who_signs_in(server):
    match, rude, reader = sit_down(server, position=DUEL)
    remark = rude.post(f"/matches/{match}/chat", text="Boo").json()["id"]
    reader.post(f"/matches/{match}/chat/{remark}/block").raise_for_status()
    rude, reader = (signed_in(server, keep_name(Player(server), unique("Jo")), one) for one in (rude, reader))
    rude.post(f"/matches/{match}/chat", text="Boo again").raise_for_status()
    assert reader.get(f"/matches/{match}/chat").json() == []
    assert server.http.delete("/api/v1/devices/%00", headers=rude.headers).status_code == 422
