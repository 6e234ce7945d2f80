"""The one way in for an action, whether it comes by socket, by HTTP or from a computer player."""

from typing import Any

from pydantic import Field, StrictInt

from app.matches.commands.lessons import practise
from app.matches.commands.requests import read_request
from app.matches.commands.table_requests import Asking, NeedsPosition
from app.matches.match import Match
from app.matches.seating.seats import leave
from app.matches.storage.service import Tables
from app.matches.transitions import played
from app.people.person import Guest
from app.refusals import REFUSALS, Refused, Stale
from app.store import matches as stored
from app.store.database import Conflict
from games.kit.model import Model, ensure
from games.kit.play import Resign, read_actions


class Message(Model):
    id: str = Field(
        pattern=r"^[ -~]{1,128}$", description="Made by the client. Sending it again is harmless."
    )
    turn_key: str | None = Field(
        default=None, description="From the latest frame. Only the game's own actions and undo need it."
    )
    seat: StrictInt | None = Field(default=None, description="For a device that holds several.")
    action: Any = Field(description="In the game's notation, or a list to be played whole or not at all.")


def seat_for(match: Match, guest: Guest | None, named: int | None = None, turn_key: str | None = None) -> int:
    held = match.seats_of(guest)
    if named is None:
        # A key names its seat, so that a message sent again is not taken for the next seat's.
        named = next((seat for seat in held if (turn_key or "").startswith(f"{seat}-")), match.seat_of(guest))
    if named is None or named not in held:
        raise Refused(403, "That seat is not yours." if held else "You have no seat at this table.")
    return named


def check_started(match: Match) -> None:
    if match.position is None:
        raise Refused(
            409,
            "Play starts when the seats are full." if match.status == "waiting" else "This table is closed.",
        )


def check_playing(match: Match) -> None:
    check_started(match)
    if match.status == "over":
        raise Refused(422, "The game is over.", match.game.about.over_rule)


def check_finished(match: Match) -> None:
    if match.status != "over" or match.position is None or match.terms.lesson:
        raise Refused(409, "That is for a game that has been played to its end.")


async def submit(
    tables: Tables,
    match_id: str,
    actor: Guest | int | None,
    action: Any,
    turn_key: str | None,
    action_id: str | None,
    named: int | None = None,
) -> Match:
    """The match just after the action. `actor` is a seat only when the computer acts for that seat."""
    seat: int | None = None
    earlier: dict[int, Any] = {}
    if isinstance(actor, Guest) and action_id and named is None and turn_key is None:
        named = await _seat_meant(tables, match_id, actor, action_id)

    def judge(match: Match) -> list[Match]:
        nonlocal seat
        seat = actor if isinstance(actor, int) else seat_for(match, actor, named, turn_key)
        if isinstance(actor, int) and seat not in match.computers_to_act:
            raise Stale(match, seat)  # its owner came back, or the game was paused, while it thought
        return [_judged(match, seat, action, turn_key, action_id, earlier)]

    try:
        while True:
            try:
                return await tables.change(match_id, judge)
            except NeedsPosition as wanted:
                earlier[wanted.seq] = (await tables.at(match_id, wanted.seq)).position
    except (Conflict, *REFUSALS):
        # A repeated id is always refused or in conflict, so only this path has to look for one.
        if seat is None or action_id is None:
            raise
        seq = await stored.seq_of_action(tables.database, match_id, seat, action_id)
        if seq is None:
            raise
        return await tables.at(match_id, seq)


async def _seat_meant(tables: Tables, match_id: str, guest: Guest, action_id: str) -> int | None:
    """For a message that names no seat. On a shared device, a repeat must not pass to the next one to act."""
    match = await tables.current(match_id)
    if len(held := match.seats_of(guest)) < 2:
        return None
    for seat in held:
        if await stored.seq_of_action(tables.database, match_id, seat, action_id) is not None:
            return seat
    return match.seat_of(guest)


def _judged(
    match: Match, seat: int, action: Any, turn_key: str | None, action_id: str | None, earlier: dict[int, Any]
) -> Match:
    request = read_request(action)
    actions = [] if request else read_actions(match.game, action)
    resigns = any(isinstance(one, Resign) for one in actions)
    if resigns and match.status == "waiting":
        return leave(match, seat, action_id)
    check_started(match)
    if (request.type == "undo" if request else not resigns) and turn_key != match.turn_key(seat):
        ensure(turn_key is not None, "turn_key", "send the one in the latest frame")
        raise Stale(match, seat)
    check_playing(match)
    if request:
        return Asking(match, seat, action_id, earlier).granted(request)
    if resigns:
        return played(match, seat, actions, action_id)
    if match.table.paused_at:
        raise Refused(409, "The game is paused.")
    if match.terms.lesson:
        return practise(match, match.terms.lesson, actions, action_id)
    return played(match, seat, actions, action_id)
