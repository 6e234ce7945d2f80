"""Every form that makes something makes it once, however often it is sent."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.support.players import DUEL, RESIGN, Player, sit_down


def form_on(page):
    return {"form_id": re.search(r'name="form_id" value="(\w+)"', page)[1]}


def send_twice(server, path, form, headers=None):
    def send(_):
        return httpx.post(server.url + path, data=form, headers=headers, trust_env=False)

    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(send, range(2)))
    assert [answer.status_code for answer in answers] == [303, 303]
    return answers


@pytest.mark.parametrize("path", ["/games/squig-hunt", "/games/squig-hunt/lessons/1", "/tables/{}/play-on"])
def test_a_form_sent_twice_opens_one_table_and_a_fresh_form_another(server, path):
    match, host, _ = sit_down(server, position=DUEL)
    host.act(match, RESIGN)
    for tables in (2, 3):
        answers = send_twice(server, path.format(match), form_on(host.page("/")) | {"seq": 2}, host.headers)
        assert answers[0].headers["location"] == answers[1].headers["location"]
        assert len(host.get("/me").json()["matches"]) == tables


def test_a_newcomer_who_accepts_twice_takes_one_seat(server):
    host = Player(server)
    opened = host.open("squig-hunt", seats=3)
    path = f"/join/{opened['invite']}"
    answers = send_twice(server, path, form_on(httpx.get(server.url + path, trust_env=False).text))
    assert dict(answers[0].cookies) == dict(answers[1].cookies)
    assert host.frame(opened["id"])["players"][2] is None


def test_a_remark_sent_twice_is_posted_once(server):
    match, host, friend = sit_down(server, position=DUEL)
    first, again = (host.post(f"/matches/{match}/chat", text="Hello", id="a").json() for _ in range(2))
    other = friend.post(f"/matches/{match}/chat", text="Hello", id="a").json()
    assert first == again and host.get(f"/matches/{match}/chat").json() == [first, other]
