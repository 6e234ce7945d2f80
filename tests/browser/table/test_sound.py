"""When the table makes a sound, and when it keeps quiet."""

from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, PHONE
from tests.support.events import Event
from tests.support.listening import listening, touch
from tests.support.players import DUEL, END, HOP, SHOT, Player, sit_down


def chimes(me):
    return [sound["seq"] for sound in me.page.evaluate("sounds") if sound["name"] == "turn"]


def played(me, player, match, action):
    seq = player.act(match, action).raise_for_status().json()["seq"]
    me.sees(seq)
    return seq


def test_the_turn_chimes_after_a_touch_once_the_show_has_reached_it(person, site):
    match, host, friend = sit_down(site, position=DUEL)
    me = listening(person(site, PHONE, player=friend), match)
    played(me, host, match, END)
    assert me.page.evaluate("sounds") == []

    touch(me)
    played(me, friend, match, END)
    played(me, host, match, HOP)
    my_turn = played(me, host, match, SHOT)  # the last of the host's rabbits, so the turn ends with a roll
    assert friend.frame(match)["to_act"] == [1] and chimes(me) == [my_turn]


def test_the_turn_chimes_in_a_hidden_tab(person, site):
    match, host, friend = sit_down(site, position=DUEL)
    me = listening(person(site, DESKTOP, player=friend), match)
    touch(me)
    me.page.evaluate("void Object.defineProperty(document, 'hidden', { value: true })")
    played(me, host, match, END)
    assert len(chimes(me)) == 1


def test_a_shared_device_does_not_chime_at_itself(person, site):
    owner = Player(site)
    match = owner.open(position=DUEL, here=2)["id"]
    me = listening(person(site, PHONE, player=owner), match)
    touch(me)
    for action in (HOP, END, END):
        played(me, owner, match, action)
    assert chimes(me) == []


def test_sound_comes_back_after_a_lock_and_nothing_is_played_late(person, site):
    match, host, friend = sit_down(site, position=DUEL)
    me = listening(person(site, PHONE, player=friend), match)
    touch(me)
    me.page.evaluate("audio.suspend()")
    first = played(me, host, match, END)
    me.page.wait_for_function("() => sounds.length")
    played(me, friend, match, END)

    # As in Safari, where an interrupted context may never answer.
    me.page.evaluate("""() => {
      Object.defineProperty(audio, "state", { value: "interrupted" });
      audio.resume = () => new Promise((resolve) => { window.answerAtLast = resolve; });
    }""")
    played(me, host, match, END)
    played(me, friend, match, END)
    me.page.evaluate(
        "{ const now = performance.now.bind(performance); performance.now = () => now() + 9000; }"
    )
    touch(me)
    me.page.evaluate("answerAtLast()")
    last = played(me, host, match, END)
    assert chimes(me) == [first, last]


def test_the_volume_and_the_mute_are_remembered(person, site):
    match, host, friend = sit_down(site, position=DUEL)
    me = listening(person(site, PHONE, player=friend), match)
    me.press("Menu")
    me.page.get_by_label("Volume").fill("50")
    me.page.wait_for_function("() => sounds.at(-1)?.volume === 0.25")
    me.press("Sound")

    listening(me, match).press("Menu")
    expect(me.page.get_by_label("Volume")).to_have_value("50")
    played(me, host, match, END)
    assert me.page.evaluate("sounds") == []


def test_at_a_demo_day_phones_start_muted(person, site):
    match, player, _ = Event(site).pair()
    for device, on in ((PHONE, "false"), (DESKTOP, "true")):
        switch = person(site, device, player=player).at_table(match).page.locator('[data-switch="sound"]')
        expect(switch).to_have_attribute("aria-pressed", on)
