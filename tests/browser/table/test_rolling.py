"""A roll is staged in order, for everyone at the table, and nothing tells its verdict early."""

import pytest

from tests.support.browsing import PHONE
from tests.support.players import DUEL, SHOT, sit_down

# At each frame: what the stage says, whether the deed is on show, and whatever tells the result.
_WATCH = """() => {
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  window.moments = [];
  const look = () => {
    moments.push({
      stage: text("#roll"),
      deed: document.getElementById("effects").childElementCount > 0,
      told: ["#lines", "#tray-verdict", "#seats", "#piece-s1", "#piece-B1"].map(text).join(),
    });
    requestAnimationFrame(look);
  };
  look();
}"""


@pytest.mark.parametrize("seat", [0, 1, None], ids=["player", "opponent", "spectator"])
def test_the_chance_comes_first_then_the_deed_and_only_then_the_verdict(person, site, seat):
    match, *players = sit_down(site, position=DUEL)
    me = person(site, PHONE, player=None if seat is None else players[seat], speed=0.5).at_table(match)
    me.settle()
    me.page.evaluate(_WATCH)
    players[0].act(match, SHOT).raise_for_status()
    me.sees(3)
    me.settle()
    moments = me.page.evaluate("moments")

    def first(happened):
        return next(index for index, moment in enumerate(moments) if happened(moment))

    chance = first(lambda moment: "67%" in moment["stage"])
    deed = first(lambda moment: moment["deed"])
    verdict = first(lambda moment: moment["told"] != moments[0]["told"])
    assert chance < deed < verdict
