"""Checks on what a game says: that it can be translated, the rules that it cites, and its plurals."""

import dataclasses
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from games.kit.book.rulebook import rulebook
from games.kit.dice import SeededDice
from games.kit.events import Roll, Shout
from games.kit.plans import Caution, Choice, Fact, Note, Plan
from games.kit.play import explain, narrate, odds, play
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game, Step
from games.kit.scene import Piece
from games.kit.testing.random_play import RandomMatch, Turn
from games.kit.text import Message, Series, Text, labels

NAMES = ("Ada", "Ben", "Cy", "Dot", "Eve", "Flo")
RULE = r"[A-Z]{2,3}-\d+"
_WORD = re.compile(r"\b[A-Za-z]{2,}\b")  # a square or a piece's id has a digit in it
# The fields that a person reads, of whatever a game hands to the table.
_READ = {
    *("about", "aim", "confirm", "goal", "kicker", "label", "name", "note", "pips_label", "prompt", "short"),
    *("landed", "stage", "status", "tally", "tally_label", "text", "title", "verdict", "where"),
}
# "A 1 loses the pot" and "level 1 counts" use the number as a name, and "2.1 inches" is not one inch.
_COUNT_OF_ONE = re.compile(
    r"(?<![\w.,/-])(?<!\b[Aa] )(?<![Ll]evel )1 (?:more |enemy )?([a-z]+s|men|dice|feet)\b"
)
_NOT_PLURAL = re.compile(r"\w+(ss|us)|as|is|was|has|does|its|his|this|beats|makes|means|towards")


@cache
def rules_of(game: Game) -> set[str]:
    return set(re.findall(rf"\*\*({RULE})\*\*", rulebook(game)))


def plurals_of_one(text: str) -> list[str]:
    return [found[0] for found in _COUNT_OF_ONE.finditer(text) if not _NOT_PLURAL.fullmatch(found[1])]


def untranslated(text: object) -> Iterator[str]:
    """The words that no catalogue could reach, apart from the players' names."""
    if isinstance(text, str):
        yield from (word for word in _WORD.findall(text) if word not in NAMES)
    elif isinstance(text, Message):
        for _, argument in text.arguments:
            yield from untranslated(argument)
    elif isinstance(text, Series):
        for item in text.items:
            yield from untranslated(item)


def check_texts(game: Game, *texts: Text) -> None:
    for text in set(texts):
        english = str(text)
        assert not list(untranslated(text)), f"not wholly a message: {text!r}"
        assert not plurals_of_one(english), english
        assert set(re.findall(RULE, english)) <= rules_of(game), english


def check_about(game: Game) -> None:
    about = game.about
    check_texts(
        game,
        about.title,
        about.blurb,
        about.goal,
        about.credit,
        about.key,
        about.note,
        *about.endings.values(),
    )


def check_step(game: Game, step: Step[Any], seats: int) -> None:
    """Its lines, and all that the table then says."""
    names, view = NAMES[:seats], game.view(step.position, None)
    for event in step.events:
        line = narrate(game, event, names)
        assert line.text and (event.rules or line.heading), f"no rule is cited by: {line.text!s}"
        assert set(event.rules) <= rules_of(game), event
        check_texts(game, line.text, *_read_in(*(cue for cue in line.cues if isinstance(cue, Shout))))
        for roll in (cue for cue in line.cues if isinstance(cue, Roll)):
            check_texts(game, *_read_in(roll, *roll.needs), roll.chance.text if roll.chance else "")
            assert not roll.needs or sum(need.dice for need in roll.needs) == len(roll.dice), roll
    scene, standing = game.scene(view, None), game.standing(view)
    trophies = [piece for side in scene.sides for piece in side.trophies]
    check_texts(game, *_read_in(scene, *scene.ground, *scene.pieces, *scene.sides, *trophies))
    check_texts(game, *_read_in(*(standing.rows + standing.parts if standing else ())))
    for side in scene.sides:
        assert not plurals_of_one(f"{side.tally} {side.tally_label!s}"), side
    for seat, prompt in game.prompts(step.position).items():
        check_texts(
            game, prompt.text, prompt.doing.given(who=names[seat]), prompt.count[0] if prompt.count else ""
        )
    if outcome := game.outcome(step.position):
        assert re.fullmatch(r"[a-z-]+", outcome.cause), outcome
        check_texts(game, explain(game, view, outcome, names))


def check_refusal(game: Game, refusal: IllegalAction) -> None:
    assert refusal.rule and set(refusal.rules) <= rules_of(game), f"{refusal.rules} are cited by: {refusal}"
    check_texts(game, refusal.message)


def check_plan(game: Game, plan: Plan[Any]) -> None:
    check_texts(game, *_read_in(plan, *plan.rows, *plan.marks), *(fact.value for fact in plan.all(Fact)))
    check_texts(game, *(label for choice in plan.all(Choice) for _, label in choice.among))
    cited = {row.rule for row in plan.rows if isinstance(row, Fact | Note | Caution) and row.rule}
    assert cited <= rules_of(game), plan


def check_answers(match: RandomMatch, turn: Turn) -> None:
    """The cards and refusals for stray gestures, and the refusals for earlier actions tried again."""
    game, seat, view = match.game, turn.seat, match.game.view(turn.before, turn.seat)
    offers = game.offers(view, seat)
    check_texts(game, *_read_in(*offers))
    offered = [offer.gesture for offer in match.some(offers, 2)]
    strays = [match.any_gesture(view, seat) for _ in range(3)]
    for gesture in (game.gesture_for(view, turn.actions), *offered, *strays):
        try:
            check_plan(game, game.plan(view, seat, gesture))
        except IllegalAction as refusal:
            check_refusal(game, refusal)
    check_texts(game, *_read_in(*(result for result, _ in odds(game, view, seat, turn.actions).rows)))
    for earlier in match.some(match.turns, 4):
        actor = match.random.choice([seat, earlier.seat])
        try:
            play(game, turn.before, actor, earlier.actions[:1], SeededDice(0))
        except IllegalAction as refusal:
            check_refusal(game, refusal)


def _read_in(*things: Any) -> Iterator[Text]:
    for thing in things:
        if dataclasses.is_dataclass(thing):
            # A setting's `name` is its id.
            fields = {name: value for name, value in vars(thing).items() if name != "name"}
        else:
            fields = thing._asdict()
        yield from (value for name, value in fields.items() if name in _READ)
        if isinstance(thing, Piece):
            yield labels(*(badge.text for badge in thing.badges))
