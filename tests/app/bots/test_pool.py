import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from app.bots.pool import BotPool, Question
from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import begin
from games.registry import GAMES
from tests.support.players import DUEL, Player
from tests.support.servers import until

GAME = GAMES["slaughtership"]
OPENING = begin(GAME, 2, {}, DUEL, SeededDice(0)).position
QUESTION = Question(GAME.about.id, OPENING, OPENING.turn, "normal", "own", seconds=60)
THOUGHT, FALLBACK = (
    choose(GAME, OPENING, OPENING.turn, level, SeededDice("own")) for level in ("normal", "random")
)


class Pool:
    def __init__(self):
        self._others, self.bots = set(multiprocessing.active_children()), BotPool(most=1)

    @property
    def processes(self):
        return set(multiprocessing.active_children()) - self._others

    def ask(self, question=QUESTION):
        return asyncio.run(self.bots.answer(question))


@pytest.fixture
def pool():
    assert THOUGHT != FALLBACK
    made = Pool()
    yield made
    made.bots.stop()
    assert not made.processes


def test_the_pool_starts_when_first_asked_and_keeps_to_its_bound(pool):
    async def crowd():
        return await asyncio.gather(*(pool.bots.answer(QUESTION) for _ in range(4)))

    assert not pool.processes
    assert asyncio.run(crowd()) == [THOUGHT] * 4
    assert len(pool.processes) == 1


def test_a_process_that_died_is_replaced(pool):
    pool.ask()
    (process,) = pool.processes
    process.kill()
    process.join()
    assert pool.ask() == THOUGHT


def test_a_process_that_hangs_is_ended_and_a_legal_move_is_played(pool, monkeypatch):
    pool.ask()
    (process,) = pool.processes
    os.kill(process.pid, signal.SIGSTOP)
    monkeypatch.setattr("app.bots.pool.SECONDS_OF_GRACE", 0)
    assert pool.ask(replace(QUESTION, seconds=0)) == FALLBACK
    assert not process.is_alive()
    assert pool.ask() == THOUGHT


def test_a_search_that_fails_is_logged_and_a_legal_move_is_played(pool, caplog):
    assert pool.ask(replace(QUESTION, level="unheard of")) == FALLBACK
    assert "KeyError('unheard of')" in caplog.text


def test_without_even_candidates_it_ends_the_turn(pool, monkeypatch):
    monkeypatch.setattr(GAME, "candidates", None)
    assert [action.type for action in pool.ask(replace(QUESTION, level="unheard of"))] == ["end"]


def test_no_process_outlives_a_killed_server():
    script = """
import asyncio, os, signal
from app.bots.pool import Question, BotPool
from games.kit.dice import SeededDice
from games.kit.play import begin
from games.registry import GAMES
view, pool = begin(GAMES["slaughtership"], 2, {}, None, SeededDice(0)).position, BotPool()
asyncio.run(pool.answer(Question("slaughtership", view, view.turn, "easy", "", 60)))
os.kill(os.getpid(), signal.SIGKILL)
"""
    # The process inherits the output pipes, so this returns only once it has gone too.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (-signal.SIGKILL, b"")


def test_computers_of_every_level_play_at_one_table(site):
    player = Player(site)
    bots = {"1": "easy", "2": "normal", "3": "strong"}
    match = player.open("squig-hunt", seats=4, bots=bots, options={"rounds": 1})["id"]
    until(lambda: player.frame(match)["to_act"] == [0])
    player.act(match, {"type": "end"}).raise_for_status()
    until(lambda: player.frame(match)["status"] == "over")
    assert "failed to think" not in site.output
