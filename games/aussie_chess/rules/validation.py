"""Checks on a chosen position. It need not hold a full army, and may hold two of a kind."""

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.outback import DENS
from games.aussie_chess.rules.position import Position
from games.kit.model import ensure
from games.kit.ruleset import BaseOptions


def adopt(position: Position, seats: int, options: BaseOptions) -> Position:
    ensure(not position.arranging, "arranging", "a chosen position must be past set-up")
    for field in ("moving", "kicked", "took"):
        ensure(not getattr(position, field), field, "a chosen position must be at the start of a turn")
    ensure(len(position.seen) <= position.quiet, "seen", "lists more turns than `quiet` counts")
    ensure(position.round <= 10_000, "round", "must be at most 10,000")
    ensure(position.pieces, "pieces", "there must be at least one animal")
    on: dict[str, str] = {}
    for piece, one in sorted(position.pieces.items()):
        field = f"pieces.{piece}.at"
        ensure(one.at not in on, field, f"{on.get(one.at)} is on {one.at} too")
        ensure(one.at != DENS[one.seat], field, "no animal enters its own den")
        on[one.at] = piece
        ensure(not on.keys() >= set(DENS), field, "the game ends before both dens are entered")
    for seat in (0, 1):
        ensure(len(position.side(seat)) <= len(SPECIES), "pieces", f"seat {seat} has over eight animals")
    ensure(len(position.pieces) + len(position.taken) <= 2 * len(SPECIES), "taken", "makes over 16 animals")
    return position
