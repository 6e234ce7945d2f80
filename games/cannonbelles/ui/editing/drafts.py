"""A draft as a whole: where it comes from, and when it can be played."""

from games.cannonbelles.rules.names import ARMIES
from games.cannonbelles.rules.position import Options, Position
from games.cannonbelles.ui.editing.figures import MOST_FIGURES
from games.kit.refusal import require
from games.kit.text import msg


def from_moment(position: Position) -> Position:
    """The turn in progress starts again. A finished game has all its rounds to play."""
    if position.ending:
        position = position.but(ending=None, round=1, turn=position.first)
    return position.but(
        pieces={piece: figure.but(moved=False, fired=False) for piece, figure in position.pieces.items()},
        food={token: food.but(eaten=False) for token, food in position.food.items()},
        shots=position.rules.shots,
        marched=False,
        die=None,
        resigned=(),
    )


def under(draft: Position, options: Options) -> Position:
    return draft.but(
        rules=options.rules,
        shots=options.rules.shots,
        rounds=options.length,
        round=min(draft.round, options.length),
        timer=options.timer,
    )


def check_ready(draft: Position) -> None:
    for seat, edge in enumerate(draft.edges):
        require(
            draft.soldiers(seat),
            "CB-26",
            msg("The army of {army} needs at least one soldier on the field.", army=ARMIES[edge]),
        )
    require(
        len(draft.pieces) <= MOST_FIGURES,
        "CB-3",
        msg("A scenario has room for {most} figures, so take some away.", most=MOST_FIGURES),
    )
