"""Today's computer against an earlier one. Run as `python -m bench.computers GAME REVISION`; see `--help`.

The earlier one's search and `bot/` come from git, and play by today's rules.
"""

import argparse
import importlib
import io
import json
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from app.workshop.playtests.scoring import wilson
from games.kit.ai.search import choose
from games.kit.dice import Dice, SeededDice
from games.kit.model import Model
from games.kit.play import begin, play
from games.kit.ruleset import BasePosition, Game
from games.registry import GAMES

Chooser = Callable[[BasePosition, int, Dice], Sequence[Model]]


def earlier(game: Game, revision: str, level: str) -> Chooser:
    package = type(game).__module__
    parents = {"games.kit": "ai", package: "bot"}
    names = tuple(f"{parent}.{child}" for parent, child in parents.items())
    archive = subprocess.check_output(
        ["git", "archive", revision, *(name.replace(".", "/") for name in names)]
    )
    todays = {name: sys.modules.pop(name) for name in list(sys.modules) if name.startswith(names)}
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        for parent in parents:
            sys.modules[parent].__path__.insert(0, str(Path(folder, *parent.split("."))))
        search, bot = (
            importlib.import_module("games.kit.ai.search"),
            importlib.import_module(f"{package}.bot"),
        )
    sys.modules |= todays
    its_game = type("Earlier", (type(game),), {}, bot=bot)()
    return lambda view, seat, dice: search.choose(its_game, view, seat, level, dice)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("revision", help="or `.` for today's on both sides")
    parser.add_argument("--bots", default="strong,strong", help="today's level, then the other's")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--options", type=json.loads, default={}, help="as JSON")
    given = parser.parse_args()
    game, (ours, theirs) = GAMES[given.game], given.bots.split(",")

    def todays(level: str, view: BasePosition, seat: int, dice: Dice) -> Sequence[Model]:
        return choose(game, view, seat, level, dice)

    other = partial(todays, theirs) if given.revision == "." else earlier(game, given.revision, theirs)
    choosers, score, spent, longest = (partial(todays, ours), other), 0.0, [0.0, 0.0], 0.0
    for number in range(given.matches):
        # Each opening is played twice, with the sides swapped.
        our_seat, seed = number % 2, f"{given.seed}:{number // 2}"
        dice, own_dice = SeededDice(seed), [SeededDice(f"{seed}:{seat}") for seat in range(2)]
        position = begin(game, 2, given.options, None, dice).position
        while (outcome := game.outcome(position)) is None:
            seat, start = min(game.prompts(position)), time.process_time()
            actions = choosers[seat != our_seat](game.view(position, seat), seat, own_dice[seat])
            spent[seat != our_seat] += (took := time.process_time() - start)
            longest = max(longest, took) if seat == our_seat else longest
            position = play(game, position, seat, actions, dice).position
        score += (our_seat in outcome.winners) / len(outcome.winners)
    low, high = wilson(score, given.matches)
    print(f"{ours} scores {score / given.matches:.1%} ({low:.0%} to {high:.0%}) against {theirs}")
    print(f"CPU a match: {spent[0] / given.matches:.2f} s and {spent[1] / given.matches:.2f} s")
    print(f"Its longest action: {longest:.2f} s")


if __name__ == "__main__":
    main()
