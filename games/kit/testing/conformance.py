"""The checks that every game must pass, made while it is played at random."""

import json
import random
from dataclasses import dataclass

from games.kit.dice import ScriptedDice, SeededDice
from games.kit.model import Malformed
from games.kit.offers import Gesture
from games.kit.plans import Hotspot
from games.kit.play import Resign, begin, listed_actions, odds, play, read_actions, tell, write_actions
from games.kit.refusal import IllegalAction
from games.kit.testing.wording import check_refusal

LONGEST_MATCH = 6000


def option_sets(game):
    """The defaults; every other value of each option by itself; and all of those together."""
    changes = []
    for name, field in game.options.json_schema()["properties"].items():
        values = field.get("enum") or ([True, False] if field["type"] == "boolean" else [field["minimum"]])
        changes += [{name: value} for value in values if value != field["default"]]
    return [{}, *changes, {name: value for change in changes for name, value in change.items()}]


def shortened(game, options, rounds=2):
    return having(game, {**game.about.first_game, "rounds": rounds, **options})


def having(game, options):
    """Those of the options that the game has."""
    return {
        name: value for name, value in options.items() if name in game.options.json_schema()["properties"]
    }


@dataclass
class Turn:
    before: object
    seat: int
    actions: list
    dice: list
    step: object


class RandomMatch:
    def __init__(self, game, seats, options, seed):
        self.game, self.seats, self.options = game, seats, options
        self.random, self.dice = random.Random(seed), SeededDice(seed)
        self.opening = begin(game, seats, dict(options), None, self.dice)
        self.opening_dice = [face for _, face in self.dice.rolled]
        self.position, self.turns = self.opening.position, []

    def __iter__(self):
        """Plays to the end, yielding each turn."""
        while prompts := self.game.prompts(self.position):
            assert self.game.outcome(self.position) is None
            assert len(self.turns) < LONGEST_MATCH, "the match does not end"
            seat = self.random.choice(sorted(prompts))
            yield self.play(seat, self.any_actions(seat))
        assert self.game.outcome(self.position), "a dead end: nobody may act, and nobody has won"

    def play(self, seat, actions):
        self.dice.rolled.clear()
        step = play(self.game, self.position, seat, actions, self.dice)
        self.turns.append(Turn(self.position, seat, actions, [face for _, face in self.dice.rolled], step))
        self.position = step.position
        return self.turns[-1]

    def any_actions(self, seat):
        """Sometimes what a stray gesture means, and otherwise one of the computer's candidates."""
        view = self.game.view(self.position, seat)
        stray = self.random.random() < 0.4
        plan = stray and plan_or_none(self.game, view, seat, self.any_gesture(view, seat))
        if plan and plan.actions:
            return plan.actions
        return self.random.choice(self.game.candidates(view, seat, SeededDice(self.random.getrandbits(32))))

    def any_gesture(self, view, seat):
        scene = self.game.scene(view, seat)
        gesture = self.random.choice(self.game.offers(view, seat)).gesture
        if scene.pieces and self.random.random() < 0.4:
            return gesture.but(target=self.random.choice(scene.pieces).id)
        return gesture.but(
            point=tuple(middle + (self.random.random() - 0.5) * scene.span for middle in scene.centre)
        )

    def some(self, items, most):
        return self.random.sample(list(items), min(most, len(items)))


def plan_or_none(game, view, seat, gesture):
    try:
        return game.plan(view, seat, gesture)
    except IllegalAction as refusal:
        assert refusal.message.endswith((".", "!", "?")), refusal.message
        return None


def check_position_survives_json(game, position):
    text = position.model_dump_json()
    assert game.positions.validate_json(text, strict=True) == position
    backwards = json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    return game.positions.validate_json(json.dumps(backwards))


def check_recorded_dice_reproduce(game, turn):
    """From the position as saved and loaded, with its keys in another order."""
    loaded, dice = check_position_survives_json(game, turn.before), ScriptedDice(turn.dice)
    actions = read_actions(game, json.loads(json.dumps(write_actions(turn.actions))))
    assert play(game, loaded, turn.seat, actions, dice) == turn.step
    dice.ensure_spent()


def check_offers_are_accepted(match, turn):
    game, seat, view = match.game, turn.seat, match.game.view(turn.before, turn.seat)

    def accepted(plan):
        if plan and plan.actions:
            play(game, turn.before, seat, plan.actions, SeededDice(0))
        return plan

    def shown(offers):
        return {offer.piece or (offer.verb, offer.label, offer.primary) for offer in offers}

    assert shown(game.openings(view, seat)) == shown(game.offers(view, seat))
    for action in match.some(listed_actions(game, view, seat), 8):
        play(game, turn.before, seat, read_actions(game, action), SeededDice(0))
    for offer in match.some(game.offers(view, seat), 2):
        plan = accepted(game.plan(view, seat, offer.gesture))
        leads = [mark.gesture for mark in plan.marks if isinstance(mark, Hotspot)]
        for gesture in match.some(leads + [button.gesture for button in plan.buttons], 2):
            further = accepted(game.plan(view, seat, gesture))
            for choice in further.choices:
                value = match.random.choice(choice.among)[0]
                accepted(plan_or_none(game, view, seat, gesture.but(choices={choice.name: value})))
    for nonsense in (
        {},
        {"pieces": ("?",)},
        {"verb": "?"},
        {"target": "?"},
        {"cell": "?", "via": "?"},
        {"point": (1e5, -1e5)},
    ):
        accepted(plan_or_none(game, view, seat, Gesture(**nonsense)))
        accepted(plan_or_none(game, view, seat, match.any_gesture(view, seat).but(**nonsense)))
    if start := game.prompts(turn.before)[seat].start:
        accepted(game.plan(view, seat, start))
    if default := game.default_action(view, seat):
        play(game, turn.before, seat, [default], SeededDice(0))


def check_hints_can_be_shown(match, turn):
    game, view = match.game, match.game.view(turn.before, turn.seat)
    for actions in match.some(game.candidates(view, turn.seat, SeededDice(1)), 2):
        assert game.plan(view, turn.seat, game.gesture_for(view, actions)).actions, actions


def check_refusals_change_nothing(match, turn):
    """Earlier actions, tried again by any seat and with a field swapped, are mostly illegal by now."""
    game, saved, refused = match.game, turn.before.model_dump_json(), 0
    for earlier in match.some(match.turns, 4):
        action, other = earlier.actions[0].as_json(), match.random.choice(match.turns).actions[0].as_json()
        if shared := sorted(action.keys() & other.keys() - {"type"}):
            swapped = match.random.choice(shared)
            action[swapped] = other[swapped]
        seat, dice = match.random.choice([turn.seat, match.random.randrange(match.seats)]), SeededDice(0)
        try:
            play(game, turn.before, seat, read_actions(game, action), dice)
        except Malformed:
            continue
        except IllegalAction as refusal:
            assert refusal.message
            check_refusal(game, refusal)
            assert not dice.rolled, "a refusal must not depend on a roll"
            refused += 1
        else:
            assert seat in game.prompts(turn.before)
    assert turn.before.model_dump_json() == saved
    return refused


def check_odds(game, turn):
    view = game.view(turn.before, turn.seat)
    found = odds(game, view, turn.seat, turn.actions)
    assert sum(chance for _, chance in found.rows) == 1
    assert all(chance > 0 for _, chance in found.rows)
    if found.exact and len(found.rows) > 1:
        assert game.result(view, turn.step).label in [result.label for result, _ in found.rows]


def seen_by(game, step, viewer, seats):
    view = game.view(step.position, viewer)
    events = [event for event in step.events if event.seen_by(viewer)]
    asked = game.prompts(step.position)
    offers = game.offers(view, viewer) if viewer in asked else None
    told = [tell(game, event, [f"Player {seat}" for seat in range(seats)]) for event in events]
    return view.model_dump_json(), game.scene(view, viewer), events, told, asked, offers


def check_secrets_stay_secret(match, turn):
    """If the step holds a secret, another choice in its place must look the same to everyone else."""
    game, events = match.game, turn.step.events
    if not any(event.secret for event in events) or any(event.reveals for event in events):
        return 0
    view, compared = game.view(turn.before, turn.seat), 0
    for seed in range(3):
        for actions in game.candidates(view, turn.seat, SeededDice(seed))[:3]:
            if [type(action) for action in actions] != [type(action) for action in turn.actions]:
                continue
            other = play(game, turn.before, turn.seat, actions, ScriptedDice(turn.dice))
            compared += other.position != turn.step.position
            for viewer in {None, *range(match.seats)} - {turn.seat}:
                assert seen_by(game, other, viewer, match.seats) == seen_by(
                    game, turn.step, viewer, match.seats
                )
    assert compared, "the computer's candidates offer no other secret to compare with"
    return compared


def check_scene(match, step):
    viewer = match.random.choice([None, *range(match.seats)])
    _, scene, _, told, _, _ = seen_by(match.game, step, viewer, match.seats)
    ids = [piece.id for piece in scene.pieces]
    assert len(ids) == len(set(ids))
    assert len(scene.sides) == match.seats
    assert {piece for side in scene.sides for piece in side.roster} <= set(ids)
    assert all(telling.sentence for telling in told)


def resign_one(match):
    seat = match.random.choice([seat for seat in range(match.seats) if seat not in match.position.resigned])
    return match.play(seat, [Resign()])
