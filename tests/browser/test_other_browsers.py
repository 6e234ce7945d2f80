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


# The loudest sample of each sound, played into memory, since a test's machine has no loudspeaker.
RENDER = """
(async () => {
  const { Speaker } = await import("/static/js/sound/speaker.js");
  const peaks = {};
  for (const name of arguments[0]) {
    const audio = new OfflineAudioContext(1, 44100, 44100), speaker = new Speaker(audio);
    speaker.setVolume(1);
    speaker.play(name, 0);
    const samples = (await audio.startRendering()).getChannelData(0);
    peaks[name] = samples.reduce((most, one) => Math.max(most, one), 0);
  }
  window.peaks = peaks;
})().catch((error) => { window.peaks = String(error); });
"""
FIGURE = """
const figure = document.querySelector(`#piece-${arguments[0]} .painted`);
const { x, y, width, height } = figure.getBoundingClientRect();
const board = document.querySelector(".board-box").getBoundingClientRect();
const inside = x > board.left && y > board.top && x + width < board.right && y + height < board.bottom;
return document.getElementById("board").hasAttribute("data-gliding") ? null : { width, height, inside };
"""


def test_figures_stand_up_the_camera_zooms_and_sounds_are_made(other, start_server):
    server = start_server()
    other.visit(server.url)
    other.click("#game-squig-hunt [formaction$='/lessons/1']")
    until(lambda: other.text("#table[data-seq]"))
    other.run(WATCH)
    goblin = other.run("return document.querySelector('.piece.ready').dataset.piece")
    before = until(lambda: other.run(FIGURE, goblin))
    assert before["inside"] and before["height"] > max(20, before["width"] / 2)
    other.click("[data-zoom='0.625']")
    until(lambda: (now := other.run(FIGURE, goblin)) and now["height"] < before["height"] * 0.9)

    names = ["turn", "dice", "win"]
    other.run(RENDER, names)
    peaks = until(lambda: other.run("return window.peaks"))
    assert all(0.01 < peaks[name] <= 1 for name in names), peaks
    assert other.run("return window.seen.faults") == []
