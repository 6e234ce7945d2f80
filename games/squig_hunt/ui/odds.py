"""The rows of the odds."""

from games.kit.odds import CERTAIN, Result
from games.kit.ruleset import Step
from games.squig_hunt.rules.position import Position


def result(view: Position, step: Step[Position]) -> Result:
    deed = next((event for event in step.events if event.kind in ("net", "attack")), None)
    if deed is None:
        return CERTAIN
    banked = any(event.kind == "bank" for event in step.events)
    if deed.kind == "net":
        if deed.facts["caught"]:
            later = "too late to carry it home" if view.is_last_round else "carry it home, 8 cm a turn"
            return Result("Caught!", "it is banked at once" if banked else later, True, deed.dice, rank=1)
        return Result("It stays loose", "" if view.is_last_round else "may bite next round", faces=deed.dice)
    if deed.facts["wounded"]:
        loot = "and you bank his squig" if banked else "and you take his squig"
        return Result("Knocked out", loot if deed.facts["squig"] else "he leaves the hunt", True, rank=1)
    return Result("He stays up", "no blow in return")
