"""Finished matches, and their reports."""

import json

from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import write_actions
from games.registry import GAMES
from tests.support.servers import until


def report_of(player, match):
    """Once it has been written."""

    def written():
        answer = player.get(f"/matches/{match}/report")
        assert answer.status_code in (200, 202), answer.text
        return answer.status_code == 200 and answer.json()

    return until(written, 120)


def play_as_computers(match, players, level="easy", most=2000):
    """Far quicker than asking for hints. Gives the last frame."""
    frame = players[0].frame(match)
    while frame["to_act"] and frame["seq"] < most:
        seat, game = frame["to_act"][0], GAMES[frame["game"]]
        view = game.positions.validate_json(json.dumps(players[seat].frame(match)["position"]))
        actions = choose(game, view, seat, level, SeededDice(frame["seq"]))
        frame = players[seat].act(match, write_actions(actions)).raise_for_status().json()
    return frame
