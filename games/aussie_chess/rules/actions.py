"""What a player can say."""

from typing import Annotated, Literal

from pydantic import Field

from games.kit.model import Model, Name


class Move(Model):
    """A step or a jump."""

    type: Literal["move"] = "move"
    piece: Name
    to: Name


class Kick(Model):
    type: Literal["kick"] = "kick"
    piece: Name
    target: Name


class End(Model):
    type: Literal["end"] = "end"


class Arrange(Model):
    """A seat's whole set-up: the totem of each kind. It is one action, since anyone can count the steps."""

    type: Literal["arrange"] = "arrange"
    animals: dict[Name, Name] = Field(max_length=16)


Action = Annotated[Move | Kick | End | Arrange, Field(discriminator="type")]
