"""What someone in charge of a table can do to it. Whoever calls these has checked the right to."""

from app.matches.advancing import played, time_called
from app.matches.match import Match
from app.matches.records import is_game_action
from app.matches.refusals import Refused
from app.matches.seating import with_computers
from app.matches.tables import Decision, Tables
from app.matches.telling import table_event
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
        return [match.after({"type": "leave"}, table)]

    await _while_playing(tables, match_id, decide)


async def relabel(tables: Tables, match_id: str, seat: int, name: str) -> None:
    def decide(match: Match) -> list[Match]:
        table = match.table.changing(seat, name=name)
        return [match.after({"type": "rename"}, table)] if seat in match.guests else []

    await _while_playing(tables, match_id, decide)


async def resign_for(tables: Tables, match_id: str, seat: int) -> None:
    await _while_playing(tables, match_id, lambda match: [played(match, seat, [Resign()], None)])


async def call_time(tables: Tables, match_id: str) -> None:
    await _while_playing(
        tables, match_id, lambda match: [] if match.table.time_called else [time_called(match)]
    )


async def score_now(tables: Tables, match_id: str) -> None:
    history = await tables.history(await tables.current(match_id))
    begun = any(map(is_game_action, history))

    def decide(match: Match) -> list[Match]:
        scored = begun and agreed_outcome(match.game, match.position, scored=True)
        outcome = (
            scored.but(reason="The event closed, so the game was scored as it stood.")
            if scored
            else Outcome(winners=(), reason="The event closed before the game had begun.")
        )
        return [
            match.after(
                {"type": "closing", "ends": "score" if scored else "abandoned"}, match.table.finished(outcome)
            )
        ]

    await _while_playing(tables, match_id, decide)


async def _while_playing(tables: Tables, match_id: str, decide: Decision) -> None:
    await tables.change(match_id, lambda match: decide(match) if match.status == "playing" else [])
