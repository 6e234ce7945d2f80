"""Two tables that differ only in one seat's secret must send everyone else the very same bytes."""

import json
import re
from contextlib import ExitStack

import pytest

from app.matches.records.verification import verify
from tests.games.aussie_chess.positions import KINDS
from tests.support.players import END, RESIGN, Player, listen, sit_down

TOTEMS = (["b1", "c1", "c2", "d2", "f2", "g1", "g2", "h1"], ["b6", "c7", "c6", "d7", "f7", "g7", "g6", "h6"])
SOCKETS = ("/api/v1/matches", "/tables")


def arrange(totems):
    return {"type": "arrange", "animals": dict(zip(KINDS, totems, strict=True))}


def next_frame(socket):
    while json.loads(text := socket.recv(20))["type"] != "frame":
        pass
    return text


def probes(match, hider, key):
    """Every request that a seat or a spectator can make without changing the table."""
    base, page, totem, piece = (
        f"/api/v1/matches/{match}",
        f"/tables/{match}",
        TOTEMS[hider][0],
        f"{'SN'[hider]}1",
    )
    for path in (
        base,
        f"{base}/events",
        f"{base}/record",
        page,
        f"{page}/lines?after=-1",
        f"{page}/moments/3",
        f"{page}/words",
        f"{page}/report",
        f"{page}/broadcast",
        f"{page}/broadcast/moments/3",
        f"{page}/picture.png",
        f"{page}/dice",
    ):
        yield "GET", path, None
    for gesture in (
        {"verb": "arrange"},
        {"verb": "arrange", "cell": totem},
        {"verb": "arrange", "choices": {"seed": "7"}},
        {"verb": "arrange", "target": piece},
        {"pieces": [piece]},
        {"point": [500, 200]},
    ):
        yield "POST", f"{page}/preview", gesture
    yield "POST", f"{base}/preview", {"action": arrange(TOTEMS[1 - hider])}
    move, kick = (
        {"type": "move", "piece": piece, "to": totem},
        {"type": "kick", "piece": piece, "target": piece},
    )
    # A list is refused whole, so one that locks in and then goes wrong could be tried again and again.
    lists = [
        [arrange(TOTEMS[1 - hider]), one] for one in (move, kick, {"type": "move", "piece": "S1", "to": "e5"})
    ]
    for action in (arrange(TOTEMS[hider]), move, kick, END, *lists):
        yield "POST", f"{base}/preview", {"action": action}
        yield "POST", f"{base}/actions", {"id": "probe", "turn_key": key, "action": action}
    yield "POST", f"{base}/actions", {"id": "probe", "turn_key": "stale", "action": END}


def overheard(site, players, hider, totems):
    """All that the other seat and a spectator are sent, and then what the hider is."""
    opened = players[0].open("aussie-chess", options={"setup": "full", "hints": True})
    players[1].join(opened).raise_for_status()
    match, other, heard = opened["id"], players[1 - hider], []
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(listen(site, match, path, additional_headers=headers))
            for path in SOCKETS
            for headers in (other.headers, {})
        ]
        heard += map(next_frame, sockets)
        own = players[hider].act(match, arrange(totems)).raise_for_status().text
        heard += map(next_frame, sockets)
    for headers in (other.headers, {}):
        for method, path, body in probes(match, hider, other.frame(match)["turn_key"]):
            answer = site.http.request(method, path, json=body, headers=headers)
            heard.append(f"{path} {answer.status_code} {answer.text}")
    assert other.frame(match)["to_act"] == [1 - hider]

    def plain(text):
        for name in ("id", "invite", "commitment"):
            text = text.replace(opened[name], name)
        return re.sub(r'"(now|seat_token)": ?[^,]+|name="form_id" value="\w+"', "", text)

    return list(map(plain, heard)), plain(own)


@pytest.mark.parametrize("hider", [0, 1])
def test_pages_frames_previews_and_errors_do_not_depend_on_the_arrangement(site, hider):
    players = [Player(site), Player(site)]
    one, own = overheard(site, players, hider, TOTEMS[hider])
    other, own_other = overheard(site, players, hider, TOTEMS[hider][::-1])
    assert own != own_other
    assert one == other


def hints(site, hider, totems):
    match, *players = sit_down(site, game="aussie-chess", options={"setup": "full", "hints": True})
    players[hider].act(match, arrange(totems)).raise_for_status()
    return [players[1 - hider].page(f"{path}/{match}/hint") for path in SOCKETS]


@pytest.mark.parametrize("hider", [0, 1])
def test_hints_do_not_depend_on_the_arrangement(seeded_site, hider):
    one, other = (hints(seeded_site, hider, totems) for totems in (TOTEMS[hider], TOTEMS[hider][::-1]))
    assert one == other
    assert sorted(json.loads(one[0])["action"]["animals"].values()) == sorted(TOTEMS[1 - hider])


def test_a_match_that_ends_before_the_reveal_keeps_the_secret_out_of_its_record_and_replay(site):
    match, host, friend = sit_down(site, game="aussie-chess", options={"setup": "full"})
    host.act(match, arrange(TOTEMS[0])).raise_for_status()
    friend.act(match, RESIGN).raise_for_status()
    record = friend.get(f"/matches/{match}/record")
    assert "platypus" not in record.text + friend.get(f"/matches/{match}").text
    assert "platypus" not in site.http.get(f"/tables/{match}/moments/3").text
    assert "secret set-up" in verify(record.json())
