"""The rows of the odds."""

from games.cannonbelles.rules.events import Fired, Misfired
from games.cannonbelles.rules.names import counted, counted_as_title
from games.cannonbelles.rules.position import Census, Position
from games.kit.odds import CERTAIN, Result
from games.kit.ruleset import Step
from games.kit.text import msg

_MISFIRE = Result("misfire", msg("Misfire"), rank=-1)


def result(view: Position, step: Step[Position]) -> Result:
    for event in step.events:
        if isinstance(event, Misfired):
            return _MISFIRE
        if isinstance(event, Fired):
            return _toll(event, points=step.position.scores[view.turn] - view.scores[view.turn])
    return CERTAIN


def _toll(shot: Fired, points: int) -> Result:
    row, label = _id_of(shot.enemies), counted_as_title(shot.enemies)
    if shot.friends:
        row = f"{row}-own-{_id_of(shot.friends)}"
        label = msg(
            "{enemies:cap}; of your own, {friends}",
            enemies=counted(shot.enemies),
            friends=counted(shot.friends),
        )
    return Result(row, label, good=bool(shot.enemies), rank=points)


def _id_of(census: Census) -> str:
    return "-".join(f"{count}-{kind}" for kind, count in sorted(census.items())) or "nobody"
