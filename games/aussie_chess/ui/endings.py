"""Why a game ended, in words."""

from collections.abc import Sequence

from games.aussie_chess.rules.ending import total_levels
from games.aussie_chess.rules.names import NAMES, SIDES
from games.aussie_chess.rules.outback import DENS
from games.aussie_chess.rules.position import Position
from games.kit.ruleset import Outcome
from games.kit.text import Text, msg


def explain(view: Position, outcome: Outcome, names: Sequence[Text]) -> Text:
    winner, loser = SIDES[outcome.winners[0]], SIDES[1 - outcome.winners[0]]
    match outcome.cause:
        case "den":
            runner = next(NAMES[one.kind].bare for one in view.pieces.values() if one.at in DENS)
            return msg(
                "{winner}'s {animal} got into {loser}'s den.", winner=winner, animal=runner, loser=loser
            )
        case "last-animal":
            return msg("{loser}'s last animal left the board.", loser=loser)
        case "no-move":
            return msg("{loser} had no move left to make.", loser=loser)
        case "repetition":
            return msg("The same position came up for the third time.")
        case "too-quiet":
            return msg("Each side had 50 turns in a row with no animal removed.")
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
