import hmac
import itertools
import re

import pytest

from games.registry import GAMES
from tests.support.players import DUEL, HOP, RESIGN, SHOT, Player, sit_down
from tests.support.reports import report_of
from tests.support.servers import ROOT, until


def test_luck_is_what_came_off_against_what_the_odds_promised(site):
    match, host, _ = sit_down(site, position=DUEL)
    roll = host.act(match, SHOT).json()["events"][-1]["dice"][0]
    assert site.http.get(f"/tables/{match}/dice").status_code == 409
    secret = host.act(match, RESIGN).json()["secret"]
    assert secret in site.http.get(f"/tables/{match}/dice").text
    report_of(host, match)
    page = until(lambda: 'id="luck"' in (text := host.page(f"/tables/{match}/dice")) and text)
    assert re.findall(r"<td>(.*?)</td>", page)[:4] == (
        ["1", "0.7", "1", "+0.3"] if roll > 2 else ["1", "0.7", "0", "-0.7"]
    )


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_dice_page_a_report_moments_and_play_on(site, game):
    match, *players = sit_down(site, game=game, options={"hints": True} | dict(GAMES[game].about.first_game))
    for _ in range(16):
        if to_act := players[0].frame(match)["to_act"]:
            players[to_act[0]].act(match, players[to_act[0]].hint(match)).raise_for_status()
    players[0].act(match, RESIGN)
    for path in ("dice", "report", "moments/2", "moments/5"):
        assert site.http.get(f"/tables/{match}/{path}").is_success
    assert site.http.get(f"/tables/{match}/moments/999").status_code == 404
    stranger = Player(site)
    sequel = site.http.post(f"/tables/{match}/play-on", data={"seq": 5}, headers=stranger.headers).headers[
        "location"
    ]
    frame = stranger.frame(sequel.rpartition("/")[2])
    assert frame["chosen_position"] and frame["to_act"] == [frame["seat"]]
    assert frame["players"][1 - frame["seat"]]["computer"] == "easy"


def test_the_tv_prefers_the_liveliest_listed_table_then_a_replay_then_computers(start_server):
    server = start_server(computer_pace=30)

    def showing(after=""):
        return re.fullmatch(
            r"/tables/(\w+)/broadcast\?tv=(\w+)", server.http.get(f"/tv?after={after}").headers["location"]
        ).groups()

    unlisted = sit_down(server, position=DUEL)[0]
    exhibition, kind = showing()
    assert kind == "computers" and showing(exhibition)[0] == exhibition
    tables = [sit_down(server, position=DUEL, options={"listed": True}) for _ in range(2)]
    tables[0][1].act(tables[0][0], HOP)
    assert showing() == (tables[0][0], "live")
    for match, host, _ in tables:
        host.act(match, RESIGN)
    assert [showing(), showing(tables[1][0])] == [(tables[1][0], "replay"), (tables[0][0], "replay")]
    assert showing(tables[0][0])[1] == "computers"
    assert unlisted not in server.http.get("/watch").text


def test_the_checker_printed_in_the_manual_agrees_with_the_server(site):
    manual = (ROOT / "docs" / "fair-dice.md").read_text()
    checker = {"hmac": hmac, "itertools": itertools}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], checker)
    match, host, _ = sit_down(site, game="squig-hunt")
    host.act(match, RESIGN)
    record = host.get(f"/matches/{match}/record").json()
    assert len(record["steps"][2]["dice"]) > 20
    assert all(checker["rolls"](record["secret"], step) == step["dice"] for step in record["steps"])
