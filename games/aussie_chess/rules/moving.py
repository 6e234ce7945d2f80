"""Where an animal may go, AC-6 to AC-11; and, where it may not, which rule says so."""

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.board import Board, level
from games.aussie_chess.rules.outback import DENS, JUMPS, RIVER, TERRAIN, TRAPS
from games.aussie_chess.rules.position import Animal
from games.kit.hexes import CELLS, NEIGHBOURS
from games.kit.refusal import IllegalAction, require


def first_moves(board: Board, piece: str) -> list[str]:
    return [to for to in reach(board, board.animals[piece]) if _may_enter(board, piece, to)]


def second_steps(board: Board, mover: Animal, began: str, entered: str) -> list[str]:
    """AC-7, after a first move from `began` to `entered`."""
    if began not in NEIGHBOURS[entered] or TERRAIN[entered] not in SPECIES[mover.kind].suits:
        return []
    barred = (began, DENS[mover.seat])
    return [to for to in NEIGHBOURS[entered] if to not in board.on and to not in barred]


def check_first_move(board: Board, piece: str, to: str) -> None:
    mover = board.animals[piece]
    if to not in reach(board, mover):
        _check_cell(board, mover, to)
        raise _out_of_reach(mover, to)
    if not _may_enter(board, piece, to):
        _check_cell(board, mover, to)
        raise _too_weak(board, mover, board.on[to])


def check_second_step(board: Board, piece: str, began: str, to: str) -> None:
    mover = board.animals[piece]
    if to in second_steps(board, mover, began, mover.at):
        return
    _check_cell(board, mover, to)
    species = SPECIES[mover.kind]
    require(began in NEIGHBOURS[mover.at], "AC-7", "No step follows a jump.")
    require(TERRAIN[mover.at] in species.suits, "AC-7", f"The {species.name} is not fast on that ground.")
    require(to in NEIGHBOURS[mover.at], "AC-7", "A second step goes to a neighbouring cell.")
    require(to != began, "AC-7", "A second step cannot go back to where the turn began.")
    raise IllegalAction("AC-7", "A second step never captures.")


def reach(board: Board, mover: Animal) -> tuple[str, ...]:
    """Its neighbouring cells and the landings of its clear jumps, whoever stands there."""
    if not SPECIES[mover.kind].jumps:
        return NEIGHBOURS[mover.at]
    clear = [to for to, run in JUMPS[mover.at].items() if board.on.keys().isdisjoint(run)]
    return (*NEIGHBOURS[mover.at], *clear)


def _may_enter(board: Board, piece: str, to: str) -> bool:
    mover, other = board.animals[piece], board.on.get(to)
    if other is None:
        return to != DENS[mover.seat]
    return board.animals[other].seat != mover.seat and level(mover) >= board.strength(other)


def _check_cell(board: Board, mover: Animal, to: str) -> None:
    require(to in CELLS, "AC-6", "That is off the board.")
    require(to != DENS[mover.seat], "AC-6", "No animal may enter its own den.")
    require(not board.held_by(mover.seat, to), "AC-6", "One of your own animals is there.")


def _out_of_reach(mover: Animal, to: str) -> IllegalAction:
    species = SPECIES[mover.kind]
    if not species.jumps:
        return IllegalAction("AC-6", f"That is out of the {species.name}'s reach.")
    if to in JUMPS[mover.at]:
        return IllegalAction("AC-8", "An animal in the river blocks that jump.")
    how = "cannot jump from the water" if mover.at in RIVER else "only jumps straight over the river"
    return IllegalAction("AC-8", f"That is out of reach. The {species.name} {how}.")


def _too_weak(board: Board, mover: Animal, target: str) -> IllegalAction:
    ours, theirs = SPECIES[mover.kind], SPECIES[board.animals[target].kind]
    if mover.at in TRAPS:
        return IllegalAction("AC-11", "An animal in a trap cannot capture one outside.")
    if theirs.level > ours.level:
        return IllegalAction("AC-9", f"A level {ours.level} cannot capture a level {theirs.level}.")
    raised = f"Its friends raise the {theirs.name}'s strength to {board.strength(target)}"
    return IllegalAction("AC-10", f"{raised}, too much for a level {ours.level}.")
