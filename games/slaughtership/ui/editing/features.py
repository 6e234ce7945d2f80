"""A draft's terrain as one list, so that each kind is added, moved and removed in the same way."""

from collections.abc import Iterable
from typing import NamedTuple

from games.slaughtership.rules.meadow import around, road_through
from games.slaughtership.rules.position import Hedge, Position, Runs, Thing
from games.slaughtership.ui.scene import runs_of


class Feature(NamedTuple):
    what: Thing
    at: str  # a road's middle square, or a tree's or a hedge's grid point
    runs: Runs | None = None

    @property
    def squares(self) -> list[str]:
        """Those that it covers. A hedge lies between squares."""
        if self.what == "road":
            return road_through(self.at, self.runs)
        return {"tree": around(self.at), "hedge": []}.get(self.what, [self.at])

    @property
    def icon(self) -> str:
        if self.runs:
            return f"sd-icon-{self.what}-{self.runs}"
        return "fig-tree" if self.what == "tree" else f"sd-{self.what}"


def features(draft: Position) -> dict[str, Feature]:
    """By id. No rabbit's id has a colon in it."""
    kinds = (
        [Feature("tree", at) for at in draft.trees],
        [Feature("hedge", hedge.at, hedge.runs) for hedge in draft.hedges],
        [Feature("bramble", at) for at in draft.brambles],
        [Feature("rock", at) for at in draft.rocks],
        [Feature("road", road[1], runs_of(road)) for road in draft.roads],
        [Feature("carrots", draft.carrots)] if draft.carrots else [],
    )
    return {f"{one.what}:{number}": one for kind in kinds for number, one in enumerate(kind)}


def with_features(draft: Position, terrain: Iterable[Feature]) -> Position:
    """In place of those that it had."""
    listed = list(terrain)

    def places(what: Thing) -> tuple[str, ...]:
        return tuple(one.at for one in listed if one.what == what)

    return draft.but(
        trees=places("tree"),
        hedges=tuple(Hedge(at=one.at, runs=one.runs or "east-west") for one in listed if one.what == "hedge"),
        brambles=places("bramble"),
        rocks=places("rock"),
        roads=tuple(tuple(one.squares) for one in listed if one.what == "road"),
        carrots=next(iter(places("carrots")), None),
    )
