"""A match as one viewer may see it, in JSON."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, Field

from app.matches.commands.requests import can_undo
from app.matches.endings import outcome_json
from app.matches.match import Entry, Match, Status
from app.matches.narration import line_for
from app.matches.options import TableOptions
from app.matches.seating.seat_links import seat_token
from app.matches.table_state import Proposal
from games.kit.ai.styles import Level
from games.kit.dice import commitment
from games.kit.text import Language


class Player(BaseModel):
    name: str
    computer: Level | None


class FrameEvent(BaseModel):
    seq: int
    kind: str
    seat: int | None
    rule: str
    rules: tuple[str, ...] = Field(description="Every rule that decided it, starting with `rule`.")
    dice: tuple[int, ...]
    text: str


class Frame(BaseModel):
    id: str
    game: str
    seq: int = Field(description="Goes up by one with each step of the match.")
    status: Status
    seat: int | None = Field(description="The viewer's; null for a spectator.")
    seats: list[int] = Field(description="All that the viewer holds.")
    turn_key: str | None = Field(description="To be sent with the seat's next action.")
    to_act: list[int]
    position: dict[str, Any] | None = Field(
        description="In the game's notation; null until the seats are full."
    )
    outcome: dict[str, Any] | None
    deadline: float | None = Field(description="When a timed turn ends, in seconds since 1970.")
    paused: bool
    proposal: Proposal | None
    can_undo: bool
    players: list[Player | None]
    options: dict[str, Any]
    chosen_position: bool = Field(description="True if the host chose the opening position.")
    commitment: str = Field(description="The SHA-256 of the dice secret.")
    secret: str | None = Field(description="The dice secret, once the match is over.")
    invite: str | None = Field(description="For those with a seat.")
    seat_token: str | None = Field(description="Private: it lets another guest into this seat.")
    code: str | None = Field(description="For those with a seat, until the seats fill.")
    events: list[FrameEvent] = Field(description="Of the steps after `events_after`.")
    events_after: int


def frame_events(
    match: Match, entries: Iterable[Entry], seat: int | None, language: Language
) -> list[FrameEvent]:
    return [
        FrameEvent(
            seq=entry.seq,
            kind=event.kind,
            seat=event.seat,
            rule=event.rule,
            rules=event.rules,
            dice=event.dice,
            text=language(line_for(match, event).text),
        )
        for entry in entries
        for event in entry.events
        if event.seen_by(seat)
    ]


def frame(match: Match, seat: int | None, language: Language) -> Frame:
    view, table, seated = match.view(seat), match.table, seat is not None
    return Frame(
        id=match.id,
        game=match.game.about.id,
        seq=match.seq,
        status=match.status,
        seat=seat,
        seats=match.shared_with(seat),
        turn_key=None if seat is None else match.turn_key(seat),
        to_act=sorted(match.prompts),
        position=None if view is None else view.as_json(),
        outcome=outcome_json(match, language),
        deadline=table.timer.deadline if table.timer else None,
        paused=table.paused_at is not None,
        proposal=table.proposal,
        can_undo=seat is not None and can_undo(match, seat),
        players=[
            Player(name=language(sitter.name.shown), computer=sitter.computer) if sitter else None
            for sitter in table.sitters
        ],
        options=match.options.game_options
        | match.options.model_dump(include=set(TableOptions.model_fields))
        | {"hints": match.allows_hints},
        chosen_position=match.options.position is not None,
        commitment=commitment(match.secret),
        secret=match.secret if match.status == "over" else None,
        invite=match.invite if seated else None,
        seat_token=None if seat is None or table.outcome else seat_token(match, seat),
        code=table.code if seated else None,
        events=frame_events(match, match.recent, seat, language),
        events_after=match.recent[0].seq - 1,
    )
