"""What players ask of the table, not of the game: undo, offers, pausing, and the way out of a dead game."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt, TypeAdapter

from app.matches.match import Match
from app.matches.table_state import Proposed
from games.kit.model import Model, read


class Propose(Model):
    type: Literal["propose"]
    what: Proposed


class Answer(Model):
    """From the seat that proposed, a no withdraws it."""

    type: Literal["answer"]
    agree: bool
    to: StrictInt | str | None = Field(default=None, description="The proposal's `id`. Agreeing needs it.")


class Simple(Model):
    type: Literal["undo", "resume", "return", "claim"]


Request = Annotated[Propose | Answer | Simple, Field(discriminator="type")]
REQUEST_TYPES = ("propose", "answer", "undo", "resume", "return", "claim")
_REQUEST: TypeAdapter[Request] = TypeAdapter(Request)


def read_request(raw: Any) -> Request | None:
    if isinstance(raw, dict) and raw.get("type") in REQUEST_TYPES:
        return read(_REQUEST, raw, "action")
    return None


def can_undo(match: Match, seat: int) -> bool:
    last = match.table.trail[-1:]
    return any(one.seat == seat and not one.ended_turn for one in last) and not match.options.lesson


def can_take_back(match: Match, seat: int) -> bool:
    return any(one.seat in match.shared_with(seat) for one in match.table.trail)
