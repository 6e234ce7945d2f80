"""Chromium, made to behave as the phones in a hall do."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.players import DUEL, sit_down

# Some of what came after Safari 15.4, Chrome 108 or Firefox 121.
NEWER = """
AbortSignal.timeout AbortSignal.any Array.fromAsync Array.prototype.toReversed Array.prototype.toSorted
Array.prototype.toSpliced Array.prototype.with Document.parseHTMLUnsafe
Document.prototype.startViewTransition Element.prototype.checkVisibility Element.prototype.moveBefore
Element.prototype.setHTMLUnsafe HTMLElement.prototype.showPopover HTMLFormElement.prototype.requestSubmit
Intl.Segmenter Map.groupBy Object.groupBy Promise.withResolvers Set.prototype.difference
Set.prototype.intersection Set.prototype.union URL.canParse URL.parse window.navigation window.Notification
window.PushManager window.requestIdleCallback
"""


def test_the_oldest_browser_plays_and_reconnects(person, start_server):
    server = start_server()
    match, host, _ = sit_down(server, position=DUEL)
    me = person(server, PHONE, player=host)
    me.page.add_init_script("".join(f"delete {name};" for name in NEWER.split()))
    me.at_table(match)
    expect(me.page.locator("#too-old")).to_be_hidden()
    server.kill()
    server.start()
    me.pick("B1")
    me.tap_piece("s1")
    me.confirm()

    me.visit("/")
    server.kill()
    me.page.evaluate("document.dispatchEvent(new Event('htmx:error'))")
    expect(me.page.locator("#unreachable")).to_be_visible()
    server.start()
    expect(me.page.locator("#unreachable")).to_be_hidden()


@pytest.mark.parametrize("unknown", [":has", "dvh"])
def test_an_older_browser_is_told_so_without_running_a_script(person, site, unknown):
    match, host, _ = sit_down(site, position=DUEL)
    me, styles = person(site, PHONE, player=host), site.http.get("/static/css/site.css").text
    older = styles.replace(unknown, f"{unknown}-unknown")
    me.page.route("**/site.css*", lambda route: route.fulfill(body=older, content_type="text/css"))
    me.page.route("**/*.js", lambda route: route.abort())
    for path in ("/", f"/tables/{match}"):
        expect(me.visit(path).page.get_by_text("This browser is too old")).to_be_in_viewport()
    me.screenshot("too-old")
