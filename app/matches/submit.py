"""The one way in for an action, whether it comes by socket, by HTTP or from a computer player."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from app.matches.guests import Guest
from app.matches.lessons import practise
from app.matches.match import Match
from app.matches.refusals import REFUSALS, Refused, Stale
from app.matches.seating import leave
from app.matches.tables import Tables
from app.store import matches as stored
from app.store.database import Conflict
from games.kit.events import Event
from games.kit.model import Model, ensure
from games.kit.play import Resign, play, read_actions, write_actions
from games.kit.ruleset import Step


class Message(Model):
    id: str = Field(
        pattern=r"^[ -~]{1,128}$", description="Made by the client. Sending it again is harmless."
    )
    turn_key: str | None = Field(default=None, description="From the latest frame. Resigning needs none.")
    action: Any = Field(description="In the game's notation, or a list to be played whole or not at all.")


def seat_for(match: Match, guest: Guest | None) -> int:
    seat = match.seat_of(guest)
    if seat is None:
        raise Refused(403, "You have no seat at this table.")
    return seat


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


def played(
    match: Match, seat: int, actions: Sequence[Model], action_id: str | None, preamble: tuple[Event, ...] = ()
) -> Match:
    dice = match.next_dice(action_id)
    step = Step(match.position, preamble).then(play(match.game, match.position, seat, actions, dice))
    return match.after_play(step, dice, write_actions(actions), seat, action_id)


async def submit(
    tables: Tables,
    match_id: str,
    actor: Guest | int | None,
    action: Any,
    turn_key: str | None,
    action_id: str | None,
) -> Match:
    """The match just after the action. `actor` is a seat only when the server itself acts for that seat."""
    seat: int | None = None

    def judge(match: Match) -> list[Match]:
        nonlocal seat
        seat = actor if isinstance(actor, int) else seat_for(match, actor)
        actions = read_actions(match.game, action)
        resigns = isinstance(actions[0], Resign)
        if resigns and match.status == "waiting":
            return [leave(match, seat)]
        check_started(match)
        if not resigns and turn_key != match.turn_key(seat):
            ensure(turn_key is not None, "turn_key", "send the one in the latest frame")
            raise Stale(match, seat)
        check_playing(match)
        if match.terms.lesson and not resigns:
            return [practise(match, match.terms.lesson, actions, action_id)]
        hinted = match.turn_key(seat) in match.hinted
        return [played(match, seat, actions, action_id, (Event("hint", seat),) * hinted)]

    try:
        return await tables.change(match_id, judge)
    except (Conflict, *REFUSALS):
        # A repeated id is always refused or in conflict, so only this path has to look for one.
        if seat is None or action_id is None:
            raise
        seq = await stored.seq_of_action(tables.database, match_id, seat, action_id)
        if seq is None:
            raise
        return await tables.at(match_id, seq)
