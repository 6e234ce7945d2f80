"""The broadcast, and a player's aim."""

import json

from tests.support.players import DUEL, END, HOP, RESIGN, Player, hear, listen, sit_down
from tests.support.pushed import follow

AT_S1 = {"pieces": ["B1"], "target": "s1"}


def aim(socket, seq, gesture):
    """Returns once the server has dealt with it."""
    socket.send(json.dumps({"type": "aim", "seq": seq, "gesture": gesture}))
    socket.send('{"type": "ping"}')
    hear(socket, "pong")


def at_table(player, match):
    return listen(player.server, match, "/tables", additional_headers=player.headers)


def test_only_the_broadcast_may_be_framed_and_nothing_can_be_done_in_it(site):
    match, host, _ = sit_down(site, position=DUEL)
    policies = {
        path: site.http.get(f"/tables/{match}{path}", headers=host.headers).headers["content-security-policy"]
        for path in ("", "/report", "/broadcast", "/broadcast?transparent=true", "/broadcast/lines?after=0")
    }
    framed = [path for path, policy in policies.items() if "frame-ancestors 'none'" not in policy]
    assert framed == ["/broadcast", "/broadcast?transparent=true"]
    page = host.page(f"/tables/{match}/broadcast")
    assert "<form" not in page and host.frame(match)["invite"] not in page
    with follow(site, f"/tables/{match}/broadcast/live", host.headers) as broadcast:
        assert broadcast.hear()["seat"] is None
        broadcast.socket.send(json.dumps(host.message(match, RESIGN)))
        assert broadcast.until("refused")["status"] == 403


def test_the_commentary_says_what_is_at_stake(site):
    across = {"pieces": DUEL["pieces"] | {"B1": {"seat": 0, "at": "a5"}, "s1": {"seat": 1, "at": "h8"}}}
    match, host, friend = sit_down(site, position=across, options={"rounds": 2})
    with follow(site, f"/tables/{match}/broadcast/live") as broadcast:
        said = [broadcast.until("frame")["stakes"]]
        for player in (host, friend) * 2:
            player.act(match, END).raise_for_status()
            said.append(broadcast.until("frame")["stakes"])
    assert said[0] == f"{host.name} is ahead, with 1 round left after this one."
    assert said[2] == f"It is the last round, and {host.name} wins unless something changes."
    assert said[4] == host.frame(match)["outcome"]["reason"]


def test_spectators_see_an_aim_with_its_odds_and_the_opponent_does_not(site):
    match, host, friend = sit_down(site, position=DUEL)
    seq = host.frame(match)["seq"]
    with (
        at_table(host, match) as own,
        at_table(friend, match) as opponents,
        at_table(Player(site), match) as spectators,
        follow(site, f"/tables/{match}/broadcast/live") as broadcast,
    ):
        aim(opponents, seq, {"pieces": ["s1"], "target": "B1"})  # out of turn
        aim(own, seq - 1, {"pieces": ["B2"], "cell": "a2"})  # late
        aim(own, seq, AT_S1)
        seen = hear(spectators, "aim")
        assert seen == broadcast.until("aim")
        assert seen["text"].startswith(f"{host.name} is lining up: ") and "67%" in seen["text"]
        assert "arrow" in seen["parts"]["marks"]
        aim(own, seq, None)
        assert hear(spectators, "aim")["text"] == ""
        host.act(match, HOP)
        while (heard := hear(opponents, "aim", "frame"))["type"] == "frame" and heard["seq"] == seq:
            pass
        assert (heard["type"], heard["seq"]) == ("frame", seq + 1)


def test_no_aim_is_shown_during_a_secret_set_up(site):
    match, host, friend = sit_down(site, game="aussie-chess", options={"setup": "full"})
    with at_table(host, match) as own, at_table(Player(site), match) as spectators:
        aim(own, hear(spectators)["seq"], {"verb": "arrange", "choices": {"seed": "7"}})
        friend.act(match, RESIGN)
        assert hear(spectators, "aim", "frame")["type"] == "frame"


def test_the_log_plays_down_a_hop_and_marks_a_rabbit_running_off(seeded_site):
    weak = {"pieces": DUEL["pieces"] | {"s1": {"seat": 1, "at": "e3", "luck": 1}}}
    match, host, friend = sit_down(seeded_site, position=weak, options={"rounds": 30})
    host.act(match, HOP)
    while host.frame(match)["status"] == "playing" and "s1" in host.frame(match)["position"]["pieces"]:
        host.act(match, {"type": "shoot", "piece": "B1", "target": "s1"})
        host.act(match, END), friend.act(match, END)
    page = host.page(f"/tables/{match}")
    assert 'class="small"' in page and page.count('class="big"') == 1


def test_an_aim_goes_when_its_player_does(site):
    match, host, _ = sit_down(site, position=DUEL)
    with at_table(Player(site), match) as spectators:
        with at_table(host, match) as own:
            aim(own, hear(spectators)["seq"], AT_S1)
            assert hear(spectators, "aim")["text"]
        assert hear(spectators, "aim")["text"] == ""
