import asyncio
import json

import pytest

from app.live import questions
from tests.support.players import DUEL, HOP, Player, hear, listen, sit_down

AIM = {"pieces": ["B2"], "cell": "a2"}


def ask(socket, **question):
    socket.send(json.dumps({"number": 7, **question}))
    answer = hear(socket, "answer", "refused")
    assert answer.pop("number") == 7
    return answer


def page_of(player, match):
    return listen(player.server, match, "/tables", additional_headers=player.headers)


def test_each_reader_gets_over_the_socket_what_they_would_over_http(start_server):
    server = start_server()
    match, host, friend = sit_down(server, position=DUEL)
    for player, action in ((host, HOP), (friend, None), (Player(server), None)):
        with page_of(player, match) as socket:
            for gesture in (AIM, AIM, {"pieces": ["B2"]}, {"pieces": ["B2"], "point": [90, 770]}):
                posted = server.http.post(f"/tables/{match}/preview", json=gesture, headers=player.headers)
                assert ask(socket, type="preview", gesture=gesture) == {"type": "answer", **posted.json()}
            assert ask(socket, type="preview", gesture=AIM).get("action") == action
            assert list(ask(socket, type="picks")["previews"]) == (["B1", "B2"] if action else [])


def test_an_answer_is_of_the_newest_step(start_server):
    match, host, _ = sit_down(start_server(), position=DUEL)
    with page_of(host, match) as socket:
        before = ask(socket, type="preview", gesture=AIM)
        host.act(match, HOP).raise_for_status()
        host.act(match, {"type": "undo"}).raise_for_status()
        after = ask(socket, type="preview", gesture=AIM)
        assert before["turn_key"] != after["turn_key"] == host.frame(match)["turn_key"]


def test_a_bad_question_is_refused_by_its_number_and_the_socket_goes_on(start_server):
    match, host, _ = sit_down(start_server(), position=DUEL)
    with page_of(host, match) as socket:
        refused = ask(socket, type="preview", gesture={"point": "here"})
        assert refused["type"] == "refused" and "gesture.point" in refused["message"]
        assert ask(socket, type="preview", gesture=AIM)["action"] == HOP


def test_a_long_drag_gets_its_share_of_the_time_and_a_rested_page_never_waits(monkeypatch):
    class Stopwatch:
        now, waited = 1000.0, 0.0

        def monotonic(self):
            return self.now

        async def sleep(self, seconds):
            self.now, self.waited = self.now + seconds, self.waited + seconds

        def work(self):
            self.now += 0.01

    async def drag(previews):
        for _ in range(previews):
            await pacing.run(watch.work)

    watch, pacing = Stopwatch(), questions.Pacing()
    monkeypatch.setattr(questions, "time", watch)
    monkeypatch.setattr(questions, "asyncio", watch)
    asyncio.run(drag(4))
    assert watch.waited == 0
    asyncio.run(drag(996))
    assert 10 / (10 + watch.waited) == pytest.approx(questions.SHARE, rel=0.02)
    watch.now, watch.waited = watch.now + 1, 0
    asyncio.run(drag(4))
    assert watch.waited == 0
