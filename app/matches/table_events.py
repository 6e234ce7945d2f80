"""What the table itself adds to the play-by-play. `narration` puts it into words."""

from typing import Literal

from app.matches.table_state import Proposed
from games.kit.events import Event

Happened = Literal[
    "hint", "time-out", "set-up-time-out", "forfeit", "stand-in", "return", "undo", "takeback", "propose",
    "agree", "decline", "withdraw", "lapse", "resume", "abandon", "last-round", "pause", "restart",
    "way-back",
]  # fmt: skip


class TableEvent(Event):
    kind: Literal["table"] = "table"
    what: Happened
    proposed: Proposed | None = None
