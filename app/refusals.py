"""The ways in which the server says no. `app.http.errors` gives each its status."""

from app.store.database import Unavailable
from games.kit.model import Malformed
from games.kit.refusal import IllegalAction
from games.kit.text import Text


class Refused(Exception):
    def __init__(self, message: Text, rule: str | None = None) -> None:
        super().__init__(message)
        self.message, self.rule = message, rule


class Unidentified(Refused):
    """The caller is nobody that the server knows."""


class Forbidden(Refused):
    """It is not the caller's to do."""


class NotFound(Refused):
    pass


class NotNow(Refused):
    """It does not fit how things stand."""


class Invalid(Refused):
    pass


class TooLarge(Refused):
    pass


class TooMany(Refused):
    pass


# Everything that is answered, and not a fault in the server.
REFUSALS = (Refused, IllegalAction, Malformed, Unavailable)
