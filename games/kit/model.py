"""Immutable models, and reading them from JSON that a person may have written."""

import json
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
)

from games.kit.problems import problem_in
from games.kit.text import Text, msg

T = TypeVar("T")

_GIVEN = "given"
_set = object.__setattr__


def given_at_most(limit: int) -> AfterValidator:
    """A limit on input alone, for a number or a collection that play can make larger."""

    def check(value: Any, info: ValidationInfo) -> Any:
        if info.context == _GIVEN and (abs(value) if isinstance(value, int) else len(value)) > limit:
            raise ValueError(f"may be at most {limit}")
        return value

    return AfterValidator(check)


PieceId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,24}$")]
Seat = Annotated[int, Field(ge=0, le=5)]
EitherSeat = Annotated[int, Field(ge=0, le=1)]  # in a game for two
Count = Annotated[int, Field(ge=0), given_at_most(10_000)]
# Any short text, so that a piece or place that does not exist is refused by a rule, in the game's words.
Name = Annotated[str, StringConstraints(max_length=24)]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def but(self, **changes: Any) -> Self:
        """What `model_copy` does, in a third of its time. A search spends much of its own here."""
        fields = self.__dict__ | changes
        if len(fields) > len(self.__dict__):
            unknown = min(fields.keys() - self.__dict__.keys())
            raise TypeError(f"{type(self).__name__} has no field {unknown!r}")
        copy = object.__new__(type(self))
        _set(copy, "__dict__", fields)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__.union(changes))
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", self.__pydantic_private__ and dict(self.__pydantic_private__))
        return copy

    def filled_in(self, **defaults: Any) -> Self:
        """With these values for the fields that its JSON left out."""
        given = self.model_fields_set
        return self.but(**{field: value for field, value in defaults.items() if field not in given})

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


class Malformed(ValueError):
    """Input that is not in the notation, or that describes something impossible."""

    def __init__(self, field: str, problem: Text) -> None:
        self.field, self.problem = field, problem
        self.message = msg("{field}: {problem}", field=field, problem=problem) if field else problem
        super().__init__(self.message)

    def inside(self, parent: str) -> "Malformed":
        return Malformed(".".join(filter(None, (parent, self.field))), self.problem)


def ensure(condition: object, field: str, problem: Text) -> None:
    if not condition:
        raise Malformed(field, problem)


def read(shape: TypeAdapter[T], raw: object, field: str) -> T:
    """Read parsed JSON strictly, so that `true` and `"3"` never pass for numbers."""
    try:
        return shape.validate_json(json.dumps(raw), strict=True, context=_GIVEN)
    except ValidationError as error:
        first = error.errors()[0]
        steps = list(first["loc"])
        if first["type"].startswith("union_tag"):
            steps.append("type")
        elif steps and isinstance(raw, dict) and steps[0] == raw.get("type"):
            del steps[0]  # the kind of action, which is no field
        raise Malformed(".".join(map(str, steps)), problem_in(first)).inside(field) from None
