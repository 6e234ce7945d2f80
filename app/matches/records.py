"""The record of a finished match, and checking one. docs/fair-dice.md describes the format."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from app.matches.match import Entry, Match
from app.matches.refusals import Refused
from games.kit.dice import FairDice, commitment
from games.kit.model import Malformed, Model, read
from games.kit.play import begin, check_seats, play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game
from games.kit.scenario import find_game
from games.registry import GAMES


class RecordStep(Model):
    seq: int
    seat: int | None
    id: str | None
    action: Any
    dice: tuple[int, ...]
    sides: tuple[Annotated[int, Field(ge=1, le=1_000_000)], ...]
    rules: int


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


class Altered(Exception):
    """The record is not what the dice and the rules would have produced."""


def record(match: Match, history: Sequence[Entry]) -> Record:
    if match.terms.lesson:
        raise Refused(409, "A lesson's dice are scripted, so it has no record to check.")
    if match.table.outcome is None:
        raise Refused(409, "The record holds the dice secret, so it is published when the match is over.")
    return Record(
        id=match.id,
        game=match.game.about.id,
        seats=match.terms.seats,
        players=tuple(match.names),
        options=match.terms.options,
        position=match.terms.position,
        commitment=commitment(match.secret),
        secret=match.secret,
        steps=tuple(map(_step, history)),
        outcome=match.table.outcome.as_json(),
    )


def verify(raw: object) -> str:
    """A sentence on what was checked. Raises Altered, or Malformed if it is no record at all."""
    kept = read(TypeAdapter(Record), raw, "")
    game = find_game(GAMES, kept.game)
    check_seats(game, kept.seats)
    if commitment(kept.secret) != kept.commitment:
        raise Altered("The secret does not match the commitment.")
    same_rules = all(step.rules == game.version for step in kept.steps)
    position = None
    for seq, step in enumerate(kept.steps):
        dice = FairDice(kept.secret, seq, step.id)
        if step.seq != seq:
            raise Altered(f"Step {seq} is missing or out of order.")
        if same_rules:
            position = _replay(game, kept, step, position, dice)
        else:
            for sides in step.sides:
                dice.roll(sides)
        if [face for _, face in dice.rolled] != [*step.dice] or [sides for sides, _ in dice.rolled] != [
            *step.sides
        ]:
            raise Altered(f"Step {seq} was altered: its dice should be {[face for _, face in dice.rolled]}.")
    rolls = sum(len(step.dice) for step in kept.steps)
    if not same_rules:
        return f"All {rolls} dice are right. It was played under other rules, so no move was replayed."
    _check_outcome(game, kept, position)
    return f"All {rolls} dice and all {len(kept.steps)} steps are right."


def _replay(game: Game, kept: Record, step: RecordStep, position: Any, dice: FairDice) -> Any:
    try:
        if step.seat is None:
            starts = step.action == {"type": "setup"} and position is None
            return begin(game, kept.seats, kept.options, kept.position, dice).position if starts else position
        if position is None or step.seat not in range(kept.seats):
            raise Altered(f"Step {step.seq} was altered: seat {step.seat} could not act then.")
        return play(game, position, step.seat, read_actions(game, step.action), dice).position
    except (IllegalAction, Malformed) as error:
        raise Altered(f"Step {step.seq} was altered: {error}") from None


def _check_outcome(game: Game, kept: Record, position: Any) -> None:
    outcome = game.outcome(position) if position else None
    # A table that was closed before play has no position and no winners.
    reached = outcome.as_json() if outcome else {} if position else {"winners": []}
    if any(reached.get(key) != kept.outcome.get(key) for key in ("winners", "scores")) or not reached:
        raise Altered("The outcome was altered: the steps do not lead to it.")


def _step(entry: Entry) -> RecordStep:
    return RecordStep(
        seq=entry.seq,
        seat=entry.seat,
        id=entry.action_id,
        action=entry.action,
        dice=tuple(face for _, face in entry.dice),
        sides=tuple(sides for sides, _ in entry.dice),
        rules=entry.rules,
    )
