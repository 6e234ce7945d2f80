import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.players import DUEL, END, HOP, SHOT, sit_down
from tests.support.proxy import Proxy
from tests.support.servers import until


@pytest.fixture
def link(site):
    proxy = Proxy(site)
    yield proxy
    proxy.close()


def knock_twice(me, status):
    """Until the page has twice asked whether a socket is worth trying, and had that answer."""
    for _ in range(2):
        me.page.wait_for_event("response", lambda answer: "/lines?" in answer.url and answer.status == status)


@pytest.mark.parametrize("lost", ["swallows_requests", "swallows_answers"])
def test_a_move_lost_on_the_way_there_or_back_is_played_exactly_once(person, site, link, lost):
    match, host, _ = sit_down(site, position=DUEL)
    me = person(link, player=host).at_table(match)
    me.pick("B1")
    me.tap_piece("s1")
    expect(me.page.locator("#confirm")).to_be_visible()
    setattr(link, lost, True)
    me.press("Fire")
    expect(me.page.locator("#decision")).to_be_hidden()
    until(lambda: host.frame(match)["seq"] == (3 if lost == "swallows_answers" else 2))
    link.cut()
    me.sees(3)
    assert host.frame(match)["seq"] == 3
    expect(me.page.locator("#lines p")).to_have_count(1)


def test_silence_brings_a_warning_within_12_seconds_and_then_all_that_was_missed(person, site, link):
    match, host, friend = sit_down(site, position=DUEL)
    watcher = person(link)
    watcher.page.clock.install(time=0)  # a device whose clock is wrong, too
    watcher.at_table(match)
    link.swallows_requests = link.swallows_answers = True
    for player, action in [(host, SHOT), (host, HOP), *[(friend, END), (host, END)] * 3]:
        player.act(match, action).raise_for_status()
    watcher.page.clock.run_for(12_000)
    assert watcher.page.locator("#offline").is_visible()
    link.cut()
    watcher.sees(10)
    expect(watcher.page.locator("#offline")).to_be_hidden()
    expect(watcher.page.locator("#lines p")).to_have_count(8)


def test_two_tabs_both_follow_and_come_back_after_a_clean_shutdown(person, start_server):
    server = start_server()
    match, host, _ = sit_down(server, position=DUEL)
    tabs = [person(server, player=host).at_table(match) for _ in range(2)]
    tabs[1].pick("B1")
    server.stop()
    server.start()
    tabs[0].pick("B2")
    with tabs[0].playing():
        tabs[0].tap_hotspot("Hop to a2")
    tabs[1].sees(3)
    expect(tabs[1].piece("B1")).to_contain_class("picked")


def test_a_phone_that_wakes_with_a_dead_socket_catches_up_at_once(person, site, link):
    match, host, _ = sit_down(site, position=DUEL)
    watcher = person(link, PHONE)
    watcher.page.clock.install()
    watcher.at_table(match)
    watcher.page.clock.pause_at(time.time() + 2)  # so that no heartbeat can notice
    link.swallows_answers = True
    host.act(match, HOP).raise_for_status()
    until(lambda: b"hopped" in link.swallowed)
    link.swallows_answers = False
    watcher.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(watcher.page.locator("#lines p")).to_have_count(1)


def test_with_the_database_down_a_move_waits_and_is_then_played_once(person, start_server, own_postgres):
    server = start_server(own_postgres.new_database())
    match, host, _ = sit_down(server, position=DUEL)
    me = person(server, player=host).at_table(match)
    me.pick("B1")
    me.tap_piece("s1")
    expect(me.page.locator("#confirm")).to_be_visible()
    own_postgres.stop()
    me.press("Fire")
    expect(me.page.locator("#notice")).to_contain_text("not saved yet")
    own_postgres.start()
    me.sees(3)
    expect(me.page.locator("#notice")).to_be_hidden()
    expect(me.page.locator("#lines p")).to_have_count(1)


def test_a_socket_lost_while_the_database_is_away_waits_for_it(person, start_server, own_postgres):
    server = start_server(own_postgres.new_database())
    match, host, _ = sit_down(server, position=DUEL)
    with closing(Proxy(server)) as link:
        watcher, sockets = person(link).at_table(match), []
        watcher.page.on("websocket", lambda socket: sockets.append(socket))
        own_postgres.stop()
        link.cut()
        knock_twice(watcher, 503)
        expect(watcher.page.locator("#offline")).to_be_visible()
        assert not sockets, "the server would refuse it, and Firefox would hold that against the next"
        own_postgres.start()
        until(lambda: server.http.get("/healthz").is_success)
        host.act(match, HOP).raise_for_status()
        watcher.sees(3)
        expect(watcher.page.locator("#offline")).to_be_hidden()


def test_behind_a_proxy_and_a_prefix_no_socket_is_tried_until_the_server_is_back(person, proxied):
    server, address = proxied
    match, host, _ = sit_down(server, position=DUEL)
    watcher, sockets = person(server).visit(f"{address}tables/{match}").connected(), []
    watcher.page.on("websocket", lambda socket: sockets.append(socket))
    server.kill()
    knock_twice(watcher, 502)
    assert not sockets
    server.start()
    host.act(match, HOP).raise_for_status()
    watcher.sees(3)
