"""The rows of the odds."""

from games.kit.odds import CERTAIN, Result
from games.kit.ruleset import Step
from games.kit.text import msg
from games.squig_hunt.rules.events import Attacked, Banked, NetThrown
from games.squig_hunt.rules.position import Position


def result(view: Position, step: Step[Position]) -> Result:
    banked = any(isinstance(event, Banked) for event in step.events)
    for event in step.events:
        if isinstance(event, NetThrown):
            return _of_net(view, event, banked=banked)
        if isinstance(event, Attacked):
            return _of_attack(event, banked=banked)
    return CERTAIN


def _of_net(view: Position, net: NetThrown, *, banked: bool) -> Result:
    if not net.caught:
        danger = "" if view.is_last_round else msg("may bite next round")
        return Result("loose", msg("It stays loose"), danger, faces=net.dice)
    if banked:
        note = msg("it is banked at once")
    elif view.is_last_round:
        note = msg("too late to carry it home")
    else:
        note = msg("carry it home, {length} a turn", length=view.rules.shown("carry"))
    return Result("caught", msg("Caught!"), note, good=True, faces=net.dice, rank=1)


def _of_attack(attack: Attacked, *, banked: bool) -> Result:
    if not attack.wounded:
        return Result("unhurt", msg("He stays up"), msg("no blow in return"))
    if banked:
        note = msg("and you bank his squig")
    elif attack.squig:
        note = msg("and you take his squig")
    else:
        note = msg("he leaves the hunt")
    return Result("knocked-out", msg("Knocked out"), note, good=True, rank=1)
