"""The end of a game, as its players and spectators see it."""

import pytest
from playwright.sync_api import expect

from tests.app.matches.test_next_level import BESIDE_THE_DEN, INTO_THE_DEN
from tests.support.auditing import audit
from tests.support.browsing import PHONE
from tests.support.listening import listening, touch
from tests.support.players import RESIGN, Player, sit_down

# Whatever is not wholly on the screen, or has something else over it.
OUT_OF_SIGHT = """() => [...document.querySelectorAll(
  "#finish :is(h2, li, p, button), #series p, .result .buttons > *, #rematch-offer button"
)].filter((one) => one.checkVisibility()).filter((one) => {
  const box = one.getBoundingClientRect(), x = box.x + box.width / 2;
  const covered = [box.top + 5, box.bottom - 3].some((y) => !one.contains(document.elementFromPoint(x, y)));
  return covered || box.left < 0 || box.right > innerWidth;
}).map((one) => one.textContent.trim())"""


def last_sound(me):
    return me.page.evaluate("sounds.at(-1)?.name")


def test_a_win_is_celebrated_once_and_can_be_put_away(person, site):
    match, host, friend = sit_down(site, game="aussie-chess", position=BESIDE_THE_DEN)
    winner, loser = (listening(person(site, PHONE, player=one, speed=2), match) for one in (host, friend))
    touch(winner), touch(loser)
    host.act(match, INTO_THE_DEN).raise_for_status()
    for one in (winner, loser):
        expect(one.page.locator(".ribbon")).to_have_text(f"{host.name} wins!")
        expect(one.page.locator("#series p")).to_have_text(f"{host.name} 1–0 {friend.name}")
    assert (last_sound(winner), last_sound(loser)) == ("win", "lose")
    assert winner.page.locator(".confetti i").count() and not loser.page.locator(".confetti i").count()

    page = winner.at_table(match).page
    expect(page.locator(".ribbon")).to_be_visible()
    expect(page.locator("#pieces")).to_have_css("opacity", "0")
    assert not page.locator(".fanfare").count()
    audit(winner, "finish")
    winner.press("See the final board")
    expect(page.locator(".ribbon")).to_be_hidden()
    expect(page.locator("#pieces")).to_have_css("opacity", "1")
    winner.press("See the result")
    expect(page.locator(".ribbon")).to_be_visible()

    page.locator('[data-rewind="-1"]').dispatch_event("click")
    expect(page.locator("#finish")).to_be_hidden()
    expect(page.locator("#pieces")).to_have_css("opacity", "1")


def test_beating_the_computer_offers_the_next_level(person, site):
    host = Player(site)
    match = host.open("aussie-chess", position=BESIDE_THE_DEN, bots={1: "easy"})["id"]
    me = person(site, PHONE, player=host, reduced_motion="reduce").at_table(match)
    host.act(match, INTO_THE_DEN).raise_for_status()
    expect(me.page.locator(".result .primary")).to_have_text("Next level Normal computer")
    expect(me.page.get_by_role("button", name="Rematch")).to_be_in_viewport()
    expect(me.page.locator(".cheer").first).to_have_css("animation-name", "none")
    assert not me.page.locator(".confetti i").count()
    me.press("Next level")
    expect(me.page.locator("#seat-1")).to_contain_text("Normal computer")


@pytest.mark.parametrize("seats", [2, 6])
def test_long_names_and_an_offer_of_a_rematch_fit_a_small_phone(person, site, seats):
    players = [Player(site, f"Maximiliana Featherstonehaugh-Smithers {seat}") for seat in range(seats)]
    opened = players[0].open("squig-hunt", seats=seats)
    for player in players[1:]:
        player.join(opened).raise_for_status()
    for player in players[1:]:
        player.act(opened["id"], RESIGN).raise_for_status()
    players[0].post(f"/matches/{opened['id']}/rematch").raise_for_status()
    me = person(site, PHONE, player=players[1]).at_table(opened["id"])
    expect(me.page.get_by_role("button", name="Accept")).to_be_visible()
    expect(me.page.locator("#series p")).to_be_visible()
    for width, height in ((360, 640), (375, 560), (844, 340)):
        me.page.set_viewport_size({"width": width, "height": height})
        me.settle(), me.settle()  # the bar is measured in one frame, and the finish makes room in the next
        me.screenshot(f"finish-{seats}-seats-{width}")
        assert me.page.evaluate(OUT_OF_SIGHT) == [], (width, height)
