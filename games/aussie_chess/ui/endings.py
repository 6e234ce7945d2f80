"""Why a game ended, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from games.aussie_chess.rules.ending import total_levels
from games.aussie_chess.rules.names import NAMES, SIDES
from games.aussie_chess.rules.position import Position
from games.kit.ruleset import Outcome
from games.kit.text import Text, msg


class Time(NamedTuple):
    a: Text
    the: Text


# By the number of repeats that draws.
TIMES = {
    2: Time(msg("a second time"), msg("the second time")),
    3: Time(msg("a third time"), msg("the third time")),
    4: Time(msg("a fourth time"), msg("the fourth time")),
    5: Time(msg("a fifth time"), msg("the fifth time")),
}


def explain(view: Position, outcome: Outcome, names: Sequence[Text]) -> Text:
    winner, loser = SIDES[outcome.winners[0]], SIDES[1 - outcome.winners[0]]
    match outcome.cause:
        case "den":
            runner = next(NAMES[one.kind].bare for one in view.pieces.values() if one.at in view.outback.dens)
            return msg(
                "{winner}'s {animal} got into {loser}'s den.", winner=winner, animal=runner, loser=loser
            )
        case "last-animal":
            return msg("{loser}'s last animal left the board.", loser=loser)
        case "no-move":
            return msg("{loser} had no move left to make.", loser=loser)
        case "repetition":
            return msg("The same position came up for {time}.", time=TIMES[view.rules.repeats].the)
        case "too-quiet":
            return msg(
                "Each side had {turns} turns in a row with no animal removed.", turns=view.rules.quiet_turns
            )
        case "turn-missed":
            return msg("{loser} had one turn in which to win, and did not.", loser=loser)
        case "time-called":
            behind, ahead = sorted(total_levels(view))
            if ahead == behind:
                return msg("Time was called, and each side's levels came to {total}.", total=ahead)
            return msg(
                "Time was called, and {winner} had more levels left, {ahead} to {behind}.",
                winner=winner,
                ahead=ahead,
                behind=behind,
            )
    raise ValueError(f"no ending has the cause {outcome.cause!r}")
