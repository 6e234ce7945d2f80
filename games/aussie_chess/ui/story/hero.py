"""The animal that did most for the winner, or for either side in a draw."""

from games.aussie_chess.rules.events import Jumped, Movement
from games.aussie_chess.rules.names import NAMES, full_name
from games.aussie_chess.ui.figures import art_of
from games.aussie_chess.ui.story.facts import Facts, Record, owned
from games.kit.story.tale import Hero
from games.kit.text import Text, listed, msg, plural, sentences

_FOR_THE_DEN = 12  # in levels taken


def hero(facts: Facts) -> Hero | None:
    animals = [one for one in facts.records.values() if one.seat in facts.tale.winners and _merit(facts, one)]
    if not animals:
        return None
    best = max(animals, key=lambda one: (one.piece == _in_the_headline(facts), _merit(facts, one)))
    return Hero(
        full_name(best.seat, best.kind),
        art_of(best.kind),
        best.seat,
        owned(facts.tale.names[best.seat], best.kind),
        sentences(_work(best), _finish(facts, best)),
    )


def _in_the_headline(facts: Facts) -> str | None:
    if facts.theme == "rampage" and facts.hunter:
        return facts.hunter.piece
    if facts.theme == "giant-killer" and facts.upset:
        return facts.upset.attack.piece
    if facts.theme in ("race", "sneak", "den") and facts.runner:
        return facts.runner.piece
    return None


def _merit(facts: Facts, one: Record) -> int:
    return sum(map(facts.final.rules.level, one.victims)) + one.kicks + _FOR_THE_DEN * (one is facts.runner)


def _work(one: Record) -> Text | None:
    # A chosen position may have two of a kind, and they would read oddly in a list.
    if len(set(one.victims)) < len(one.victims):
        return msg("Took {taken} animals.", taken=len(one.victims))
    if one.victims:
        return msg("Took {victims}.", victims=listed(NAMES[kind].the for kind in one.victims))
    if one.kicks:
        return plural("Gave {count} kick.", "Gave {count} kicks.", one.kicks)
    if one.jumps:
        return plural("Made {count} leap over the river.", "Made {count} leaps over the river.", one.jumps)
    return None


def _finish(facts: Facts, one: Record) -> Text:
    if one is facts.runner and isinstance(facts.tale.all(Movement)[-1][1], Jumped):
        return msg("Leapt into the den in round {round}.", round=facts.final.round)
    if one is facts.runner:
        return msg("Walked into the den in round {round}.", round=facts.final.round)
    if one.lost_in:
        return msg("Left the board in round {round}.", round=one.lost_in)
    return msg("Was still on the board at the end.")
