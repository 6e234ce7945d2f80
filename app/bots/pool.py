"""The processes in which computers think. In threads, their searches would hold up the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection

from games.kit.ai.search import choose
from games.kit.ai.styles import Level
from games.kit.dice import SeededDice
from games.kit.model import Model
from games.kit.play import play
from games.kit.ruleset import BasePosition
from games.registry import GAMES

log = logging.getLogger(__name__)

MOST_PROCESSES = max(2, min(4, (os.cpu_count() or 1) - 1))
SECONDS_TO_START = 30.0
SECONDS_OF_GRACE = 1.0  # past its cap, for a search to notice and answer


@dataclass(frozen=True)
class Question:
    """All that a process is told."""

    game: str
    view: BasePosition
    seat: int
    level: Level
    seed: str
    seconds: float


class BotPool:
    """A bounded pool. A process starts when first needed, and one that dies or hangs is replaced.

    Each has a pipe of its own, which ProcessPoolExecutor's have not: one can be killed without breaking the
    rest, and all of them see their pipes close and exit if the server is killed.
    """

    def __init__(self, most: int = MOST_PROCESSES) -> None:
        self._waiters = ThreadPoolExecutor(most, thread_name_prefix="computer")  # each waits on one process
        self._idle: deque[_Process] = deque()
        self._stopped = False

    async def answer(self, question: Question) -> Sequence[Model]:
        return await asyncio.get_running_loop().run_in_executor(self._waiters, self._answer, question)

    def stop(self) -> None:
        self._stopped = True
        self._waiters.shutdown(wait=False, cancel_futures=True)
        self._dismiss_idle()

    def _answer(self, question: Question) -> Sequence[Model]:
        worker = None
        try:
            worker = self._take()
            actions = worker.ask(question)
        except (OSError, EOFError, _Failed) as error:
            if worker:
                worker.dismiss()
            log.warning("A computer failed to think in %s, and plays a simple move: %r", question.game, error)
            return _fallback(question)
        self._idle.append(worker)
        if self._stopped:
            self._dismiss_idle()
        return actions

    def _take(self) -> "_Process":
        with suppress(IndexError):
            while not (worker := self._idle.pop()).process.is_alive():
                worker.dismiss()
            return worker
        return _Process()

    def _dismiss_idle(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().dismiss()


class _Failed(Exception):
    """The search raised an error, or gave no answer in time."""


class _Process:
    def __init__(self) -> None:
        # Spawned, because a fork would copy the server's sockets, locks and secrets.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._ready = False
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end:
            self.process.start()

    def ask(self, question: Question) -> Sequence[Model]:
        if not self._ready:
            self._hear(SECONDS_TO_START)
            self._ready = True
        self._pipe.send(question)
        return self._hear(question.seconds + SECONDS_OF_GRACE)

    def dismiss(self) -> None:
        self._pipe.close()
        self.process.kill()
        self.process.join()

    def _hear(self, seconds: float) -> Sequence[Model]:
        if not self._pipe.poll(seconds):
            raise _Failed(f"no answer in {seconds:g} s")
        heard: Sequence[Model] | _Failed = self._pipe.recv()
        if isinstance(heard, _Failed):
            raise heard
        return heard


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops its processes
    if sys.platform != "win32":
        os.nice(10)  # people's moves come first
    with suppress(EOFError, OSError):
        pipe.send(())  # ready
        while True:
            pipe.send(_think(pipe.recv()))


def _think(question: Question) -> Sequence[Model] | _Failed:
    game, view, seat, dice = GAMES[question.game], question.view, question.seat, SeededDice(question.seed)
    deadline = time.monotonic() + question.seconds
    try:
        actions = choose(game, view, seat, question.level, dice, lambda: time.monotonic() > deadline)
        # A lone candidate is never played out by the search, so nothing has shown yet that it is legal.
        dice.looking_ahead = True
        play(game, view, seat, actions, dice)
    except Exception as error:
        return _Failed(repr(error))
    return actions


def _fallback(question: Question) -> Sequence[Model]:
    """Any candidate; or if the game's computer is too broken for that, what it plays when time runs out."""
    game = GAMES[question.game]
    try:
        return choose(game, question.view, question.seat, "random", SeededDice(question.seed))
    except Exception:
        if action := game.default_action(question.view, question.seat):
            return [action]
        raise
