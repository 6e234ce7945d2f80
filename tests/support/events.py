"""An event, run through the JSON API."""

import csv
import io

import httpx

from tests.support.club import owner_of
from tests.support.players import RESIGN, Player
from tests.support.servers import until


class Event:
    def __init__(self, server, name="Open day", **body):
        self.server, self.host = server, owner_of(server) if server.settings.get("lan") else Player(server)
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

    def tournament(self, entrants, game="aussie-chess"):
        self.order("open-tournament", text=game).raise_for_status()
        for player in entrants:
            player.post(f"{self.path}/tournament").raise_for_status()
        self.order("start-tournament").raise_for_status()

    def give_up(self, player):
        """Resigns their next game, and waits until the event has its result."""
        match = self.table_of(player)
        player.act(match, RESIGN).raise_for_status()
        until(lambda: match not in self.seen_by(player)["tables"])
        return match

    def come_back(self, device, member):
        code = self.seen_by(self.host)["members"][member]["code"]
        assert self.page("/back", device, "POST", data={"member": code}).status_code == 303
        return device

    def results(self, table="All games"):
        body = self.page("/results.csv").raise_for_status().content
        assert body.startswith(b"\xef\xbb\xbf")
        return [row for row in csv.DictReader(io.StringIO(body.decode("utf-8-sig"))) if row["Table"] == table]

    def page(self, path, by=None, method="GET", **options):
        headers = {"Cookie": f"trestle={(by or self.host).token}", "Origin": self.server.url}
        headers |= options.pop("headers", {})
        return httpx.request(
            method, f"{self.server.url}/day/{self.code}{path}", headers=headers, trust_env=False, **options
        )
