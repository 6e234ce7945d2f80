"""Guests who play through the JSON API."""

import itertools
import json
from collections import defaultdict

from websockets.sync.client import connect

from app.people.made_up_names import CREATURES, MANNERS

END = {"type": "end"}
RESIGN = {"type": "resign"}

# Seat 0 is to play, and B1 is two squares from s1.
DUEL = {
    "pieces": {"B1": {"seat": 0, "at": "e2"}, "B2": {"seat": 0, "at": "a1"}, "s1": {"seat": 1, "at": "e4"}}
}
SHOT = {"type": "shoot", "piece": "B1", "target": "s1"}
HOP = {"type": "move", "piece": "B2", "to": "a2"}

# Two names from the server could be the same, and then one would be changed. "Bold" is left to the tests.
_NAMES = itertools.cycle(
    f"{manner} {creature}" for manner in MANNERS for creature in CREATURES if manner != "bold"
)
_ACTIONS_SENT = defaultdict(itertools.count)


def next_action_id(match):
    """An id goes into the roll. They are counted by match, so that a test's dice owe nothing to another's."""
    return f"action-{next(_ACTIONS_SENT[match])}"


class Player:
    def __init__(self, server, name=None, **arriving):
        self.server, name = server, name or next(_NAMES).title()
        self._become(server.http.post("/api/v1/guests", json={"name": name, **arriving}))

    @classmethod
    def made_by(cls, server, answer):
        """From any answer that gives a token."""
        player = cls.__new__(cls)
        player.server = server
        player._become(answer)
        return player

    def _become(self, answer):
        made = answer.raise_for_status().json()
        self.id, self.name, self.token = made["id"], made["name"], made["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, path):
        return self.server.http.get(f"/api/v1{path}", headers=self.headers)

    def page(self, path):
        return self.server.http.get(path, headers=self.headers).raise_for_status().text

    def form(self, path, **fields):
        """Posts as a page's form does."""
        return self.server.http.post(path, data=fields, headers=self.headers | {"HX-Request": "true"})

    def post(self, path, **body):
        return self.server.http.post(f"/api/v1{path}", json=body, headers=self.headers)

    def call(self, method, path, **body):
        return self.server.http.request(method, f"/api/v1{path}", json=body or None, headers=self.headers)

    def open(self, game="slaughtership", **body):
        return self.post("/matches", game=game, **body).raise_for_status().json()

    def join(self, opened):
        return self.post(f"/matches/{opened['id']}/join", invite=opened["invite"])

    def frame(self, match):
        return self.get(f"/matches/{match}").raise_for_status().json()

    def message(self, match, action, **fields):
        return {
            "id": next_action_id(match),
            "turn_key": self.frame(match)["turn_key"],
            "action": action,
        } | fields

    def act(self, match, action, **fields):
        return self.post(f"/matches/{match}/actions", **self.message(match, action, **fields))

    def answer(self, match, agree=True):
        """To the proposal that is open now."""
        return self.act(match, {"type": "answer", "agree": agree, "to": self.frame(match)["proposal"]["id"]})

    def hint(self, match):
        return self.get(f"/matches/{match}/hint").raise_for_status().json()["action"]

    def listen(self, match):
        return listen(self.server, match, additional_headers=self.headers)


def listen(server, match, path="/api/v1/matches", **options):
    return connect(f"ws://127.0.0.1:{server.port}{path}/{match}/live", proxy=None, **options)


def hear(socket, *kinds):
    while (message := json.loads(socket.recv(20)))["type"] not in (kinds or ["frame"]):
        pass
    return message


def sit_down(server, seats=2, **body):
    """A match that has started, then its players by seat."""
    players = [Player(server) for _ in range(seats)]
    opened = players[0].open(seats=seats, **body)
    for player in players[1:]:
        player.join(opened).raise_for_status()
    return opened["id"], *players


def play_out(match, players):
    while to_act := players[0].frame(match)["to_act"]:
        player = players[to_act[0]]
        player.act(match, player.hint(match)).raise_for_status()
    return players[0].frame(match)
