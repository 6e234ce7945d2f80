"""Checks on a chosen position. It need not hold a full army, and may hold two of a kind."""

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.outback import DENS
from games.aussie_chess.rules.position import Options, Position
from games.kit.model import Malformed, ensure
from games.kit.text import msg


def validate(position: Position, seats: int, options: Options) -> Position:
    ensure(not position.arranging, "arranging", msg("a chosen position must be past set-up"))
    for field in ("moving", "kicked", "took"):
        ensure(not getattr(position, field), field, msg("a chosen position must be at the start of a turn"))
    ensure(len(position.seen) <= position.quiet, "seen", msg("lists more turns than `quiet` counts"))
    ensure(position.round <= 10_000, "round", msg("must be at most 10,000"))
    ensure(position.pieces, "pieces", msg("there must be at least one animal"))
    on: dict[str, str] = {}
    for piece, one in sorted(position.pieces.items()):
        field = f"pieces.{piece}.at"
        if one.at in on:
            raise Malformed(field, msg("{piece} is on {cell} too", piece=on[one.at], cell=one.at))
        ensure(one.at != DENS[one.seat], field, msg("no animal enters its own den"))
        on[one.at] = piece
        ensure(not on.keys() >= set(DENS), field, msg("the game ends before both dens are entered"))
    for seat in (0, 1):
        ensure(
            len(position.side(seat)) <= len(SPECIES),
            "pieces",
            msg("seat {seat} has over eight animals", seat=seat),
        )
    ensure(
        len(position.pieces) + len(position.taken) <= 2 * len(SPECIES), "taken", msg("makes over 16 animals")
    )
    return position
