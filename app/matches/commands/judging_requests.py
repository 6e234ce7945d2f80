"""Judging a request, and the step that grants it."""

from typing import Any, Literal

from app.matches.commands.computer_answers import computer_agrees
from app.matches.commands.requests import Answer, Propose, Request, Simple, can_take_back, can_undo
from app.matches.match import Match
from app.matches.steps import Granted
from app.matches.table_events import Happened, TableEvent
from app.matches.table_state import ABOUT_THE_POSITION, ENDINGS, Proposal, Proposed
from app.matches.transitions import DAY, calling_time, fresh_timer
from app.refusals import NotNow
from games.kit.events import Event
from games.kit.play import agreed_draw, scored_as_it_stands
from games.kit.ruleset import Outcome
from games.kit.text import Text, msg

STAND_IN_AFTER = 10 * 60
ABANDONED_AFTER = 3 * DAY


class NeedsPosition(Exception):
    """The request goes back to an earlier step, whose position must be fetched first."""

    def __init__(self, seq: int) -> None:
        self.seq = seq


class TableRequest:
    """One seat's request, on the way to the step that records it."""

    def __init__(
        self, match: Match, seat: int, request: Request, earlier: dict[int, Any], now: float
    ) -> None:
        self._match, self._seat, self._request, self._earlier, self._now = match, seat, request, earlier, now
        self._table, self._position = match.table, match.position
        self._step = Granted(type=request.type)
        self._events: list[Event] = []

    def granted(self, action_id: str | None) -> Match:
        _require(self._seat not in self._position.resigned, msg("You have resigned."))
        _require(not self._match.options.lesson, msg("That is not part of a lesson."))
        match self._request:
            case Propose(what=what):
                self._step = self._step.but(what=what)
                self._propose(what)
            case Answer() as answer:
                self._answer(answer)
                self._step = self._step.but(agree=answer.agree, to=answer.to)
            case Simple(type="undo"):
                self._undo()
            case Simple(type="resume"):
                self._resume()
            case Simple(type="return"):
                self._return()
            case Simple(type="claim"):
                self._claim()
        return self._match.after(
            self._step,
            self._table,
            self._now,
            position=self._position,
            events=self._events,
            seat=self._seat,
            action_id=action_id,
        )

    def _say(self, what: Happened, seat: int | None, proposed: Proposed | None = None) -> None:
        self._events.append(TableEvent(what=what, seat=seat, proposed=proposed))

    def _propose(self, what: Proposed) -> None:
        match, table = self._match, self._table
        _require(not table.proposal, msg("An earlier question is still waiting for its answer."))
        _require(
            what not in self._refused(self._seat),
            msg("That has just been turned down. Play a move before asking again."),
        )
        _require(what != "pause" or not table.paused_at, msg("The game is already paused."))
        _require(what != "last-round" or match.game.has_last_round, msg("This game has no last round."))
        _require(what != "last-round" or not table.time_called, msg("This round is already the last."))
        _require(
            what != "takeback" or can_take_back(match, self._seat),
            msg("A move cannot be taken back past a roll or a reveal."),
        )
        _require(
            what != "score" or scored_as_it_stands(match.game, self._position),
            msg("There is nothing to score yet."),
        )
        self._say("propose", self._seat, what)
        proposal = Proposal(id=match.seq + 1, what=what, by=self._seat, waiting=self._who_must_agree(what))
        for seat in sorted(match.computers.keys() - match.people.keys() - set(self._position.resigned)):
            if not computer_agrees(match, seat, what):
                return self._decline(proposal, seat)
        return self._settle(proposal)

    def _who_must_agree(self, what: Proposed) -> tuple[int, ...]:
        """Only a seat's own player can end its game: not a stand-in, nor someone who shares their device."""
        match = self._match
        exempt = {self._seat, *self._position.resigned}
        if what not in ENDINGS:
            exempt |= {*match.shared_with(self._seat), *match.computers}
        return tuple(sorted(match.people.keys() - exempt))

    def _answer(self, answer: Answer) -> None:
        proposal, held = self._table.proposal, self._match.shared_with(self._seat)
        if proposal is None:
            raise NotNow(msg("That question is no longer open."))
        _require(
            answer.to is not None or not answer.agree, msg("To agree, send the proposal's `id` as `to`.")
        )
        _require(
            answer.to in (None, proposal.id), msg("That question is no longer open. There is a new one.")
        )
        asked = [seat for seat in held if seat in proposal.waiting]
        if asked and answer.agree:
            for seat in asked:
                self._say("agree", seat)
            self._settle(proposal.but(waiting=tuple(seat for seat in proposal.waiting if seat not in asked)))
        elif asked:
            self._decline(proposal, asked[0])
        else:
            _require(proposal.by in held and not answer.agree, msg("There is no question for you to answer."))
            self._say("withdraw", proposal.by)
            self._table = self._table.but(proposal=None)

    def _decline(self, proposal: Proposal, seat: int) -> None:
        self._say("decline", seat, proposal.what)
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
                self._say("pause", None)
                self._table = self._table.paused(self._now)
            case "last-round":
                self._say("last-round", None)
                self._table, self._position = calling_time(self._match, self._table)
                self._step = self._step.but(calls_time=True)
            case "takeback":
                self._say("takeback", proposal.by)
                theirs = self._match.shared_with(proposal.by)
                self._go_back(max(index for index, one in enumerate(self._table.trail) if one.seat in theirs))
            case "draw":
                self._finish(agreed_draw(self._position, self._match.options.seats), "draw")
            case "score":
                outcome = scored_as_it_stands(self._match.game, self._position)
                assert outcome, "checked when it was proposed"
                self._finish(outcome, "score")

    def _finish(self, outcome: Outcome, ends: Literal["draw", "score", "abandoned"]) -> None:
        self._table, self._step = self._table.finished(outcome), self._step.but(ends=ends)

    def _undo(self) -> None:
        _require(
            can_undo(self._match, self._seat),
            msg("You can undo only within your turn, and not past a roll or a reveal."),
        )
        self._say("undo", self._seat)
        self._go_back(len(self._table.trail) - 1)

    def _go_back(self, index: int) -> None:
        table, seq = self._table, self._match.seq + 1
        before = table.trail[index].before
        if before not in self._earlier:
            raise NeedsPosition(before)
        self._position, self._step = self._earlier[before], self._step.but(back_to=before)
        if any(one.ended_turn for one in table.trail[index:]):
            timer = fresh_timer(self._match, self._position, self._now)
            turns = max(0, table.turns - sum(one.ended_turn for one in table.trail[index:]))
            table = table.but(turn_since=seq, turns=turns, moved_at=self._now, timer=timer)
        if table.proposal and table.proposal.what in ABOUT_THE_POSITION:
            self._say("lapse", table.proposal.by, table.proposal.what)
            table = table.but(proposal=None)
        self._table = table.but(trail=table.trail[:index], keys=(seq,) * len(table.keys))

    def _resume(self) -> None:
        """Anyone may, so that a pause can hold nobody hostage."""
        _require(self._table.paused_at, msg("The game is not paused."))
        _require(not self._table.held, msg("The host has paused the game, and will resume it."))
        self._say("resume", self._seat)
        self._table = self._table.resumed(self._now)

    def _return(self) -> None:
        _require(self._seat in self._match.computers, msg("Nobody is standing in for you."))
        self._say("return", self._seat)
        self._table = self._table.changing(self._seat, computer=None, time_outs=0)

    def _claim(self) -> None:
        match = self._match
        absent = sorted(match.prompts.keys() - {*match.shared_with(self._seat), *match.computers})
        _require(absent, msg("The game is not waiting for anyone else."))
        _require(
            not self._table.timer and not self._table.paused_at,
            msg("The clock will deal with it, once it is running."),
        )
        idle = self._now - match.table.moved_at
        if match.options.seats > 2:
            _require(idle >= STAND_IN_AFTER, msg("That is possible once nobody has moved for ten minutes."))
            for seat in absent:
                self._say("stand-in", seat)
                self._table = self._table.changing(seat, computer="easy")
        else:
            _require(idle >= ABANDONED_AFTER, msg("That is possible once nobody has moved for three days."))
            self._say("abandon", self._seat)
            self._finish(Outcome(winners=(), cause="abandoned"), "abandoned")


def _require(condition: object, message: Text) -> None:
    if not condition:
        raise NotNow(message)
