"""The rows of the odds."""

from games.kit.words import opening

from games.cannonbelles.rules.names import counted
from games.cannonbelles.rules.position import Position
from games.kit.odds import CERTAIN, Result
from games.kit.ruleset import Step


def result(view: Position, step: Step[Position]) -> Result:
    shot = next((event for event in step.events if event.kind in ("fire", "misfire")), None)
    if shot is None:
        return CERTAIN
    if shot.kind == "misfire":
        return Result("Misfire", rank=-1)
    enemies, friends = shot.facts["enemies"], shot.facts["friends"]
    label = opening(counted(enemies)) + (f"; of your own, {counted(friends)}" if friends else "")
    return Result(label, good=bool(enemies), rank=step.position.scores[view.turn] - view.scores[view.turn])
