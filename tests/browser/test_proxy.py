"""The site under /club/games/, behind a real nginx that cuts idle sockets."""

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from tests.support.browsing import HOST, PHONE
from tests.support.players import hear, sit_down


def outlast_a_silent_socket(server, address):
    """Opens one at another table, and waits until the proxy has cut it."""
    match, *_ = sit_down(server)
    url = address.replace(f"http://{HOST}", "ws://127.0.0.1") + f"api/v1/matches/{match}/live"
    with connect(url, proxy=None) as silent, pytest.raises(ConnectionClosedError):
        hear(silent, "nothing that is ever sent")


def test_pages_cookies_invites_and_an_idle_socket_all_work(proxied, person):
    server, address = proxied
    host, sockets = person(server).visit(f"{address}games/slaughtership"), []
    host.page.on("websocket", lambda socket: sockets.append(socket.url))
    host.press("Open the table")
    invite = host.connected().page.locator("#invite-link").input_value()
    assert invite.startswith(address)
    assert {cookie["path"].rstrip("/") for cookie in host.context.cookies()} == {"/club/games"}
    outlast_a_silent_socket(server, address)
    person(server, PHONE).visit(invite).press("Take")
    expect(host.page.locator(".piece")).to_have_count(8)
    assert len(sockets) == 1


def test_a_trailing_slash_leads_to_the_same_page(proxied):
    address = proxied[1].replace(HOST, "127.0.0.1")
    answer = httpx.get(f"{address}games/slaughtership/?a=1", trust_env=False, follow_redirects=True)
    assert (answer.status_code, answer.url) == (200, f"{address}games/slaughtership?a=1")
