"""Why the game ended as it did."""

from collections.abc import Sequence

from games.kit.ruleset import Outcome
from games.kit.text import Text, msg, plural, sentences
from games.stampede.rules.ending import NOTICED
from games.stampede.rules.position import Position

_CAUSES = {
    "left-alone": msg("One side was left alone on the field."),
    "no-soldiers": msg("No soldiers are left."),
    "last-round": msg("The last round is over."),
    "no-animals": msg("No animals are left on the field."),
}


def explain(view: Position, outcome: Outcome, names: Sequence[Text]) -> Text:
    return sentences(_CAUSES[outcome.cause], _provosts(view), _scores(view))


def _provosts(view: Position) -> Text | None:
    faces = [face for rolls in view.provosts for face in rolls]
    if not faces:
        return None
    return plural(
        "The Provosts noticed {noticed} of {count} roast lamb.",
        "The Provosts noticed {noticed} of {count} roast lamb.",
        len(faces),
        noticed=sum(face <= NOTICED for face in faces),
    )


def _scores(view: Position) -> Text:
    low, high = sorted(view.scores)
    if low == high:
        return msg("Level on points, {points} each.", points=high)
    return msg("The higher score wins, {high} to {low}.", high=high, low=low)
