"""What a phone's Chromium sends during a whole match, kept so that it can be sent again."""

import json
from typing import Any

from playwright.sync_api import Browser, Request

from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import write_actions
from games.registry import GAMES
from tests.support.browsing import PHONE, Person, place_of
from tests.support.players import Player, sit_down
from tests.support.servers import Server
from tests.support.touch_player import TouchPlayer

DRAG_EVENTS = 30  # half a second of a finger

# `sent` holds ["socket", message], ["http", method, path, body] and ["opponent", message].
Recording = dict[str, Any]


class DraggingPlayer(TouchPlayer):
    """Makes every other aim by dragging."""

    def _aim(self, gesture: dict[str, Any]) -> None:
        goal = self._goal(gesture) if self.actions % 2 and gesture.get("pieces") else None
        if goal is None:
            return super()._aim(gesture)
        x, y = place_of(self.person.piece(gesture["pieces"][0]))
        held = {name: gesture[name] for name in ("pieces", "verb") if name in gesture}
        picked = self.player.server.http.post(
            f"/tables/{self.match}/preview", json=held, headers=self.player.headers
        )
        stretch = -1 / sling if (sling := picked.json().get("sling")) else 1
        self.person.see_whole_board()
        (x, y), (to_x, to_y) = (
            self.person.on_screen(x, y),
            self.person.on_screen(x + (goal[0] - x) * stretch, y + (goal[1] - y) * stretch),
        )
        shares = [step / DRAG_EVENTS for step in range(DRAG_EVENTS + 1)]
        return self.person.fingers([(x + (to_x - x) * share, y + (to_y - y) * share) for share in shares])

    def _goal(self, gesture: dict[str, Any]) -> list[float] | None:
        if "cell" in gesture:
            marks = self.page.locator(f'.hotspot[data-gesture*=\'"cell":"{gesture["cell"]}"\']')
            return place_of(marks.first) if marks.count() else None
        return gesture.get("point")


def record(browser: Browser, server: Server, game: str) -> Recording:
    """The game's default form for two. The opponent plays as the easy computer would."""
    match, player, opponent = sit_down(server, game=game, options={"hints": True})
    person, sent = Person(browser, server, PHONE, player), []

    def note_request(request: Request) -> None:
        if (path := request.url.partition(f"/tables/{match}/")[2]) and request.resource_type == "fetch":
            sent.append(["http", request.method, path, request.post_data_json])

    def note_message(text: str) -> None:
        sent.append(["socket", json.loads(text)])

    person.page.on("request", note_request)
    person.page.on("websocket", lambda socket: socket.on("framesent", note_message))
    thumb = DraggingPlayer(person.at_table(match), player)
    while (frame := player.frame(match))["status"] != "over":
        person.sees(frame["seq"])
        if frame["seat"] in frame["to_act"]:
            thumb.take_an_action(frame["turn_key"])
        else:
            sent.append(["opponent", _reply(game, match, opponent)])
    person.context.close()
    secret = player.get(f"/matches/{match}/record").json()["secret"]
    return {"game": game, "secret": secret, "sent": sent, "steps": frame["seq"]}


def _reply(game_id: str, match: str, opponent: Player) -> dict[str, Any]:
    game, frame = GAMES[game_id], opponent.frame(match)
    view = game.positions.validate_json(json.dumps(frame["position"]))
    message = opponent.message(match, write_actions(choose(game, view, 1, "easy", SeededDice(frame["seq"]))))
    opponent.post(f"/matches/{match}/actions", **message).raise_for_status()
    return message
