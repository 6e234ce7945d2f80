"""The rows of the odds."""

from games.kit.odds import CERTAIN, Result
from games.kit.ruleset import Step
from games.squig_hunt.position import Position


def result(view: Position, step: Step[Position]) -> Result:
    deed = next((event for event in step.events if event.kind in ("net", "attack")), None)
    if deed is None:
        return CERTAIN
    if deed.kind == "net":
        if deed.facts["caught"]:
            return Result("Caught!", "carry it home, 8 cm a turn", True, deed.dice, rank=1)
        return Result("It stays loose", "may bite next round", faces=deed.dice)
    if deed.facts["wounded"]:
        return Result(
            "Knocked out",
            "and you take his squig" if deed.facts["squig"] else "he leaves the hunt",
            True,
            rank=1,
        )
    return Result("He stays up", "no blow in return")
