"""Why the hunt ended, and why the winner won."""

from collections.abc import Sequence

from games.kit.ruleset import Outcome
from games.kit.text import Text, msg, sentences
from games.squig_hunt.rules.ending import standing
from games.squig_hunt.rules.position import Position

_CAUSES = {
    "no-squigs": msg("Every squig has been caught."),
    "no-goblins": msg("There are no goblins left."),
    "last-round": msg("The last round is over."),
}


def explain(view: Position, outcome: Outcome, names: Sequence[Text]) -> Text:
    return sentences(_CAUSES[outcome.cause], _what_decided(view))


def _what_decided(view: Position) -> Text:
    """It is read beside every tribe's figures, so it says whom each "most" and "level" is about."""
    final = standing(view)
    squigs, goblins = view.banked[final.leaders[0]], len(view.goblins(final.leaders[0]))
    if len(final.leaders) > 1:
        return msg(
            "The winners are level on squigs ({squigs}) and on goblins ({goblins}).",
            squigs=squigs,
            goblins=goblins,
        )
    if final.deciding != 0:
        return msg(
            "The winner is level with a rival on squigs ({squigs}), but has more goblins left: {goblins}.",
            squigs=squigs,
            goblins=goblins,
        )
    if view.resigned:
        return msg("Most squigs banked by a player who stayed to the end: {squigs}.", squigs=squigs)
    return msg("Most squigs banked: {squigs}.", squigs=squigs)
