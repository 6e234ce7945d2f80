"""The record of a finished match. docs/fair-dice.md describes the format, and `verifying` checks one."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from app.matches.commands.requests import REQUEST_TYPES
from app.matches.match import Entry, Match
from app.refusals import Refused
from games.kit.dice import commitment
from games.kit.model import Model


class RecordStep(Model):
    seq: int
    seat: int | None
    id: str | None
    action: Any
    dice: tuple[int, ...]
    sides: tuple[Annotated[int, Field(ge=1, le=1_000_000)], ...]
    rules: int
    digest: str = ""

    def digest_with(self, position: Any) -> str:
        """Of this step and the position it led to. Defaults are left out, so a new field changes none."""
        reached = position and position.model_dump(mode="json", exclude_defaults=True)
        text = json.dumps([self.seq, self.seat, self.id, self.action, reached], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()[:16]


class Record(Model):
    format: Literal[1] = 1
    id: str
    game: str
    seats: int
    players: tuple[str, ...]
    options: dict[str, Any]
    position: dict[str, Any] | None = Field(description="The opening position, if the host chose one.")
    commitment: str
    secret: str
    steps: tuple[RecordStep, ...]
    outcome: dict[str, Any]
    withheld: bool = Field(
        default=False, description="It ended with secrets unrevealed, so they are left out."
    )


def check_published(match: Match) -> None:
    if match.terms.lesson:
        raise Refused(409, "A lesson's dice are scripted, so it has no record to check.")
    if match.status != "over":
        raise Refused(409, "The record holds the dice secret, so it is published when the match is over.")


def record(match: Match, moments: Sequence[Match]) -> Record:
    check_published(match)
    assert match.table.outcome
    withheld = match.view(None) != match.position
    return Record(
        id=match.id,
        game=match.game.about.id,
        seats=match.terms.seats,
        players=tuple(match.names),
        options=match.terms.options,
        position=match.terms.position,
        commitment=commitment(match.secret),
        secret=match.secret,
        steps=tuple(
            _step(moment.recent[-1], moment.view(None) if withheld else moment.position, withheld)
            for moment in moments
        ),
        withheld=withheld,
        outcome=match.table.outcome.as_json(),
    )


def is_game_action(entry: Entry) -> bool:
    return entry.seat is not None and not (
        isinstance(entry.action, dict) and entry.action["type"] in (*REQUEST_TYPES, "close")
    )


def _step(entry: Entry, position: Any, withheld: bool) -> RecordStep:
    if withheld and any(event.secret for event in entry.events):
        entry = replace(entry, action={"type": "withheld"})
    asked_of_the_table = entry.seat is not None and not is_game_action(entry)
    step = RecordStep(
        seq=entry.seq,
        seat=None if asked_of_the_table else entry.seat,
        id=entry.action_id,
        action=entry.action | {"by": entry.seat} if asked_of_the_table else entry.action,
        dice=tuple(face for _, face in entry.dice),
        sides=tuple(sides for sides, _ in entry.dice),
        rules=entry.rules,
    )
    return step.but(digest=step.digest_with(position))
