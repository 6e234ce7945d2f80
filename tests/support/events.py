"""An event, run through the JSON API."""

import httpx

from tests.support.players import Player
from tests.support.servers import until


class Event:
    def __init__(self, server, name="Open day", **body):
        self.server, self.host = server, Player(server)
        self.code = self.host.post("/events", name=name, **body).raise_for_status().json()["code"]
        self.path = f"/events/{self.code}"

    def seen_by(self, player):
        return player.get(self.path).raise_for_status().json()

    def queue(self, game="slaughtership", player=None):
        player = player or Player(self.server)
        player.post(f"{self.path}/queue", game=game).raise_for_status()
        return player

    def table_of(self, player):
        return until(lambda: self.seen_by(player)["match"])

    def pair(self, game="slaughtership"):
        """A new table, then its players by seat."""
        one, other = self.queue(game), self.queue(game)
        return self.table_of(one), one, other

    def order(self, do, by=None, **fields):
        return (by or self.host).post(f"{self.path}/orders", do=do, **fields)

    def page(self, path, by=None, method="GET", **options):
        headers = {"Cookie": f"trestle={(by or self.host).token}", "Origin": self.server.url}
        return httpx.request(
            method, f"{self.server.url}/day/{self.code}{path}", headers=headers, trust_env=False, **options
        )
