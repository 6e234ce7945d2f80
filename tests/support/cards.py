"""Every kind of decision card that a game shows, found by playing at random and pressing what is offered."""

import itertools
import random
from typing import NamedTuple

from app.matches.match import Entry, Match
from app.matches.options import MatchOptions
from app.matches.table_state import Sitter, TableState
from app.people.names import Name
from app.web.render.parts import assembled
from app.web.render.table.frames import PageRenderer
from app.web.render.table.previews import drawn_gesture, preview
from games.kit.book.rulebook import examples, lessons
from games.kit.dice import SeededDice
from games.kit.offers import Gesture
from games.kit.plans import Button, Caution, Choice, Fact, Hotspot, Stepper
from games.kit.play import begin, read_actions
from games.kit.testing.random_play import RandomMatch, option_sets, plan_or_none, shortened
from games.kit.text import Message, Series
from tests.games.aussie_chess.positions import written
from tests.games.stampede.farm import BYSTANDERS, animal, soldier

TURNS_LOOKED_AT = 6  # of each match, besides its first and last few
DEPTH = 3  # presses from the first gesture
# Cards too rare to meet by chance: a position, and an action for seat 0.
RARE = {
    "aussie-chess": [
        (written("S8:d5! S3:e4 S7:g3 N1:e5 N2:f4 N6:e6 N5:e7"), {"type": "move", "piece": "S8", "to": "e5"})
    ],
    "stampede": [
        (
            {
                "pieces": {"a1": soldier(0, 45, 56), "a2": soldier(0, 50, 70), "ox1": animal("ox", 45, 62)}
                | BYSTANDERS
            },
            {"type": "drive", "piece": "a1", "target": "ox1", "bearing": 0},
        )
    ],
    "slaughtership": [
        (
            {"pieces": {"B1": {"seat": 0, "at": "e4"}, "s1": {"seat": 1, "at": "e5"}}, "brambles": ["e5"]},
            {"type": "kick", "piece": "B1", "target": "s1"},
        )
    ],
}


class Card(NamedTuple):
    name: str
    parts: dict[str, str]  # by the id of their place in the page
    prompt: str
    # A choice, a warning or a fact, as the page must show it.
    words: list[str]
    # It has no warning and no numbers to set, and at most a row of settings or a few facts.
    ordinary: bool


def cards_of(game):
    """The wordiest of each kind."""
    chance, wordiest = random.Random(0), {}
    for seats, position, seat, gestures in _moments(game, chance):
        view = game.view(position, seat)
        for gesture, plan in _pressing_on(game, view, seat, gestures, chance, DEPTH):
            length = len(str(plan.title)) + sum(map(len, _words(plan)))
            kind = (_kind(plan), gesture == game.prompts(position)[seat].start)
            if length > wordiest.get(kind, (-1,))[0]:
                wordiest[kind] = (length, seats, position, seat, gesture, plan)
    return [_card(game, *found) for _, *found in wordiest.values()]


def _moments(game, chance):
    """Positions, each with a seat to act and some gestures to begin from."""
    for chosen, action in RARE.get(game.about.id, ()):
        position = begin(game, 2, {}, chosen, SeededDice(0)).position
        yield 2, position, 0, _gestures(game, position, 0, [read_actions(game, action)], chance)
    for scenario in (*lessons(game), *examples(game)):
        position = begin(game, scenario.seats, scenario.options, scenario.position, SeededDice(0)).position
        for seat in game.prompts(position):
            scripted = [read_actions(game, step.action) for step in scenario.script[:1] if step.seat == seat]
            yield scenario.seats, position, seat, _gestures(game, position, seat, scripted, chance)
    for options, seats in zip(option_sets(game), itertools.cycle(game.about.seats)):
        turns = list(RandomMatch(game, seats, shortened(game, options, 3), str(options)))
        for turn in [*turns[:4], *_some(chance, turns, TURNS_LOOKED_AT), *turns[-2:]]:
            gestures = _gestures(game, turn.before, turn.seat, [turn.actions], chance)
            yield seats, turn.before, turn.seat, gestures


def _gestures(game, position, seat, known_actions, chance):
    view = game.view(position, seat)
    offers, pieces = game.openings(view, seat), game.scene(view, seat).pieces
    picks = [Gesture(pieces=(offer.piece,)) for offer in _some(chance, offers, 2) if offer.piece]
    return [
        *filter(None, [game.prompts(position)[seat].start]),
        *{offer.verb: offer.gesture for offer in offers if not offer.piece}.values(),
        *picks,
        *(pick.but(target=piece.id) for pick in picks for piece in _some(chance, pieces, 1)),
        *(game.gesture_for(view, actions) for actions in known_actions if actions[0].type != "resign"),
    ]


def _pressing_on(game, view, seat, gestures, chance, depth):
    for gesture in gestures:
        if depth and (plan := plan_or_none(game, view, seat, gesture)):
            yield gesture, plan
            settings = [{row.name: value} for row in plan.all(Choice) for value, _ in row.among]
            settings += [{row.name: str(row.least)} for row in plan.all(Stepper)]
            onward = [
                *(button.gesture for button in _some(chance, plan.all(Button), 1)),
                *(gesture.but(choices=gesture.choices | one) for one in _some(chance, settings, 1)),
                *(spot.gesture for spot in _some(chance, plan.all(Hotspot), 0 if plan.actions else 1)),
            ]
            yield from _pressing_on(game, view, seat, onward, chance, depth - 1)


def _some(chance, among, most):
    return chance.sample(list(among), min(most, len(among)))


def _kind(plan):
    """Cards are of a kind if they are made of the same messages, whoever those are about."""
    rows = {
        (type(row), _wording(getattr(row, "text", None) or getattr(row, "label", ""))) for row in plan.rows
    }
    return _wording(plan.title), _wording(plan.prompt), bool(plan.actions), frozenset(rows)


def _wording(text):
    if isinstance(text, Series):
        return frozenset(map(_wording, text.items))
    return text.english if isinstance(text, Message) else ""


def _words(plan):
    texts = [
        *(row.text for row in plan.all(Caution)),
        *(text for row in plan.all(Fact) if not row.detail for text in (row.label, row.value)),
        *(label for row in plan.all(Choice) for _, label in row.among),
        *(row.label for row in (*plan.all(Stepper), *plan.all(Button))),
    ]
    return [str(text) for text in texts if text]


def _card(game, seats, position, seat, gesture, plan):
    sitters = tuple(Sitter(name=Name(typed=f"Player {one}"), person=str(one)) for one in range(seats))
    table, options = (
        TableState(sitters=sitters, keys=(0,) * seats),
        MatchOptions(seats=seats, options={}, hints=True),
    )
    match = Match("id", game, options, "secret", "invite", table, position, (Entry(1, {}),))
    answer = preview(match, seat, Gesture(**drawn_gesture(match, seat, gesture)))
    page = assembled(PageRenderer("", "http://club.test")(match, seat).parts)
    parts = {part: page[part] for part in ("seats", "prompt", "idle")} | {
        "decision": answer["parts"]["decision"]
    }
    warns = any(row.text for row in plan.all(Caution))
    facts = sum(not row.detail for row in plan.all(Fact))
    ordinary = not warns and not plan.all(Stepper) and facts <= (0 if plan.all(Choice) else 2)
    return Card(str(plan.title), parts, answer["prompt"], _words(plan), ordinary)
