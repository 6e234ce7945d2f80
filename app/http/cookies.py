"""The cookie that holds a guest's token.

Until a browser does something, it holds only a promise of one: a random value that is stored nowhere, from
which its token and its made-up name follow.
"""

import secrets

from starlette.requests import HTTPConnection

from app.people.person import hashed
from app.store.database import Database
from app.store.queries import notes

PREFIX = "trestle"
_NEWCOMER = "new."  # no token has a dot


class DeviceCookie:
    """Named for its database, since browsers give every server on one host name the same cookies."""

    name: str

    async def load(self, database: Database) -> None:
        self.name = await notes.first(database, "cookie_name", f"{PREFIX}-{secrets.token_hex(4)}")

    def value(self, connection: HTTPConnection) -> str | None:
        """Browsers that came under format 1 hold theirs under the bare prefix, until their next page."""
        return connection.cookies.get(self.name) or connection.cookies.get(PREFIX)

    def token(self, connection: HTTPConnection) -> str | None:
        value = self.value(connection)
        return token_promised_by(value) if value and is_promise(value) else value


def new_promise() -> str:
    return _NEWCOMER + secrets.token_urlsafe(32)


def is_promise(value: str) -> bool:
    return value.startswith(_NEWCOMER)


def token_promised_by(promise: str) -> str:
    return hashed(f"token {promise}")
