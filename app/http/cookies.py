"""The cookie that holds a guest's token."""

import secrets

from starlette.requests import HTTPConnection

from app.store.database import Database
from app.store.queries import notes

PREFIX = "trestle"


class DeviceCookie:
    """Named for its database, since browsers give every server on one host name the same cookies."""

    name: str

    async def load(self, database: Database) -> None:
        self.name = await notes.first(database, "cookie_name", f"{PREFIX}-{secrets.token_hex(4)}")

    def token(self, connection: HTTPConnection) -> str | None:
        """Browsers that came under format 1 hold theirs under the bare prefix, until their next page."""
        return connection.cookies.get(self.name) or connection.cookies.get(PREFIX)
