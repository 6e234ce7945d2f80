"""The record of a finished match. docs/fair-dice.md describes the format, and `verifying` checks one."""

import hashlib
import json
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from app.matches.endings import outcome_json
from app.matches.match import Entry, Match
from app.matches.steps import Played, write_step
from app.refusals import NotNow
from games.kit.dice import commitment
from games.kit.model import Model
from games.kit.text import ENGLISH, msg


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
    if match.options.lesson:
        raise NotNow(msg("A lesson's dice are scripted, so it has no record to check."))
    if match.status != "over":
        raise NotNow(msg("The record holds the dice secret, so it is published when the match is over."))


def record(match: Match, moments: Sequence[Match]) -> Record:
    check_published(match)
    outcome = outcome_json(match, ENGLISH)
    assert outcome
    withheld = match.view(None) != match.position
    return Record(
        id=match.id,
        game=match.game.about.id,
        seats=match.options.seats,
        players=tuple(map(ENGLISH, match.names)),
        options=match.options.game_options,
        position=match.options.position,
        commitment=commitment(match.secret),
        secret=match.secret,
        steps=tuple(
            _step(moment.recent[-1], moment.view(None) if withheld else moment.position, withheld)
            for moment in moments
        ),
        withheld=withheld,
        outcome=outcome,
    )


def _step(entry: Entry, position: Any, withheld: bool) -> RecordStep:
    """Only a game's action has a seat here. A request of the table names its asker as `by`."""
    seat, action = entry.seat, write_step(entry.step)
    if withheld and any(event.secret for event in entry.events):
        action = {"type": "withheld"}
    elif seat is not None and not isinstance(entry.step, Played):
        seat, action = None, action | {"by": seat}
    step = RecordStep(
        seq=entry.seq,
        seat=seat,
        id=entry.action_id,
        action=action,
        dice=tuple(face for _, face in entry.dice),
        sides=tuple(sides for sides, _ in entry.dice),
        rules=entry.rules,
    )
    return step.but(digest=step.digest_with(position))
