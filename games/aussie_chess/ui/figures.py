"""Each animal's figure, and what it tells anyone who taps it."""

from functools import cache, lru_cache

from games.aussie_chess.rules.animals import SPECIES, Kind
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.names import full_name, own_name
from games.aussie_chess.rules.position import Animal
from games.aussie_chess.ui.biographies import BIOGRAPHIES
from games.kit.hexes import CELLS
from games.kit.scene import Badge, Piece
from games.kit.text import Text, labels, msg, msg_in, sentences

RADIUS = 0.39
_HEIGHT = 0.8  # it keeps almost within its cell, so that no animal hides another
ARMIES = (msg("Red animals"), msg("Blue animals"))
# By the ground that suits it.
_PACE: dict[tuple[str, ...], Text] = {
    (): msg("It never takes a second step."),
    ("land",): msg("Fast when it steps onto land: it may step again."),
    ("river",): msg("Fast when it steps into the river: it may step again."),
    ("land", "river"): msg("Fast when it steps onto land or into the river: it may step again."),
    ("river", "trap"): msg("Fast when it steps into the river or into a trap: it may step again."),
}


def figure(board: Board, piece: str) -> Piece:
    one = board.animals[piece]
    level, trapped = board.rules.level(one.kind), one.at in board.outback.traps
    return _figure(piece, one.seat, one.kind, one.at, one.hurt, level, board.strength(piece), trapped)


@lru_cache(maxsize=4096)  # a move leaves most of them as they were
def _figure(
    piece: str, seat: int, kind: Kind, at: str, hurt: bool, level: int, strength: int, trapped: bool
) -> Piece:
    status, badges = _condition(at, level, strength, trapped=trapped, hurt=hurt)
    return Piece(
        id=piece,
        name=own_name(piece, kind),  # the table says whose it is
        art=art_of(kind),
        at=CELLS[at],
        radius=RADIUS,
        height=_HEIGHT,
        seat=seat,
        status=status,
        about=_about(kind, hurt=hurt),
        badges=badges,
    )


def art_of(kind: Kind) -> str:
    return f"fig-{kind}"


def trophy(index: int, one: Animal) -> Piece:
    name = full_name(one.seat, one.kind)
    return Piece(f"taken-{index}", name, art_of(one.kind), CELLS[one.at], RADIUS, one.seat, height=_HEIGHT)


def _condition(
    at: str, level: int, strength: int, *, trapped: bool, hurt: bool
) -> tuple[Text, tuple[Badge, ...]]:
    """How it is doing, in words and in badges."""
    states: list[Text] = [at, msg("level {level}", level=level)]
    badges = [Badge("se", art=f"ac-strength-{strength}")]
    if strength != level:
        states.append(
            msg("counts as 0 in a trap") if trapped else msg("strength {strength}", strength=strength)
        )
    if hurt:
        states.append(msg_in("a kicked animal", "hurt"))
        badges.append(Badge("nw", art="ac-plaster"))
    return labels(*states), tuple(badges)


@cache
def _about(kind: Kind, *, hurt: bool) -> Text:
    species = SPECIES[kind]
    return sentences(
        msg("One more kick sends it off the board.") if hurt else None,
        _PACE[species.suits],
        msg("It can jump the river.") if species.jumps else None,
        BIOGRAPHIES[kind],
    )
