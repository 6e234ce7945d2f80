"""Why the game ended as it did."""

from collections.abc import Sequence

from games.kit.ruleset import Outcome
from games.kit.text import Text, msg
from games.slaughtership.rules.ending import if_it_ended_now
from games.slaughtership.rules.names import THE_SIDE
from games.slaughtership.rules.position import Position

_DECIDED_BY = {
    "across": msg("{side:cap} had more rabbits across the line, {ahead} to {behind}."),
    "rabbits": msg("Level across the line, but {side} had more rabbits left, {ahead} to {behind}."),
    "luck": msg("Level across the line and in rabbits, but {side} had more luck left, {ahead} to {behind}."),
}


def explain(view: Position, outcome: Outcome, names: Sequence[Text]) -> Text:
    winner = outcome.winners[0]
    if outcome.cause == "all-ran-away":
        if winner == view.big:
            return msg("All the small bunnies have run away.")
        return msg("All the big rabbits have run away.")
    if view.carrots:
        if winner == view.big:
            return msg("The big rabbits kept the bunnies off the carrots.")
        return msg("A bunny reached the carrots.")
    final = if_it_ended_now(view)
    if final.deciding is None:
        return msg("The sides were level across the line, in rabbits and in luck.")
    row, side = final.rows[final.deciding], THE_SIDE[view.size_of(winner)]
    return _DECIDED_BY[row.id].given(side=side, ahead=row.values[winner], behind=row.values[1 - winner])
