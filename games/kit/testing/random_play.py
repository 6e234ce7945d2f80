"""A match played at random, for the checks in `conformance` and `wording`."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from games.kit.dice import SeededDice
from games.kit.model import Model
from games.kit.offers import Gesture
from games.kit.options import option_schemas, rule_schemas
from games.kit.plans import Plan
from games.kit.play import Resign, begin, play
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game, Step

T = TypeVar("T")
LONGEST_MATCH = 6000


def option_sets(game: Game) -> list[dict[str, Any]]:
    """The defaults; each other value of an option (of a number, its two ends); and one of each together."""
    changes: list[dict[str, Any]] = []
    for name, field in option_schemas(game).items():
        values = field.get("enum") or (
            [True, False] if field["type"] == "boolean" else [field["minimum"], field["maximum"]]
        )
        changes += [{name: value} for value in values if value != field["default"]]
    first_of_each = {name: value for change in reversed(changes) for name, value in change.items()}
    return [{}, *changes, first_of_each]


def house_rule_sets(game: Game, mixed: int = 4) -> list[dict[str, int]]:
    """All at their least, all at their most, and some mixtures of both ends and of values between."""
    bounds = {name: (one["minimum"], one["maximum"]) for name, one in rule_schemas(game).items()}
    chance = random.Random(game.about.id)
    sets = [{name: ends[end] for name, ends in bounds.items()} for end in (0, 1)]
    sets += [
        {name: chance.choice([*ends, chance.randint(*ends)]) for name, ends in bounds.items()}
        for _ in range(mixed)
    ]
    return sets if bounds else []


def shortened(game: Game, options: Mapping[str, Any], rounds: int = 2) -> dict[str, Any]:
    bounds = option_schemas(game).get("rounds", {})
    rounds = min(bounds.get("enum", [max(rounds, bounds.get("minimum", rounds))]))
    return having(game, {**game.about.first_game, "rounds": rounds, **options})


def having(game: Game, options: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the options that the game has."""
    return {
        name: value for name, value in options.items() if name in game.options.json_schema()["properties"]
    }


@dataclass
class Turn:
    before: Any
    seat: int
    actions: Sequence[Model]
    dice: list[int]
    step: Step[Any]


class RandomMatch:
    def __init__(self, game: Game, seats: int, options: Mapping[str, Any], seed: int | str) -> None:
        self.game, self.seats, self.options = game, seats, options
        self.random, self.dice = random.Random(seed), SeededDice(seed)
        self.opening = begin(game, seats, dict(options), None, self.dice)
        self.opening_dice = [face for _, face in self.dice.rolled]
        self.position, self.turns = self.opening.position, list[Turn]()

    def __iter__(self) -> Iterator[Turn]:
        """Plays to the end, yielding each turn."""
        while prompts := self.game.prompts(self.position):
            assert self.game.outcome(self.position) is None
            assert len(self.turns) < LONGEST_MATCH, "the match does not end"
            seat = self.random.choice(sorted(prompts))
            yield self.play(seat, self.any_actions(seat))
        assert self.game.outcome(self.position), "a dead end: nobody may act, and nobody has won"

    def play(self, seat: int, actions: Sequence[Model]) -> Turn:
        self.dice.rolled.clear()
        step = play(self.game, self.position, seat, actions, self.dice)
        self.turns.append(Turn(self.position, seat, actions, [face for _, face in self.dice.rolled], step))
        self.position = step.position
        return self.turns[-1]

    def any_actions(self, seat: int) -> Sequence[Model]:
        """Sometimes what a stray gesture means, and otherwise one of the computer's candidates."""
        view = self.game.view(self.position, seat)
        if self.random.random() < 0.4:
            plan = plan_or_none(self.game, view, seat, self.any_gesture(view, seat))
            if plan and plan.actions:
                return plan.actions
        return self.random.choice(self.game.candidates(view, seat, SeededDice(self.random.getrandbits(32))))

    def any_gesture(self, view: Any, seat: int) -> Gesture:
        scene = self.game.scene(view, seat)
        gesture = self.random.choice(self.game.offers(view, seat)).gesture
        if scene.pieces and self.random.random() < 0.4:
            return gesture.but(target=self.random.choice(scene.pieces).id)
        return gesture.but(
            point=tuple(middle + (self.random.random() - 0.5) * scene.span for middle in scene.centre)
        )

    def some(self, items: Iterable[T], most: int) -> list[T]:
        among = list(items)
        return self.random.sample(among, min(most, len(among)))


def plan_or_none(game: Game, view: Any, seat: int, gesture: Gesture) -> Plan[Any] | None:
    try:
        return game.plan(view, seat, gesture)
    except IllegalAction as refusal:
        assert str(refusal.message).endswith((".", "!", "?")), refusal
        return None


def resign_one(match: RandomMatch) -> Turn:
    seat = match.random.choice([seat for seat in range(match.seats) if seat not in match.position.resigned])
    return match.play(seat, [Resign()])
