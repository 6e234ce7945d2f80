"""The table's own lines in the play-by-play."""

from app.matches.match import Match
from games.kit.events import Event, Telling
from games.kit.play import tell

WISHES = {
    "pause": "to pause",
    "draw": "for a draw",
    "score": "to stop and score",
    "last-round": "to make this round the last",
    "takeback": "to take a move back",
}
_SENTENCES = {
    "hint": "asked for a hint.",
    "time-out": "ran out of time.",
    "forfeit": "ran out of time too often.",
    "stand-in": "is away, so the computer is standing in.",
    "return": "is back.",
    "undo": "undid an action.",
    "takeback": "took a move back.",
    "propose": "asked {wish}.",
    "agree": "agreed.",
    "decline": "said no.",
    "withdraw": "thought better of it.",
    "lapse": "had asked {wish}, but play went on.",
    "set-up-time-out": "ran out of time, and was given a ready-made set-up.",
    "resume": "resumed the game.",
    "abandon": "closed the table, since nobody had moved for days.",
    "last-round": "is called. This round is the last.",
    "pause": "is stopped.",
    "restart": "runs again.",
}


def told(match: Match, event: Event) -> Telling:
    if event.kind != "table":
        return tell(match.game, event, match.names)
    wish = WISHES.get(event.facts["wish"])
    return Telling(
        "Time" if event.seat is None else match.names[event.seat],
        _SENTENCES[event.facts["said"]].format(wish=wish),
    )
