"""What a draft still needs before it can be played."""

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.ending import outcome
from games.aussie_chess.rules.names import SIDES
from games.aussie_chess.rules.position import Position
from games.aussie_chess.ui.editing.placing import check_footing
from games.kit.refusal import IllegalAction, require
from games.kit.text import msg


def check_ready(draft: Position) -> None:
    outback = draft.outback
    for side, den in zip(SIDES, outback.dens, strict=True):
        require(den, "AC-2", msg("{side} has no den yet. Paint one on the map.", side=side))
    if apart := outback.cut_off():
        why = msg("There is no way from Red's den to {cell}. Join the board into one piece.", cell=apart[0])
        raise IllegalAction("AC-1", why)
    for seat, side in enumerate(SIDES):
        if draft.arranging:
            totems = len(outback.totems[seat])
            why = msg("{side} needs eight totems to set up on, and has {totems}.", side=side, totems=totems)
            require(totems == len(SPECIES), "AC-4", why)
        else:
            require(draft.side(seat), "AC-19", msg("{side} needs at least one animal.", side=side))
    for one in draft.pieces.values():
        check_footing(draft, one)
    stuck = msg("{side} starts, but has no move to make. Give an animal some room.", side=SIDES[draft.turn])
    require(outcome(draft) is None, "AC-20", stuck)
