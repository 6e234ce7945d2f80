"""A match as it is stored. Each step holds the position it led to, so opening one never runs the rules."""

import json
import logging
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import groupby
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from app.matches.match import RECENT, Entry, Match
from app.matches.options import MatchOptions
from app.matches.results import seat_results
from app.matches.steps import read_step, write_step
from app.matches.storage.formats import FORMAT, upgraded_event, upgraded_table
from app.matches.storage.packing import DAMAGE, Contents, packed_columns, run_start, unpacked
from app.matches.table_events import TableEvent
from app.matches.table_state import Sitter, TableState
from app.refusals import NotNow
from games.kit.events import Event, Resigned
from games.kit.ruleset import Game
from games.kit.text import msg
from games.registry import GAMES

Rows = Sequence[Mapping[Any, Any]]  # of steps in order, from the start of a run
SITTERS = TypeAdapter(tuple[Sitter | None, ...])
_STORED = "stored"  # a match remembers its step as it is stored, to pack the next against

log = logging.getLogger(__name__)


class Unreadable(NotNow):
    """A stored match no longer fits its game. It is kept, and opens again once the game is put back."""

    def __init__(self) -> None:
        super().__init__(msg("This table is unavailable, because its game has been changed or removed here."))


def header_row(match: Match) -> dict[str, Any]:
    return {
        "id": match.id,
        "game": match.game.about.id,
        "terms": match.options.model_dump_json(by_alias=True),
        "secret": match.secret,
        "invite": match.invite,
        "listed": match.options.listed,
        "rated": match.options.rated,
        "rematch_of": match.rematch_of,
        "hinted": "",
        "alerted": 0,
        "created_at": match.recent[-1].at,
    }


def challenge_row(match: Match) -> dict[str, Any] | None:
    if (challenge := match.options.challenge) is None:
        return None
    fixture = challenge.fixture
    return {
        "match_id": match.id,
        "from_seat": min(match.people),
        "to_id": challenge.to,
        "until": challenge.until,
        "league_id": fixture and fixture.league,
        "first": fixture and fixture.entrants[0],
        "second": fixture and fixture.entrants[1],
    }


def step_row(match: Match, before: Match | None = None) -> dict[str, Any]:
    """`before` is the match one step earlier."""
    entry, position = match.recent[-1], b"null"
    if match.position is not None:
        position = to_json(match.position, by_alias=False)
        match.game.positions.validate_json(position)  # what could not be read back must never be committed
    contents = Contents(
        action=to_json(write_step(entry.step)),
        dice=to_json(entry.dice),
        events=to_json(entry.events, by_alias=False),
        table=match.table.model_dump_json(exclude_defaults=True, exclude={"sitters"}).encode(),
        position=position,
        sitters=SITTERS.dump_json(match.table.sitters, exclude_defaults=True),
    )
    match.remember(_STORED, contents)
    return {
        "match_id": match.id,
        "seq": entry.seq,
        "seat": entry.seat,
        "action_id": entry.action_id,
        "format": FORMAT,
        "rules": entry.rules,
        "at": entry.at,
        **packed_columns(entry.seq, contents, before.remembered(_STORED) if before else None),
    }


def result_rows(match: Match) -> list[dict[str, Any]]:
    if match.status != "over" or match.closed_unplayed or match.options.is_practice:
        return []
    return seat_results(match.id, match.table, match.position.resigned, match.recent[-1].at)


def read_history(match: Match, rows: Rows, after: int) -> list[Entry]:
    """A damaged step leaves out the rest of its run, so that the match can still be played on."""
    entries: list[Entry] = []
    for _, run in groupby(rows, lambda row: run_start(row["seq"])):
        with suppress(Unreadable), _reading(match.id):
            for row, contents in unpacked(run, with_states=False):
                if row["seq"] > after:
                    entries.append(_read_entry(match.game, row, contents))
    return entries


def read_match(header: Mapping[Any, Any], rows: Rows) -> Match:
    """After the last of these steps."""
    with _reading(header["id"]):
        return _read_match(header, deque(unpacked(rows), RECENT))


def read_moments(header: Mapping[Any, Any], rows: Rows) -> list[Match]:
    """After each of these steps."""
    with _reading(header["id"]):
        return [_read_match(header, [step]) for step in unpacked(rows)]


def _read_entry(game: Game, row: Mapping[Any, Any], contents: Contents) -> Entry:
    return Entry(
        seq=row["seq"],
        step=read_step(json.loads(contents.action), row["seat"]),
        seat=row["seat"],
        action_id=row["action_id"],
        dice=tuple((sides, face) for sides, face in json.loads(contents.dice)),
        events=tuple(read_event(game, event, row["format"]) for event in json.loads(contents.events)),
        rules=row["rules"],
        at=row["at"],
    )


def read_event(game: Game, stored: dict[str, Any], stored_format: int) -> Event:
    fields = upgraded_event(game, stored, stored_format)
    if fields["kind"] == "table":
        return TableEvent.model_validate(fields)
    if fields["kind"] == "resign":
        return Resigned.model_validate(fields)
    event: Event = game.events.validate_json(json.dumps(fields))
    return event


@contextmanager
def _reading(match_id: str) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        _log_once(match_id, type(error).__name__)
        raise Unreadable from None


@lru_cache(maxsize=1000)
def _log_once(match_id: str, fault: str) -> None:
    """Without the error's own text, which may quote a secret position."""
    log.error("Table %s cannot be read (%s). Was its game removed or changed?", match_id, fault)


def _read_match(header: Mapping[Any, Any], steps: Sequence[tuple[Mapping[Any, Any], Contents]]) -> Match:
    game, (row, contents) = GAMES[header["game"]], steps[-1]
    table = json.loads(contents.table) | {"sitters": json.loads(contents.sitters)}
    match = Match(
        id=header["id"],
        game=game,
        options=MatchOptions.model_validate_json(header["terms"]),
        secret=header["secret"],
        invite=header["invite"],
        table=TableState.model_validate(upgraded_table(table, row["format"])),
        position=None if contents.position == b"null" else game.positions.validate_json(contents.position),
        recent=tuple(_read_entry(game, *step) for step in steps),
        hinted=frozenset(header["hinted"].split()),
        rematch_of=header["rematch_of"],
    )
    if row["packed"] is not None:
        match.remember(_STORED, contents)
    return match
