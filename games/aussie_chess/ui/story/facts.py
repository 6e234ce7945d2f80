"""What is counted from a match's events, and which of it is most worth telling."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from games.aussie_chess.rules.animals import Kind
from games.aussie_chess.rules.ending import total_levels
from games.aussie_chess.rules.events import AnyKick, Attack, Jumped, Movement
from games.aussie_chess.rules.names import NAMES
from games.aussie_chess.rules.position import Position
from games.kit.events import Event
from games.kit.story.tale import Tale
from games.kit.text import Text, msg

Theme = Literal[
    "draw",
    "cut-short",
    "boxed-in",
    "time",
    "race",
    "sneak",
    "comeback",
    "rampage",
    "wipe-out",
    "unscathed",
    "giant-killer",
    "marathon",
    "den",
]
_RAMPAGE, _MARATHON = 4, 70
_UPSET = 4  # levels


def removals(events: Iterable[Event]) -> list[Attack]:
    """Captures, sieges, and kicks at an animal that was already hurt."""
    attacks = [event for event in events if isinstance(event, Attack)]
    return [attack for attack in attacks if not (isinstance(attack, AnyKick) and attack.to)]


def steps_to_den(view: Position, seat: int, cell: str) -> int:
    return view.outback.steps[view.outback.dens[1 - seat]][cell]


def owned(player: Text, kind: Kind) -> Text:
    return msg("{player}'s {animal}", player=player, animal=NAMES[kind].bare)


def parties(attack: Attack, names: Sequence[Text]) -> dict[str, Text]:
    """A message's words for an attack. `hunter` and `prey` name no owner, unless the two are alike."""
    who, other = names[attack.seat], names[1 - attack.seat]
    animal, victim, alike = (
        owned(who, attack.animal),
        owned(other, attack.victim),
        attack.animal == attack.victim,
    )
    return {
        "who": who,
        "other": other,
        "animal": animal,
        "victim": victim,
        "the": NAMES[attack.victim].the,
        "hunter": animal if alike else NAMES[attack.animal].the,
        "prey": victim if alike else NAMES[attack.victim].the,
    }


@dataclass
class Record:
    """One animal's match."""

    piece: str
    seat: int
    kind: Kind
    victims: list[Kind] = field(default_factory=list)
    kicks: int = 0
    jumps: int = 0
    stirred: bool = False  # it moved, or was pushed
    lost_in: int | None = None


class Fall(NamedTuple):
    """An animal's leaving the board, and how things stood after that step."""

    round: int
    attack: Attack
    before: Position
    after: Position


class Dash(NamedTuple):
    """The winner's last turns, all taken by the animal that reached the den."""

    start: str
    turns: int


class Facts:
    def __init__(self, tale: Tale[Position]) -> None:
        self.tale, self.final = tale, tale.final
        self.start = tale.deeds[0].before if tale.deeds else tale.final
        # In a draw these are just the two seats.
        self.winner = tale.winners[0]
        self.loser = 1 - self.winner
        self.falls = [
            Fall(deed.before.round, attack, deed.before, deed.after)
            for deed in tale.deeds
            for attack in removals(deed.events)
        ]
        self.records = self._records()

    @cached_property
    def theme(self) -> Theme:
        """The rarer and the more decisive come first."""
        cause = self.tale.cause
        themes: dict[Theme, object] = {
            "draw": self.tale.winner is None,
            "cut-short": not self.tale.played_out,
            "boxed-in": cause == "no-move",
            "time": cause in ("time-called", "turn-missed"),
            "race": self.runner and self.rival,
            "sneak": self.runner and self.margin(self.final) < 0,
            "comeback": self.low_point,
            "rampage": self.hunter and len(self.hunter.victims) >= _RAMPAGE,
            "wipe-out": cause == "last-animal",
            "unscathed": not self.taken_by(self.loser),
            "giant-killer": self.upset and self.upset.attack.seat == self.winner,
            "marathon": self.rounds_played >= _MARATHON,
        }
        return next((theme for theme, holds in themes.items() if holds), "den")

    def margin(self, position: Position) -> int:
        """The winner's lead in levels."""
        levels = total_levels(position)
        return levels[self.winner] - levels[self.loser]

    def taken_by(self, seat: int) -> int:
        return sum(fall.attack.seat == seat for fall in self.falls)

    @property
    def rounds_played(self) -> int:
        """Counting one that was only begun."""
        return len({deed.before.round for deed in self.tale.deeds})

    @property
    def runner(self) -> Record | None:
        """The animal that reached the den."""
        dens = self.final.outback.dens
        return next((self.records[piece] for piece, one in self.final.pieces.items() if one.at in dens), None)

    @property
    def rival(self) -> tuple[Kind, int] | None:
        """The loser's animal that ended nearest the other den, if within two steps, and how many."""
        side = [one for one in self.final.pieces.values() if one.seat == self.loser]
        near = [
            (one.kind, steps) for one in side if (steps := steps_to_den(self.final, one.seat, one.at)) <= 2
        ]
        return min(near, key=lambda found: found[1], default=None)

    @property
    def hunter(self) -> Record | None:
        """The winner's animal that took most, if that was at least three."""
        side = [one for one in self.records.values() if one.seat == self.winner and len(one.victims) >= 3]
        return max(side, key=lambda one: len(one.victims), default=None)

    @property
    def upset(self) -> Fall | None:
        """The greatest win of a small animal over a big one."""

        def gap(fall: Fall) -> int:
            return self.final.rules.level(fall.attack.victim) - self.final.rules.level(fall.attack.animal)

        return max((fall for fall in self.falls if gap(fall) >= _UPSET), key=gap, default=None)

    @property
    def low_point(self) -> Fall | None:
        """The winner's worst moment, if it was behind in levels and two animals down."""

        def short_by(fall: Fall) -> int:
            return len(fall.after.side(self.loser)) - len(fall.after.side(self.winner))

        losses = [
            fall for fall in self.falls if fall.attack.seat == self.loser and self.margin(fall.after) < 0
        ]
        return max((fall for fall in losses if short_by(fall) >= 2), key=short_by, default=None)

    @property
    def decider(self) -> Fall | None:
        """The removal that put the winner ahead in levels for good."""
        if self.margin(self.final) <= 0:
            return None
        own = [fall for fall in self.falls if fall.attack.seat == self.winner]
        return next((fall for fall in reversed(own) if self.margin(fall.before) <= 0), None)

    @property
    def dash(self) -> Dash | None:
        runner, rounds, start = self.runner, set(), ""
        for deed, move in reversed(self.tale.all(Movement)):
            if runner and move.seat == runner.seat:
                if move.piece != runner.piece:
                    break
                rounds.add(deed.before.round)
                start = move.start
        return Dash(start, len(rounds)) if len(rounds) >= 3 else None

    def _records(self) -> dict[str, Record]:
        records = {piece: Record(piece, one.seat, one.kind) for piece, one in self.start.pieces.items()}
        for fall in self.falls:
            records[fall.attack.piece].victims.append(fall.attack.victim)
            records[fall.attack.target].lost_in = fall.round
        for _, kick in self.tale.all(AnyKick):
            records[kick.piece].kicks += 1
            records[kick.target].stirred |= kick.to != kick.at
        for _, move in self.tale.all(Movement):
            records[move.piece].stirred = True
            records[move.piece].jumps += isinstance(move, Jumped)
        return records
