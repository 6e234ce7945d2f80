"""A match as the frames of its broadcast, which are the same for everybody."""

from typing import Any, NamedTuple

from app.matches.match import Entry, Match
from app.matches.narration import line_for, public_events, versus
from app.web.render.parts import Parts, assembled
from app.web.render.table.board_parts import board_parts
from app.web.render.table.frames import PageFrame
from app.web.render.table.play_by_play import lines
from app.web.render.table.table_view import TableView
from app.web.render.templating import macro
from app.web.render.text import as_words
from games.kit.text import Language, Text, msg, plural, sentences

PARTS = "broadcast/parts.html"


class BroadcastRenderer(NamedTuple):
    language: Language

    def __call__(self, match: Match, seat: int | None) -> PageFrame:
        view = TableView(match, None)
        frame = PageFrame(match, view, _parts(view))
        frame.fields |= _commentary(view) | {
            "big": [entry.seq for entry in match.recent if is_big(match, entry)]
        }
        frame.fields["names"] = as_words(versus(view.names))
        return frame


def past_frame(match: Match) -> dict[str, Any]:
    view = TableView(match, None, past=True)
    frame = {"seq": match.seq, "parts": assembled(_parts(view)), "lines": lines(view, match.recent[-1:])}
    return frame | _commentary(view)


def is_big(match: Match, entry: Entry) -> bool:
    return any(line_for(match, event).weight == "big" for event in public_events(entry))


def _parts(view: TableView) -> Parts:
    return board_parts(view) | {name: macro(PARTS, name)(view) for name in ("players", "state")}


def _commentary(view: TableView) -> dict[str, str]:
    """A remark on the latest step stands for a while, and then gives way to what is at stake."""
    match, events = view.match, public_events(view.match.recent[-1])
    in_play = view.scene and events and not view.outcome and not match.setting_up
    highlight = match.game.highlight(view.position, events, view.names) if in_play else None
    return {
        "remark": as_words(match.worded(highlight.why)) if highlight else "",
        "stakes": as_words(_stakes(view)),
    }


def _stakes(view: TableView) -> Text:
    if view.outcome:
        return view.why_it_ended
    if not view.scene:
        return msg("The game begins when every seat is taken.")
    if view.paused:
        return msg("The game is paused.")
    if view.match.setting_up:
        return msg("The players are setting up.")
    leader, (this_round, rounds) = view.leader, view.progress or (0, 0)
    if not rounds:
        return msg("{who} would win if the game stopped now.", who=leader.name) if leader else view.goal
    if this_round >= rounds:
        if leader:
            return msg("It is the last round, and {who} wins unless something changes.", who=leader.name)
        return msg("It is the last round, and nobody is ahead.")
    if not leader:
        return sentences(msg("Nobody is ahead."), view.goal)
    return plural(
        "{who} is ahead, with {count} round left after this one.",
        "{who} is ahead, with {count} rounds left after this one.",
        rounds - this_round,
        who=leader.name,
    )
