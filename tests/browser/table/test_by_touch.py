import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.support.browsing import PHONE
from tests.support.players import Player
from tests.support.touch_player import TouchPlayer

# The other three have whole matches among their own tests.
ROUNDS = {"squig-hunt": 3, "stampede": 2}


@pytest.mark.parametrize("game", ROUNDS)
def test_a_game_is_played_to_its_finish_by_touch_with_few_taps(person, site, game):
    player = Player(site)
    options = {**GAMES[game].about.first_game, "rounds": ROUNDS[game]}
    me = person(site, PHONE, player=player).at_table(
        player.open(game, options=options, bots={"1": "easy"})["id"]
    )
    thumb = TouchPlayer(me, player)
    frame = thumb.play_to_the_end()
    expect(me.page.locator("#finish")).to_contain_text(frame["outcome"]["reason"])
    assert me.taps < 2.8 * thumb.actions
