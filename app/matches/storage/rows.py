"""A match as it is stored. Each step holds the position it led to, so opening one never runs the rules."""

import json
import logging
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from app.matches.match import Entry, Match
from app.matches.options import Terms
from app.matches.storage.formats import FORMAT, upgraded_table
from app.matches.table_state import Table
from app.refusals import Unreadable
from games.kit.events import Event
from games.registry import GAMES

log = logging.getLogger(__name__)
_EVENTS = TypeAdapter(tuple[Event, ...])


def header_row(match: Match) -> dict[str, Any]:
    return {
        "id": match.id,
        "game": match.game.about.id,
        "terms": match.terms.model_dump_json(),
        "secret": match.secret,
        "invite": match.invite,
        "listed": match.terms.listed,
        "rematch_of": match.rematch_of,
        "hinted": "",
        "alerted": 0,
        "created_at": match.recent[-1].at,
    }


def step_row(match: Match) -> dict[str, Any]:
    entry = match.recent[-1]
    position = "null" if match.position is None else match.position.model_dump_json()
    return {
        "match_id": match.id,
        "seq": entry.seq,
        "seat": entry.seat,
        "action_id": entry.action_id,
        "action": json.dumps(entry.action),
        "dice": json.dumps(entry.dice),
        "events": _EVENTS.dump_json(entry.events, exclude_defaults=True).decode(),
        "format": FORMAT,
        "rules": entry.rules,
        "state": zlib.compress(
            f'{{"table":{match.table.model_dump_json(exclude_defaults=True)},"position":{position}}}'.encode()
        ),
        "at": entry.at,
    }


def read_entry(row: Mapping[Any, Any]) -> Entry:
    return Entry(
        seq=row["seq"],
        action=json.loads(row["action"]),
        seat=row["seat"],
        action_id=row["action_id"],
        dice=tuple((sides, face) for sides, face in json.loads(row["dice"])),
        events=_EVENTS.validate_json(row["events"]),
        rules=row["rules"],
        at=row["at"],
    )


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
        terms=Terms.model_validate_json(header["terms"]),
        secret=header["secret"],
        invite=header["invite"],
        table=Table.model_validate(upgraded_table(state["table"], steps[-1]["format"])),
        position=state["position"] and game.positions.validate_json(json.dumps(state["position"])),
        recent=tuple(map(read_entry, steps)),
        hinted=frozenset(header["hinted"].split()),
        rematch_of=header["rematch_of"],
    )
