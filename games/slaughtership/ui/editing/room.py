"""Whether there is room for a thing in a draft. Unlike set-up, a scenario may use the whole meadow."""

from collections.abc import Collection
from math import floor

from games.kit.events import XY
from games.kit.refusal import IllegalAction, require
from games.kit.squares import square_at
from games.kit.text import Message, msg
from games.slaughtership.rules.meadow import INNER_POINTS
from games.slaughtership.rules.names import THE_THING, name_of
from games.slaughtership.rules.placing import OFF_THE_RIM, ON_POINTS, PLACED_UNDER
from games.slaughtership.rules.position import MOST_OF_A_KIND, Position, Thing
from games.slaughtership.ui.editing.features import Feature

# The kinds that may not share a square, and the rule that says so.
_CLASHES: dict[tuple[Thing, Thing], tuple[str, Message]] = {
    ("bramble", "bramble"): ("SD-2", msg("There is a bramble on {square} already.")),
    ("bramble", "tree"): ("SD-2", msg("A tree and a bramble can't share {square}.")),
    ("rock", "rock"): ("SD-21", msg("There is a rock on {square} already.")),
    ("rock", "tree"): ("SD-21", msg("A tree and a rock can't share {square}.")),
    ("rock", "bramble"): ("SD-21", msg("A bramble and a rock can't share {square}.")),
    ("road", "bramble"): ("SD-22", msg("A road and a bramble can't share {square}.")),
    ("road", "rock"): ("SD-22", msg("A road and a rock can't share {square}.")),
    ("carrots", "tree"): ("SD-23", msg("A tree and the carrots can't share {square}.")),
    ("carrots", "bramble"): ("SD-23", msg("A bramble and the carrots can't share {square}.")),
    ("carrots", "rock"): ("SD-23", msg("A rock and the carrots can't share {square}.")),
}


def cell_for(what: Thing, at: XY) -> str:
    """The nearest square, or the nearest grid point for a thing that stands on one."""
    square = square_at(at)
    if square is None:
        raise IllegalAction(PLACED_UNDER[what][0], msg("That is off the meadow. Pick a place on the board."))
    if what not in ON_POINTS:
        return square
    # The keyboard's cursor is in the middle of a square, which always means its north-east corner.
    point = square_at((floor(at[0]), floor(at[1])))
    if point is None or point not in INNER_POINTS:
        raise IllegalAction("SD-2", OFF_THE_RIM)
    return point


def check_room_for_rabbit(draft: Position, piece: str, square: str) -> None:
    name, other = name_of(piece), draft.rabbit_on(square)
    on_rock = msg("{name} can't stand on {square}: nothing enters a rock.", name=name, square=square)
    require(square not in draft.rocks, "SD-21", on_rock)
    if other and other != piece:
        taken = msg("{name} can't stand on {square}: {other} is there already.")
        raise IllegalAction("SD-7", taken.given(name=name, square=square, other=name_of(other)))


def check_room_for_feature(draft: Position, new: Feature, others: Collection[Feature]) -> None:
    if new.what == "road":
        _check_road(new, others)
    if new.what == "rock" and (piece := draft.rabbit_on(new.at)):
        taken = msg("A rock can't go on {square}: {name} is standing there.")
        raise IllegalAction("SD-21", taken.given(square=new.at, name=name_of(piece)))
    for other in others:
        if new.what in ON_POINTS and other.what in ON_POINTS and new.at == other.at:
            taken = msg("That corner is taken: {thing} stands there already.", thing=THE_THING[other.what])
            raise IllegalAction("SD-2", taken)
        clash = _CLASHES.get((new.what, other.what)) or _CLASHES.get((other.what, new.what))
        if clash and (shared := set(new.squares) & set(other.squares)):
            rule, why = clash
            raise IllegalAction(rule, why.given(square=min(shared)))


def _check_road(road: Feature, others: Collection[Feature]) -> None:
    too_long = msg(
        "A road is three squares long, so from {square} it would run off the meadow.", square=road.at
    )
    require(len(road.squares) == 3, "SD-22", too_long)
    require(road not in others, "SD-22", msg("There is a road there already."))
    roads = sum(other.what == "road" for other in others)
    require(roads < MOST_OF_A_KIND, "SD-22", msg("The meadow has no room for another road."))
