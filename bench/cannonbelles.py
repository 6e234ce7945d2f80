"""The largest game at its largest: two armies of 75 infantry. Run as `python -m bench.cannonbelles`."""

import json
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from games.cannonbelles.rules.deployment.armies import drawn_up, enlist
from games.cannonbelles.rules.position import Figure, Troops
from games.cannonbelles.ui.orders import march_order, middle
from games.kit.dice import SeededDice
from games.kit.geometry.points import Point
from games.kit.play import begin, play
from games.registry import GAMES
from tests.support import programs
from tests.support.browsing import PHONE, Person, launch
from tests.support.players import sit_down
from tests.support.servers import Server

GAME = GAMES["cannonbelles"]
FRAME_GAPS = """() => {
    window.gaps = [];
    let last = performance.now();
    const tick = (now) => { gaps.push(now - last); last = now; requestAnimationFrame(tick); };
    requestAnimationFrame(tick);
}"""


def armies(*, guns: bool) -> Any:
    position = begin(GAME, 2, {"timer": False}, None, SeededDice(1)).position.but(pieces={}, turn=0, first=0)
    for seat, edge in enumerate(position.edges):
        position = position.with_figures(enlist(drawn_up(Troops(infantry=75), edge, {}), seat, edge, 75))
    if not guns:
        return position
    # A turn's march brings the enemy into range of one extra cannon.
    enemy = position.but(turn=1)
    position = play(
        GAME, enemy, 1, [march_order(enemy, list(enemy.soldiers(1)), (3600, 0))], SeededDice(0)
    ).position
    return position.with_figures({"aC1": Figure(seat=0, kind="cannon", at=Point(3600, 900))}).but(
        turn=0, round=2, marched=False
    )


def median_ms(work: Callable[[int], object], runs: int = 21) -> float:
    def timed(run: int) -> float:
        start = time.perf_counter()
        work(run)
        return (time.perf_counter() - start) * 1000

    return round(statistics.median(map(timed, range(runs))), 1)


def whole_army_move() -> float:
    """The second march, which takes the army among the scenery."""
    position = armies(guns=False)
    army = list(position.soldiers(0))
    position = play(GAME, position, 0, [march_order(position, army, (3600, 7200))], SeededDice(0)).position
    position = position.with_figures({piece: position.pieces[piece].but(moved=False) for piece in army})
    order = march_order(position, army, (3600, 7200))
    assert len(order.to) == 75
    return median_ms(lambda _: play(GAME, position, 0, [order], SeededDice(0)))


def shot_preview(server: Server) -> float:
    """The page's whole round trip, with the odds and the drawing."""
    match, host, _ = sit_down(server, game="cannonbelles", position=armies(guns=True).as_json())

    def preview(run: int) -> None:
        gesture = {"pieces": ["aC1"], "point": [480 + run, 230]}
        assert server.http.post(f"/tables/{match}/preview", json=gesture, headers=host.headers).json()[
            "action"
        ]

    return median_ms(preview)


def dragging(server: Server) -> dict[str, float]:
    """Milliseconds between frames while all 75 are dragged about, on a phone with its CPU slowed fourfold."""
    match, host, _ = sit_down(server, game="cannonbelles", position=armies(guns=False).as_json())
    with sync_playwright() as playwright:
        me = Person(launch(playwright, programs.chromium()), server, PHONE, host, speed=1).at_table(match)
        me.pick("a01")
        me.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        x, y = me.centre(me.piece("a01"))
        me.page.evaluate(FRAME_GAPS)
        me.fingers([(x + abs(step % 80 - 40) - 40, y - min(step, 55)) for step in range(200)], lift=False)
        gaps = me.page.evaluate("gaps")
        assert me.page.locator(".footprints").count()
    return {
        "median": round(statistics.median(gaps), 1),
        "95th percentile": round(statistics.quantiles(gaps, n=20)[-1], 1),
    }


def stored_match(server: Server) -> dict[str, float]:
    """A costly match: nobody ever falls, and every soldier moves in every turn, in ten groups."""
    match, *players = sit_down(server, game="cannonbelles", position=armies(guns=False).as_json())
    while (frame := players[0].frame(match))["to_act"]:
        view, seat = GAME.positions.validate_json(json.dumps(frame["position"])), frame["to_act"][0]
        group = [piece for piece in view.soldiers(seat) if not view.pieces[piece].moved][:8]
        x, y = middle(view, group or list(view.pieces))
        aim = (x + (300 if view.round % 2 else -300), y + (150 if seat == 0 else -150))
        order = march_order(view, group, aim).as_json() if group else {"type": "end"}
        players[seat].act(match, order).raise_for_status()
    query = "SELECT sum(length(packed) + length(state)) FROM steps WHERE match_id = ?"
    with closing(sqlite3.connect(server.folder / "data" / "trestle.sqlite3")) as database:
        size = database.execute(query, [match]).fetchone()[0]
    return {"rounds": frame["position"]["round"], "steps": frame["seq"], "kB": round(size / 1000)}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Server(Path(folder))) as server:
        figures = {
            "whole-army move, ms": whole_army_move(),
            "shot preview, ms": shot_preview(server),
            "frame gap while dragging, ms": dragging(server),
            "stored match": stored_match(server),
        }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
