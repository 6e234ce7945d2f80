"""Checking a record offline: every roll is recomputed, and every step played again."""

from typing import Any

from pydantic import TypeAdapter

from app.matches.records.record import Record, RecordStep
from games.kit.book.scenario import find_game
from games.kit.dice import FairDice, commitment
from games.kit.model import Malformed, read
from games.kit.play import agreed_outcome, begin, check_seats, play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game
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
    reached = _outcome(game, kept.steps[-1], positions[-1]) if positions else None
    if reached is None or any(reached.get(key) != kept.outcome.get(key) for key in ("winners", "scores")):
        raise Altered("The outcome was altered: the steps do not lead to it.")
    return f"All {rolls} dice and all {len(kept.steps)} steps are right."


def _replayed(game: Game, kept: Record, step: RecordStep, positions: list[Any], dice: FairDice) -> Any:
    position, action = (
        positions[-1] if positions else None,
        step.action if isinstance(step.action, dict) else {},
    )
    try:
        if step.seat is not None:
            if position is None or step.seat not in range(kept.seats):
                raise Altered(f"Step {step.seq} was altered: seat {step.seat} could not act then.")
            return play(game, position, step.seat, read_actions(game, step.action), dice).position
        if position is None:
            return (
                begin(game, kept.seats, kept.options, kept.position, dice).position
                if action.get("type") == "setup"
                else None
            )
    except (IllegalAction, Malformed) as error:
        raise Altered(f"Step {step.seq} was altered: {error}") from None
    if "back_to" in action:
        back_to = action["back_to"]
        if (
            type(back_to) is not int
            or back_to not in range(step.seq)
            or any(later.dice for later in kept.steps[back_to + 1 : step.seq])
        ):
            raise Altered(f"Step {step.seq} was altered: nothing is taken back past a roll.")
        return positions[back_to]
    return game.call_time(position) if action.get("calls_time") else position


def _outcome(game: Game, last: RecordStep, position: Any) -> dict[str, Any] | None:
    action = last.action if isinstance(last.action, dict) and last.seat is None else {}
    if action.get("type") == "close" or action.get("ends") == "abandoned":
        return {"winners": []}
    if position is None:
        return None
    agreed = action.get("ends") in ("draw", "score")
    outcome = (
        agreed_outcome(game, position, scored=action["ends"] == "score") if agreed else game.outcome(position)
    )
    return outcome.as_json() if outcome else None
