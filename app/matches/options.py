"""What is settled when a table is opened."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, TypeAdapter

from games.kit.book.scenario import Scenario
from games.kit.house_rules import rules_in
from games.kit.model import Model, ensure, read
from games.kit.options import option_schemas, rule_schemas
from games.kit.play import check_seats, read_position
from games.kit.ruleset import Game
from games.kit.text import Language, Message, msg


class TableOptions(Model):
    hints: bool | None = Field(
        default=None, description="If left out, only for someone who plays no other person."
    )
    listed: bool = False
    rated: bool = Field(default=False, description="It counts on the ladder. For members, with no hints.")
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


class LeagueGame(Model):
    league: str
    entrants: tuple[int, int]  # by seat


class Challenge(Model):
    """The table is offered in the club, until its seats fill."""

    to: str | None = None  # the one member who may sit. Without one, it is an open seat
    until: float
    fixture: LeagueGame | None = None


class ChosenScenario(Model):
    """All of a scenario but its words, which are its author's to erase."""

    id: str
    seats: int
    options: dict[str, Any]
    position: dict[str, Any] | None
    puzzle: bool = False


class MatchOptions(TableOptions):
    seats: int
    game_options: dict[str, Any] = Field(alias="options")
    position: dict[str, Any] | None = None  # a chosen start, in place of set-up
    lesson: Lesson | None = None
    challenge: Challenge | None = None
    scenario: str | None = None  # its id
    puzzle: bool = False

    @property
    def has_house_rules(self) -> bool:
        return "rules" in self.game_options

    @property
    def is_practice(self) -> bool:
        """So it is in nobody's record."""
        return self.lesson is not None or self.puzzle

    @property
    def takes_computers(self) -> bool:
        return not self.rated and not (self.challenge and self.challenge.to)


_TABLE_OPTIONS = TypeAdapter(TableOptions)


def read_match_options(
    game: Game, seats: int | None, options: Mapping[str, Any], position: object = None
) -> MatchOptions:
    """`options` holds the game's own and the table's together."""
    seats = game.about.seats[0] if seats is None else seats
    check_seats(game, seats)
    ours = {name: value for name, value in options.items() if name in TableOptions.model_fields}
    table = read(_TABLE_OPTIONS, ours, "options")
    if table.rated:
        ensure(not table.hints, "options.hints", msg("a rated game has no hints"))
        ensure(position is None, "position", msg("a rated game cannot start from a chosen position"))
        table = table.but(hints=False)
    own = read(game.options, {name: value for name, value in options.items() if name not in ours}, "options")
    ensure(
        not (table.rated and rules_in(own).changed), "options.rules", msg("a rated game has no house rules")
    )
    chosen = None if position is None else read_position(game, position, seats, own).as_json()
    return MatchOptions(seats=seats, options=own.as_json(), position=chosen, **table.model_dump())


def scenario_options(
    game: Game, chosen: ChosenScenario, more: Mapping[str, Any], seats: int | None = None
) -> MatchOptions:
    """`more` holds the table's options, and any that replace the scenario's own."""
    options = read_match_options(game, seats or chosen.seats, chosen.options | dict(more), chosen.position)
    return options.but(scenario=chosen.id, puzzle=chosen.puzzle)


def option_fields(game: Game, language: Language) -> dict[str, dict[str, Any]]:
    """The game's own options in JSON Schema, with their words in the reader's language."""
    return _worded(option_schemas(game), language)


def rule_fields(game: Game, language: Language) -> dict[str, dict[str, Any]]:
    return _worded(rule_schemas(game), language)


def _worded(fields: dict[str, dict[str, Any]], language: Language) -> dict[str, dict[str, Any]]:
    for field in fields.values():
        for key in field.keys() & {"title", "description"}:
            field[key] = language(Message(field[key]))
        if "labels" in field:
            field["labels"] = [language(Message(label)) for label in field["labels"]]
    return fields
