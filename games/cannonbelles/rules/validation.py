"""Checks on a chosen position."""

from games.cannonbelles.rules.combat.melee import melees
from games.cannonbelles.rules.position import FIELD, Figure, Options, Position
from games.cannonbelles.rules.setting_up import blank_fields
from games.kit.geometry.discs import Disc, check_layout
from games.kit.model import ensure
from games.kit.text import msg


def validate(position: Position, seats: int, options: Options) -> Position:
    position = position.filled_in(**blank_fields(seats, options))
    ensure(position.setup is None, "setup", msg("a chosen position must be past set-up"))
    for field in ("scores", "earned", "defeated", "edges"):
        ensure(
            len(getattr(position, field)) == seats,
            field,
            msg("must have one entry for each of the {seats} seats", seats=seats),
        )
    ensure(len(set(position.edges)) == seats, "edges", msg("each army has an edge of its own"))
    most = position.rules.shots
    ensure(position.shots <= most, "shots", msg("may be at most {most}", most=most))
    ensure(position.first < seats, "first", msg("must be a seat at the table"))
    ensure(position.turn in position.playing, "turn", msg("must be a seat that is still playing"))
    for piece, figure in position.pieces.items():
        _check_figure(position, f"pieces.{piece}", figure)
    check_layout(FIELD, "scenery", position.scenery, position.on_field())
    _check_tokens(position)
    melee = next(melees(position), None)
    ensure(
        not position.die or (melee and not melee.is_equal(position)),
        "die",
        msg("no unequal melee is waiting"),
    )
    return position


def _check_figure(position: Position, field: str, figure: Figure) -> None:
    present = position.playing if position.seats > 2 else range(2)
    ensure(figure.seat in present, f"{field}.seat", msg("must be a seat that is still playing"))
    ensure(
        bool(figure.at) != bool(figure.held_by),
        f"{field}.at",
        msg("a figure has a place or an escort, not both"),
    )
    if figure.held_by:
        escorts = position.armed_enemies(figure.seat)
        ensure(
            figure.held_by in escorts and figure.kind != "cannon",
            f"{field}.held_by",
            msg("must be an armed enemy, and cannons are not escorted"),
        )
    ensure(figure.is_soldier or not figure.freed, f"{field}.freed", msg("only soldiers are freed"))
    ensure(figure.kind == "monarch" or not figure.eaten, f"{field}.eaten", msg("only monarchs eat"))
    if figure.imprisoned_by is not None:
        jailable = figure.kind == "monarch" and figure.imprisoned_by in set(present) - {figure.seat}
        ensure(jailable, f"{field}.imprisoned_by", msg("only a monarch is imprisoned, by another seat"))


def _check_tokens(position: Position) -> None:
    for index, objective in enumerate(position.objectives):
        ensure(FIELD.holds(Disc(objective, 0)), f"objectives.{index}", msg("is off the field"))
    for token, food in position.food.items():
        ensure(token not in position.pieces, f"food.{token}", msg("a figure has that id too"))
        ensure(FIELD.holds(Disc(food.at, 0)), f"food.{token}.at", msg("is off the field"))
        if carrier := food.carried_by:
            able = carrier in position.soldiers() and not position.pieces[carrier].freed and not food.eaten
            ensure(
                able and position.food_of(carrier) == token,
                f"food.{token}.carried_by",
                msg("must be a soldier on the field, not freed, with no other food"),
            )
