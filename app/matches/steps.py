"""What a step of a match can be. Their JSON is in records and their digests, so it never changes."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from app.matches.table_state import Proposed
from games.kit.model import Model


class Played(Model):
    """A seat's action in the game, or its list of them, kept as it was written."""

    written: Any


class Opened(Model):
    type: Literal["open"] = "open"


class Started(Model):
    type: Literal["setup"] = "setup"


class SeatsChanged(Model):
    type: Literal["join", "leave", "rename", "stand-in"]


class ClockChanged(Model):
    type: Literal["time-out", "new-clock", "hold", "release"]


class TimeGivenBack(Model):
    type: Literal["restart"] = "restart"


class TimeCalled(Model):
    type: Literal["time-limit"] = "time-limit"
    calls_time: Literal[True] = True


class Granted(Model):
    """A player's request of the table, with what it did to the position, for a record's reader to follow."""

    type: Literal["propose", "answer", "undo", "resume", "return", "claim"]
    what: Proposed | None = None
    agree: bool | None = None
    to: int | None = None
    back_to: int | None = None  # the step whose position it returns to
    calls_time: Literal[True] | None = None
    ends: Literal["draw", "score", "abandoned"] | None = None


class ClosedBeforePlay(Model):
    type: Literal["close"] = "close"


class EndedByHost(Model):
    type: Literal["closing"] = "closing"
    ends: Literal["score", "abandoned"]


TableStep = (
    Opened
    | Started
    | SeatsChanged
    | ClockChanged
    | TimeGivenBack
    | TimeCalled
    | Granted
    | ClosedBeforePlay
    | EndedByHost
)
TABLE_STEP: TypeAdapter[TableStep] = TypeAdapter(Annotated[TableStep, Field(discriminator="type")])
_ASKED_BY_A_SEAT = ("propose", "answer", "undo", "resume", "return", "claim", "close")


def write_step(step: Played | TableStep) -> Any:
    return step.written if isinstance(step, Played) else step.model_dump(mode="json", exclude_none=True)


def read_step(written: Any, seat: int | None) -> Played | TableStep:
    if seat is None or (isinstance(written, dict) and written["type"] in _ASKED_BY_A_SEAT):
        return TABLE_STEP.validate_python(written)
    return Played(written=written)
