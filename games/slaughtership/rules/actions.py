"""What a player can say."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from games.kit.model import Model, Name
from games.slaughtership.rules.position import Runs, Size, Thing


class Move(Model):
    type: Literal["move"] = "move"
    piece: Name
    to: Name


class Shoot(Model):
    type: Literal["shoot"] = "shoot"
    piece: Name
    target: Name
    reroll: bool = True


class Kick(Model):
    type: Literal["kick"] = "kick"
    piece: Name
    target: Name


class Stand(Model):
    type: Literal["stand"] = "stand"
    piece: Name


class End(Model):
    type: Literal["end"] = "end"


class Place(Model):
    """Set-up. A hedge or a road is placed by its middle, and needs `runs`."""

    type: Literal["place"] = "place"
    what: Thing
    at: Name
    runs: Runs | None = None


class Choose(Model):
    type: Literal["choose"] = "choose"
    side: Size


Action = Annotated[Move | Shoot | Kick | Stand | End | Place | Choose, Field(discriminator="type")]
ACTIONS: TypeAdapter[Action] = TypeAdapter(Action)
