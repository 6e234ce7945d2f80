"""The rows of the odds."""

from games.kit.odds import CERTAIN, Result
from games.kit.ruleset import Step
from games.kit.text import Text, msg, msg_in
from games.stampede.rules.events import Driven, Fired, Fought, Trampled
from games.stampede.rules.melee import WOUNDING_MARGIN
from games.stampede.rules.position import Figure, Position
from games.stampede.rules.profiles import SOLDIER_WORTH


def result(view: Position, step: Step[Position]) -> Result:
    """A drive is judged by its first trampling. A bolt at the end of a turn has no odds."""
    driven = False
    for event in step.events:
        match event:
            case Fired():
                return _shot(view, event)
            case Fought():
                return _fight(event)
            case Driven():
                driven = True
            case Trampled() if driven:
                return _trampling(view, event)
    return CERTAIN


def _shot(view: Position, shot: Fired) -> Result:
    if not shot.hit:
        return Result("miss", msg_in("a shot", "Miss"))
    return Result("hit", msg_in("a shot", "Hit"), _harm(view.pieces[shot.target]), good=True, rank=1)


def _harm(target: Figure) -> Text:
    if target.wounds > 1:
        return msg("one wound")
    if target.kind == "soldier":
        return msg("he is out, and you score {points}", points=SOLDIER_WORTH)
    return msg("roast lamb") if target.kind == "sheep" else msg("nobody scores it")


def _fight(fight: Fought) -> Result:
    margin = fight.totals[0] - fight.totals[1]
    if margin >= WOUNDING_MARGIN:
        return Result("defender-wounded", msg("You wound him"), good=True, rank=2, short=msg("You wound him"))
    if margin <= -WOUNDING_MARGIN:
        return Result("attacker-wounded", msg("He wounds you"), short=msg("He wounds you"))
    return Result("no-wound", msg("Nobody is wounded"), rank=1, short=msg("No wound"))


def _trampling(view: Position, melee: Trampled) -> Result:
    """Knocking an enemy down is good. For a friend, anything else is."""
    margin, enemy = melee.totals[0] - melee.totals[1], melee.seat != view.turn
    if margin >= WOUNDING_MARGIN:
        label = msg("He is knocked down and wounded")
        return Result("soldier-wounded", label, good=enemy, rank=4, short=msg("He's hurt"))
    if margin > 0:
        return Result("knocked-down", msg("He is knocked down"), good=enemy, rank=3, short=msg("He falls"))
    if margin == 0:
        return Result("tie", msg("A tie: it runs on"), good=not enemy, rank=2, short=msg_in("a melee", "Tie"))
    if margin > -WOUNDING_MARGIN:
        return Result("turned-aside", msg("He turns it aside"), good=not enemy, rank=1, short=msg("It turns"))
    label = msg("He wounds it, and turns it aside")
    return Result("animal-wounded", label, good=not enemy, short=msg("It's hurt"))
