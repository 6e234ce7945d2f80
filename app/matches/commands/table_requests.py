"""Judging a request, and the step that grants it."""

import time
from typing import Any

from app.matches.commands.computer_answers import computer_agrees
from app.matches.commands.requests import Answer, Propose, Request, Simple, can_take_back, can_undo
from app.matches.match import Match
from app.matches.table_events import table_event
from app.matches.table_state import ABOUT_THE_POSITION, ENDINGS, Proposal, Proposed
from app.matches.transitions import DAY, calling_time, fresh_timer
from app.refusals import Refused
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
                self._answer(request)
            case Simple():
                {"undo": self._undo, "resume": self._resume, "return": self._return, "claim": self._claim}[
                    request.type
                ]()
        action, events = request.as_json() | self._effect, tuple(self._events)
        return self._match.after(
            action, self._table, self._position, events, seat=self._seat, action_id=self._id
        )

    def _say(self, said: str, wish: str = "") -> None:
        self._events.append(table_event(said, self._seat, wish))

    def _propose(self, what: Proposed) -> None:
        match, table = self._match, self._table
        _require(not table.proposal, "An earlier question is still waiting for its answer.")
        _require(
            what not in self._refused(self._seat),
            "That has just been turned down. Play a move before asking again.",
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
        self._say("propose", what)
        proposal = Proposal(id=match.seq + 1, what=what, by=self._seat, waiting=self._who_must_agree(what))
        for seat in sorted(match.computers.keys() - match.guests.keys() - set(self._position.resigned)):
            if not computer_agrees(match, seat, what):
                return self._decline(proposal, seat)
        return self._settle(proposal)

    def _who_must_agree(self, what: Proposed) -> tuple[int, ...]:
        """Only a seat's own player can end its game: not a stand-in, nor someone who shares their device."""
        match = self._match
        exempt = {self._seat, *self._position.resigned}
        if what not in ENDINGS:
            exempt |= {*match.shared_with(self._seat), *match.computers}
        return tuple(sorted(match.guests.keys() - exempt))

    def _answer(self, answer: Answer) -> None:
        proposal, held = self._table.proposal, self._match.shared_with(self._seat)
        if proposal is None:
            raise Refused(409, "That question is no longer open.")
        _require(answer.to is not None or not answer.agree, "To agree, send the proposal's `id` as `to`.")
        _require(answer.to in (None, proposal.id), "That question is no longer open. There is a new one.")
        asked = [seat for seat in held if seat in proposal.waiting]
        if asked and answer.agree:
            self._events += [table_event("agree", seat) for seat in asked]
            self._settle(proposal.but(waiting=tuple(seat for seat in proposal.waiting if seat not in asked)))
        elif asked:
            self._decline(proposal, asked[0])
        else:
            _require(proposal.by in held and not answer.agree, "There is no question for you to answer.")
            self._events.append(table_event("withdraw", proposal.by))
            self._table = self._table.but(proposal=None)

    def _decline(self, proposal: Proposal, seat: int) -> None:
        self._events.append(table_event("decline", seat, proposal.what))
        refused = (*self._refused(proposal.by), proposal.what)
        self._table = self._table.but(proposal=None).changing(proposal.by, refused=refused)

    def _refused(self, seat: int) -> tuple[Proposed, ...]:
        sitter = self._table.sitters[seat]
        return sitter.refused if sitter else ()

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
            turns = max(0, table.turns - sum(one.ended_turn for one in table.trail[index:]))
            table = table.but(turn_since=seq, turns=turns, moved_at=time.time(), timer=timer)
        if table.proposal and table.proposal.what in ABOUT_THE_POSITION:
            self._events.append(table_event("lapse", table.proposal.by, table.proposal.what))
            table = table.but(proposal=None)
        self._table = table.but(trail=table.trail[:index], keys=(seq,) * len(table.keys))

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
