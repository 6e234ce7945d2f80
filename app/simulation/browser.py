"""As much of a browser as a server can tell: its cookie, its forms, and the sockets that its pages open."""

import asyncio
import html
import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any, NamedTuple

import httpx
from websockets.asyncio.client import ClientConnection, connect

TABLE_PING, LIST_PING = 2.5, 8  # seconds of silence, as in static/js/net/


class Page(NamedTuple):
    path: str
    html: str

    @property
    def live(self) -> str | None:
        """The path of the socket by which it is kept up to date."""
        found = re.search(r'<body[^>]* data-live="([^"]+)"', self.html)
        return html.unescape(found[1]) if found else None

    @property
    def is_table(self) -> bool:
        return self.path.startswith("/tables/")


def network(url: str, patience: float, connections: int = 20) -> httpx.AsyncClient:
    """For many browsers to share. It keeps no cookies of its own."""
    return httpx.AsyncClient(
        base_url=url,
        cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
        trust_env=False,
        timeout=patience,
        # The server closes an idle connection after 5 s, and a request sent at that moment would be lost.
        limits=httpx.Limits(max_connections=connections, keepalive_expiry=2),
    )


class Socket:
    def __init__(self, connection: ClientConnection, ping_after: float) -> None:
        self._connection, self._ping_after = connection, ping_after

    async def hear(self) -> dict[str, Any]:
        while True:
            try:
                async with asyncio.timeout(self._ping_after):
                    message: dict[str, Any] = json.loads(await self._connection.recv())
            except TimeoutError:
                await self.say({"type": "ping"})
            else:
                if message["type"] != "pong":
                    return message

    async def say(self, message: object) -> None:
        await self._connection.send(json.dumps(message))

    async def stay(self) -> None:
        """Runs until cancelled."""
        while True:
            await self.hear()


class Browser:
    def __init__(self, http: httpx.AsyncClient) -> None:
        self._http, self.headers = http, {"Origin": str(http.base_url).rstrip("/")}

    async def ask(self, method: str, path: str, **options: Any) -> httpx.Response:
        answer = await self._http.request(method, path, headers=self.headers, **options)
        if cookie := answer.headers.get("set-cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        return answer if answer.is_redirect else answer.raise_for_status()

    async def open(self, path: str) -> Page:
        answer = await self.ask("GET", path)
        return await self.open(answer.headers["location"]) if answer.is_redirect else Page(path, answer.text)

    async def submit(self, path: str, **fields: object) -> Page:
        return await self.open((await self.ask("POST", path, data=fields)).headers["location"])

    @asynccontextmanager
    async def socket(self, path: str | None, ping_after: float = LIST_PING) -> AsyncIterator[Socket]:
        address = f"{self.headers['Origin']}{path}".replace("http", "ws", 1)
        async with connect(
            address,
            additional_headers=self.headers,
            proxy=None,
            max_size=None,
            ping_interval=None,
            open_timeout=self._http.timeout.connect,
        ) as connection:
            yield Socket(connection, ping_after)
