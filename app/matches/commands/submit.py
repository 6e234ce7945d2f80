"""The one way in for an action, whether it comes by socket, by HTTP or from a computer player."""

from typing import Any

from pydantic import Field, StrictInt

from app.matches.commands.judging_requests import NeedsPosition, TableRequest
from app.matches.commands.lessons import practise
from app.matches.commands.requests import read_request
from app.matches.match import Match
from app.matches.seating.joining import leave
from app.matches.storage.matches import Matches
from app.matches.transitions import played
from app.people.person import Person
from app.refusals import REFUSALS, Forbidden, Invalid, NotNow
from app.store.database import Conflict
from app.store.queries import matches as stored
from games.kit.model import Model, ensure
from games.kit.play import Resign, read_actions
from games.kit.refusal import IllegalAction
from games.kit.text import msg


class ActionMessage(Model):
    id: str = Field(
        pattern=r"^[ -~]{1,128}$", description="Made by the client. Sending it again is harmless."
    )
    turn_key: str | None = Field(
        default=None, description="From the latest frame. Only the game's own actions and undo need it."
    )
    seat: StrictInt | None = Field(default=None, description="For a device that holds several.")
    action: Any = Field(description="In the game's notation, or a list to be played whole or not at all.")


class Stale(NotNow):
    """Carries the match, so that the answer can show the sender what they missed."""

    def __init__(self, match: Match, seat: int) -> None:
        super().__init__(msg("The table has moved on since you chose that. Have another look."))
        self.match, self.seat = match, seat


def seat_for(
    match: Match, person: Person | None, named: int | None = None, turn_key: str | None = None
) -> int:
    held = match.seats_of(person)
    if named is None:
        # A key names its seat, so that a message sent again is not taken for the next seat's.
        named = next(
            (seat for seat in held if (turn_key or "").startswith(f"{seat}-")), match.seat_of(person)
        )
    if named is None or named not in held:
        raise Forbidden(msg("That seat is not yours.") if held else msg("You have no seat at this table."))
    return named


def check_started(match: Match) -> None:
    if match.position is None:
        raise NotNow(
            msg("Play starts when the seats are full.")
            if match.status == "waiting"
            else msg("This table is closed.")
        )


def check_playing(match: Match) -> None:
    check_started(match)
    if match.status == "over":
        raise Invalid(msg("The game is over."), match.game.about.over_rule)


def check_finished(match: Match) -> None:
    if match.status != "over" or match.position is None or match.options.lesson:
        raise NotNow(msg("That is for a game that has been played to its end."))


async def submit(
    matches: Matches,
    match_id: str,
    actor: Person | int | None,
    action: Any,
    turn_key: str | None,
    action_id: str | None,
    named: int | None = None,
) -> Match:
    """The match just after the action. `actor` is a seat only when the computer acts for that seat."""
    seat: int | None = None
    earlier: dict[int, Any] = {}
    if isinstance(actor, Person) and action_id and named is None and turn_key is None:
        named = await _seat_meant(matches, match_id, actor, action_id)

    def judge(match: Match, now: float) -> list[Match]:
        nonlocal seat
        seat = actor if isinstance(actor, int) else seat_for(match, actor, named, turn_key)
        if isinstance(actor, int) and seat not in match.computers_to_act:
            raise Stale(match, seat)  # its owner came back, or the game was paused, while it thought
        return [_judged(match, seat, action, turn_key, action_id, earlier, now)]

    try:
        while True:
            try:
                return await matches.change(match_id, judge)
            except NeedsPosition as wanted:
                earlier[wanted.seq] = (await matches.repository.at(match_id, wanted.seq)).position
    except (Conflict, *REFUSALS):
        # A repeated id is always refused or in conflict, so only this path has to look for one.
        if seat is None or action_id is None:
            raise
        seq = await stored.seq_of_action(matches.database, match_id, seat, action_id)
        if seq is None:
            raise
        return await matches.repository.at(match_id, seq)


async def _seat_meant(matches: Matches, match_id: str, person: Person, action_id: str) -> int | None:
    """For a message that names no seat. On a shared device, a repeat must not pass to the next one to act."""
    match = await matches.current(match_id)
    if len(held := match.seats_of(person)) < 2:
        return None
    for seat in held:
        if await stored.seq_of_action(matches.database, match_id, seat, action_id) is not None:
            return seat
    return match.seat_of(person)


def _judged(
    match: Match,
    seat: int,
    action: Any,
    turn_key: str | None,
    action_id: str | None,
    earlier: dict[int, Any],
    now: float,
) -> Match:
    request = read_request(action)
    actions = [] if request else read_actions(match.game, action)
    resigns = any(isinstance(one, Resign) for one in actions)
    if resigns and match.status == "waiting":
        return leave(match, seat, action_id, now)
    check_started(match)
    needs_turn_key = request.type == "undo" if request else not resigns
    if needs_turn_key and turn_key != match.turn_key(seat):
        ensure(turn_key is not None, "turn_key", msg("send the one in the latest frame"))
        raise Stale(match, seat)
    check_playing(match)
    if request:
        return TableRequest(match, seat, request, earlier, now).granted(action_id)
    if resigns:
        return played(match, seat, actions, action_id, now)
    if match.table.paused_at:
        raise NotNow(msg("The game is paused."))
    if match.options.lesson:
        return practise(match, match.options.lesson, actions, action_id, now)
    try:
        return played(match, seat, actions, action_id, now)
    except IllegalAction as refusal:
        raise IllegalAction(refusal.rule, match.worded(refusal.message), refusal.also) from None
