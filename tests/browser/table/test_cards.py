"""Every kind of card, on every kind of screen, shows its choices and warnings without scrolling."""

import pytest

from games.registry import GAMES
from tests.support.browsing import PHONE
from tests.support.cards import cards_of
from tests.support.players import sit_down

# The width, the height, and the size of the reader's text as a percentage.
SCREENS = [
    (390, 664, 100),
    (360, 640, 100),
    (375, 560, 100),
    (844, 340, 100),
    (390, 664, 150),
    (500, 1100, 100),
    (1100, 1300, 100),
    (1280, 640, 100),
]
# Random play must come upon these, or the test is looking at too little.
MUST_MEET = {
    "slaughtership": ["Kick", "Roll again", "Up and down", "No shot", "This ends the game"],
    "squig-hunt": ["may bite next round", "your last turn"],
    "aussie-chess": ["No capture", "You will lose", "Shuffle"],
    "stampede": ["run into your own", "Frightens", "Trot", "Double march", "Reload"],
    "cannonbelles": ["Haul", "Place them", "Column", "prisoner", "short of crew", "Huge"],
}

_FAULTS = """([cards, leastBoard]) => {
  const byId = (id) => document.getElementById(id);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const inView = (one) => {
    const { left, right, top, bottom } = one.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [[x, top + 1], [x, bottom - 1], [left + 1, y], [right - 1, y]];
    // One line of text may lap over the box of the next, but nothing may lap over a button.
    const holder = one.closest("button, .cards");
    const onTop = edges.every((point) => holder.contains(document.elementFromPoint(...point)));
    return onTop && one.scrollWidth <= one.clientWidth + 1;
  };
  const place = (selector) => JSON.stringify(shown(selector)[0]?.getBoundingClientRect());
  const faults = [];
  for (const { name, parts, prompt, words, ordinary } of cards) {
    const fault = (what) => faults.push(`${name}: ${what}`);
    for (const [id, html] of Object.entries(parts)) byId(id).outerHTML = html;
    byId("asked-now").textContent = prompt;
    byId("decision").hidden = true;
    const before = [place(".board-box"), place("#idle .undo")];
    byId("decision").hidden = false;

    const text = byId("decision").innerText;
    for (const word of words) if (!text.includes(word)) fault(`does not say ${word}`);
    for (const one of shown(".cards :is(button, h2, .gist, #choice-warning, #choice-facts, .meter)")) {
      if (one.innerText && !inView(one)) fault(`hides ${one.innerText}`);
    }
    for (const one of shown(".cards button")) {
      if (Math.min(one.offsetWidth, one.offsetHeight) < 44) fault(`${one.innerText} is too small`);
    }
    if (place(".board-box") !== before[0]) fault("moves the board");
    if (shown("#idle .undo").length && place("#idle .undo") !== before[1]) fault("moves Undo");
    if (document.documentElement.scrollHeight > innerHeight) fault("makes the page scroll");
    const top = (selector) => document.querySelector(selector).getBoundingClientRect().top;
    const board = top(".sheet") - byId("prompt").getBoundingClientRect().bottom;
    if (ordinary && leastBoard && board < leastBoard) fault(`leaves ${board} px of board (${text})`);
  }
  return faults;
}"""


@pytest.mark.parametrize("game", GAMES)
def test_no_card_hides_a_choice_or_a_warning(site, person, game):
    cards = cards_of(GAMES[game])
    said = " ".join(word for card in cards for word in card.words)
    assert [words for words in MUST_MEET[game] if words not in said] == []

    match, player, *_ = sit_down(site, game=game, options=dict(GAMES[game].about.first_game))
    page = person(site, PHONE, player=player).at_table(match).page
    page.evaluate("document.fonts.ready")
    faults = []
    for width, height, text_size in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("size => { document.documentElement.style.fontSize = `${size}%` }", text_size)
        least_board = 390 if (width, height, text_size) == SCREENS[0] else 0
        found = page.evaluate(_FAULTS, [[card._asdict() for card in cards], least_board])
        faults += [f"{width}x{height} at {text_size}%, {fault}" for fault in found]
    assert not faults, "\n".join(faults)
