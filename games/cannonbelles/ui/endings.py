"""Why the game ended as it did."""

from collections.abc import Sequence

from games.cannonbelles.rules.position import Position
from games.kit.ruleset import Outcome
from games.kit.text import Text, msg, sentences

_CAUSES = {
    "last-round": msg("The last round is over."),
    "no-soldiers": msg("At most one army has soldiers left on the field."),
    "back-line-taken": msg("A back line has been taken."),
}
_SCORES = {
    2: msg("{first} to {second}"),
    3: msg("{first} to {second} to {third}"),
    4: msg("{first} to {second} to {third} to {fourth}"),
}


def explain(view: Position, outcome: Outcome, names: Sequence[Text]) -> Text:
    assert outcome.scores, "every ending is scored"
    best_first = sorted((outcome.scores[seat] for seat in view.playing), reverse=True)
    verdict = _won(view, best_first) if len(outcome.winners) == 1 else _shared(view, best_first[0])
    return sentences(_CAUSES[outcome.cause], verdict)


def _won(view: Position, best_first: list[int]) -> Text:
    places = dict(zip(("first", "second", "third", "fourth"), best_first, strict=False))
    score = _SCORES[len(places)].given(**places)
    if view.resigned:  # ALL-1: an army that resigned may have more points than the winner
        return msg("Among the armies that did not resign, the score was {score}.", score=score)
    return msg("The score was {score}.", score=score)


def _shared(view: Position, best: int) -> Text:
    if view.resigned:
        return msg("Among the armies that did not resign, the best score, {best}, was shared.", best=best)
    return msg("The best score, {best}, was shared.", best=best)
