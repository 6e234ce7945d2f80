"""Judging a request, and the step that grants it."""

import time
from typing import Any

from app.matches.advancing import DAY, calling_time, fresh_timer
from app.matches.match import Match
from app.matches.refusals import Refused
from app.matches.requests import Answer, Propose, Request, Simple, can_take_back, can_undo
from app.matches.table import Proposal, Proposed
from app.matches.telling import table_event
from games.kit.events import Event
from games.kit.play import agreed_outcome
from games.kit.ruleset import Outcome

STAND_IN_AFTER = 10 * 60
ABANDONED_AFTER = 3 * DAY


class NeedsPosition(Exception):
    """The request goes back to an earlier step, whose position must be fetched first."""

    def __init__(self, seq: int) -> None:
        self.seq = seq


class Asking:
    """One seat's request, on the way to the step that records it."""

    def __init__(self, match: Match, seat: int, action_id: str | None, earlier: dict[int, Any]) -> None:
        self._match, self._seat, self._id, self._earlier = match, seat, action_id, earlier
        self._table, self._position = match.table, match.position
        self._events: list[Event] = []
        self._effect: dict[str, Any] = {}  # what a record's reader needs to follow the position

    def granted(self, request: Request) -> Match:
        _require(self._seat not in self._position.resigned, "You have resigned.")
        _require(not self._match.terms.lesson, "That is not part of a lesson.")
        match request:
            case Propose():
                self._propose(request.what)
            case Answer():
                self._answer(request.agree)
            case Simple():
                {"undo": self._undo, "resume": self._resume, "return": self._return, "claim": self._claim}[
                    request.type
                ]()
        entry = {"seat": self._seat, "action_id": self._id, "events": tuple(self._events)}
        return self._match.after(request.as_json() | self._effect, self._table, self._position, **entry)

    def _say(self, said: str, wish: str = "") -> None:
        self._events.append(table_event(said, self._seat, wish))

    def _propose(self, what: Proposed) -> None:
        match, table = self._match, self._table
        _require(not table.proposal, "An earlier question is still waiting for its answer.")
        _require(
            what not in table.declined, "That has just been turned down. Play a move before asking again."
        )
        _require(what != "pause" or not table.paused_at, "The game is already paused.")
        _require(what != "last-round" or not table.time_called, "This round is already the last.")
        _require(
            what != "takeback" or can_take_back(match, self._seat),
            "A move cannot be taken back past a roll or a reveal.",
        )
        _require(
            what != "score" or agreed_outcome(match.game, self._position, scored=True),
            "There is nothing to score yet.",
        )
        # Computers agree to anything, but one that is standing in cannot end its owner's game.
        exempt = {*match.shared_with(self._seat), *self._position.resigned}
        exempt |= set() if what in ("draw", "score") else match.computers.keys()
        self._say("propose", what)
        self._settle(Proposal(what=what, by=self._seat, waiting=tuple(sorted(match.guests.keys() - exempt))))

    def _answer(self, agree: bool) -> None:
        proposal, mine = self._table.proposal, set(self._match.shared_with(self._seat))
        if proposal is None or not (mine & set(proposal.waiting) or (proposal.by in mine and not agree)):
            raise Refused(409, "There is no question for you to answer.")
        if agree:
            self._say("agree")
            gone = mine | set(self._position.resigned)
            self._settle(proposal.but(waiting=tuple(seat for seat in proposal.waiting if seat not in gone)))
        else:
            self._say("withdraw" if proposal.by in mine else "decline")
            self._table = self._table.but(proposal=None, declined=(*self._table.declined, proposal.what))

    def _settle(self, proposal: Proposal) -> None:
        self._table = self._table.but(proposal=proposal if proposal.waiting else None)
        if proposal.waiting:
            return
        match proposal.what:
            case "pause":
                self._events.append(table_event("pause"))
                self._table = self._table.paused()
            case "last-round":
                self._events.append(table_event("last-round"))
                self._table, self._position = calling_time(self._match, self._table)
                self._effect = {"calls_time": True}
            case "takeback":
                self._events.append(table_event("takeback", proposal.by))
                theirs = self._match.shared_with(proposal.by)
                self._go_back(max(index for index, one in enumerate(self._table.trail) if one.seat in theirs))
            case ending:
                outcome = agreed_outcome(self._match.game, self._position, scored=ending == "score")
                assert outcome, "checked when it was proposed"
                self._table, self._effect = self._table.finished(outcome), {"ends": ending}

    def _undo(self) -> None:
        _require(
            can_undo(self._match, self._seat),
            "You can undo only within your turn, and not past a roll or a reveal.",
        )
        self._say("undo")
        self._go_back(len(self._table.trail) - 1)

    def _go_back(self, index: int) -> None:
        table, seq = self._table, self._match.seq + 1
        before = table.trail[index].before
        if before not in self._earlier:
            raise NeedsPosition(before)
        self._position, self._effect = self._earlier[before], {"back_to": before}
        if any(one.ended_turn for one in table.trail[index:]):
            timer = fresh_timer(self._match, self._position)
            table = table.but(turn_since=seq, moved_at=time.time(), timer=timer)
        takeback_pending = table.proposal and table.proposal.what == "takeback"
        self._table = table.but(
            trail=table.trail[:index],
            keys=(seq,) * len(table.keys),
            proposal=None if takeback_pending else table.proposal,
        )

    def _resume(self) -> None:
        """Anyone may, so that a pause can hold nobody hostage."""
        _require(self._table.paused_at, "The game is not paused.")
        _require(not self._table.held, "The host has paused the game, and will resume it.")
        self._say("resume")
        self._table = self._table.resumed()

    def _return(self) -> None:
        _require(self._seat in self._match.computers, "Nobody is standing in for you.")
        self._say("return")
        self._table = self._table.changing(self._seat, computer=None, time_outs=0)

    def _claim(self) -> None:
        match, crowded = self._match, self._match.terms.seats > 2
        absent = sorted(match.prompts.keys() - {*match.shared_with(self._seat), *match.computers})
        _require(absent, "The game is not waiting for anyone else.")
        _require(
            not self._table.timer and not self._table.paused_at,
            "The clock will deal with it, once it is running.",
        )
        wait, words = (STAND_IN_AFTER, "ten minutes") if crowded else (ABANDONED_AFTER, "three days")
        _require(
            time.time() - match.table.moved_at >= wait, f"That is possible once nobody has moved for {words}."
        )
        for seat in absent if crowded else ():
            self._events.append(table_event("stand-in", seat))
            self._table = self._table.changing(seat, computer="easy")
        if not crowded:
            self._say("abandon")
            self._table = self._table.finished(
                Outcome(winners=(), reason="The game was abandoned, so it has no result.")
            )
            self._effect = {"ends": "abandoned"}


def _require(condition: object, message: str) -> None:
    if not condition:
        raise Refused(409, message)
