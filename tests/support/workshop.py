"""The editor, as its page drives it."""

import html
import json
import re


class Bench:
    def __init__(self, player, game="slaughtership", query=""):
        self.player = player
        page = player.page(f"/workshop/{game}{query}")
        self.opening = json.loads(html.unescape(re.search(r"data-opening='(.*?)'", page)[1]))
        self.draft, self.parts = self.opening["draft"], {}

    def send(self, path, **body):
        url, headers = f"/workshop/{path}", self.player.headers
        return self.player.server.http.post(url, json={"draft": self.draft, **body}, headers=headers)

    def edit(self, do, **edit):
        answer = self.send("edit", edit={"do": do, **edit})
        if answer.is_success:
            self.draft, self.parts = answer.json()["draft"], answer.json()["parts"]
        return answer

    def finish(self, how, **words):
        """Gives its id."""
        return self.send(f"finish/{how}", **words).raise_for_status().json()["url"].rpartition("/")[2]


def upload(player, content):
    headers = player.headers | {"HX-Request": "true"}
    return player.server.http.post(
        "/workshop/scenarios", files={"file": ("mine.json", content)}, headers=headers
    )


def play_scenario(player, scenario_id, **form):
    answer = player.form(f"/workshop/scenarios/{scenario_id}/play", **form).raise_for_status()
    return answer.headers["HX-Redirect"].rpartition("/")[2]
