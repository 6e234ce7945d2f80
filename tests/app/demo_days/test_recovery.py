"""A dead phone, a rebooted laptop, and the rehearsal."""

import os
import pty
import re
import subprocess

import pytest

from tests.support.events import Event
from tests.support.players import RESIGN, Player
from tests.support.servers import TRESTLE, environment, free_port, run_trestle


def test_after_a_crash_a_short_code_gets_the_seat_back(start_server, new_database_url):
    server = start_server(new_database_url())
    event = Event(server)
    match, old_phone, _ = event.pair()
    waiting = event.queue()
    code = event.seen_by(event.host)["members"][0]["code"]
    server.kill()
    server.start()
    new_phone = Player(server)
    assert event.page("/back", new_phone, "POST", data={"member": "AAAAA"}).status_code == 404
    event.page("/back", new_phone, "POST", data={"member": f" {code.lower()} "})
    assert (new_phone.frame(match)["seat"], event.table_of(new_phone)) == (0, match)
    assert new_phone.get("/me").json()["name"] == old_phone.name
    assert event.seen_by(waiting)["place"] == 1


def test_a_guest_can_come_back_just_as_their_game_ends(site):
    event, new_phone = Event(site), Player(site)
    match, _, other = event.pair()
    code = event.seen_by(event.host)["members"][0]["code"]
    other.act(match, RESIGN).raise_for_status()
    assert event.page("/back", new_phone, "POST", data={"member": code}).status_code == 303


def test_a_phone_that_revives_is_still_the_same_member(site):
    event = Event(site)
    match, old_phone, other = event.pair()
    new_phone = event.come_back(Player(site), 0)
    assert event.page("", old_phone).headers["location"] == f"/tables/{match}"
    event.queue(player=old_phone)
    assert [member["name"] for member in event.seen_by(event.host)["members"]] == [old_phone.name, other.name]
    event.page("/reroll", new_phone, "POST", data={"name": "Bold Fox"})
    assert old_phone.get("/me").json()["name"] == other.frame(match)["players"][0]["name"] == "Bold Fox"
    event.give_up(other)
    event.queue(player=old_phone)
    following = event.table_of(event.queue(player=other))
    assert old_phone.frame(following)["seat"] == new_phone.frame(following)["seat"] == 0


@pytest.mark.parametrize("wish", ["stampede", "slaughtership"])
def test_a_browser_that_took_a_new_place_can_still_get_its_old_one(site, wish):
    event = Event(site)
    before = event.queue("slaughtership")
    browser = event.queue(wish)  # it waits, or is seated against its own old place
    event.come_back(browser, 0)
    assert browser.get("/me").json()["name"] == before.name
    assert event.seen_by(browser) == event.seen_by(before)
    if match := event.seen_by(before)["match"]:
        frame = browser.frame(match)
        assert (frame["seat"], frame["players"][1]["name"]) == (0, "Computer")
    assert event.seen_by(event.queue("stampede"))["match"] is None


def test_a_lent_phone_gives_its_owner_their_seat_back(site):
    event = Event(site)
    (match, lender, _), (borrowed, *_) = event.pair(), event.pair()
    event.order("pause").raise_for_status()
    event.come_back(lender, 2)
    assert (lender.frame(match)["seat"], lender.frame(borrowed)["seat"]) == (None, 0)
    event.come_back(lender, 0)
    assert (lender.frame(match)["seat"], lender.frame(borrowed)["seat"]) == (0, None)


def test_a_fresh_host_link_goes_to_a_terminal_and_never_to_a_log(start_server):
    server = start_server(lan=True)
    event = Event(server)
    server.kill()
    screen, terminal = pty.openpty()
    command = [TRESTLE, "serve", "--host", "127.0.0.1", "--port", str(free_port())]
    with subprocess.Popen(command, env=environment(**server.settings), stdout=terminal) as process:
        os.close(terminal)
        with os.fdopen(screen) as lines:
            link = next(found[0] for line in lines if (found := re.search(r"/staff/[\w-]+", line)))
            process.kill()
    server.start()
    assert "fresh host's link" in server.output
    assert "/staff/" not in server.output
    host, latecomer = Player(server), Player(server)
    assert [event.page(link, host, "POST").status_code for _ in range(2)] == [303, 303]
    assert event.page(link, latecomer, "POST").status_code == 403
    assert event.order("close", host).status_code == 204


@pytest.mark.slow
def test_a_rehearsal_seats_everyone_and_leaves_the_real_database_alone(tmp_path):
    status, output, errors = run_trestle(
        "rehearse", "--guests", 10, "--seconds", 5, "--thinking", 0.01, data_dir=tmp_path
    )
    assert (status, errors) == (0, ""), output
    assert re.search(r"finished [1-9].*Seated in .*Moves answered in .*Nobody was stranded", output, re.S)
    assert not list(tmp_path.iterdir())
