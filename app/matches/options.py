"""What is settled when a table is opened."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, TypeAdapter

from games.kit.book.scenario import Scenario
from games.kit.model import Model, read
from games.kit.play import check_seats, read_position
from games.kit.ruleset import Game


class TableOptions(Model):
    hints: bool | None = Field(
        default=None, description="If left out, only for someone who plays no other person."
    )
    listed: bool = False
    pace: Literal["untimed", "live", "days"] = "untimed"
    seconds: int = Field(default=120, ge=5, le=3600, description="For each turn at a live table.")
    days: int = Field(default=3, ge=1, le=14, description="For each turn at a days table.")
    minutes: int | None = Field(
        default=None, ge=1, le=600, description="Time is called after this much play."
    )


class Lesson(Model):
    """Kept whole, so that a lesson in progress outlives a change to the game's lessons."""

    number: int
    of: int
    scenario: Scenario


class Terms(TableOptions):
    seats: int
    options: dict[str, Any]  # the game's own
    position: dict[str, Any] | None = None  # a chosen start, in place of set-up
    lesson: Lesson | None = None


_TABLE_OPTIONS = TypeAdapter(TableOptions)


def read_terms(game: Game, seats: int | None, options: Mapping[str, Any], position: object = None) -> Terms:
    """`options` holds the game's own and the table's together."""
    seats = game.about.seats[0] if seats is None else seats
    check_seats(game, seats)
    ours = {name: value for name, value in options.items() if name in TableOptions.model_fields}
    table = read(_TABLE_OPTIONS, ours, "options")
    own = read(game.options, {name: value for name, value in options.items() if name not in ours}, "options")
    chosen = None if position is None else read_position(game, position, seats, own).as_json()
    return Terms(seats=seats, options=own.as_json(), position=chosen, **table.model_dump())
