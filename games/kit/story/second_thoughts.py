"""Where the strong computer would have played otherwise. It judges by expectation, and never sees the dice.

In most games a turn is several figures' actions in any order. So a decision is held only against what the
same figure could have done instead, or against playing on where the player ended the turn.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from games.kit.ai.search import best_among
from games.kit.dice import SeededDice
from games.kit.model import Model
from games.kit.odds import branches
from games.kit.offers import end_button
from games.kit.play import play
from games.kit.ruleset import Game
from games.kit.story.chances import chances

LOOKED_INTO, SHOWN = 5, 2  # of each player's decisions
LEAST_GAIN = 0.03  # in the chance of winning
THROWS = 120


class Decision(NamedTuple):
    seq: int  # the step that it was made on
    turn: int
    seat: int
    view: Any
    actions: Sequence[Model]
    rolled: bool


class BetterMove(NamedTuple):
    decision: Decision
    actions: Sequence[Model]
    played_chance: float
    better_chance: float


def comparable(game: Game, decisions: Sequence[Decision]) -> Iterator[Decision]:
    """One figure's actions in a row become one decision. A figure that acts again later is left out."""
    for _, turn in groupby(decisions, key=lambda one: (one.turn, one.seat)):
        runs = [
            (set(pieces), list(run))
            for pieces, run in groupby(turn, key=lambda one: _actors(game, one.view, one.actions))
        ]
        for index, (pieces, run) in enumerate(runs):
            if not any(pieces & later for later, _ in runs[index + 1 :]):
                start = max((place + 1 for place, one in enumerate(run[:-1]) if one.rolled), default=0)
                yield run[start]._replace(actions=[action for one in run[start:] for action in one.actions])


def at_a_glance(game: Game, decision: Decision, seats: int) -> BetterMove | None:
    """Looking no further than the action itself."""
    return _second_thought(game, decision, seats, deeply=False)


def most_doubtful(glances: Sequence[BetterMove]) -> list[Decision]:
    return [one.decision for one in sorted(glances, key=_gain, reverse=True)[:LOOKED_INTO]]


def in_depth(game: Game, decision: Decision, seats: int) -> BetterMove | None:
    """With the strong computer's whole search."""
    return _second_thought(game, decision, seats, deeply=True)


def worth_showing(moves: Sequence[BetterMove]) -> list[BetterMove]:
    """The few that gain most, from different turns, in the order of play."""
    worst_of_each_turn = {one.decision.turn: one for one in sorted(moves, key=_gain)}
    return sorted(sorted(worst_of_each_turn.values(), key=_gain)[-SHOWN:], key=lambda one: one.decision.seq)


def _second_thought(game: Game, decision: Decision, seats: int, *, deeply: bool) -> BetterMove | None:
    view, seat, dice = decision.view, decision.seat, SeededDice(decision.seq)
    style = game.styles["strong"] if deeply else replace(game.styles["strong"], widths=())
    passed = [action.as_json() for action in decision.actions] == [end_button().action]
    others = _alternatives(game, decision, passed)
    if not others:
        return None
    better, worth = best_among(game, view, seat, style, others, dice)
    # What follows the end of the turn would have followed the better move too.
    if passed and not _ends_turn(game, decision, better):
        played_worth, played_chance = (
            (style.evaluate or game.evaluate)(view, seat),
            chances(game, view, seats)[seat],
        )
    else:
        _, played_worth = best_among(game, view, seat, style, [decision.actions], dice)
        played_chance = _expected(game, decision, decision.actions, seats) if worth > played_worth else 1
    if worth <= played_worth:
        return None
    move = BetterMove(decision, better, played_chance, _expected(game, decision, better, seats))
    return move if _gain(move) >= LEAST_GAIN else None


def _alternatives(game: Game, decision: Decision, passed: bool) -> list[Sequence[Model]]:
    view, own = decision.view, _actors(game, decision.view, decision.actions)
    was_the_last = not passed and _ends_turn(game, decision, decision.actions)
    return [
        actions
        for actions in game.candidates(view, decision.seat, SeededDice(decision.seq))
        if (actors := _actors(game, view, actions))
        and (passed or actors == own or (was_the_last and _ends_turn(game, decision, actions)))
    ]


def _actors(game: Game, view: Any, actions: Sequence[Model]) -> frozenset[str]:
    return frozenset(game.gesture_for(view, actions).pieces)


def _ends_turn(game: Game, decision: Decision, actions: Sequence[Model]) -> bool:
    dice = SeededDice(0)
    dice.looking_ahead = True
    return decision.seat not in game.prompts(play(game, decision.view, decision.seat, actions, dice).position)


def _expected(game: Game, decision: Decision, actions: Sequence[Model], seats: int) -> float:
    view, seat = decision.view, decision.seat
    endings = branches(lambda dice: play(game, view, seat, actions, dice).position, THROWS, THROWS).endings
    return sum(float(share) * chances(game, position, seats)[seat] for position, share in endings)


def _gain(move: BetterMove) -> float:
    return move.better_chance - move.played_chance
