"""The rows of the odds."""

from games.kit.odds import CERTAIN, Result
from games.kit.ruleset import Step
from games.kit.text import msg, msg_in
from games.slaughtership.rules.events import Kicked, Moved, Shot
from games.slaughtership.rules.names import amount_of_luck, name_of
from games.slaughtership.rules.position import Position


def result(view: Position, step: Step[Position]) -> Result:
    match event := next((event for event in reversed(step.events) if event.dice), None):
        case Moved():
            return _hedge(event)
        case Shot():
            return _shot(event)
        case Kicked():
            return _kick(event)
    return CERTAIN


def _hedge(move: Moved) -> Result:
    if move.tripped:
        return Result("trips", msg("Trips"), msg("lands knocked down"), faces=move.dice)
    return Result("clears", msg("Clears the hedge"), good=True, faces=move.dice, rank=1)


def _shot(shot: Shot) -> Result:
    face, note = shot.dice[-1:], msg("runs off") if shot.fled else ""
    if shot.backfire:
        label = msg("Backfire: {name} loses {luck}", name=name_of(shot.piece), luck=amount_of_luck(shot.lost))
        return Result("backfire", label, note, rank=-1, short=msg("Backfire"))
    if not shot.lost:
        return Result(
            "miss",
            msg("No luck lost"),
            faces=() if shot.save else face,
            short=msg_in("a shot's result", "Miss"),
        )
    label = msg("{name} loses {luck}", name=name_of(shot.target), luck=amount_of_luck(shot.lost))
    return Result(
        f"loses-{shot.lost}", label, note, good=True, faces=face, rank=shot.lost, short=f"−{shot.lost}"
    )


def _kick(kick: Kicked) -> Result:
    if not kick.won:
        return Result("stands-firm", msg("Stands firm"), msg("nobody moves"))
    note = msg("and knocked down") if kick.felled else msg("to {square}", square=kick.to)
    return Result("pushed-back", msg("Pushed back"), note, good=True, rank=1)
