"""The guide's game, built and installed just as the guide says."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.packages import GUIDE, GUIDE_COMMANDS, put_on_path, write_files
from tests.support.servers import run_trestle

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guide")
    write_files(folder / "source", GUIDE)
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder / "site", "."]
    done = subprocess.run(pip, cwd=folder / "source", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(autouse=True)
def installed(built, monkeypatch):
    put_on_path(built / "site", monkeypatch)


def test_it_passes_the_suite():
    status, output, errors = run_trestle("check", "pond-hop")
    assert (status, errors) == (0, ""), output
    assert "house rules 1 (leap=3, home=3)" in output


def test_its_messages_can_be_extracted(built):
    _, *arguments = next(line for line in GUIDE_COMMANDS if line.startswith("pybabel")).split()
    pybabel = [sys.executable, "-m", "babel.messages.frontend"]
    subprocess.run([*pybabel, *arguments], cwd=built / "source", check=True)
    template = (built / "source/pond_hop/locale/messages.pot").read_text(encoding="utf-8")
    assert '"Frogs home"' in template and '"Longest leap"' in template


def test_it_is_played_by_touch_from_the_lobby_to_its_report(start_server, person):
    server = start_server()
    assert "Saute-mare" in server.http.get("/?lang=fr").text
    me = person(server, PHONE).visit("/")
    page = me.page
    expect(page.locator("#cover-pond-hop")).to_be_attached()
    me.hit(page.locator("#game-pond-hop").get_by_role("button", name="Play the computer"))
    me.connected()
    me.pick("c0")
    me.tap_hotspot("Move to c3")
    expect(page.locator("#confirm")).to_be_visible()
    me.screenshot("pond-hop")
    me.confirm()

    def frame():
        return page.evaluate("id => fetch(`/api/v1/matches/${id}`).then(answer => answer.json())", me.match)

    while (now := frame())["to_act"]:
        if now["to_act"] != [0]:
            me.sees(now["seq"] + 1)
            continue
        me.sees(now["seq"])
        hint = page.evaluate("id => fetch(`/api/v1/matches/${id}/hint`).then(one => one.json())", me.match)
        me.pick(hint["action"]["piece"])
        with me.playing():
            me.tap_hotspot(f"Move to {hint['action']['to']}")
    expect(page.locator("#prompt")).to_contain_text("The game is over")
    match = me.match
    me.visit(f"/tables/{match}/report")
    expect(page.locator(".account")).to_contain_text(now["outcome"]["reason"], timeout=60_000)
    me.screenshot("pond-hop-report")
    picture = page.locator('meta[property="og:image"]').get_attribute("content")
    assert server.http.get(picture[picture.index("/tables/") :]).content.startswith(b"\x89PNG")
    me.visit("/games/pond-hop/rules")
    expect(page.locator("#PH-2")).to_contain_text("may leap is 2")
