"""A league. Its fixtures, walkovers and standings all follow from its entries, tables and corrections."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, takewhile
from typing import Any, Literal, NamedTuple

from app.competitions.standings import POINTS, Line, Played, between_those_level, most_wins, ranked
from app.matches.results import result_of
from app.people.names import Name

Pair = tuple[int, int]  # entrants, by seat
State = Literal["open", "invited", "playing", "played", "walkover", "unplayed", "corrected"]
NOTICE = 24 * 3600  # an invitation earns a walkover only if it was sent this long before the deadline


class Entrant(NamedTuple):
    number: int
    person_id: str
    name: Name
    withdrawn: bool


class Attempt(NamedTuple):
    """A table that was opened for one of the league's games."""

    table: str
    inviter: int  # a seat
    opened_at: float
    state: Literal["waiting", "withdrawn", "not-taken-up", "playing", "over"]
    winners: tuple[int, ...] = ()  # none, if it had no result or has been voided
    ended_at: float | None = None


class Correction(NamedTuple):
    winners: tuple[int, ...]
    note: str
    at: float


class FixtureGame(NamedTuple):
    entrants: Pair
    state: State
    winners: tuple[int, ...] = ()  # seats; both for a draw
    table: str | None = None
    inviter: int | None = None  # the entrant whose invitation is waiting
    at: float | None = None  # of its result
    note: str = ""

    @property
    def is_settled(self) -> bool:
        return self.state not in ("open", "invited", "playing")

    @property
    def urgency(self) -> int:
        """Least for one that a player should look at first."""
        return {"playing": 0, "invited": 1, "open": 2}.get(self.state, 3)

    @property
    def points(self) -> tuple[int, ...]:
        """By seat, once it is settled."""
        return tuple(POINTS[result_of(seat, self.winners)] for seat in (0, 1) if self.is_settled)


@dataclass(frozen=True)
class League:
    id: str
    name: str
    game: str
    both_ways: bool
    organiser_id: str
    closes_at: float
    closed: bool
    entries: Sequence[Entrant]
    attempts: Mapping[Pair, Sequence[Attempt]]  # oldest first
    corrections: Mapping[Pair, Correction]
    scenario: Mapping[str, Any] | None = None  # a ChosenScenario's JSON

    def entry_of(self, person_id: str | None) -> Entrant | None:
        return next((entry for entry in self.entries if entry.person_id == person_id), None)

    @cached_property
    def entrants(self) -> dict[int, Entrant]:
        """Someone who withdraws before any game of theirs has begun was never in it."""
        begun = [pair for pair, tables in self.attempts.items() if any(map(_has_begun, tables))]
        took_part = {number for pair in (*begun, *self.corrections) for number in pair}
        return {one.number: one for one in self.entries if not one.withdrawn or one.number in took_part}

    @cached_property
    def fixtures(self) -> list[list[FixtureGame]]:
        """Each is one game, or two with the sides swapped."""
        fixtures = []
        for one, other in combinations(self.entrants, 2):
            pair = _seated(one, other)
            fixtures.append([self._game(each) for each in ([pair, pair[::-1]] if self.both_ways else [pair])])
        return fixtures

    @cached_property
    def games(self) -> dict[Pair, FixtureGame]:
        return {game.entrants: game for fixture in self.fixtures for game in fixture}

    def is_first_leg(self, game: FixtureGame) -> bool:
        return game.entrants == _seated(*sorted(game.entrants))

    def games_of(self, number: int) -> list[FixtureGame]:
        return [game for pair, game in self.games.items() if number in pair]

    @property
    def is_final(self) -> bool:
        """Games that began before the deadline are played out."""
        return self.closed and all(game.is_settled for game in self.games.values())

    @cached_property
    def standings(self) -> list[Line]:
        results = [
            Played(game.entrants[seat], result_of(seat, game.winners), game.entrants[1 - seat])
            for game in self.games.values()
            if game.winners
            for seat in (0, 1)
        ]
        withdrawn = {number for number, entrant in self.entrants.items() if entrant.withdrawn}
        return ranked(results, self.entrants, withdrawn, [between_those_level, most_wins])

    @property
    def champions(self) -> list[Entrant]:
        first = [line for line in self.standings if line.place == 1 and line.points and not line.dropped_out]
        return [self.entrants[line.entrant] for line in first] if self.is_final else []

    def _game(self, pair: Pair) -> FixtureGame:
        attempts = self.attempts.get(pair, ())
        played = next((one for one in reversed(attempts) if one.winners), None)
        if ruling := self.corrections.get(pair):
            table = played.table if played else None
            return FixtureGame(pair, "corrected", ruling.winners, table, at=ruling.at, note=ruling.note)
        if played:
            return FixtureGame(pair, "played", played.winners, played.table, at=played.ended_at)
        if playing := next((one for one in attempts if one.state == "playing"), None):
            return FixtureGame(pair, "playing", table=playing.table)
        staying = tuple(seat for seat in (0, 1) if not self.entrants[pair[seat]].withdrawn)
        if len(staying) < 2 or self.closed:
            winners = staying if len(staying) < 2 else self._only_one_willing(attempts)
            return FixtureGame(pair, "walkover" if winners else "unplayed", winners)
        if waiting := next((one for one in attempts if one.state == "waiting"), None):
            return FixtureGame(pair, "invited", table=waiting.table, inviter=pair[waiting.inviter])
        return FixtureGame(pair, "open")

    def _only_one_willing(self, attempts: Sequence[Attempt]) -> tuple[int, ...]:
        since = list(
            takewhile(lambda one: not _has_begun(one), reversed(attempts))
        )  # any game that did not count
        inviters = {
            one.inviter
            for one in since
            if one.state != "withdrawn" and one.opened_at <= self.closes_at - NOTICE
        }
        return tuple(inviters) if len(inviters) == 1 else ()


def _seated(earlier: int, later: int) -> Pair:
    """So that everyone has either seat about as often, however many enter after them."""
    return (earlier, later) if (earlier + later) % 2 else (later, earlier)


def _has_begun(attempt: Attempt) -> bool:
    return attempt.state in ("playing", "over")
