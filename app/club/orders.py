"""What a host or a helper can order. `hosting` carries it out."""

from typing import Annotated, Literal

from pydantic import Field

from games.kit.model import Model


class ForTables(Model):
    do: Literal["pause", "resume", "pin"]
    table: str | None = Field(default=None, description="Left out: every table, or for `pin`, none.")


class ForSeat(Model):
    do: Literal["stand-in", "give-back"]
    table: str
    seat: int


class ForMember(Model):
    do: Literal["rename", "remove", "drop-out"]
    member: int
    name: str = Field(default="", description="For `rename`. Left out, the server makes one up.")


class Setting(Model):
    do: Literal["lock", "free-text"]
    on: bool


class Worded(Model):
    do: Literal["announce", "address", "open-tournament"]
    text: str = Field(default="", description="The announcement, the hall's address or the game's id.")


class Plain(Model):
    do: Literal["start-tournament", "last-round", "close", "dismiss-helpers"]


class Erase(Model):
    do: Literal["erase"]
    confirm: str = Field(description="The event's code.")


Order = Annotated[
    ForTables | ForSeat | ForMember | Setting | Worded | Plain | Erase, Field(discriminator="do")
]
