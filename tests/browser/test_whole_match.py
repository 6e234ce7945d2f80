import random

from playwright.sync_api import expect

from app.matches.records.verification import verify
from tests.support.browsing import PHONE


def frame_of(server, match):
    return server.http.get(f"/api/v1/matches/{match}").json()


def take_an_action(person, frame, chance):
    """As a keen beginner would: attack if possible, and otherwise hop towards the enemy."""
    page = person.page
    person.pick(
        chance.choice(
            sorted(piece.get_attribute("data-piece") for piece in page.locator(".piece.ready").all())
        )
    )
    labels = [spot.get_attribute("aria-label") for spot in page.locator(".hotspot").all()]
    forwards = 1 if frame["to_act"] == [0] else -1
    with person.playing():
        if labels:
            person.tap_hotspot(
                max(labels, key=lambda label: 99 if "Attack" in label else forwards * int(label[-1]))
            )
        elif not page.locator("#confirm").count():
            person.press("End turn")


def test_two_friends_finish_a_match_while_a_third_watches_and_the_server_is_killed(
    person, start_server, new_database_url
):
    server = start_server(new_database_url())
    host, friend, watcher = person(server), person(server, PHONE), person(server)

    host.visit("/")
    assert host.page.evaluate("isSecureContext") is False
    host.hit(host.page.locator("#game-slaughtership").get_by_text("Play a friend"))
    host.page.get_by_label("Rounds").fill("5")
    host.press("Open the table")
    code = host.connected().page.locator("#join-code").text_content()
    watcher.visit(host.page.locator("#waiting-watch-link").input_value()).connected()
    friend.visit("/").page.get_by_label("4-letter code").fill(f" {code.lower()}")
    friend.press("Join")
    friend.connected()
    expect(host.page.locator("#watching")).to_have_text("1")

    everyone, chance, actions = (host, friend, watcher), random.Random(1), 0
    for one in everyone:
        one.page.evaluate("window.neverReloaded = true")
    while (frame := frame_of(server, host.match))["status"] != "over":
        player = everyone[frame["to_act"][0]]
        player.sees(frame["seq"])
        take_an_action(player, frame, chance)
        if (actions := actions + 1) == 14:
            before = frame_of(server, host.match)
            server.kill()
            for one in everyone:
                expect(one.page.locator("#offline")).to_be_visible()
            server.start()
            for one in everyone:
                expect(one.page.locator("#offline")).to_be_hidden()
            assert frame_of(server, host.match) == before

    assert actions > 14
    record = server.http.get(f"/api/v1/matches/{host.match}/record").json()
    assert sum(step["seat"] is not None for step in record["steps"]) == actions
    assert verify(record).endswith("steps are right.")
    told = [event["text"] for event in server.http.get(f"/api/v1/matches/{host.match}/events").json()]
    for name, one in zip(("host", "friend", "watcher"), everyone, strict=True):
        one.sees(frame["seq"])
        expect(one.page.locator("#idle")).to_contain_text(frame["outcome"]["reason"])
        assert one.page.locator("#lines > *").all_text_contents() == told
        assert one.page.evaluate("window.neverReloaded") and not one.overflows()
        for piece, rabbit in frame["position"]["pieces"].items():
            assert f", {rabbit['at']}" in one.piece(piece).get_attribute("aria-label")
        one.screenshot(f"result-{name}")
