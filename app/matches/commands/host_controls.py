"""What someone in charge of a table can do to it. Whoever calls these has checked the right to."""

from collections.abc import Sequence

from app.matches.match import Match
from app.matches.seating.opening import with_computers
from app.matches.steps import ClockChanged, EndedByHost, SeatsChanged
from app.matches.storage.matches import Decision, Matches
from app.matches.table_events import TableEvent
from app.matches.table_state import Sitter
from app.matches.transitions import played, time_called
from app.people.names import Name
from app.refusals import NotNow
from games.kit.play import Resign
from games.kit.ruleset import Outcome
from games.kit.text import msg


async def hold(matches: Matches, match_id: str, *, held: bool) -> None:
    """A pause that the players cannot end."""

    def decide(match: Match, now: float) -> list[Match]:
        if held and not match.table.held:
            table = match.table.paused(now).but(held=True)
            return [match.after(ClockChanged(type="hold"), table, now, events=[TableEvent(what="pause")])]
        if not held and match.table.paused_at:
            table = match.table.resumed(now)
            return [
                match.after(ClockChanged(type="release"), table, now, events=[TableEvent(what="restart")])
            ]
        return []

    await _while_playing(matches, match_id, decide)


async def stand_in(matches: Matches, match_id: str, seat: int, *, standing: bool) -> None:
    def decide(match: Match, now: float) -> list[Match]:
        if seat not in match.people:
            raise NotNow(msg("No person has that seat."))
        table = match.table.changing(seat, computer="easy" if standing else None, time_outs=0)
        event = TableEvent(what="stand-in" if standing else "return", seat=seat)
        return (
            [match.after(SeatsChanged(type="stand-in"), table, now, events=[event])]
            if table != match.table
            else []
        )

    await _while_playing(matches, match_id, decide)


async def unseat(matches: Matches, match_id: str, seat: int) -> None:
    """The computer takes the seat for good, so the others can finish."""

    def decide(match: Match, now: float) -> list[Match]:
        table = match.table.but(sitters=with_computers(match.table.sitters, {seat: "easy"}), proposal=None)
        return [match.after(SeatsChanged(type="leave"), table, now)] if seat in match.people else []

    await _while_playing(matches, match_id, decide)


async def let_in(matches: Matches, match_id: str, seat: int, name: Name, people: Sequence[str]) -> None:
    """One person's browsers join any that hold the seat, or take it back from the computer."""

    def decide(match: Match, now: float) -> list[Match]:
        seated = {person for held in match.people.values() for person in held}
        coming = tuple(person for person in people if person not in seated)
        if not coming:
            return []
        if seat in match.people:
            table = match.table.changing(seat, others=(*match.people[seat][1:], *coming))
        else:
            table = match.table.with_sitter(seat, Sitter(name=name, person=coming[0], others=coming[1:]))
        return [match.after(SeatsChanged(type="join"), table, now)]

    await _while_playing(matches, match_id, decide)


async def shut_out(matches: Matches, match_id: str, seat: int, person: str) -> None:
    """One of several browsers gives up the seat."""

    def decide(match: Match, now: float) -> list[Match]:
        held = match.people.get(seat, ())
        staying = tuple(other for other in held if other != person)
        if not staying or staying == held:
            return []
        table = match.table.changing(seat, person=staying[0], others=staying[1:])
        return [match.after(SeatsChanged(type="leave"), table, now)]

    await _while_playing(matches, match_id, decide)


async def relabel(matches: Matches, match_id: str, seat: int, name: Name) -> None:
    def decide(match: Match, now: float) -> list[Match]:
        if seat not in match.people or match.sitter(seat).name == name:
            return []
        return [match.after(SeatsChanged(type="rename"), match.table.changing(seat, name=name), now)]

    await _while_playing(matches, match_id, decide)


async def resign_for(matches: Matches, match_id: str, seat: int) -> None:
    await _while_playing(matches, match_id, lambda match, now: [played(match, seat, [Resign()], None, now)])


async def call_time(matches: Matches, match_id: str) -> None:
    await _while_playing(
        matches, match_id, lambda match, now: [] if match.table.time_called else [time_called(match, now)]
    )


async def end_with(matches: Matches, match_id: str, outcome: Outcome) -> None:
    step = EndedByHost(ends="score" if outcome.winners else "abandoned")
    await _while_playing(
        matches, match_id, lambda match, now: [match.after(step, match.table.finished(outcome), now)]
    )


async def _while_playing(matches: Matches, match_id: str, decide: Decision) -> None:
    await matches.change(match_id, lambda match, now: decide(match, now) if match.status == "playing" else [])
