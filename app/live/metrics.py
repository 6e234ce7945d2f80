"""Figures for Prometheus. A scrape reaches any one worker, so each tells the others its own."""

import os
import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from cachetools import TTLCache
from prometheus_client import REGISTRY, Counter, Gauge, Histogram, Metric, generate_latest
from prometheus_client.registry import Collector

from app.live.presence import FORGET_SECONDS
from app.live.rooms import Rooms
from app.matches.match import Match
from app.sources import Clock

_WORKER = f"{os.getpid()}-{secrets.token_hex(2)}"  # in containers, every server has the same process id
_COMMITS = Counter("trestle_commits", "Changes to tables.", ["worker", "game"])
_WAITS = Histogram("trestle_commit_seconds", "From judging a change to its commit.", ["worker"])
_SOCKETS = Gauge("trestle_sockets", "Open sockets.", ["worker"])
_ROOMS = Gauge("trestle_live_tables", "Tables with someone connected.", ["worker"])

Figure = tuple[str, str, dict[str, str], float]  # its family, name, labels and value
_elsewhere: TTLCache[str, Figure] = TTLCache(100_000, FORGET_SECONDS)


def count_commit(clock: Clock, match: Match) -> None:
    _COMMITS.labels(_WORKER, match.game.about.id).inc()
    _WAITS.labels(_WORKER).observe(clock() - match.recent[-1].at)


def own_figures(rooms: Rooms) -> list[Figure]:
    _measure(rooms)
    return [
        (family.name, sample.name, sample.labels, sample.value)
        for metric in (_COMMITS, _WAITS, _SOCKETS, _ROOMS)
        for family in metric.collect()
        for sample in family.samples
    ]


def hear_of(figures: Sequence[Any]) -> None:
    for family, name, labels, value in figures:
        _elsewhere[f"{name} {labels}"] = (family, name, labels, value)


def of_every_worker(rooms: Rooms) -> bytes:
    _measure(rooms)
    return generate_latest(_EveryWorker())


def _measure(rooms: Rooms) -> None:
    _SOCKETS.labels(_WORKER).set(rooms.sockets)
    _ROOMS.labels(_WORKER).set(len(rooms.open))


class _EveryWorker(Collector):
    def collect(self) -> Iterator[Metric]:
        heard = list(_elsewhere.values())
        for family in REGISTRY.collect():
            for family_name, name, labels, value in heard:
                if family_name == family.name:
                    family.add_sample(name, labels, value)
            yield family
