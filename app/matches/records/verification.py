"""Checking a record offline: every roll is recomputed, and every step played again."""

from typing import Any

from pydantic import TypeAdapter

from app.matches.records.record import Record, RecordStep
from app.matches.steps import (
    TABLE_STEP,
    ClosedBeforePlay,
    EndedByHost,
    Granted,
    Started,
    TableStep,
    TimeCalled,
)
from games.kit.book.scenario import find_game
from games.kit.dice import FairDice, commitment
from games.kit.model import Malformed, read
from games.kit.play import agreed_draw, begin, check_seats, play, read_actions, scored_as_it_stands
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game, Outcome
from games.registry import GAMES


class Altered(Exception):
    """The record is not what the dice and the rules would have produced."""


def verify(raw: object) -> str:
    """A sentence on what was checked. Raises Altered, or Malformed if it is no record at all."""
    kept = read(TypeAdapter(Record), raw, "")
    game = find_game(GAMES, kept.game)
    check_seats(game, kept.seats)
    if commitment(kept.secret) != kept.commitment:
        raise Altered("The secret does not match the commitment.")
    replayable = not kept.withheld and all(step.rules == game.version for step in kept.steps)
    positions: list[Any] = []
    for seq, step in enumerate(kept.steps):
        dice = FairDice(kept.secret, seq, step.id)
        if step.seq != seq:
            raise Altered(f"Step {seq} is missing or out of order.")
        if replayable:
            positions.append(_replayed(game, kept, step, positions, dice))
        else:
            for sides in step.sides:
                dice.roll(sides)
        faces = tuple(face for _, face in dice.rolled)
        if faces != step.dice or tuple(sides for sides, _ in dice.rolled) != step.sides:
            raise Altered(f"Step {seq} was altered: its dice should be {list(faces)}.")
        if replayable and step.digest != step.digest_with(positions[-1]):
            raise Altered(f"Step {seq} was altered: it does not match its digest.")
    rolls = sum(len(step.dice) for step in kept.steps)
    if not replayable:
        why = "ended during a secret set-up" if kept.withheld else "was played under other rules"
        return f"All {rolls} dice are right. It {why}, so no move was replayed."
    reached = _outcome(game, kept, positions[-1]) if positions else None
    if reached is None or any(
        reached.as_json()[key] != kept.outcome.get(key) for key in ("winners", "scores")
    ):
        raise Altered("The outcome was altered: the steps do not lead to it.")
    return f"All {rolls} dice and all {len(kept.steps)} steps are right."


def _replayed(game: Game, kept: Record, step: RecordStep, positions: list[Any], dice: FairDice) -> Any:
    position = positions[-1] if positions else None
    try:
        if step.seat is not None:
            if position is None or step.seat not in range(kept.seats):
                raise Altered(f"Step {step.seq} was altered: seat {step.seat} could not act then.")
            return play(game, position, step.seat, read_actions(game, step.action), dice).position
        match _table_step(step):
            case Started() if position is None:
                return begin(game, kept.seats, kept.options, kept.position, dice).position
            case Granted(back_to=int(back_to)):
                if back_to not in range(step.seq) or any(
                    later.dice for later in kept.steps[back_to + 1 : step.seq]
                ):
                    raise Altered(f"Step {step.seq} was altered: nothing is taken back past a roll.")
                return positions[back_to]
            case TimeCalled() | Granted(calls_time=True) if position is not None:
                return game.call_time(position)
            case _:
                return position
    except (IllegalAction, Malformed) as error:
        raise Altered(f"Step {step.seq} was altered: {error}") from None


def _outcome(game: Game, kept: Record, position: Any) -> Outcome | None:
    last = _table_step(kept.steps[-1]) if kept.steps[-1].seat is None else None
    ends = last.ends if isinstance(last, Granted | EndedByHost) else None
    if isinstance(last, ClosedBeforePlay) or ends == "abandoned":
        return Outcome(winners=(), cause="abandoned")
    if position is None:
        return None
    if ends == "draw":
        return agreed_draw(position, kept.seats)
    return scored_as_it_stands(game, position) if ends == "score" else game.outcome(position)


def _table_step(step: RecordStep) -> TableStep:
    written = step.action
    if isinstance(written, dict):
        written = {key: value for key, value in written.items() if key != "by"}
    return read(TABLE_STEP, written, "action")
