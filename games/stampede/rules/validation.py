"""Checks on a chosen position."""

from games.kit.geometry.discs import check_layout
from games.kit.model import ensure
from games.kit.text import msg, plural
from games.stampede.rules.ground import GROUND
from games.stampede.rules.position import FIELD, Figure, Options, Position


def validate(position: Position, seats: int, options: Options) -> Position:
    position = position.filled_in(rounds=options.rounds)
    too_late = plural("the game has only {count} round", "the game has only {count} rounds", position.rounds)
    ensure(position.round <= position.rounds, "round", too_late)
    ensure(not position.setting_up, "setting_up", msg("a chosen position must be past set-up"))
    ensure(position.finished or not any(position.provosts), "provosts", msg("they only come at the end"))
    for piece, figure in position.pieces.items():
        _check_figure(f"pieces.{piece}", figure, position.profile(piece).wounds)
    pieces = {
        piece: one.filled_in(wounds=position.profile(piece).wounds) for piece, one in position.pieces.items()
    }
    position = position.but(pieces=pieces)
    for first, *others in position.groups():
        for sheep in others:
            for field in ("bolts_in", "herded"):
                same = getattr(position.pieces[sheep], field) == getattr(position.pieces[first], field)
                ensure(
                    same,
                    f"pieces.{sheep}.{field}",
                    msg("must match {sheep}, since all sheep are one flock", sheep=first),
                )
    bases = {piece: position.base(piece) for piece in pieces}
    for kind, ground in GROUND.items():
        check_layout(FIELD, ground.field, position.ground(kind), bases)
    return position


def _check_figure(field: str, figure: Figure, most: int) -> None:
    ensure(
        figure.wounds <= most,
        f"{field}.wounds",
        msg("this kind of figure can have at most {most}", most=most),
    )
    if figure.kind == "soldier":
        ensure(figure.seat is not None, f"{field}.seat", msg("a soldier needs a seat"))
        for state in ("bolts_in", "herded"):
            ensure(not getattr(figure, state), f"{field}.{state}", msg("is only for animals"))
    else:
        ensure(figure.seat is None, f"{field}.seat", msg("an animal belongs to nobody"))
        for state in ("down", "moved", "acted"):
            ensure(not getattr(figure, state), f"{field}.{state}", msg("is only for soldiers"))
