import itertools
import json
import random
import re

import pytest
from playwright.sync_api import expect

from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import write_actions
from games.registry import GAMES
from tests.support.players import DUEL, HOP, SHOT, sit_down

MOST_TABS = 90
OWN_ACTIONS = 3  # after set-up, before asking to stop


class Typist:
    """Plays by key presses alone, with no hints, choosing at random among what the page offers."""

    def __init__(self, me):
        self.me, self.page, self.random = me, me.page, random.Random(1)

    def shows(self, selector):
        return self.page.locator(selector).filter(visible=True).count()

    def choose(self, selector):
        """Tabs round the page to it, and presses Enter."""
        for _ in range(MOST_TABS):
            if self.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return self.me.keys("Enter")
            self.me.keys("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def settle(self):
        self.me.settle()

    def play_a_piece(self):
        """Picks one and aims it, at a mark or with the arrows. False if that came to nothing."""
        before = self.me.seq
        if self.shows(".piece.ready") and not self.shows(".piece.picked"):
            self.choose(".piece.ready")
            self.settle()
        if self.shows("#overview") and self.shows(".piece.picked"):
            self.me.keys(*["ArrowUp"] * 3, self.random.choice(["ArrowLeft", "ArrowRight"]), "Enter")
        elif self.shows(".hotspot"):
            self.choose(".hotspot")
        self.settle()
        return self.confirm(before)

    def press_on(self):
        """The button that ends a turn or a stage of set-up."""
        before = self.me.seq
        self.me.keys("Escape", "Escape")
        self.settle()
        if not self.shows("#confirm"):
            self.choose("#idle [data-gesture]:last-child")
            self.settle()
        return self.confirm(before)

    def confirm(self, before):
        if self.me.seq == before and self.shows("#confirm"):
            self.choose("#confirm")
            self.settle()
        return self.me.seq > before


def play_while_asked(friend, match, game):
    """A person has the other seat, since a computer would not agree to stop so early."""
    while 1 in (frame := friend.frame(match))["to_act"]:
        view = game.positions.validate_json(json.dumps(frame["position"]))
        actions = choose(game, view, 1, "random", SeededDice(frame["seq"]))
        friend.act(match, write_actions(actions)).raise_for_status()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_set_up_and_finished_by_keyboard_alone(person, site, game):
    options = {**GAMES[game].about.first_game, "setup": "full", "hints": False}
    match, host, friend = sit_down(site, game=game, options=options)
    keys, played = Typist(person(site, player=host).at_table(match)), 0
    for attempt in itertools.count():
        play_while_asked(friend, match, GAMES[game])
        frame = host.frame(match)
        keys.me.sees(frame["seq"])
        keys.settle()
        if frame["outcome"]:
            break
        assert attempt < 80, "the keys are getting nowhere"
        if played == OWN_ACTIONS:
            keys.choose('[data-open="menu"]')
            keys.choose('[data-request*="last-round"]')
            keys.me.sees(frame["seq"] + 1)
            friend.answer(match).raise_for_status()
            played += 1
        elif keys.page.locator("#stage").inner_text() == "Setting up":
            if not keys.play_a_piece() or keys.shows("#idle .primary"):
                keys.press_on()
        elif played > OWN_ACTIONS and keys.shows("#idle [data-gesture]"):
            keys.press_on()
        elif keys.play_a_piece():
            played += 1
        else:
            keys.press_on()
    assert played > OWN_ACTIONS
    expect(keys.page.locator("#prompt")).to_contain_text("The game is over")


def test_a_screen_reader_gets_the_prompt_the_odds_the_play_and_the_board(person, site):
    position = DUEL | {"brambles": ["c3"], "hedges": [{"at": "g4", "runs": "east-west"}]}
    match, host, friend = sit_down(site, position=position)
    page = person(site, player=host).at_table(match).page
    expect(page.get_by_role("status").filter(has_text="Your turn")).to_contain_text("big rabbits")
    for name in ("Thumps, yours, e2", "Major Mop, yours, a1", "Butterpine, Blue, e4 · across the line"):
        page.keyboard.press("n")
        expect(page.locator(":focus")).to_have_accessible_name(f"{name}, 7 of 7 luck")
    for key, then in (
        ("n", "#piece-B1"),
        ("Enter", ".hotspot >> nth=0"),
        ("p", "#piece-s1"),
        ("Enter", "#confirm"),
    ):
        page.keyboard.press(key)
        expect(page.locator(then)).to_be_focused()
    expect(page.locator("#confirm")).to_have_accessible_description(
        re.compile("Thumps at Butterpine.*Miss.*1/3")
    )
    page.keyboard.press("b")
    account = page.get_by_role("dialog", name="The board in words")
    for words in (f"{friend.name} (Blue)", "Major Mop · a1 · 7 of 7 luck", "Hedge: between g4 h4 and g5 h5"):
        expect(account).to_contain_text(words)
    host.act(match, HOP)
    expect(account).to_contain_text("Major Mop · a2")
    page.keyboard.press("Escape")
    expect(page.get_by_role("log", name="Play by play")).to_contain_text("Major Mop hopped to a2.")


def test_the_arrows_reach_a_lines_rules_and_enter_opens_them_all(person, site):
    match, host, _ = sit_down(site, position=DUEL)
    host.act(match, HOP), host.act(match, SHOT)
    me = person(site, player=host).at_table(match)
    links = me.page.locator("#lines [data-rule]")
    links.last.evaluate("link => Object.assign(link.dataset, { rule: 'SD-12', rules: 'SD-12 SD-14' })")
    me.page.locator("#lines").focus()
    me.keys("ArrowUp", "ArrowUp")
    expect(links.nth(links.count() - 2)).to_be_focused()
    me.keys("ArrowDown")
    me.screenshot("line-in-focus")
    me.keys("Enter")
    expect(me.page.locator("#SD-12")).to_be_in_viewport()
    expect(me.page.locator(".asked")).to_have_count(2)
    expect(me.page.locator("#SD-14")).to_contain_class("asked")
    me.keys("Escape", "ArrowUp", "Tab")
    expect(me.page.get_by_role("button", name="One step back")).to_be_focused()


def test_the_board_can_be_skipped(person, site):
    match, host, _ = sit_down(site, position=DUEL)
    page = person(site, player=host).at_table(match).page
    page.get_by_role("button", name="Skip the board").press("Enter")
    expect(page.get_by_role("button", name="End turn")).to_be_focused()


def test_on_an_open_board_the_cursor_counts_places_as_the_account_does(person, site):
    position = {
        "pieces": {
            "a1": {"kind": "goblin", "seat": 0, "at": [0, -19.5]},
            "q01": {"kind": "squig", "at": [9, 0]},
        }
    }
    position["pieces"]["b1"] = {"kind": "goblin", "seat": 1, "at": [0, 20]}
    match, host, _ = sit_down(site, game="squig-hunt", position=position)
    page = person(site, player=host).at_table(match).page
    page.locator("#piece-q01").focus()
    for key in ["ArrowLeft"] * 3:
        page.keyboard.press(key)
    # The cavern's middle is 44 cm from the corner each way.
    expect(page.locator("#cursor-place")).to_contain_text("50 across, 44 up")
    page.keyboard.press("b")
    expect(page.locator("#account")).to_contain_text("loose · 53 across, 44 up")


def test_with_reduced_motion_things_only_fade(person, site):
    match, host, _ = sit_down(site, position=DUEL)
    watcher = person(site, reduced_motion="reduce").at_table(match)
    watcher.page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.acted = [];
      Element.prototype.animate = function (frames, timing) {
        acted.push(frames);
        return animate.call(this, frames, timing);
      };
    }""")
    host.act(match, SHOT), host.act(match, HOP)
    watcher.sees(4)
    acted = watcher.page.evaluate("acted")
    moving = [frames for frames in acted if len({frame.get("transform") for frame in frames} - {None}) > 1]
    assert acted and not moving
