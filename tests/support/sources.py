"""Time and chance that a test controls."""

import hashlib
import time
from functools import partial

from app.sources import Sources


class FakeClock:
    """It stands still until it is moved."""

    def __init__(self):
        self._now = 1_800_000_000.0

    def __call__(self):
        return self._now

    def advance(self, seconds):
        self._now += seconds


class ShiftedClock:
    """It runs, and can be moved on. How far is kept in a file, so that every worker agrees."""

    def __init__(self, file):
        self._file = file
        file.write_text("0")

    def __call__(self):
        return time.time() + float(self._file.read_text())

    def advance(self, seconds):
        draft = self._file.with_suffix(".new")
        draft.write_text(str(float(self._file.read_text()) + seconds))
        draft.replace(self._file)


def secret_for(seed):
    return hashlib.sha256(seed.encode()).hexdigest()


def fixed_sources(clock, seed=None, **others):
    """With a seed, every match has the same secret and every computer the same seed."""
    if seed is not None:
        others = {"match_secret": partial(str, secret_for(seed)), "bot_seed": partial(str, seed)} | others
    return Sources(clock=clock, **others)
