"""Checks on a chosen position. It need not hold a full army, and may hold two of a kind."""

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.maps import DENS, TOTEMS
from games.aussie_chess.rules.outback import Outback
from games.aussie_chess.rules.position import Options, Position
from games.aussie_chess.rules.setting_up import unarranged
from games.kit.model import Malformed, ensure
from games.kit.text import msg


def validate(position: Position, seats: int, options: Options) -> Position:
    _check_map(position.outback)
    if position.arranging:
        _check_set_up(position)
        return position
    outback = position.outback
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
        ensure(one.at in outback.terrain, field, msg("{cell} is off this map", cell=one.at))
        ensure(one.at != outback.dens[one.seat], field, msg("no animal enters its own den"))
        on[one.at] = piece
        ensure(not on.keys() >= set(outback.dens), field, msg("the game ends before both dens are entered"))
    for seat in (0, 1):
        ensure(
            len(position.side(seat)) <= len(SPECIES),
            "pieces",
            msg("seat {seat} has over eight animals", seat=seat),
        )
    ensure(
        len(position.pieces) + len(position.taken) <= 2 * len(SPECIES), "taken", msg("makes over 16 animals")
    )
    ensure(outback.terrain.keys() >= set(position.trail), "trail", msg("goes off this map"))
    return position


def _check_map(outback: Outback) -> None:
    for sign in DENS:
        ensure(len(outback.marked(sign)) == 1, "map", msg("must have exactly one den {sign}", sign=sign))
    if apart := outback.cut_off():
        raise Malformed("map", msg("{cell} is cut off from {den}", cell=apart[0], den=outback.dens[0]))


def _check_set_up(position: Position) -> None:
    """A painted map has no other way to be set up by the players."""
    untouched = position.arranging == (0, 1) and position == unarranged(position)
    in_time = position.time not in ("up", "missed")
    ensure(
        untouched and in_time, "arranging", msg("a chosen position must be past set-up, or at its very start")
    )
    for sign, totems in zip(TOTEMS, position.outback.totems, strict=True):
        ensure(len(totems) == len(SPECIES), "map", msg("must have eight totems {sign} for set-up", sign=sign))
