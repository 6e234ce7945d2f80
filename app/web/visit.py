"""Answers for a browser, and the person behind its cookie."""

import hashlib
import re
import secrets
from typing import Annotated, Any

from fastapi import Depends, Request
from markupsafe import escape
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response

from app.demo_days.moderation import new_person
from app.http import cookies
from app.http.addresses import address_of
from app.http.dependencies import Anyone, TheServices, device_label, spend_at_address
from app.http.errors import Refusal
from app.http.rate_limits import NEW_GUESTS, NEW_VISITORS
from app.http.services import Services
from app.languages import READER
from app.people.codes import Guesser, tidy_code
from app.people.limits import Limit
from app.people.names import Name, stand_in_name
from app.people.person import Person
from app.web.render.templating import render
from games.kit.text import Language

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_FORM_ID = re.compile(r"[0-9a-f]{32}")


class Viewer:
    """Whoever a page is drawn for, on a request or on a socket."""

    def __init__(self, connection: HTTPConnection, services: Services, person: Person | None) -> None:
        self.connection, self.services, self.person = connection, services, person
        self.root = services.settings.prefix
        held = services.cookie.value(connection) or ""
        self._promise = held if cookies.is_promise(held) else cookies.new_promise()
        self._had_promise = self._promise == held

    @property
    def language(self) -> Language:
        return READER.get()

    @property
    def address(self) -> str:
        return address_of(self.connection)

    @property
    def name(self) -> Name:
        """For a newcomer, the one that they will have."""
        return self.person.name if self.person else stand_in_name(self._promise)

    def html(self, template: str, /, **context: Any) -> str:
        now, others = self.services.clock(), self.services.languages.other_than(self.language)
        return render(
            template, root=self.root, person=self.person, now=now, other_languages=others, **context
        )


class Visit(Viewer):
    """One request from a browser. A person made during it gets their cookie with the answer."""

    def __init__(self, request: Request, services: Services, person: Person | None) -> None:
        super().__init__(request, services, person)
        self.request = request
        # A guest's is sent again with each page, so that one who keeps coming never expires.
        by_cookie = person and "authorization" not in request.headers
        self._cookie = services.cookie.token(request) if by_cookie else None
        if not person and not self._had_promise:
            self._cookie = self._promise

    @property
    def guesser(self) -> Guesser:
        return Guesser(
            self.services.club.limits, self.person.id if self.person else self._promise, self.address
        )

    @property
    def _at_a_day(self) -> bool:
        return tidy_code(self.request.path_params.get("code", "")) in self.services.demo_days.days

    async def as_person(self, name: str | None = None, *, invited: bool = False) -> Person:
        """Stores a newcomer. A demo day's code, in the path, is an invitation."""
        self.services.club.check_door(self.person, invited=invited or self._at_a_day)
        return await self.past_the_door(name, NEW_VISITORS if self._at_a_day else NEW_GUESTS)

    async def past_the_door(self, name: str | None = None, limit: Limit = NEW_GUESTS) -> Person:
        """As `as_person`, for the holder of a link that passes any door."""
        if self.person is None:
            await spend_at_address(self.request, self.services, limit)
            self.person, self._cookie = await new_person(
                self.services.demo_days,
                name,
                self.language,
                otherwise=self.name,
                token=await self._first_token(),
                label=device_label(self.request),
            )
        return self.person

    def become(self, person: Person, token: str) -> None:
        self.person, self._cookie = person, token

    def become_nobody(self) -> None:
        self.person, self._cookie = None, cookies.new_promise()

    async def _first_token(self) -> str | None:
        """A form that is sent twice before its cookie arrives must not make two guests."""
        if self._had_promise:
            return cookies.token_promised_by(self._promise)
        form_id = await self._form_id()
        return form_id and _digest("guest", form_id)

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
            "own_name": self.name
            if self.services.club.lets_in(self.person, invited=self._at_a_day)
            else None,
            "club": self.services.club,
            "form_id": secrets.token_hex(16),
        }
        return self.with_cookie(HTMLResponse(self.html(template, **context)))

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
        if self._cookie:
            secure = self.request.url.scheme == "https" or (settings.public_base or "").startswith("https:")
            path = settings.prefix or "/"
            response.set_cookie(
                self.services.cookie.name,
                self._cookie,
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


async def _viewer(connection: HTTPConnection, services: TheServices, person: Anyone) -> Viewer:
    return Viewer(connection, services, person)


ThisVisit = Annotated[Visit, Depends(_visit)]
ThisViewer = Annotated[Viewer, Depends(_viewer)]


def refusal_page(request: Request, refusal: Refusal, *, at_the_door: bool) -> Response:
    if "hx-request" in request.headers:
        gone = refusal.status == 404 or (at_the_door and "code" in request.path_params)
        if request.method == "GET" and gone:  # what the page was following has been erased
            return Response(status_code=refusal.status, headers={"HX-Refresh": "true"})
        sentence = READER.get()(refusal.message)
        sentence = sentence[:1].upper() + sentence[1:]
        return HTMLResponse(escape(sentence), refusal.status)
    root = request.scope["root_path"].removesuffix("/static")
    services: Services = request.app.state.services
    context = {"root": root, "person": None, "own_name": None, "club": services.club}
    context["other_languages"] = services.languages.other_than(READER.get())
    page = render("club/door/page.html" if at_the_door else "refused.html", refusal=refusal, **context)
    return HTMLResponse(page, refusal.status)
