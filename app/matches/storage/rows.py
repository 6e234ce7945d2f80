"""A match as it is stored. Each step holds the position it led to, so opening one never runs the rules."""

import json
import logging
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from app.matches.match import Entry, Match
from app.matches.options import MatchOptions
from app.matches.results import seat_results
from app.matches.steps import read_step, write_step
from app.matches.storage.formats import FORMAT, upgraded_event, upgraded_table
from app.matches.table_events import TableEvent
from app.matches.table_state import TableState
from app.refusals import NotNow
from games.kit.events import Event, Resigned
from games.kit.ruleset import Game
from games.kit.text import msg
from games.registry import GAMES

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


def step_row(match: Match) -> dict[str, Any]:
    entry = match.recent[-1]
    position = "null"
    if match.position is not None:
        position = match.position.model_dump_json()
        match.game.positions.validate_json(position)  # what could not be read back must never be committed
    state = f'{{"table":{match.table.model_dump_json(exclude_defaults=True)},"position":{position}}}'
    return {
        "match_id": match.id,
        "seq": entry.seq,
        "seat": entry.seat,
        "action_id": entry.action_id,
        "action": json.dumps(write_step(entry.step)),
        "dice": json.dumps(entry.dice),
        "events": f"[{','.join(event.model_dump_json() for event in entry.events)}]",
        "format": FORMAT,
        "rules": entry.rules,
        "state": _packed(state),
        "at": entry.at,
    }


def _packed(state: str) -> bytes:
    """With small tables, since clearing zlib's usual ones takes longer than packing a position."""
    packer = zlib.compressobj(wbits=13, memLevel=5)
    return packer.compress(state.encode()) + packer.flush()


def result_rows(match: Match) -> list[dict[str, Any]]:
    if match.status != "over" or match.closed_unplayed or match.options.is_practice:
        return []
    return seat_results(match.id, match.table, match.position.resigned, match.recent[-1].at)


def read_entry(game: Game, row: Mapping[Any, Any]) -> Entry:
    return Entry(
        seq=row["seq"],
        step=read_step(json.loads(row["action"]), row["seat"]),
        seat=row["seat"],
        action_id=row["action_id"],
        dice=tuple((sides, face) for sides, face in json.loads(row["dice"])),
        events=tuple(read_event(game, event, row["format"]) for event in json.loads(row["events"])),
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


def read_match(header: Mapping[Any, Any], steps: Sequence[Mapping[Any, Any]]) -> Match:
    try:
        return _read_match(header, steps)
    except (KeyError, ValueError, zlib.error) as error:
        _log_once(header["id"], type(error).__name__)
        raise Unreadable from None


@lru_cache(maxsize=1000)
def _log_once(match_id: str, fault: str) -> None:
    """Without the error's own text, which may quote a secret position."""
    log.error("Table %s cannot be read (%s). Was its game removed or changed?", match_id, fault)


def _read_match(header: Mapping[Any, Any], steps: Sequence[Mapping[Any, Any]]) -> Match:
    game, state = GAMES[header["game"]], json.loads(zlib.decompress(steps[-1]["state"]))
    return Match(
        id=header["id"],
        game=game,
        options=MatchOptions.model_validate_json(header["terms"]),
        secret=header["secret"],
        invite=header["invite"],
        table=TableState.model_validate(upgraded_table(state["table"], steps[-1]["format"])),
        position=state["position"] and game.positions.validate_json(json.dumps(state["position"])),
        recent=tuple(read_entry(game, row) for row in steps),
        hinted=frozenset(header["hinted"].split()),
        rematch_of=header["rematch_of"],
    )
