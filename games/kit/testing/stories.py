"""Checks on a game's stories and highlights, and matches to try them on."""

from collections.abc import Iterator, Mapping
from typing import Any

from games.kit.ai.search import choose
from games.kit.ai.styles import Level
from games.kit.dice import SeededDice
from games.kit.play import Resign, agreed_draw, begin, play
from games.kit.ruleset import Game
from games.kit.story.narration import Action, story_of, tale_of
from games.kit.story.tale import Tale
from games.kit.testing.wording import NAMES, check_texts
from games.kit.text import Message, Series, Text

LONGEST_HEADLINE, LONGEST_TITLE, LONGEST_COMMENTARY = 60, 36, 150
MOST_SENTENCES = 5


def computers_tale(
    game: Game,
    seats: int,
    options: Mapping[str, Any],
    seed: int | str,
    level: Level = "easy",
    *,
    resigning_after: int | None = None,
    drawn_after: int | None = None,
) -> Tale[Any]:
    """After so many actions, whoever is to act may resign, or all may agree a draw."""
    dice, own_dice, actions = SeededDice(seed), SeededDice(f"{seed} computer"), list[Action]()
    position = begin(game, seats, dict(options), None, dice).position
    while (outcome := game.outcome(position)) is None:
        if len(actions) == drawn_after:
            outcome = agreed_draw(position, seats)
            break
        seat = min(game.prompts(position))
        resigns = len(actions) == resigning_after
        chosen = [Resign()] if resigns else choose(game, game.view(position, seat), seat, level, own_dice)
        step = play(game, position, seat, chosen, dice)
        actions.append(Action(len(actions) + 2, seat, position, step.position, step.events))
        position = step.position
    return tale_of(game, actions, position, outcome, NAMES[:seats], str(seed))


def check_story(game: Game, tale: Tale[Any]) -> None:
    story = story_of(game, tale)
    check_texts(game, story.headline, *story.account)
    assert len(str(story.headline)) <= LONGEST_HEADLINE and not str(story.headline).endswith("."), story
    assert len(story.account) <= MOST_SENTENCES, story
    assert all(str(sentence).endswith((".", "!", "?")) for sentence in story.account), story
    if hero := story.hero:
        check_texts(game, hero.name, hero.role, hero.feats)
    for deed in tale.deeds:
        if highlight := game.highlight(deed.after, deed.events, tale.names):
            check_texts(game, highlight.title, highlight.text, highlight.why)
            assert len(str(highlight.title)) <= LONGEST_TITLE, str(highlight.title)
            assert len(str(highlight.why)) <= LONGEST_COMMENTARY, str(highlight.why)


def messages_in(*texts: Text) -> Iterator[Message]:
    """The whole sentences that they are made of, for a test to hold each against the match."""
    for text in texts:
        if isinstance(text, Series):
            yield from messages_in(*text.items)
        elif isinstance(text, Message):
            yield text
