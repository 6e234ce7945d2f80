"""Owners, members and strangers."""

import html
import re
import secrets

import httpx

from tests.support.players import RESIGN, Player
from tests.support.servers import run_trestle


def owner_link(server):
    where = {name: server.settings[name] for name in ("data_dir", "database_url")}
    status, output, errors = run_trestle("owner", **where)
    assert status == 0, errors
    return output.splitlines()[-1]


def owner_of(server):
    token = owner_link(server).rpartition("/")[2]
    return Player.made_by(server, server.http.post("/api/v1/owner", json={"token": token}))


def keep_name(player, name=None):
    """Gives the key."""
    return player.post("/members", name=name or player.name).raise_for_status().json()["key"]


def signed_in(server, key, before=None):
    answer = server.http.post("/api/v1/devices", json={"key": key}, headers=before and before.headers)
    return Player.made_by(server, answer)


def stranger(server, address=None):
    """A browser with no cookie yet, at an address of its own if one is given."""
    headers = {"Origin": server.url, "Accept": "text/html"} | (
        {"X-Forwarded-For": address} if address else {}
    )
    return httpx.Client(base_url=server.url, headers=headers, trust_env=False, timeout=30)


def path_in(answer):
    """Of the one-use link that a page's answer shows."""
    link = html.unescape(re.search(r'readonly value="([^"]+)"', answer.raise_for_status().text)[1])
    return httpx.URL(link).path


def who_is(browser):
    answer = browser.get("/api/v1/me")
    return answer.json()["id"] if answer.is_success else None


def member(server, name=None):
    player = Player(server, name or f"Member {secrets.token_hex(4)}")
    keep_name(player)
    return player


def beat(winner, *losers, game="slaughtership", **options):
    """A game that the others resign, in order. Gives its id."""
    opened = winner.open(game, seats=1 + len(losers), options=options)
    for loser in losers:
        loser.join(opened).raise_for_status()
    for loser in losers:
        loser.act(opened["id"], RESIGN).raise_for_status()
    return opened["id"]


def draw(match, one, other):
    one.act(match, {"type": "propose", "what": "draw"}).raise_for_status()
    other.answer(match).raise_for_status()
