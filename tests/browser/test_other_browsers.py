"""The other tests use Chromium. These two engines play a little too."""

import pytest

from tests.support import other_browsers, programs
from tests.support.servers import until

# Notes the page's faults, and each try at reaching the server.
WATCH = """
const seen = (window.seen = {faults: [], requests: 0, sockets: 0});
addEventListener("error", (event) => seen.faults.push(event.message));
addEventListener("unhandledrejection", (event) => seen.faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => seen.faults.push(event.violatedDirective));
const [realFetch, RealSocket] = [window.fetch, window.WebSocket];
window.fetch = (...given) => (seen.requests++, realFetch.apply(window, given));
window.WebSocket = class extends RealSocket { constructor(url) { super(url); seen.sockets++; } };
"""
TRY_AGAIN_NOW = """
window.dispatchEvent(new Event("online"));
return window.seen.requests + window.seen.sockets;
"""


@pytest.fixture(params=["firefox", "webkit"])
def other(request, tmp_path):
    needed = {"firefox": [programs.firefox()], "webkit": [programs.webkit_driver(), programs.xvfb()]}
    if not all(needed[request.param]):
        pytest.skip(f"{request.param} is not installed")
    with getattr(other_browsers, request.param)(tmp_path) as browser:
        yield browser


def test_lessons_are_played_with_the_mouse_and_outlast_the_server(other, start_server):
    server = start_server()
    other.visit(server.url)
    assert other.text(".brand") and not other.text("#too-old")
    other.click("#game-slaughtership [formaction$='/lessons/1']")
    until(lambda: "the dot across the line" in other.text("#prompt"))
    other.click("#table[data-seq] #piece-B1")
    other.click("#marks [aria-label='Hop to d5']")
    other.click("#confirm")
    until(lambda: "He is across." in other.text("#idle"))

    other.click("#idle .primary")
    until(lambda: "and fire" in other.text("#prompt") and other.text("#table[data-seq]"))
    other.run(WATCH)
    server.kill()
    until(lambda: other.text("#offline"))
    until(lambda: other.run(TRY_AGAIN_NOW) >= 8)
    assert other.text("#offline")
    assert other.run("return window.seen.sockets") == 0, (
        "each that fails makes Firefox hold the next back longer"
    )
    server.start()
    until(lambda: not other.text("#offline"), seconds=6)

    other.click("#piece-B1")
    until(lambda: other.text("#decision"))
    other.click("#piece-s1")
    other.click("#confirm")
    until(lambda: "costs 3 luck" in other.text("#idle"))
    assert other.run("return window.seen.faults") == []
