"""The club's part in the chaos: members sign in, and play leagues that count on the ladder."""

import random
import secrets
import threading
import time
from collections import Counter
from contextlib import suppress

import httpx

from app.competitions.ratings import Skill, after_a_game
from tests.support.servers import until

STUCK_SECONDS = 60
GAME = "stampede"


class Caller:
    """A guest who asks any server, again and again until one answers."""

    def __init__(self, servers, chance):
        self.servers, self.random, self.headers = servers, chance, {}
        self.take_token(self.call("POST", "/guests"))

    def take_token(self, answer):
        self.id = answer.raise_for_status().json()["id"]
        self.headers = {"Authorization": f"Bearer {answer.json()['token']}"}

    def call(self, method, path, **body):
        def attempt():
            with suppress(httpx.TransportError):
                http = self.random.choice(self.servers).http
                answer = http.request(method, f"/api/v1{path}", json=body or None, headers=self.headers)
                return answer if answer.status_code != 503 else None

        return until(attempt, STUCK_SECONDS)

    def told(self, method, path, **body):
        return self.call(method, path, **body).raise_for_status().json()


class Member(Caller):
    def __init__(self, servers, chance, name):
        super().__init__(servers, chance)
        self.name, self.key = name, self.told("POST", "/members", name=name)["key"]
        self.skill, self.results = Skill(), Counter()

    def change_device(self):
        """The old one is signed out, and stays so."""
        who, old = self.id, self.headers
        (device,) = (one["id"] for one in self.told("GET", "/devices") if one["current"])
        self.headers = {}
        self.take_token(self.call("POST", "/devices", key=self.key))
        assert self.told("GET", "/me")["id"] == self.id == who
        assert self.call("DELETE", f"/devices/{device}").status_code in (204, 404)  # 404 for a repeat
        new, self.headers = self.headers, old
        assert self.call("GET", "/me").status_code == 401
        self.headers = new


class Season:
    """Keeps its own books, by which it checks the server's after every game."""

    def __init__(self, servers, seed):
        self.random, self.tally, self.moved = random.Random(f"{seed} club"), Counter(), threading.Event()
        self.members = {name: Member(servers, self.random, name) for name in ("Ana", "Ben", "Cal")}

    def play_until(self, calm):
        organiser = self.members["Ana"]
        while not calm.is_set():
            terms = {"name": f"League {self.tally['leagues']}", "closes_at": int(time.time()) + 86_400}
            path = "/leagues/" + organiser.told("POST", "/leagues", game=GAME, **terms)["id"]
            for member in self.members.values():
                league = member.told("POST", f"{path}/entries")
            points = dict.fromkeys(self.members, 0)
            for game in (game for fixture in league["fixtures"] for game in fixture["games"]):
                points[self.play(path, game).name] += 2
                standings = organiser.told("GET", path)["standings"]
                assert {line["name"]: line["points"] for line in standings} == points
            self.tally["leagues"] += 1
        return self.tally

    def play(self, league, game):
        """Gives the winner."""
        players, path = [self.members[name] for name in game["players"]], "{}/games/{}/{}"
        self.random.choice(players).change_device()
        (match,) = {one.told("POST", path.format(league, *game["entrants"]))["id"] for one in players}
        winner, loser = self.random.sample(players, 2)
        loser.told("POST", f"/matches/{match}/actions", id=secrets.token_hex(8), action={"type": "resign"})
        winner.skill, loser.skill = after_a_game([winner.skill, loser.skill], [1, 2])
        winner.results["won"] += 1
        loser.results["lost"] += 1
        for one in players:
            kept = one.told("GET", f"/members/{one.name}")["games"][GAME]
            counted = [one.results["won"], one.results["lost"], one.skill.rating]
            assert [kept["won"], kept["lost"], kept["rating"]] == counted, "each game counts exactly once"
        self.tally.update(actions=1, matches=1, sign_ins=1)
        self.moved.set()
        time.sleep(0.3)  # or a long run would meet the limit on new tables
        return winner
