"""Checks on what a game says: the rules that it cites, and its plurals."""

import dataclasses
import re
from functools import cache

from games.kit.book.rulebook import rulebook
from games.kit.dice import SeededDice
from games.kit.plans import Hotspot
from games.kit.play import odds, play, tell
from games.kit.refusal import IllegalAction

NAMES = ("Ada", "Ben", "Cy", "Dot", "Eve", "Flo")
RULE = r"[A-Z]{2,3}-\d+"
# "A 1 loses the pot" and "level 1 counts" use the number as a name, and "2.1 inches" is not one inch.
_COUNT_OF_ONE = re.compile(
    r"(?<![\w.,/-])(?<!\b[Aa] )(?<![Ll]evel )1 (?:more |enemy )?([a-z]+s|men|dice|feet)\b"
)
_NOT_PLURAL = re.compile(r"\w+(ss|us)|as|is|was|has|does|its|his|this|beats|makes|means|towards")


@cache
def rules_of(game):
    return set(re.findall(rf"\*\*({RULE})\*\*", rulebook(game)))


def plurals_of_one(text):
    return [found[0] for found in _COUNT_OF_ONE.finditer(text) if not _NOT_PLURAL.fullmatch(found[1])]


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif dataclasses.is_dataclass(value):
        yield from texts_in(list(vars(value).values()))
    elif isinstance(value, list | tuple):
        for member in value:
            yield from texts_in(member)


def check_words(game, *shown):
    for text in set(texts_in(shown)):
        assert not plurals_of_one(text), text
        assert set(re.findall(RULE, text)) <= rules_of(game), text


def check_step(game, step, seats):
    """Its lines, and all that the table then says."""
    for event in step.events:
        telling = tell(game, event, NAMES[:seats])
        assert event.rules or telling.heading, f"no rule is cited by: {telling.sentence}"
        assert set(event.rules) <= rules_of(game), event
        check_words(game, telling.sentence, telling.cues)
    scene, outcome = game.scene(game.view(step.position, None), None), game.outcome(step.position)
    tallies = [f"{side.tally} {side.tally_label}" for side in scene.sides]
    statuses = [piece.status for piece in scene.pieces]
    prompts = list(game.prompts(step.position).values())
    check_words(game, scene.stage, scene.sides, tallies, statuses, prompts, outcome and outcome.reason)


def check_refusal(game, refusal):
    assert refusal.rule in rules_of(game), f"{refusal.rule} is cited by: {refusal.message}"
    check_words(game, refusal.message)


def check_answers(match, turn):
    """The cards and refusals for stray gestures, and the refusals for earlier actions tried again."""
    game, seat, view = match.game, turn.seat, match.game.view(turn.before, turn.seat)
    offered = [offer.gesture for offer in match.some(game.offers(view, seat), 2)]
    strays = [match.any_gesture(view, seat) for _ in range(3)]
    for gesture in (game.gesture_for(view, turn.actions), *offered, *strays):
        try:
            plan = game.plan(view, seat, gesture)
        except IllegalAction as refusal:
            check_refusal(game, refusal)
        else:
            labels = [
                mark.label if isinstance(mark, Hotspot) else getattr(mark, "text", "") for mark in plan.marks
            ]
            check_words(game, dataclasses.replace(plan, marks=()), labels)
    check_words(game, odds(game, view, seat, turn.actions).rows)
    for earlier in match.some(match.turns, 4):
        try:
            play(
                game,
                turn.before,
                match.random.choice([seat, earlier.seat]),
                earlier.actions[:1],
                SeededDice(0),
            )
        except IllegalAction as refusal:
            check_refusal(game, refusal)
