"""How the dice treated each player."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from app.reports.actions import Action
from app.reports.report import Luck, Unlikeliest
from games.kit.dice import ScriptedDice
from games.kit.events import Event, Roll
from games.kit.odds import Odds, Result
from games.kit.play import narrate, odds, play
from games.kit.text import Text, sentences

MOST_LINES = 2


class Gamble(NamedTuple):
    action: Action
    odds: Odds
    result: Result
    events: Sequence[Event]  # as far as the odds looked

    @property
    def chance(self) -> Fraction:
        """Of turning out as it did. A sample of the odds may have missed that."""
        return next((chance for row, chance in self.odds.rows if row.id == self.result.id), Fraction())


def gamble_in(action: Action) -> Gamble | None:
    if not action.entry.dice or not (played := action.played):
        return None
    game, position = action.before.game, action.before.position
    dice = ScriptedDice([face for _, face in action.entry.dice])
    dice.looking_ahead = True  # so that it is judged where the odds stop
    step = play(game, position, action.seat, played, dice)
    return Gamble(action, odds(game, position, action.seat, played), game.result(position, step), step.events)


def luck_of(seat: int, actions: Sequence[Action], gambles: Sequence[Gamble]) -> Luck:
    own = [one for one in gambles if one.action.seat == seat and 0 < one.odds.good < 1]
    faces = Counter(die for one in actions if one.seat == seat for die in one.entry.dice)
    return Luck(
        tries=len(own),
        expected=float(sum(one.odds.good for one in own)),
        succeeded=sum(one.result.good for one in own),
        faces=tuple(faces[6, face] for face in range(1, 7)),
    )


def unlikeliest(gambles: Sequence[Gamble], names: Sequence[Text]) -> Unlikeliest | None:
    """Of those whose odds are exact and were against it. The later of two equals mattered more."""
    surprises = [
        one
        for one in gambles
        if one.odds.exact and one.chance < Fraction(1, 2) and not any(event.secret for event in one.events)
    ]
    if not surprises:
        return None
    gamble = min(reversed(surprises), key=lambda one: one.chance)
    before = gamble.action.before
    lines = [narrate(before.game, event, names) for event in gamble.events]
    rolls = [(line, cue) for line in lines for cue in line.cues if isinstance(cue, Roll)]
    told = [line for line, _ in rolls] or [line for line in lines if not line.heading]
    return Unlikeliest(
        seq=gamble.action.after.seq,
        chance=gamble.chance,
        label=gamble.result.label,
        stage=before.game.scene(before.view(None), None).stage,
        text=sentences(*list(dict.fromkeys(line.text for line in told))[:MOST_LINES]),
        dice=tuple(die for _, roll in rolls for die in roll.dice),
    )
