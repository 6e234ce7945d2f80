"""Places on a freely measured board (FM-1): whole hundredths inside, and the game's own unit in JSON."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

from games.kit import text
from games.kit.events import XY

UNIT = 100
Spot = tuple[float, float]  # in hundredths, and not yet rounded

_NUMBER = core_schema.float_schema(ge=-100_000, le=100_000, allow_inf_nan=False)


def _hundredths(units: float) -> int:
    return round(units * UNIT)


def _converted(json: CoreSchema, inward: Any, outward: Any) -> CoreSchema:
    return core_schema.json_or_python_schema(
        json_schema=core_schema.no_info_after_validator_function(inward, json),
        python_schema=core_schema.any_schema(),
        serialization=core_schema.plain_serializer_function_ser_schema(outward, when_used="json"),
    )


class Point(NamedTuple):
    x: int
    y: int

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, _handler: object) -> CoreSchema:
        return _converted(core_schema.tuple_schema([_NUMBER, _NUMBER]), from_units, in_units)


Length = Annotated[
    int, GetPydanticSchema(lambda *_: _converted(_NUMBER, _hundredths, lambda length: length / UNIT))
]


def from_units(place: XY) -> Point:
    return Point(_hundredths(place[0]), _hundredths(place[1]))


def in_units(spot: Spot) -> XY:
    return round(spot[0]) / UNIT, round(spot[1]) / UNIT


def rounded(spot: Spot) -> Point:
    return Point(round(spot[0]), round(spot[1]))


def measured(hundredths: float, unit: text.Unit, places: int = 1) -> text.Message:
    return text.length(hundredths / UNIT, unit, places)


def bearing(start: Spot, end: Spot) -> float:
    """Degrees clockwise from north, which is also the bearing of a spot from itself."""
    return math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])) % 360


def ahead(start: Spot, heading: float, length: float) -> Spot:
    angle = math.radians(heading)
    return start[0] + length * math.sin(angle), start[1] + length * math.cos(angle)


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def centroid(spots: Sequence[Spot]) -> Spot:
    return sum(x for x, _ in spots) / len(spots), sum(y for _, y in spots) / len(spots)


def circle(centre: Spot, radius: float, corners: int = 72) -> list[XY]:
    """An outline to draw."""
    return [in_units(ahead(centre, 360 * corner / corners, radius)) for corner in range(corners)]
