"""What someone in charge of a table can do to it. Whoever calls these has checked the right to."""

from collections.abc import Sequence

from app.matches.commands.earned import has_barely_begun, have_moved
from app.matches.match import Match
from app.matches.seating.seats import with_computers
from app.matches.storage.service import Decision, Tables
from app.matches.table_events import table_event
from app.matches.table_state import Sitter
from app.matches.transitions import played, time_called
from app.refusals import Refused
from games.kit.play import Resign, agreed_outcome
from games.kit.ruleset import Outcome


async def hold(tables: Tables, match_id: str, *, held: bool) -> None:
    """A pause that the players cannot end."""

    def decide(match: Match) -> list[Match]:
        table = match.table
        if held:
            table = table.paused().but(held=True)
        elif table.paused_at:
            table = table.resumed()
        event = table_event("pause" if held else "restart")
        return (
            [match.after({"type": "hold" if held else "release"}, table, events=(event,))]
            if table != match.table
            else []
        )

    await _while_playing(tables, match_id, decide)


async def stand_in(tables: Tables, match_id: str, seat: int, *, standing: bool) -> None:
    def decide(match: Match) -> list[Match]:
        if seat not in match.guests:
            raise Refused(409, "No person has that seat.")
        table = match.table.changing(seat, computer="easy" if standing else None, time_outs=0)
        event = table_event("stand-in" if standing else "return", seat)
        return [match.after({"type": "stand-in"}, table, events=(event,))] if table != match.table else []

    await _while_playing(tables, match_id, decide)


async def unseat(tables: Tables, match_id: str, seat: int) -> None:
    """The computer takes the seat for good, so the others can finish."""

    def decide(match: Match) -> list[Match]:
        table = match.table.but(sitters=with_computers(match.table.sitters, {seat: "easy"}), proposal=None)
        return [match.after({"type": "leave"}, table)] if seat in match.guests else []

    await _while_playing(tables, match_id, decide)


async def let_in(tables: Tables, match_id: str, seat: int, name: str, guests: Sequence[str]) -> None:
    """One person's browsers join any that hold the seat, or take it back from the computer."""

    def decide(match: Match) -> list[Match]:
        seated = {guest for held in match.guests.values() for guest in held}
        coming = tuple(guest for guest in guests if guest not in seated)
        if not coming:
            return []
        if seat in match.guests:
            table = match.table.changing(seat, others=(*match.guests[seat][1:], *coming))
        else:
            table = match.table.with_sitter(seat, Sitter(name=name, guest=coming[0], others=coming[1:]))
        return [match.after({"type": "join"}, table)]

    await _while_playing(tables, match_id, decide)


async def shut_out(tables: Tables, match_id: str, seat: int, guest: str) -> None:
    """One of several browsers gives up the seat."""

    def decide(match: Match) -> list[Match]:
        held = match.guests.get(seat, ())
        staying = tuple(other for other in held if other != guest)
        if not staying or staying == held:
            return []
        table = match.table.changing(seat, guest=staying[0], others=staying[1:])
        return [match.after({"type": "leave"}, table)]

    await _while_playing(tables, match_id, decide)


async def relabel(tables: Tables, match_id: str, seat: int, name: str) -> None:
    def decide(match: Match) -> list[Match]:
        if seat not in match.guests or match.names[seat] == name:
            return []
        return [match.after({"type": "rename"}, match.table.changing(seat, name=name))]

    await _while_playing(tables, match_id, decide)


async def resign_for(tables: Tables, match_id: str, seat: int) -> None:
    await _while_playing(tables, match_id, lambda match: [played(match, seat, [Resign()], None)])


async def call_time(tables: Tables, match_id: str) -> None:
    await _while_playing(
        tables, match_id, lambda match: [] if match.table.time_called else [time_called(match)]
    )


async def score_now(tables: Tables, match_id: str) -> None:
    """The table is held first, so that what is judged is what is scored."""
    await hold(tables, match_id, held=True)
    match = await tables.current(match_id)
    if match.status != "playing":
        return
    scored = agreed_outcome(match.game, match.position, scored=True)
    if scored is None or await has_barely_begun(tables, match):
        outcome = Outcome(
            winners=(), reason="The event closed too early in the game for it to have a result."
        )
    elif not await have_moved(tables, match, scored.winners):
        outcome = Outcome(winners=(), reason="The event closed. The leader had not moved, so nobody wins.")
    else:
        outcome = scored.but(reason="The event closed, so the game was scored as it stood.")
    action = {"type": "closing", "ends": "score" if outcome.winners else "abandoned"}
    await _while_playing(tables, match_id, lambda held: [held.after(action, held.table.finished(outcome))])


async def _while_playing(tables: Tables, match_id: str, decide: Decision) -> None:
    await tables.change(match_id, lambda match: decide(match) if match.status == "playing" else [])
