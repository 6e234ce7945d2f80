"""What every request passes through: the site's path prefix, the Origin check and the safety headers."""

from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.routing import Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.http import cookies
from app.http.errors import LARGEST_MESSAGE, TOO_LARGE, refusal_response
from app.refusals import Forbidden, TooLarge
from app.settings import Settings
from games.kit.text import msg

STRAIGHT_SEND = "trestle.send"  # in each scope: the server's own `send`
_FOREIGN = msg(
    "This request did not come from one of this server's own pages. Behind a proxy, set --public-url."
)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; frame-src 'self'; base-uri 'none'"
)
FRAMED_ANYWHERE = (
    f"{_POLICY}; form-action 'none'; frame-ancestors *"  # for a page on which nothing can be done
)
SAFETY_HEADERS = {
    "Content-Security-Policy": f"{_POLICY}; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    # Invites are in links. `no-referrer` would also blank the Origin of our own forms.
    "Referrer-Policy": "same-origin",
}


class SiteMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._prefix = app, settings.prefix
        self._public_origin = settings.public_base and settings.public_base.removesuffix(settings.prefix)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if self._prefix and not self._has_prefix(scope):
            scope["path"] = self._prefix + scope["path"]
        scope["root_path"], scope[STRAIGHT_SEND] = self._prefix, send

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in SAFETY_HEADERS.items():
                    headers.setdefault(name, value)
                # Static files are checked again on each use. All else is one guest's, and of the moment.
                headers.setdefault("Cache-Control", "no-cache" if "etag" in headers else "no-store")
                if message["status"] == 307:
                    # The router drops a trailing slash by naming the host that it was asked at. nginx would
                    # take that for an address without the prefix, and add the prefix again.
                    headers["location"] = (
                        urlsplit(headers["location"])._replace(scheme="", netloc="").geturl()
                    )
            await send(message)

        connection, answer = HTTPConnection(scope), self._app
        if not self._from_our_own_page(connection):
            answer = refusal_response(Forbidden(_FOREIGN))
        elif int(connection.headers.get("content-length", 0)) > LARGEST_MESSAGE:
            # The framework's own limit would refuse this too, but without naming the limit.
            answer = refusal_response(TooLarge(TOO_LARGE))
        return await answer(scope, receive, send_safely)

    def _has_prefix(self, scope: Scope) -> bool:
        """A proxy may keep the prefix or strip it, and one such as /games also starts our own paths."""
        if not f"{scope['path']}/".startswith(f"{self._prefix}/"):
            return False
        stripped = {**scope, "path": self._prefix + scope["path"].rstrip("/"), "root_path": self._prefix}
        return all(route.matches(stripped)[0] is Match.NONE for route in scope["app"].routes)

    def _from_our_own_page(self, connection: HTTPConnection) -> bool:
        origin = connection.headers.get("origin")
        if origin is None:
            ours = [value for name, value in connection.cookies.items() if name.startswith(cookies.PREFIX)]
            has_cookie = not all(map(cookies.is_promise, ours))
            return not has_cookie or connection.scope.get("method") in ("GET", "HEAD")
        host = connection.headers.get("host")
        return origin in (self._public_origin, f"http://{host}", f"https://{host}")
