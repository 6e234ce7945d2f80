"""What is counted from a match's events, and which of it is most worth telling."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from games.kit.events import XY
from games.kit.squares import SQUARES
from games.kit.story.tale import Deed, Tale
from games.slaughtership.rules.ending import SEATS, if_it_ended_now
from games.slaughtership.rules.events import Kicked, Moved, Shot
from games.slaughtership.rules.meadow import half_of, is_across
from games.slaughtership.rules.position import Position

Theme = Literal[
    "draw",
    "cut-short",
    "wipe-out",
    "carrots",
    "narrow-escape",
    "backfire",
    "last-gasp",
    "comeback",
    "luck",
    "outnumbered",
    "rampage",
    "rout",
    "see-saw",
    "peace",
    "plain",
]
_SQUARE_AT: dict[XY, str] = {point: square for square, point in SQUARES.items()}


def squares_of(event: Moved | Shot | Kicked) -> list[str]:
    return [_SQUARE_AT[point] for point in event.path]


def crosses_the_line(event: Moved | Kicked) -> bool:
    """Either way. Of a kick, whether it would push its target over, won or not."""
    squares = squares_of(event)
    start = squares[0] if isinstance(event, Moved) else squares[1]
    return half_of(start) != half_of(event.to)


def runaway(shot: Shot) -> str:
    """Whoever a shot costs luck."""
    return shot.piece if shot.backfire else shot.target


def across(position: Position, seat: int) -> int:
    return sum(is_across(position.pieces[piece]) for piece in position.side(seat))


def leader(position: Position) -> int | None:
    """On the board alone: the standing itself would count a resignation."""
    left = [seat for seat in SEATS if position.side(seat)]
    leaders = left if len(left) == 1 else if_it_ended_now(position).leaders
    return leaders[0] if len(leaders) == 1 else None


@dataclass
class Record:
    """One rabbit's match."""

    piece: str
    seat: int
    chased: list[str] = field(default_factory=list)
    shots: int = 0
    harm: int = 0  # the luck that its shots took from enemies
    hits_taken: int = 0
    kicks_won: int = 0
    crossings: list[int] = field(
        default_factory=list
    )  # the rounds in which it went over the line, either way
    fled_in: int | None = None


class Deficit(NamedTuple):
    round: int
    mine: int
    theirs: int


class Facts:
    def __init__(self, tale: Tale[Position]) -> None:
        self.tale, self.final = tale, tale.final
        self.start = tale.deeds[0].before if tale.deeds else tale.final
        # In a draw these are just the two seats.
        self.winner = tale.winners[0]
        self.loser = 1 - self.winner
        self.shots = tale.all(Shot)
        self.flights = [(deed, shot) for deed, shot in self.shots if shot.fled]
        self.leaders = [leader(self.start), *(leader(deed.after) for deed in tale.deeds)]
        self.records = _records(tale, self.start)

    @cached_property
    def theme(self) -> Theme:
        """The rarer and the more decisive come first."""
        final, winner, loser = self.final, self.winner, self.loser
        themes: dict[Theme, object] = {
            "draw": self.tale.winner is None,
            "cut-short": not self.tale.played_out,
            "wipe-out": not final.side(loser),
            "carrots": final.carrots,
            "narrow-escape": self.narrow_escape,
            "backfire": self.fatal_backfire,
            "luck": self.decided_by == "luck",
            "last-gasp": self.decider and self.decider.before.round == final.rounds > self.start.round,
            "comeback": self.deficit or self.rounds_behind > max(2, self.rounds_played / 2),
            "outnumbered": len(final.side(winner)) < len(final.side(loser)),
            "rout": across(final, winner) >= across(final, loser) + 3,
            "rampage": self.top_shot,
            "see-saw": self.lead_changes >= 4,
            "peace": not self.shots,
        }
        return next((theme for theme, holds in themes.items() if holds), "plain")

    @property
    def decided_by(self) -> str | None:
        standing = if_it_ended_now(self.final)
        return None if standing.deciding is None else standing.rows[standing.deciding].id

    @property
    def last_round(self) -> int:
        return min(self.final.round, self.final.rounds)

    @property
    def rounds_played(self) -> int:
        return self.final.round - self.start.round

    @property
    def rounds_behind(self) -> int:
        """How many ended with the loser in the lead."""
        steps = zip(self.tale.deeds, self.leaders[1:], strict=True)
        return sum(deed.after.round > deed.before.round and ahead == self.loser for deed, ahead in steps)

    @property
    def lead_changes(self) -> int:
        led = [seat for seat in self.leaders if seat is not None]
        return sum(one != following for one, following in pairwise(led))

    @cached_property
    def decider(self) -> Deed[Position] | None:
        """The deed that put the winner ahead for good."""
        if self.leaders[-1] != self.winner:
            return None
        steps = zip(self.tale.deeds, self.leaders[:-1], strict=True)
        return next((deed for deed, ahead in reversed(list(steps)) if ahead != self.winner), None)

    @cached_property
    def deficit(self) -> Deficit | None:
        """The winner's worst moment, if it was two rabbits down."""
        counts = [
            Deficit(deed.before.round, len(deed.after.side(self.winner)), len(deed.after.side(self.loser)))
            for deed, shot in self.flights
            if self.records[runaway(shot)].seat == self.winner
        ]
        worst = max(counts, key=lambda count: count.theirs - count.mine, default=None)
        return worst if worst and worst.theirs - worst.mine >= 2 else None

    @cached_property
    def narrow_escape(self) -> Shot | None:
        """A shot in the last round that could have chased off a rabbit whom the winner needed."""
        for deed, shot in reversed(self.shots):
            if deed.before.round < self.final.rounds:
                break
            if shot.seat == self.loser and shot.target in self.final.pieces:
                others = {piece: one for piece, one in self.final.pieces.items() if piece != shot.target}
                in_danger = deed.before.pieces[shot.target].luck + shot.distance <= 6
                if in_danger and leader(self.final.but(pieces=others)) == self.loser:
                    return shot
        return None

    @property
    def fatal_backfire(self) -> tuple[Deed[Position], Shot] | None:
        return next(((deed, shot) for deed, shot in self.flights if shot.backfire), None)

    @property
    def top_shot(self) -> Record | None:
        """The winner's rabbit who chased off most, if that was at least two."""
        side = [one for one in self.records.values() if one.seat == self.winner and len(one.chased) >= 2]
        return max(side, key=lambda one: len(one.chased), default=None)

    @property
    def on_the_carrots(self) -> str | None:
        """The bunny who was there at the end."""
        return _bunny_on_carrots(self.final)

    @cached_property
    def carrot_visit(self) -> tuple[str, int] | None:
        """The last bunny to get onto the carrots, and the round."""
        for deed in reversed(self.tale.deeds):
            bunny = _bunny_on_carrots(deed.after)
            if bunny and bunny != _bunny_on_carrots(deed.before):
                return bunny, deed.before.round
        return None

    @property
    def began_on_the_carrots(self) -> bool:
        return _bunny_on_carrots(self.start) is not None


def _bunny_on_carrots(position: Position) -> str | None:
    piece = position.rabbit_on(position.carrots) if position.carrots else None
    return piece if piece and not position.is_big(piece) else None


def _records(tale: Tale[Position], start: Position) -> dict[str, Record]:
    records = {piece: Record(piece, rabbit.seat) for piece, rabbit in start.pieces.items()}
    for deed in tale.deeds:
        for event in deed.events:
            match event:
                case Moved() if crosses_the_line(event):
                    records[event.piece].crossings.append(deed.before.round)
                case Kicked(won=True):
                    records[event.piece].kicks_won += 1
                    if crosses_the_line(event):
                        records[event.target].crossings.append(deed.before.round)
                case Shot():
                    _count_shot(records, event, deed.before.round)
    return records


def _count_shot(records: dict[str, Record], shot: Shot, number: int) -> None:
    shooter = records[shot.piece]
    shooter.shots += 1
    if shot.fled:
        records[runaway(shot)].fled_in = number
    if shot.lost and not shot.backfire:
        shooter.harm += shot.lost
        records[shot.target].hits_taken += 1
        if shot.fled:
            shooter.chased.append(shot.target)
