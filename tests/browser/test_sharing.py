"""Two friends follow the README through a tunnel: a game, a restart at a new address, and a second game."""

from playwright.sync_api import expect

from tests.support.auditing import audit
from tests.support.browsing import DESKTOP, PHONE
from tests.support.club import keep_name, owner_link, owner_of
from tests.support.players import DUEL, sit_down

ANY_CERTIFICATE = {"ignore_https_errors": True}


def end_turns_until(people, done):
    while not done():
        for one in people:
            one.settle()
            if one.page.get_by_role("button", name="End turn").is_visible():
                with one.playing():
                    one.press("End turn")
                for other in people:
                    other.sees(one.seq)


def test_two_friends_play_through_a_tunnel_and_carry_on_after_its_address_changes(
    person, start_server, tunnel_runs
):
    server = start_server(share=True)
    host, friend = person(server, **ANY_CERTIFICATE), person(server, PHONE, **ANY_CERTIFICATE)
    expect(friend.visit(server.shared_url).page.locator("h1")).to_have_text("Knock, knock.")
    host.visit(owner_link(server)).page.get_by_label("Your name").fill("Tom")
    host.press("Become an owner")
    host.hit(host.page.locator("#game-slaughtership").get_by_text("Play a friend"))
    host.page.get_by_label("Rounds").fill("1")
    host.press("Open the table")
    friend.visit(host.connected().page.locator("#invite-link").input_value())
    friend.page.get_by_label("Your name").fill("Kenji")
    friend.press("Take a seat")
    host.sees(friend.connected().seq)
    assert friend.page.evaluate("isSecureContext")
    end_turns_until([host, friend], host.page.locator("#idle.result").count)
    first = host.match
    host.press("Rematch")
    friend.press("Accept")
    friend.page.wait_for_url(lambda url: first not in url)

    host.visit(f"{server.shared_url}/me").press("Keep my name")
    key = host.page.locator("#new-key").inner_text()
    host.press("Save it and go on")
    expect(host.page).to_have_url(f"{server.shared_url}/mine")
    for one in (host, friend):
        one.visit(f"{server.shared_url}/about")
    server.stop()
    server.start()

    host.visit(server.shared_url).page.get_by_label("Your key").fill(key.lower())
    host.press("Sign in")
    host.page.wait_for_url("**/mine")
    host.visit(f"{server.shared_url}/manage").press("Kenji")
    host.press("Make a way-back link")
    friend.visit(host.page.locator("#way-back-link").input_value()).press("Carry on here")
    friend.hit(friend.page.locator(".table-card").first)
    host.visit(friend.connected().page.url).connected()
    expect(host.page.locator("#lines")).to_contain_text("Kenji came back on another device")
    end_turns_until([host, friend], host.page.locator("#idle.result").count)
    expect(host.page.locator("#series")).to_be_visible()
    assert host.match != first


def test_a_remark_is_reported_and_blocked_and_the_clubs_pages_suit_everyone(person, start_server):
    server = start_server(door="open")
    owner = owner_of(server)
    keep_name(owner, "W" * 40)
    match, rude, reader = sit_down(server, position=DUEL)
    rude.post(f"/matches/{match}/chat", text="<b>Boo</b>")
    me = person(server, PHONE, player=reader).at_table(match)
    me.press("Chat")
    me.press("Report or block")
    me.press("Report it")
    expect(me.page.locator("#flag-answer")).to_have_text("It has been reported.")
    audit(me, "flagging")
    me.press("Block them")
    expect(me.page.locator("#remarks p")).to_have_count(0)
    audit(me.visit("/me"), "me-guest")
    me.press("Keep my name")
    expect(me.page.locator("#new-key")).to_be_visible()
    audit(me, "key")
    me.visit("/me").press("Add a device")
    expect(me.page.locator("#device-link")).to_be_visible()
    audit(me, "me-member")
    audit(person(server, PHONE).visit(me.page.locator("#device-link").input_value()), "device-link")
    audit(me.visit("/sign-in"), "sign-in")

    for device in (PHONE, DESKTOP):
        boss = person(server, device, player=owner).visit("/manage")
        expect(boss.page.locator("#reports")).to_contain_text("<b>Boo</b>")
        audit(boss, "owner")
        audit(boss.visit(f"/manage/people/{rude.id}"), "owner-person")
    boss.page.on("dialog", lambda dialog: dialog.accept())
    boss.press("Ban")
    expect(boss.page.get_by_role("button", name="Lift the ban")).to_be_visible()

    me.page.on("dialog", lambda dialog: dialog.accept())
    me.visit("/me").press("Erase me")
    expect(me.page.locator("main")).to_contain_text("You have been erased.")
    audit(person(shut := start_server(door="invited"), PHONE).visit("/"), "door")
    audit(person(shut, PHONE).visit("/" + owner_link(shut).split("/", 3)[3]), "owner-link")
