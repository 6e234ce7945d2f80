"""A match's events in words: the table's own here, and the rest by its game."""

from collections.abc import Sequence

from app.matches.match import Entry, Match
from app.matches.stored_text import named
from app.matches.table_events import TableEvent
from games.kit.events import Event, Narration
from games.kit.play import narrate
from games.kit.text import Text, msg, with_commas

_LINES = {
    "hint": msg("{who} asked for a hint."),
    "time-out": msg("{who} ran out of time."),
    "set-up-time-out": msg("{who} ran out of time, and was given a ready-made set-up."),
    "forfeit": msg("{who} ran out of time too often."),
    "stand-in": msg("{who} is away, so the computer is standing in."),
    "return": msg("{who} is back."),
    "way-back": msg("{who} came back on another device, by a link from the club's owner."),
    "undo": msg("{who} undid an action."),
    "takeback": msg("{who} took a move back."),
    "agree": msg("{who} agreed."),
    "decline": msg("{who} said no."),
    "withdraw": msg("{who} thought better of it."),
    "resume": msg("{who} resumed the game."),
    "abandon": msg("{who} closed the table, since nobody had moved for days."),
    "last-round": msg("Time is called. This round is the last."),
    "pause": msg("Time is stopped."),
    "restart": msg("Time runs again."),
}
PROPOSED = {
    "pause": msg("{who} asked to pause."),
    "draw": msg("{who} asked for a draw."),
    "score": msg("{who} asked to stop and score."),
    "last-round": msg("{who} asked to make this round the last."),
    "takeback": msg("{who} asked to take a move back."),
}
_LAPSED = {
    "pause": msg("{who} had asked to pause, but play went on."),
    "draw": msg("{who} had asked for a draw, but play went on."),
    "score": msg("{who} had asked to stop and score, but play went on."),
    "last-round": msg("{who} had asked to make this round the last, but play went on."),
    "takeback": msg("{who} had asked to take a move back, but play went on."),
}


def line_for(match: Match, event: Event) -> Narration:
    if not isinstance(event, TableEvent):
        return match.worded(narrate(match.game, event, match.names))
    if event.proposed and event.what == "propose":
        line = PROPOSED[event.proposed]
    elif event.proposed and event.what == "lapse":
        line = _LAPSED[event.proposed]
    else:
        line = _LINES[event.what]
    return Narration(line if event.seat is None else line.given(who=match.names[event.seat]))


def versus(names: Sequence[Text]) -> Text:
    if len(names) == 2:
        return msg("{one} v {other}", one=names[0], other=names[1])
    return with_commas(names)


def told(match: Match, stored: Text) -> Text:
    """With the names that its players and their figures now have."""
    return match.worded(named(stored, match.names))


def public_events(entry: Entry) -> list[Event]:
    """The game's own, as spectators see them."""
    return [event for event in entry.events if event.seen_by(None) and not isinstance(event, TableEvent)]
