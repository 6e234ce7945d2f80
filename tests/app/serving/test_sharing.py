"""`--share`, against a stand-in for cloudflared, and the Compose profile's Caddyfile in the real Caddy."""

import os
import pty
import re
import signal
import subprocess
from pathlib import Path

import httpx
import pytest

from app.people.members import WRONG_KEYS
from tests.support import programs
from tests.support.caddy import caddy, through
from tests.support.club import owner_link, owner_of
from tests.support.players import Player, hear, listen
from tests.support.servers import TRESTLE, environment, free_port, run_trestle, until


def is_running(process):
    status = Path(f"/proc/{process}/stat")
    return status.exists() and status.read_text().rpartition(") ")[2][0] != "Z"


def waiting_page(server, host):
    with listen(server, host.open()["id"], "/tables", additional_headers=host.headers) as page:
        return hear(page)["parts"]["waiting"]


def test_invitations_name_the_tunnel_even_after_it_has_died_and_moved(start_server, tunnel_runs, monkeypatch):
    monkeypatch.setenv("TUNNEL_TOKEN", "of the user's own tunnel")
    server = start_server(share=True)
    first, owner = server.shared_url, owner_of(server)
    assert "█" in server.output and "/owner/" not in server.output
    assert f"{first}/join/" in waiting_page(server, owner)
    assert through(first).get("/").status_code == 403

    os.kill(tunnel_runs()[0], signal.SIGKILL)
    second = until(lambda: server.shared_url != first and server.shared_url, 60)
    assert f"{second}/join/" in waiting_page(server, owner)
    assert through(second).get("/healthz").is_success
    assert owner_link(server).startswith(f"{second}/owner/")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_the_tunnel_is_never_left_running(start_server, tunnel_runs, ending):
    server = start_server(share=True, installed=True)
    (tunnel,) = tunnel_runs()
    assert is_running(tunnel)
    os.kill(server.pid, ending)
    until(lambda: not is_running(server.pid) and not is_running(tunnel))
    assert tunnel_runs() == [tunnel]


def test_nobody_is_trusted_for_coming_through_it_and_limits_count_the_real_address(start_server, tunnel_runs):
    server = start_server(share=True, door="open")
    nuisance, friend = (through(server.shared_url, source) for source in ("127.0.0.2", "127.0.0.3"))
    for client in (through(server.shared_url), server.http):
        token = client.post("/api/v1/guests").json()["token"]
        opening = client.post(
            "/api/v1/events", json={"name": "Mine"}, headers={"Authorization": f"Bearer {token}"}
        )
        assert opening.status_code == 403

    def guess(client, pretending):
        return client.post(
            "/api/v1/devices", json={"key": "a"}, headers={"X-Forwarded-For": pretending}
        ).status_code

    tries = [guess(nuisance, f"192.0.2.{number}") for number in range(WRONG_KEYS.burst + 1)]
    assert tries == [401] * WRONG_KEYS.burst + [429]
    assert guess(friend, "127.0.0.2") == 401


@pytest.mark.slow
def test_a_missing_or_failing_cloudflared_is_explained_in_one_line(tmp_path, monkeypatch):
    def failure(*more):
        status, output, errors = run_trestle("serve", "--share", "--port", 0, *more, data_dir=tmp_path)
        assert (status, output, len(errors.splitlines())) == (1, "", 1), errors
        return errors

    monkeypatch.setenv("PATH", str(tmp_path))
    assert "not on the PATH. Install" in failure()
    (tmp_path / "cloudflared").write_text("#!/bin/sh\necho 'no such host' >&2\nexit 1\n")
    (tmp_path / "cloudflared").chmod(0o755)
    assert "It said: no such host" in failure()
    assert "--public-url" in failure("--public-url", "https://club.test")


def test_one_domain_name_gives_https_a_shut_door_and_no_invite_in_caddys_log(start_server, tmp_path):
    if not programs.caddy():
        pytest.skip("Caddy is not installed")
    port = free_port()
    server, address = start_server(domain=f"club.test:{port}"), f"https://club.test:{port}"
    opened = owner_of(server).open()
    with caddy(tmp_path, "club.test", port, f"127.0.0.1:{server.port}"), through(address) as friend:
        assert friend.get("/").status_code == 403
        joined = friend.post(f"/join/{opened['invite']}", headers={"Origin": address})
        assert joined.status_code == 303 and "Secure" in joined.headers["set-cookie"]
        server.stop()
        assert friend.get(f"/join/{opened['invite']}").status_code == 502
    log = (tmp_path / "caddy.log").read_text()
    assert "502" in log and opened["invite"] not in log


@pytest.mark.slow
def test_on_a_terminal_a_server_with_no_owner_prints_a_link_that_makes_one(tmp_path):
    (screen, terminal), port = pty.openpty(), free_port()
    command = [TRESTLE, "serve", "--port", str(port), "--public-url", "http://club.test"]
    with subprocess.Popen(command, env=environment(data_dir=tmp_path), stdout=terminal) as process:
        os.close(terminal)
        with os.fdopen(screen) as lines:
            token = next(found[1] for line in lines if (found := re.search(r"/owner/([\w-]+)", line)))
            url = f"http://127.0.0.1:{port}/api/v1/owner"
            answer = httpx.post(url, json={"token": token}, trust_env=False, timeout=30)
            process.kill()
    assert answer.is_success


@pytest.mark.parametrize(
    ("host", "advice"), [("127.0.0.1", ["--lan", "--share"]), ("192.168.1.5", ["--share"]), ("club.test", [])]
)
def test_an_invitation_says_which_option_would_let_a_friend_use_it(site, host, advice):
    player = Player(site)
    page = site.http.get(f"/tables/{player.open()['id']}", headers=player.headers | {"Host": host}).text
    assert re.findall(r"<code>(--\w+)</code>", page) == advice
