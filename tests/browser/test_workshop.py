"""The editor, by touch, mouse and keyboard."""

import json

import pytest
from playwright.sync_api import expect

from games.kit.book.scenario import referee
from games.registry import GAMES
from tests.support.auditing import audit
from tests.support.browsing import DESKTOP, PHONE


def settled(me):
    me.page.wait_for_selector("#editor:not([aria-busy])")
    return me


def on_screen(me, x, y):
    board = me.page.locator("#draft-board")
    board.scroll_into_view_if_needed()
    box = board.bounding_box()
    return box["x"] + box["width"] * x / 1000, box["y"] + box["height"] * y / 1000


def put(me, tool, x, y):
    me.hit(me.page.locator("#palette").get_by_role("button", name=tool).first)
    me.page.wait_for_function(
        "() => new Promise((done) => { const y = scrollY; setTimeout(() => done(y === scrollY), 150); })"
    )
    me.tap_screen(*on_screen(me, x, y))
    me.hit(settled(me).page.locator('[data-tool][aria-pressed="true"]'))


def downloaded(me):
    with me.page.expect_download() as download:
        me.press("Download")
    return json.loads(download.value.path().read_text(encoding="utf-8"))


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_scenario_is_built_from_nothing_survives_a_reload_and_is_played(person, site, device):
    me = settled(person(site, device).visit("/workshop/slaughtership"))
    me.press("An empty board")
    expect(me.page.locator("#lacking")).to_contain_text("Not ready yet")
    put(me, "Rock", 550, 560)
    put(me, "Small bunny", 550, 230)
    put(me, "Big rabbit", 550, 780)
    start, rock = on_screen(me, 550, 780), on_screen(me, 550, 560)
    me.fingers([start, ((start[0] + rock[0]) / 2, (start[1] + rock[1]) / 2), rock], lift=False)
    me.lift_hastily()
    expect(me.page.locator("#refusal")).to_contain_text("rock")
    expect(me.page.locator("#refusal a")).to_contain_text("Rule SD-")
    audit(me, "editor")
    before = downloaded(me)["position"]["pieces"]
    me.tap_screen(*on_screen(me, 330, 780))
    assert downloaded(settled(me))["position"]["pieces"] != before
    for _ in range(2):
        me.hit(me.page.locator("#rule-big_luck").get_by_role("button", name="More"))
    expect(me.page.locator("#rule-big_luck output")).to_have_text("9")
    me.page.locator("#title").fill("The rock")
    me.page.locator("#story").fill("It is in the way.")

    me.page.reload()
    expect(me.page.locator("#rule-big_luck output")).to_have_text("9")
    me.press("Undo")
    expect(me.page.locator("#rule-big_luck output")).to_have_text("8")
    file = downloaded(me)
    assert (file["title"], len(file["position"]["rocks"])) == ("The rock", 1) and not referee(file, GAMES)[
        "mismatches"
    ]
    me.hit(me.page.locator('[data-finish="play"]'))
    expect(me.page.locator(".tale")).to_have_text("It is in the way.")
    audit(me, "scenario")
    me.hit(me.page.locator("main .primary"))
    expect(me.connected().page.locator("#briefing")).to_contain_text("8, not 7")
    me.press("All right")
    me.page.reload()
    expect(me.connected().page.locator("#briefing")).to_be_hidden()
    audit(me.visit("/workshop"), "shelves")


@pytest.mark.parametrize("game", GAMES)
def test_the_keyboard_picks_removes_and_undoes_in_every_game(person, site, game):
    me = settled(person(site).visit(f"/workshop/{game}"))
    things, board = me.page.locator(".thing"), me.page.locator("#board-box")
    count = things.count()
    board.press("n")
    expect(me.page.locator("#selected")).to_be_visible()
    audit(me, f"editor-{game}")
    board.press("ArrowUp")
    expect(me.page.locator("#cursor-place")).not_to_be_empty()
    board.press("Delete")
    expect(things).to_have_count(count - 1)
    board.press("Control+z")
    expect(things).to_have_count(count)


def test_a_finger_paints_the_map_in_one_stroke_which_one_undo_takes_back(person, site):
    me = settled(person(site, PHONE).visit("/workshop/aussie-chess"))
    before = downloaded(me)
    me.page.locator("[data-paints]").filter(has_text="River").first.dispatch_event("click")
    me.fingers([on_screen(me, x, 500) for x in range(250, 751, 25)], lift=False)
    me.lift_hastily()
    assert downloaded(settled(me)) != before
    me.press("Undo")
    assert downloaded(settled(me)) == before


def test_a_playtest_can_be_cancelled_and_knows_when_it_is_out_of_date(person, start_server):
    me = settled(person(start_server(), PHONE).visit("/workshop/slaughtership"))
    me.press("Run a playtest")
    expect(me.page.locator("#fairness")).to_contain_text("Too early to say", timeout=120_000)
    me.press("Cancel")
    expect(me.page.locator("#progress")).to_be_hidden()
    audit(me, "playtest")
    me.hit(me.page.locator("#rule-big_luck").get_by_role("button", name="More"))
    expect(me.page.locator("#outdated")).to_be_visible()


def test_a_bad_file_is_explained_and_opens_once_it_has_been_mended(person, site, tmp_path):
    me, file = person(site, PHONE).visit("/workshop"), tmp_path / "mine.json"

    def choose(game):
        file.write_text(json.dumps({"title": "Mended", "game": game, "position": None}))
        with me.page.expect_file_chooser() as chooser:
            me.hit(me.page.locator("#upload label"))
        expect(me.page.locator("#upload input")).to_have_value("")
        chooser.value.set_files(file)

    choose("chess")
    expect(me.page.locator("#upload-problem")).to_contain_text("there is no game")
    choose("stampede")
    expect(me.page.locator("h1")).to_have_text("Mended")
