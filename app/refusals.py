"""How the server says no. Each has the HTTP status that goes with it, on a socket too."""

from typing import Any

from app.matches.match import Match
from app.store.database import Unavailable
from games.kit.model import Malformed
from games.kit.refusal import IllegalAction


class Refused(Exception):
    def __init__(self, status: int, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.status, self.message, self.rule = status, message, rule

    def as_json(self) -> dict[str, Any]:
        return {"rule": self.rule, "message": self.message}


class Stale(Refused):
    """Carries the match, so that the answer can show the sender what they missed."""

    def __init__(self, match: Match, seat: int) -> None:
        super().__init__(409, "The table has moved on since you chose that. Have another look.")
        self.match, self.seat = match, seat


class Unreadable(Refused):
    """A stored match no longer fits its game. It is kept, and opens again once the game is put back."""

    def __init__(self) -> None:
        super().__init__(409, "This table is unavailable, because its game has been changed or removed here.")


# Everything that is answered, and not a fault in the server.
REFUSALS = (Refused, IllegalAction, Malformed, Unavailable)


def as_refusal(error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case IllegalAction():
            return Refused(422, error.message, error.rule)
        case Unavailable():
            return Refused(503, "The server cannot reach its database just now. Try again in a moment.")
        case _:
            return Refused(422, str(error))
