import re

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.players import DUEL, END, HOP, RESIGN, SHOT, sit_down
from tests.support.servers import until


def both(person, site, **body):
    match, *players = sit_down(site, position=DUEL, **body)
    return (
        match,
        players,
        person(site, player=players[0]).at_table(match),
        person(site, PHONE, player=players[1]).at_table(match),
    )


def test_undo_a_takeback_a_pause_a_draw_and_a_rematch_by_tapping(person, site):
    match, (host, _), me, friend = both(person, site, options={"pace": "live", "seconds": 300})
    expect(friend.page.locator("#seat-0")).to_contain_text("thinking")
    host.act(match, HOP)
    me.press("Undo")
    expect(friend.piece("B2")).to_have_attribute("aria-label", "Major Mop, Red, a1, 7 of 7 luck")
    host.act(match, END)
    expect(friend.page).to_have_title(re.compile("^Your turn"))
    for request, result in (("Ask for a takeback", "Their turn"), ("Ask to pause", "Paused")):
        me.press("Menu")
        me.press(request)
        expect(friend.page.locator("#asking")).to_contain_text(host.name)
        friend.screenshot("asked")
        friend.press("Agree")
        expect(friend.page.locator("#prompt h2")).to_have_text(result)
    friend.press("Resume")
    me.press("Menu")
    me.screenshot("menu")
    me.press("Offer a draw")
    friend.press("Agree")
    me.press("Rematch")
    expect(friend.page.locator("#rematch-offer")).to_contain_text("asked for a rematch")
    friend.screenshot("rematch-offer")
    watcher = person(site).at_table(match)
    watcher.press("Watch it")
    expect(watcher.page.locator("#waiting")).to_contain_text("has not started yet")
    friend.press("Accept")
    for one, seat in ((me, 1), (friend, 0)):
        expect(one.page.locator(f"#seat-{seat}")).to_contain_text("You")
        expect(one.page.locator(".piece")).to_have_count(3)
    assert me.match == friend.match != match


def test_the_server_ends_a_turn_when_its_clock_runs_out(person, start_server):
    server = start_server()
    _, _, me, friend = both(person, server, options={"pace": "live", "seconds": 300})
    expect(me.page.locator("#clock")).to_contain_text("4:")
    server.advance(300)
    expect(friend.page.locator("#lines")).to_contain_text("ran out of time")


def test_chat_stays_text_and_can_be_muted_and_spectators_are_heard_at_the_end(person, site):
    match, (host, _), me, friend = both(person, site)
    watcher = person(site).at_table(match)
    watcher.press("Chat")
    watcher.page.locator("#remark").fill("<b>Shoot!</b>")
    watcher.press("Send")
    expect(watcher.page.locator("#remarks")).to_contain_text("(watching) <b>Shoot!</b>")
    friend.press("Chat")
    friend.press("Good luck!")
    expect(me.page.locator("#bubble")).to_contain_text("Good luck!")
    me.press("Chat")
    expect(me.page.locator("#remarks p")).to_have_count(1)
    host.act(match, RESIGN)
    expect(me.page.locator("#remarks p")).to_have_count(2)
    me.screenshot("chat")
    me.page.reload()
    friend.press("Chat")
    friend.press("Good game!")
    for one, unread in ((me, "1"), (friend, "")):
        expect(one.page.locator("#remarks p")).to_have_count(3)
        expect(one.page.locator("#unread")).to_have_text(unread)
    me.press("Chat")
    me.press("Menu")
    me.press("Mute")
    expect(me.page.locator("#remarks p")).to_have_count(0)


def test_a_seat_outlives_its_cookie_and_the_missed_turn_is_played_on_returning(person, site):
    match, host, friend = sit_down(site, position=DUEL)
    me = person(site, PHONE, player=host, speed=0.05).at_table(match)
    me.press("Menu")
    me.press("Carry on elsewhere")
    link = me.page.locator("#seat-link").input_value()
    me.screenshot("seat-link")
    host.act(match, END)
    me.sees(3)
    me.visit("/")
    me.context.clear_cookies()
    friend.act(match, {"type": "move", "piece": "s1", "to": "d4"})
    me.visit(link).press("Carry on here")
    expect(me.page.locator("#rewound")).to_contain_text("Since your last turn")
    expect(me.piece("s1")).to_have_attribute("aria-label", re.compile("e4"))
    me.press("Back to your turn")
    expect(me.piece("s1")).to_have_attribute("aria-label", re.compile("d4"))
    expect(me.page.locator(".piece.ready")).to_have_count(2)


def test_two_people_share_a_device_behind_a_hand_over_screen(person, site):
    me = person(site, PHONE).visit("/games/aussie-chess")
    me.page.get_by_label("Full:").check()
    me.page.get_by_label("Everyone plays on this device").check()
    me.press("Open the table")
    me.connected().press("I am ready")
    me.confirm()
    expect(me.page.locator("#curtain")).to_contain_text("Pass the device to Player 2")
    me.screenshot("curtain")
    expect(me.page.locator(".piece")).to_have_count(0)
    me.press("I am ready")
    me.confirm()
    expect(me.page.locator(".piece")).to_have_count(16)
    expect(me.page.get_by_role("button", name="Hint")).to_have_count(0)
    me.press("Menu")
    me.press("Change name")
    me.page.locator("#name-1").fill("Bo")
    me.screenshot("shared-names")
    me.press("Save")
    expect(me.page.locator("#seat-1")).to_contain_text("Bo")
    me.connected().press("Menu")
    me.press("Offer a draw")
    expect(me.page.locator("#asking")).to_contain_text("Waiting for Bo")
    me.press("No")
    expect(me.page.locator("#asking")).to_have_text("Bo said no.")
    me.press("Menu")
    me.press("Resign")
    me.screenshot("shared-resign")
    me.press("Bo resigns")
    expect(me.page.locator("#idle")).to_contain_text("Bo resigned.")


def test_a_spectator_sees_goal_turn_and_lead_and_can_rewind_while_play_goes_on(person, site):
    match, host, friend = sit_down(site, position=DUEL)
    host.act(match, HOP)
    watcher = person(site, PHONE).at_table(match)
    for words in (
        "more rabbits across",
        f"{friend.name} leads (across the line: 1)",
        f"{host.name} is playing",
    ):
        expect(watcher.page.get_by_text(words).filter(visible=True).last).to_be_in_viewport()
    watcher.screenshot("spectator")
    watcher.press("Play by play")
    watcher.press("One step back")
    expect(watcher.piece("B2")).to_have_attribute("aria-label", "Major Mop, Red, a1, 7 of 7 luck")
    host.act(match, SHOT)
    watcher.sees(4)
    expect(watcher.page.locator("#lines p").filter(visible=True)).to_have_count(0)
    watcher.press("Close")
    watcher.pick("B2")
    expect(watcher.page.locator("#decision .kicker")).to_have_text("a1")
    watcher.press("Back to live")
    expect(watcher.piece("B2")).to_have_attribute("aria-label", "Major Mop, Red, a2, 7 of 7 luck")
    watcher.press("Play by play")
    expect(watcher.page.locator("#lines p").filter(visible=True)).to_have_count(2)


def test_a_finished_match_has_a_replay_a_link_to_any_moment_a_graph_and_play_on(person, site):
    match, host, friend = sit_down(site, position=DUEL)
    for player, action in (
        (host, HOP),
        (host, SHOT),
        (friend, {"type": "move", "piece": "s1", "to": "e5"}),
        (host, RESIGN),
    ):
        player.act(match, action).raise_for_status()
    me = person(site).at_table(match)
    me.press("Replay")
    expect(me.page.locator("#rewound")).to_be_visible()
    expect(me.page.locator("#rewound")).to_be_hidden()
    me.page.locator("#scrubber").fill("3")
    expect(me.page).to_have_url(re.compile("at=3$"))
    me.page.reload()
    expect(me.piece("B2")).to_have_attribute("aria-label", "Major Mop, Red, a2 · has acted, 7 of 7 luck")
    me.press("This moment")
    expect(me.page.locator("#moment-link")).to_have_value(me.page.url)
    me.screenshot("moment")
    me.visit(f"/tables/{match}?at=2").connected()
    expect(me.page.locator("#rewound")).to_be_visible()
    me.press("This moment")
    me.press("Play on from here")
    expect(me.page.locator(".piece.ready")).to_have_count(2)
    me.visit(f"/tables/{match}").press("Report")
    me.press("The dice, and the record")
    expect(me.page.locator("#rolls .die")).to_have_count(1)
    me.screenshot("dice-page")


def test_the_watch_page_is_live_and_the_tv_turns_to_a_live_table_and_moves_on(person, start_server):
    server = start_server(computer_pace=1)
    board, tv = person(server).visit("/watch"), person(server)
    tv.page.clock.install()
    expect(tv.visit("/tv").page.locator("#tv-label")).to_have_text("TV · computers playing")
    match, host, _ = sit_down(server, position=DUEL, options={"listed": True})
    expect(board.page.locator("#live .small-board")).to_have_count(1)
    tv.page.clock.run_for(5000)
    expect(tv.page.locator("#tv-label")).to_have_text("TV · live")
    tv.connected()
    host.act(match, RESIGN)
    tv.sees(3)
    tv.page.clock.run_for(8000)
    expect(tv.page).not_to_have_url(re.compile("tv=live"))


def test_on_a_secure_origin_the_site_is_installable_and_its_worker_shows_an_alert(browser, site):
    """Loopback counts as secure. No push service is in reach, so the worker is handed the push."""
    context = browser.new_context(permissions=["notifications"])
    page = context.new_page()
    page.goto(site.url + "/mine")
    devtools = context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    registrations = []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    page.evaluate(
        "navigator.serviceWorker.register('/service-worker.js').then(() => navigator.serviceWorker.ready)"
    )
    push = {
        "origin": site.url,
        "registrationId": registrations[0]["registrationId"],
        "data": '{"title": "Your turn", "body": "", "table": "t"}',
    }
    devtools.send("ServiceWorker.deliverPushMessage", push)
    shown = (
        "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map((one) => one.title)"
    )
    assert until(lambda: page.evaluate(shown)) == ["Your turn"]
    context.close()


def test_a_first_time_spectator_who_sends_while_offline_is_told_and_loses_nothing(person, site):
    watcher = person(site).at_table(sit_down(site, position=DUEL)[0])
    watcher.press("Chat")
    watcher.page.locator("#remark").fill("Hello")
    watcher.context.set_offline(True)
    watcher.press("Send")
    expect(watcher.page.locator("#chat-problem")).to_contain_text("did not answer")
    watcher.context.set_offline(False)
    watcher.press("Send")
    expect(watcher.page.locator("#remarks p")).to_have_count(1)


def test_a_games_own_timer_is_offered_only_with_a_live_clock_and_in_place_of_the_tables(person, site):
    me = person(site, PHONE).visit("/games/cannonbelles")
    own, tables = me.page.get_by_label("Turn timer"), me.page.get_by_text("30 s")
    expect(own).to_be_hidden()
    me.page.get_by_label("Live clock").check()
    expect(tables).to_be_hidden()
    own.uncheck()
    expect(tables).to_be_visible()
