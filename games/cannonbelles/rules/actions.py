"""What a player can say."""

from typing import Annotated, Literal

from pydantic import Field

from games.cannonbelles.rules.position import Edge, Troops
from games.kit.geometry.points import Length, Point
from games.kit.model import Model, Name

Names = Annotated[tuple[Name, ...], Field(max_length=450)]
Points = Annotated[tuple[Point, ...], Field(max_length=450)]


class Move(Model):
    type: Literal["move"] = "move"
    to: dict[Name, Point] = Field(min_length=1, max_length=450)


class Haul(Model):
    type: Literal["haul"] = "haul"
    piece: Name
    crew: Names
    to: Point


class Fire(Model):
    type: Literal["fire"] = "fire"
    piece: Name
    at: Point


class Take(Model):
    type: Literal["take"] = "take"
    piece: Name
    food: Name


class Feed(Model):
    type: Literal["feed"] = "feed"
    piece: Name
    target: Name
    revive: Troops = Troops()


class End(Model):
    """During set-up it says that the field is arranged."""

    type: Literal["end"] = "end"


class Losses(Model):
    """With both lists left out, the server chooses."""

    type: Literal["losses"] = "losses"
    defeated: Names | None = None
    prisoners: Names | None = None


class Place(Model):
    """Set-up: moves a token, an objective or scenery. The `thing` "new" adds scenery."""

    type: Literal["place"] = "place"
    thing: Name
    at: Point
    radius: Length | None = None


class Clear(Model):
    type: Literal["clear"] = "clear"
    thing: Name


class ChooseEdge(Model):
    type: Literal["edge"] = "edge"
    edge: Edge


class Deploy(Model):
    """Buying and deploying are one action, so that not even the number of steps tells anything."""

    type: Literal["deploy"] = "deploy"
    monarch: Point
    infantry: Points = ()
    cavalry: Points = ()
    cannon: Points = ()


Action = Annotated[
    Move | Haul | Fire | Take | Feed | End | Losses | Place | Clear | ChooseEdge | Deploy,
    Field(discriminator="type"),
]
Actions = list[Action]  # played whole or not at all
