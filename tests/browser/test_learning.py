import pytest
from playwright.sync_api import expect

from games.kit.book.rulebook import examples, lessons
from games.registry import GAMES
from tests.support.browsing import PHONE
from tests.support.players import DUEL, SHOT, sit_down


def start_lessons(me, game):
    me.visit("/").hit(me.page.locator(f"#game-{game}").get_by_text("Learn"))
    return me.connected()


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_can_be_walked_through_and_ends_at_the_easy_computer(person, site, game):
    me = start_lessons(person(site, PHONE), game)
    for number, lesson in enumerate(lessons(GAMES[game]), start=1):
        expect(me.page.locator(".lesson")).to_contain_text(lesson.lesson.says)
        me.connected()
        for step in lesson.script:
            expect(me.page.locator("#prompt")).to_contain_text(step.goal)
            if step.action != {"type": "losses"}:  # the one prompt that comes with its answer ready
                me.press("Show me")
            expect(me.page.locator("#confirm")).to_be_in_viewport()
            me.screenshot(f"lesson-{game}-{number}")
            me.confirm()
        expect(me.page.locator("#idle")).to_contain_text(lesson.lesson.done)
        if any(step.dice for step in lesson.script):
            expect(me.page.locator("#tray")).to_contain_text("Scripted dice")
        me.hit(me.page.locator("#idle .primary"))
    expect(me.page.locator(".lesson")).to_have_count(0)
    frame = site.http.get(f"/api/v1/matches/{me.connected().match}").json()
    assert (frame["game"], frame["players"][1]["computer"]) == (game, "easy")


def test_a_wrong_move_gets_a_nudge_and_changes_nothing(person, site):
    me = start_lessons(person(site), "slaughtership")
    before = me.seq
    me.pick("B1")
    me.tap_hotspot("Hop to d3")
    me.hit(me.page.locator("#confirm"))
    expect(me.page.locator("#notice")).to_contain_text("one hop from the dashed line")
    assert me.seq == before
    me.pick("B1")
    me.tap_hotspot("Hop to d5")
    me.confirm()
    expect(me.page.locator("#prompt")).to_contain_text("Well done!")
    me.screenshot("lesson-done")
    assert site.http.get(f"/api/v1/matches/{me.match}/record").status_code == 409


def test_a_refusal_and_a_line_of_the_log_each_open_their_rule_at_the_table(person, site):
    match, host, _ = sit_down(site, position=DUEL, options={"hints": True})
    me = person(site, PHONE, player=host).at_table(match)
    me.pick("B2")
    me.tap_piece("s1")
    me.press("Rule SD-10")
    expect(me.page.locator("#rules .asked")).to_contain_text("on the same row, column or diagonal")
    expect(me.page.locator("#SD-10")).to_be_in_viewport()
    me.press("Close")
    me.press("Back")
    host.hint(match)
    host.act(match, SHOT)
    expect(me.page.locator("#lines")).to_contain_text(f"{host.name} asked for a hint.")
    me.press("Play by play")
    me.press("Rule SD-12")
    expect(me.page.locator("#SD-12")).to_contain_class("asked")
    expect(me.page.locator("#SD-13 .diagram")).to_be_in_viewport()
    me.screenshot("rule-at-table")
    assert me.match == match


@pytest.mark.parametrize("game", GAMES)
def test_a_rulebook_has_its_diagrams_rulings_and_credit_and_no_broken_link(person, site, game):
    me = person(site, PHONE).visit(f"/games/{game}/rules")
    drawn = sum(one.diagram for one in examples(GAMES[game]) + lessons(GAMES[game]))
    expect(me.page.locator(".diagram")).to_have_count(drawn)
    expect(me.page.locator(".prose")).to_contain_text(str(GAMES[game].about.credit))
    assert me.page.locator("abbr").count() > 3 and not me.overflows()
    targets = me.page.evaluate(
        "[...document.querySelectorAll('[href^=\"#\"]')].map(e => e.getAttribute('href').slice(1))"
    )
    assert me.page.evaluate("ids => ids.filter(id => !document.getElementById(id))", targets) == []
