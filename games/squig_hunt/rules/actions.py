"""What a player can say."""

from typing import Annotated, Literal

from pydantic import Field

from games.kit.geometry.points import Point
from games.kit.model import Model, Name


class Move(Model):
    """During set-up it only places the goblin, and does not use his move."""

    type: Literal["move"] = "move"
    piece: Name
    to: Point


class Net(Model):
    type: Literal["net"] = "net"
    piece: Name
    target: Name


class Attack(Model):
    type: Literal["attack"] = "attack"
    piece: Name
    target: Name


class End(Model):
    """During set-up it says that the tribe is ready."""

    type: Literal["end"] = "end"


Action = Annotated[Move | Net | Attack | End, Field(discriminator="type")]
