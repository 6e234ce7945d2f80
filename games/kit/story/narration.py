"""From a match's steps to its story."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from games.kit.events import Event
from games.kit.ruleset import RESIGNATION, Game, Outcome
from games.kit.story.tale import Deed, Story, Tale
from games.kit.text import Text, listed, msg

FEWEST_DEEDS = 6  # with fewer, there is nothing to tell


class Action(NamedTuple):
    """One that stood, with whole positions."""

    seq: int
    seat: int
    before: Any
    after: Any
    events: Sequence[Event]


def tale_of(
    game: Game, actions: Iterable[Action], final: Any, outcome: Outcome, names: Sequence[Text], seed: str
) -> Tale[Any]:
    deeds = []
    for seq, seat, before, after, events in actions:
        if not game.is_setting_up(before):
            view = game.view(after, None)
            standing = game.standing(view)
            leader = standing.leaders[0] if standing and len(standing.leaders) == 1 else None
            seen = tuple(event for event in events if event.seen_by(None))
            deeds.append(Deed(seq, seat, game.view(before, None), view, seen, leader))
    by_the_rules = game.outcome(final)
    played_out = by_the_rules is not None and by_the_rules.cause != RESIGNATION
    return Tale(names, deeds, game.view(final, None), outcome.winners, outcome.cause, played_out, seed)


def story_of(game: Game, tale: Tale[Any]) -> Story:
    """A game's own storyteller is asked only about a match with a result, and with some play in it."""
    if tale.winners and len(tale.deeds) >= FEWEST_DEEDS and (story := game.story(tale)):
        return story
    if not tale.winners:
        return Story(msg("A game left unfinished"))
    if tale.winner is None:
        return Story(
            msg("{names} share the honours", names=listed(tale.names[seat] for seat in tale.winners))
        )
    who = tale.names[tale.winner]
    if tale.played_out or len(tale.deeds) >= FEWEST_DEEDS:
        return Story(msg("{who} wins the day", who=who))
    if not tale.deeds:
        return Story(msg("{who} wins before play begins", who=who))
    return Story(msg("{who} wins a game that had barely begun", who=who))
