"""The checks that every game must pass, made while it is played at random."""

import json
from collections.abc import Iterable
from typing import Any

from games.kit.dice import ScriptedDice, SeededDice
from games.kit.events import Resigned
from games.kit.model import Malformed
from games.kit.offers import Gesture, Offer
from games.kit.plans import Button, Choice, Hotspot, Plan
from games.kit.play import listed_actions, narrate, odds, play, read_actions, write_actions
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game, Step
from games.kit.testing.random_play import RandomMatch, Turn, plan_or_none
from games.kit.testing.wording import NAMES, check_refusal


def check_position_survives_json(game: Game, position: Any) -> Any:
    text = position.model_dump_json()
    assert game.positions.validate_json(text, strict=True) == position
    backwards = json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    return game.positions.validate_json(json.dumps(backwards))


def check_recorded_dice_reproduce(game: Game, turn: Turn) -> None:
    """From the position as saved and loaded, with its keys in another order."""
    loaded, dice = check_position_survives_json(game, turn.before), ScriptedDice(turn.dice)
    actions = read_actions(game, json.loads(json.dumps(write_actions(turn.actions))))
    assert play(game, loaded, turn.seat, actions, dice) == turn.step
    dice.ensure_spent()


def check_events_survive_json(game: Game, step: Step[Any]) -> None:
    for event in step.events:
        if not isinstance(event, Resigned):
            assert game.events.validate_json(event.model_dump_json()) == event


def check_offers_are_accepted(match: RandomMatch, turn: Turn) -> None:
    game, seat, view = match.game, turn.seat, match.game.view(turn.before, turn.seat)

    def accepted(plan: Plan[Any] | None) -> None:
        if plan and plan.actions:
            play(game, turn.before, seat, plan.actions, SeededDice(0))

    def shown(offers: Iterable[Offer]) -> set[object]:
        return {offer.piece or (offer.verb, offer.label, offer.primary) for offer in offers}

    assert shown(game.openings(view, seat)) == shown(game.offers(view, seat))
    for action in match.some(listed_actions(game, view, seat), 8):
        play(game, turn.before, seat, read_actions(game, action), SeededDice(0))
    for offer in match.some(game.offers(view, seat), 2):
        accepted(plan := game.plan(view, seat, offer.gesture))
        leads = [mark.gesture for mark in plan.all(Hotspot)]
        for gesture in match.some(leads + [button.gesture for button in plan.all(Button)], 2):
            accepted(further := game.plan(view, seat, gesture))
            for choice in further.all(Choice):
                value = match.random.choice(choice.among)[0]
                accepted(plan_or_none(game, view, seat, gesture.but(choices={choice.name: value})))
    nonsenses: tuple[dict[str, Any], ...] = (
        {},
        {"pieces": ("?",)},
        {"verb": "?"},
        {"target": "?"},
        {"cell": "?", "via": "?"},
        {"point": (1e5, -1e5)},
    )
    for nonsense in nonsenses:
        accepted(plan_or_none(game, view, seat, Gesture(**nonsense)))
        accepted(plan_or_none(game, view, seat, match.any_gesture(view, seat).but(**nonsense)))
    if start := game.prompts(turn.before)[seat].start:
        accepted(game.plan(view, seat, start))
    if default := game.default_action(view, seat):
        play(game, turn.before, seat, [default], SeededDice(0))


def check_hints_can_be_shown(match: RandomMatch, turn: Turn) -> None:
    game, view = match.game, match.game.view(turn.before, turn.seat)
    for actions in match.some(game.candidates(view, turn.seat, SeededDice(1)), 2):
        assert game.plan(view, turn.seat, game.gesture_for(view, actions)).actions, actions


def check_refusals_change_nothing(match: RandomMatch, turn: Turn) -> int:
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


def check_odds(game: Game, turn: Turn) -> None:
    view = game.view(turn.before, turn.seat)
    found = odds(game, view, turn.seat, turn.actions)
    assert sum(chance for _, chance in found.rows) == 1
    assert all(chance > 0 for _, chance in found.rows)
    if found.exact and len(found.rows) > 1:
        assert game.result(view, turn.step).id in [result.id for result, _ in found.rows]


def seen_by(game: Game, step: Step[Any], viewer: int | None, seats: int) -> tuple[Any, ...]:
    view = game.view(step.position, viewer)
    events = [event for event in step.events if event.seen_by(viewer)]
    asked = game.prompts(step.position)
    offers = game.offers(view, viewer) if viewer is not None and viewer in asked else None
    told = [narrate(game, event, NAMES[:seats]) for event in events]
    return view.model_dump_json(), game.scene(view, viewer), events, told, asked, offers, game.standing(view)


def check_secrets_stay_secret(match: RandomMatch, turn: Turn) -> int:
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


def check_scene(match: RandomMatch, step: Step[Any]) -> None:
    viewer = match.random.choice([None, *range(match.seats)])
    _, scene, *_ = seen_by(match.game, step, viewer, match.seats)
    ids = [piece.id for piece in scene.pieces]
    assert len(ids) == len(set(ids))
    assert len(scene.sides) == match.seats
    assert {piece for side in scene.sides for piece in side.roster} <= set(ids)
