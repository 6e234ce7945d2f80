"""Where an animal may go, AC-6 to AC-11; and, where it may not, which rule says so."""

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.names import NAMES
from games.aussie_chess.rules.position import Animal
from games.kit.refusal import IllegalAction, require
from games.kit.text import msg, plural


def first_moves(board: Board, piece: str) -> list[str]:
    return [to for to in reach(board, board.animals[piece]) if _may_enter(board, piece, to)]


def can_move(board: Board, seat: int) -> bool:
    for piece, one in board.animals.items():
        if one.seat == seat:
            for to in reach(board, one):
                if _may_enter(board, piece, to):
                    return True
    return False


def second_steps(board: Board, mover: Animal, began: str, entered: str) -> list[str]:
    """AC-7, after a first move from `began` to `entered`."""
    outback = board.outback
    if began not in outback.neighbours[entered] or outback.terrain[entered] not in SPECIES[mover.kind].suits:
        return []
    barred = (began, outback.dens[mover.seat])
    return [to for to in outback.neighbours[entered] if to not in board.on and to not in barred]


def check_first_move(board: Board, piece: str, to: str) -> None:
    mover = board.animals[piece]
    if to not in reach(board, mover):
        _check_cell(board, mover, to)
        raise _out_of_reach(board, mover, to)
    if not _may_enter(board, piece, to):
        _check_cell(board, mover, to)
        raise _too_weak(board, mover, board.on[to])


def check_second_step(board: Board, piece: str, began: str, to: str) -> None:
    mover = board.animals[piece]
    if to in second_steps(board, mover, began, mover.at):
        return
    _check_cell(board, mover, to)
    require(began in board.outback.neighbours[mover.at], "AC-7", msg("No step follows a jump."))
    too_slow = msg("{animal:cap} is not fast on that ground.", animal=NAMES[mover.kind].the)
    require(board.outback.terrain[mover.at] in SPECIES[mover.kind].suits, "AC-7", too_slow, also=("AC-3",))
    require(
        to in board.outback.neighbours[mover.at], "AC-7", msg("A second step goes to a neighbouring cell.")
    )
    require(to != began, "AC-7", msg("A second step cannot go back to where the turn began."))
    raise IllegalAction("AC-7", msg("A second step never captures."))


def reach(board: Board, mover: Animal) -> tuple[str, ...]:
    """Its neighbouring cells and the landings of its clear jumps, whoever stands there."""
    outback, at = board.outback, mover.at
    cells = outback.neighbours[at]
    if SPECIES[mover.kind].jumps:
        for to, run in outback.jumps[at].items():
            if len(run) <= board.rules.longest_jump and board.on.keys().isdisjoint(run):
                cells += (to,)
    return cells


def _may_enter(board: Board, piece: str, to: str) -> bool:
    mover, other = board.animals[piece], board.on.get(to)
    if other is None:
        return to != board.outback.dens[mover.seat]
    return board.animals[other].seat != mover.seat and board.level(mover) >= board.strength(other)


def _check_cell(board: Board, mover: Animal, to: str) -> None:
    require(to in board.outback.terrain, "AC-6", msg("That is off the board."))
    require(to != board.outback.dens[mover.seat], "AC-6", msg("No animal may enter its own den."))
    require(not board.held_by(mover.seat, to), "AC-6", msg("One of your own animals is there."))


def _out_of_reach(board: Board, mover: Animal, to: str) -> IllegalAction:
    name = NAMES[mover.kind].the
    if not SPECIES[mover.kind].jumps:
        return IllegalAction("AC-6", msg("That is out of {animal}'s reach.", animal=name))
    run = board.outback.jumps[mover.at].get(to, ())
    if len(run) > board.rules.longest_jump:
        too_far = plural(
            "That is too far. A jump clears only {count} cell of river.",
            "That is too far. A jump clears at most {count} cells of river.",
            board.rules.longest_jump,
        )
        return IllegalAction("AC-8", too_far)
    if run:
        return IllegalAction("AC-8", msg("An animal in the river blocks that jump."))
    if mover.at in board.outback.river:
        why = msg("That is out of reach. {animal:cap} cannot jump from the water.", animal=name)
    else:
        why = msg("That is out of reach. {animal:cap} only jumps straight over the river.", animal=name)
    return IllegalAction("AC-8", why, also=("AC-6",))


def _too_weak(board: Board, mover: Animal, target: str) -> IllegalAction:
    victim = board.animals[target].kind
    ours, theirs = board.rules.level(mover.kind), board.rules.level(victim)
    if mover.at in board.outback.traps:
        return IllegalAction("AC-11", msg("An animal in a trap cannot capture one outside."), also=("AC-9",))
    if theirs > ours:
        return IllegalAction(
            "AC-9", msg("A level {ours} cannot capture a level {theirs}.", ours=ours, theirs=theirs)
        )
    why = msg(
        "Its friends raise {animal}'s strength to {strength}, too much for a level {level}.",
        animal=NAMES[victim].the,
        strength=board.strength(target),
        level=ours,
    )
    return IllegalAction("AC-10", why, also=("AC-9",))
