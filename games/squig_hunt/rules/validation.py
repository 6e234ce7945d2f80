"""Checks on a chosen position."""

from games.kit.geometry.discs import check_layout
from games.kit.model import ensure
from games.kit.text import msg, plural
from games.squig_hunt.rules.ending import outcome
from games.squig_hunt.rules.position import CAVERN, Figure, Options, Position
from games.squig_hunt.rules.rounds import still_to_play


def validate(position: Position, seats: int, options: Options) -> Position:
    order = position.order or tuple(range(seats))
    position = position.filled_in(rounds=options.rounds, turn=order[0])
    position = position.but(order=order, banked=position.banked or (0,) * seats)
    ensure(not position.setting_up, "setting_up", msg("a chosen position must be past set-up"))
    ensure(
        position.seats == seats,
        "banked",
        plural(
            "must have one number for the {count} seat",
            "must have one number for each of the {count} seats",
            seats,
        ),
    )
    ensure(
        len(set(order)) == len(order) and max(order) < seats,
        "order",
        msg("must list seats at the table, once each"),
    )
    ensure(position.turn in order, "turn", msg("must be a seat in `order`"))
    for piece, figure in position.pieces.items():
        if figure.kind == "goblin":
            _check_goblin(position, piece, figure)
        else:
            _check_squig(position, piece, figure)
    check_layout(CAVERN, "rocks", position.rocks, position.on_floor(list(position.pieces)))
    if outcome(position) or position.goblins(position.turn):
        return position
    ensure(still_to_play(position), "turn", msg("neither that tribe nor any after it has a goblin alive"))
    return position.but(turn=still_to_play(position)[0])  # SH-5


def _check_goblin(position: Position, piece: str, goblin: Figure) -> None:
    ensure(
        goblin.seat in range(position.seats),
        f"pieces.{piece}.seat",
        msg("a goblin needs a seat at the table"),
    )
    gone = position.seats > 2 and goblin.seat in position.resigned
    ensure(not gone, f"pieces.{piece}.seat", msg("that tribe has resigned, so its goblins have left"))
    ensure(not goblin.carried_by, f"pieces.{piece}.carried_by", msg("only squigs are carried"))


def _check_squig(position: Position, piece: str, squig: Figure) -> None:
    ensure(squig.seat is None, f"pieces.{piece}.seat", msg("a squig belongs to nobody"))
    ensure(
        bool(squig.at) != bool(squig.carried_by),
        f"pieces.{piece}.at",
        msg("a squig has a place or a carrier, not both"),
    )
    if carrier := squig.carried_by:
        field = f"pieces.{piece}.carried_by"
        ensure(
            carrier in position.on_floor(position.goblins()), field, msg("must be a goblin out in the cavern")
        )
        ensure(
            position.catch_of(carrier) == piece,
            field,
            msg("{goblin} can carry only one squig", goblin=carrier),
        )
