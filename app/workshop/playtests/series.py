"""Playing a seeded series of matches, on several cores."""

import json
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from app.workshop.files import as_json, read_scenario
from games.kit.ai.search import choose
from games.kit.ai.styles import Level
from games.kit.book.scenario import Scenario
from games.kit.dice import SeededDice
from games.kit.model import Malformed, ensure, read
from games.kit.options import rule_schemas
from games.kit.play import begin, check_seats, play
from games.registry import GAMES


@dataclass(frozen=True)
class Series:
    game: str
    bots: tuple[Level, ...]
    options: dict[str, Any]
    seed: int | str
    position: dict[str, Any] | None = None

    def seating(self, number: int) -> tuple[Level, ...]:
        """Everyone moves along one seat after each match."""
        shift = number % len(self.bots)
        return self.bots[shift:] + self.bots[:shift]


@dataclass(frozen=True)
class Played:
    number: int
    winners: tuple[int, ...]
    actions: int  # a list that is played whole counts as one, as it takes a person one confirmation
    cause: str = ""

    def share(self, seat: int) -> float:
        return (seat in self.winners) / len(self.winners)


def series_of(scenario: Scenario, bots: Sequence[Level], seed: int | str) -> Series:
    """With sides tied to seats, so that a seat's score is its side's."""
    options = scenario.options | ({} if scenario.position else dict(GAMES[scenario.game].about.uneven_sides))
    return Series(scenario.game, tuple(bots), options, seed, scenario.position)


def standard_beside(series: Series) -> Series:
    return Series(series.game, series.bots, dict(GAMES[series.game].about.uneven_sides), series.seed)


def read_series(
    game: str, bots: str, options: Sequence[str], seed: int | str, scenario: Scenario | None = None
) -> Series:
    """From the command line's words. Raises Malformed."""
    ensure(game in GAMES, "GAME", f"there is no game {game!r}; choose from {', '.join(GAMES)}")
    levels: dict[str, Level] = {level: level for level in get_args(Level)}
    names = [name.strip() for name in bots.split(",")]
    for name in names:
        ensure(name in levels, "--bots", f"there is no level {name!r}; choose from {', '.join(levels)}")
    try:
        check_seats(GAMES[game], len(names))
    except Malformed as error:
        raise Malformed("--bots", f"{error.problem!s}, so name a level for each") from None
    seated, chosen = (
        [levels[name] for name in names],
        _read_options(game, options, scenario.options if scenario else {}),
    )
    if scenario is None and "rules" not in chosen:
        return Series(game, tuple(seated), chosen, seed)
    scenario = scenario or Scenario(game=game, seats=len(seated), position=None)
    ensure(
        len(seated) == scenario.seats,
        "--bots",
        f"the scenario has {scenario.seats} seats, so name a level for each",
    )
    position = scenario.position and {
        name: value for name, value in scenario.position.items() if name != "rules"
    }
    return series_of(
        read_scenario(as_json(scenario) | {"options": chosen, "position": position}), seated, seed
    )


def play_match(series: Series, number: int) -> Played:
    """All its dice come from the seed and its number, so it is the same whichever process plays it."""
    game, levels = GAMES[series.game], series.seating(number)
    dice = SeededDice(f"{series.seed}:{number}")
    own_dice = [SeededDice(f"{series.seed}:{number}:{seat}") for seat in range(len(levels))]
    position, count = begin(game, len(levels), series.options, series.position, dice).position, 0
    while (outcome := game.outcome(position)) is None:
        seat = min(game.prompts(position))
        actions = choose(game, game.view(position, seat), seat, levels[seat], own_dice[seat])
        position, count = play(game, position, seat, actions, dice).position, count + 1
    return Played(number, outcome.winners, count, outcome.cause)


def play_series(series: Series, matches: int, cores: int | None = None) -> Iterator[Played]:
    """In the order that they finish."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers, play_one = min(cores or usable, usable, matches), partial(play_match, series)
    if workers == 1:
        yield from map(play_one, range(matches))
        return
    with multiprocessing.get_context("spawn").Pool(workers, _start_worker) as pool:
        yield from pool.imap_unordered(play_one, range(matches))


def _read_options(game: str, pairs: Sequence[str], already: Mapping[str, Any]) -> dict[str, Any]:
    shape, given = GAMES[game].options, dict(already)
    known = [*shape.json_schema()["properties"], *(f"rules.{name}" for name in rule_schemas(GAMES[game]))]
    for pair in pairs:
        name, equals, text = pair.partition("=")
        ensure(equals, "--option", f"write {pair!r} as NAME=VALUE")
        ensure(name in known, "--option", f"there is no option {name!r}; choose from {', '.join(known)}")
        try:
            value = json.loads(text)
        except (ValueError, RecursionError):
            value = text
        if rule := name.partition(".")[2]:
            name, value = (
                "rules",
                {**(given["rules"] if isinstance(given.get("rules"), dict) else {}), rule: value},
            )
        given[name] = value
    try:
        options: dict[str, Any] = read(shape, given, "").as_json()
    except Malformed as error:
        raise Malformed(f"--option {error.field}", error.problem) from None
    return options


def _start_worker() -> None:
    """Ctrl+C is for the command, which then ends its workers. If it is killed instead, they leave too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()
