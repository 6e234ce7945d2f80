"""The rows of the odds."""

from games.kit.odds import CERTAIN, Result
from games.kit.ruleset import Step
from games.slaughtership.rules.position import Position, name_of


def result(view: Position, step: Step[Position]) -> Result:
    deed = next((event for event in reversed(step.events) if event.dice), None)
    if deed is None:
        return CERTAIN
    facts, face = deed.facts, deed.dice[-1:]
    if deed.kind == "move":
        if facts["tripped"]:
            return Result("Trips", "lands knocked down", faces=face)
        return Result("Clears the hedge", good=True, faces=face, rank=1)
    if deed.kind == "kick":
        if facts["won"]:
            return Result(
                "Pushed back", "and knocked down" if facts["felled"] else f"to {facts['to']}", True, rank=1
            )
        return Result("Stands firm", "nobody moves")
    if facts["backfire"]:
        label = f"Backfire: {name_of(deed.piece)} loses 1 luck"
        return Result(label, "runs off" if facts["fled"] else "", rank=-1, short="Backfire")
    if not facts["lost"]:
        return Result("No luck lost", faces=() if facts["save"] else face, short="Miss")
    label = f"{name_of(deed.target)} loses {facts['lost']} luck"
    return Result(label, "runs off" if facts["fled"] else "", True, face, facts["lost"], f"−{facts['lost']}")
