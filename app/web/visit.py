"""Answers for a browser, and the person behind its cookie."""

import hashlib
import re
import secrets
from typing import Annotated, Any

from fastapi import Depends, Request
from markupsafe import escape
from starlette.responses import HTMLResponse, RedirectResponse, Response

from app.demo_days.moderation import new_person
from app.http.dependencies import Anyone, TheServices, address_of
from app.http.errors import Refusal
from app.http.services import Services
from app.languages import READER
from app.people.person import Person
from app.web.render.templating import render
from games.kit.text import Language

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_FORM_ID = re.compile(r"[0-9a-f]{32}")


class Visit:
    """One request from a browser. A person made during it gets their cookie with the answer."""

    def __init__(self, request: Request, services: Services, person: Person | None) -> None:
        self.request, self.services, self.person = request, services, person
        # Sent again with each page, so that a guest who keeps coming never expires.
        self._token = services.cookie.token(request) if person else None

    @property
    def language(self) -> Language:
        return READER.get()

    @property
    def address(self) -> str:
        return address_of(self.request)

    async def as_person(self, name: str | None = None) -> Person:
        if self.person is None:
            # A form that is sent twice before its cookie arrives must not make two guests.
            form_id = await self._form_id()
            token = form_id and _digest("guest", form_id)
            self.person, self._token = await new_person(
                self.services.demo_days, name, self.language, token=token
            )
        return self.person

    async def new_table_id(self) -> str | None:
        """The same each time that one form is sent with the same choices, so that it opens one table."""
        if not await self._form_id():
            return None
        person, form = await self.as_person(), await self.request.form()
        return _digest("table", person.id, self.request.url.path, repr(form.multi_items()))[:16]

    async def _form_id(self) -> str | None:
        """Random, and known only to the page that holds the form."""
        given = str((await self.request.form()).get("form_id", ""))
        return given if _FORM_ID.fullmatch(given) else None

    def page(self, template: str, **context: Any) -> Response:
        context |= {
            "root": self.services.settings.prefix,
            "person": self.person,
            "form_id": secrets.token_hex(16),
            "now": self.services.clock(),
        }
        return self.with_cookie(HTMLResponse(render(template, **context)))

    def go_to(self, path: str) -> Response:
        url = self.services.settings.prefix + path
        by_htmx = "hx-request" in self.request.headers
        return self.with_cookie(
            Response(headers={"HX-Redirect": url}) if by_htmx else RedirectResponse(url, 303)
        )

    def refresh(self) -> Response:
        by_htmx = "hx-request" in self.request.headers
        return self.with_cookie(Response(headers={"HX-Refresh": "true"})) if by_htmx else self.go_to("/")

    def with_cookie(self, response: Response) -> Response:
        settings = self.services.settings
        if self._token:
            secure = self.request.url.scheme == "https" or (settings.public_base or "").startswith("https:")
            path = settings.prefix or "/"
            response.set_cookie(
                self.services.cookie.name,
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


async def _visit(request: Request, services: TheServices, person: Anyone) -> Visit:
    return Visit(request, services, person)


ThisVisit = Annotated[Visit, Depends(_visit)]


def refusal_page(request: Request, refusal: Refusal) -> Response:
    if "hx-request" in request.headers:
        if request.method == "GET" and refusal.status == 404:  # what the page was following has been erased
            return Response(status_code=404, headers={"HX-Refresh": "true"})
        sentence = READER.get()(refusal.message)
        sentence = sentence[:1].upper() + sentence[1:]
        return HTMLResponse(escape(sentence), refusal.status)
    root = request.scope["root_path"].removesuffix("/static")
    return HTMLResponse(render("refused.html", root=root, person=None, refusal=refusal), refusal.status)
