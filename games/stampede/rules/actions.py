"""What a player can say."""

from typing import Annotated, Literal

from pydantic import Field

from games.kit.geometry.points import Point
from games.kit.model import Model, Name


class March(Model):
    """During set-up it only places the soldier, and does not use his move."""

    type: Literal["march"] = "march"
    piece: Name
    to: Point
    double: bool = False


class Herd(Model):
    """`to` is where the target ends up. Its flock and its herder shift with it."""

    type: Literal["herd"] = "herd"
    piece: Name
    target: Name
    to: Point
    run: bool = False


class Drive(Model):
    type: Literal["drive"] = "drive"
    piece: Name
    target: Name
    bearing: float = Field(ge=-360, le=360)


class Fire(Model):
    type: Literal["fire"] = "fire"
    piece: Name
    target: Name


class Fight(Model):
    type: Literal["fight"] = "fight"
    piece: Name
    target: Name


class Reload(Model):
    type: Literal["reload"] = "reload"
    piece: Name


class End(Model):
    """During set-up it says that the side is ready."""

    type: Literal["end"] = "end"


Action = Annotated[March | Herd | Drive | Fire | Fight | Reload | End, Field(discriminator="type")]
