"""What a host or a helper can order. `hosting` carries it out."""

from typing import Annotated, Literal

from pydantic import Field

from games.kit.model import Model

UtcOffset = Annotated[int, Field(ge=-12 * 60, le=14 * 60, description="Of the host's clock, in minutes.")]


class ForTables(Model):
    do: Literal["pause", "resume", "pin", "call-time"]
    table: str | None = Field(
        default=None,
        description="Left out: every table, including those yet to start. For `pin`, none. "
        "`call-time` needs one.",
    )


class ForSeat(Model):
    do: Literal["stand-in", "give-back"]
    table: str
    seat: int


class ForMember(Model):
    do: Literal["rename", "remove", "readmit", "drop-out"]
    member: int
    name: str = Field(default="", description="For `rename`. Left out, the server makes one up.")


class Setting(Model):
    do: Literal["lock", "free-text"]
    on: bool


class Worded(Model):
    do: Literal["announce", "address", "open-tournament"]
    text: str = Field(default="", description="The announcement, the hall's address or the game's id.")


class Plain(Model):
    do: Literal["start-tournament", "last-round", "close"]


class ClosingTime(Model):
    do: Literal["closing-time"]
    at: float | None = Field(default=None, le=10**10, description="In seconds since 1970. Left out: never.")
    utc_offset: UtcOffset | None = None


class DismissHelpers(Model):
    do: Literal["dismiss-helpers"]
    invite: str | None = Field(default=None, description="If given, only while the helpers' link ends so.")


class Erase(Model):
    do: Literal["erase"]
    confirm: str = Field(description="The event's code.")


Order = Annotated[
    ForTables | ForSeat | ForMember | Setting | Worded | ClosingTime | DismissHelpers | Plain | Erase,
    Field(discriminator="do"),
]
