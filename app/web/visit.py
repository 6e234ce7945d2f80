"""Answers for a browser, and the guest behind its cookie."""

import hashlib
import ipaddress
import re
import secrets
from contextlib import suppress
from typing import Annotated, Any

from fastapi import Depends, Request
from markupsafe import escape
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response

from app.http.dependencies import Anyone, Server, TheServer, address_of
from app.moderation import new_guest
from app.people.person import Guest
from app.refusals import Refused
from app.web.render.templating import render

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_FORM_ID = re.compile(r"[0-9a-f]{32}")


class Visit:
    """One request from a browser. A guest made during it gets their cookie with the answer."""

    def __init__(self, request: Request, server: Server, guest: Guest | None) -> None:
        self.request, self.server, self.guest = request, server, guest
        # Sent again with each page, so that a guest who keeps coming never expires.
        self._token = server.cookie.token(request) if guest else None

    @property
    def address(self) -> str:
        return address_of(self.request)

    async def as_guest(self, name: str | None = None) -> Guest:
        if self.guest is None:
            # A form that is sent twice before its cookie arrives must not make two guests.
            form_id = await self._form_id()
            token = form_id and _digest("guest", form_id)
            self.guest, self._token = await new_guest(self.server, name, token=token)
        return self.guest

    async def new_table_id(self) -> str | None:
        """The same each time that one form is sent with the same choices, so that it opens one table."""
        if not await self._form_id():
            return None
        guest, form = await self.as_guest(), await self.request.form()
        return _digest("table", guest.id, self.request.url.path, repr(form.multi_items()))[:16]

    async def _form_id(self) -> str | None:
        """Random, and known only to the page that holds the form."""
        given = str((await self.request.form()).get("form_id", ""))
        return given if _FORM_ID.fullmatch(given) else None

    def page(self, template: str, **context: Any) -> Response:
        context |= {
            "root": self.server.settings.prefix,
            "guest": self.guest,
            "form_id": secrets.token_hex(16),
        }
        return self.with_cookie(HTMLResponse(render(template, **context)))

    def go_to(self, path: str) -> Response:
        url = self.server.settings.prefix + path
        by_htmx = "hx-request" in self.request.headers
        return self.with_cookie(
            Response(headers={"HX-Redirect": url}) if by_htmx else RedirectResponse(url, 303)
        )

    def refresh(self) -> Response:
        by_htmx = "hx-request" in self.request.headers
        return self.with_cookie(Response(headers={"HX-Refresh": "true"})) if by_htmx else self.go_to("/")

    def with_cookie(self, response: Response) -> Response:
        settings = self.server.settings
        if self._token:
            secure = self.request.url.scheme == "https" or (settings.public_base or "").startswith("https:")
            path = settings.prefix or "/"
            response.set_cookie(
                self.server.cookie.name,
                self._token,
                COOKIE_SECONDS,
                path=path,
                secure=secure,
                httponly=True,
                samesite="lax",
            )
        return response


def _digest(*parts: str) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


async def _visit(request: Request, server: TheServer, guest: Anyone) -> Visit:
    return Visit(request, server, guest)


ThisVisit = Annotated[Visit, Depends(_visit)]


def refusal_page(request: Request, refusal: Refused) -> Response:
    if "hx-request" in request.headers:
        if request.method == "GET" and refusal.status == 404:  # what the page was following has been erased
            return Response(status_code=404, headers={"HX-Refresh": "true"})
        sentence = refusal.message[:1].upper() + refusal.message[1:]
        return HTMLResponse(escape(sentence), refusal.status)
    root = request.scope["root_path"].removesuffix("/static")
    return HTMLResponse(render("refused.html", root=root, guest=None, refusal=refusal), refusal.status)


def shared_base(connection: HTTPConnection, server: Server) -> str:
    """Where links for other people start. An address that only this computer knows is the last resort."""
    if server.settings.public_base:
        return server.settings.public_base
    if server.lan_urls and is_local(connection.url.hostname):
        return server.lan_urls[0]
    return f"{'https' if connection.url.is_secure else 'http'}://{connection.url.netloc}"


def is_local(host: str | None) -> bool:
    with suppress(ValueError):
        address = ipaddress.ip_address(host or "")
        return address.is_loopback or address.is_unspecified
    return host == "localhost"
