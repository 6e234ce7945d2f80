"""A dead phone, a rebooted laptop, and the rehearsal."""

import os
import pty
import re
import subprocess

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
    event.page(link, host, "POST")
    assert event.page(link, latecomer, "POST").status_code == 403
    assert event.order("close", host).status_code == 204


def test_a_rehearsal_seats_everyone_and_leaves_the_real_database_alone(tmp_path):
    status, output, errors = run_trestle(
        "rehearse", "--guests", 10, "--seconds", 5, "--thinking", 0.01, data_dir=tmp_path
    )
    assert (status, errors) == (0, ""), output
    assert re.search(r"finished [1-9].*Seated in .*Moves answered in .*Nobody was stranded", output, re.S)
    assert not list(tmp_path.iterdir())
