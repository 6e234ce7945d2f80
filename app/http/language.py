"""Chooses the reader's language, unit of length and time zone for each request and socket."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from app.languages import READER, READER_ZONE, Languages, usual_unit
from games.kit.text import Language, Unit

_zones = cache(available_timezones)
_UNITS: dict[str | None, Unit] = {"cm": "cm", "in": "in"}


class LanguageMiddleware:
    def __init__(self, app: ASGIApp, languages: Languages) -> None:
        self._app, self._languages = app, languages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        token = READER.set(self._language_for(connection))
        zone = connection.cookies.get("zone")  # from static/js/site.js
        zone_token = READER_ZONE.set(ZoneInfo(zone) if zone and zone in _zones() else None)
        try:
            return await self._app(scope, receive, send)
        finally:
            READER.reset(token)
            READER_ZONE.reset(zone_token)

    def _language_for(self, connection: HTTPConnection) -> Language:
        query, headers, cookies = connection.query_params, connection.headers, connection.cookies
        wanted = [
            *query.getlist("lang"),
            headers.get("page-language", ""),  # a page keeps its own, whatever is chosen in another tab
            cookies.get("lang", ""),
            *accepted_languages(headers.get("accept-language", "")),
            *query.getlist("from"),  # whoever shared the link; a chat app that previews it names none
        ]
        language = self._languages.first_of(wanted)
        language = language.measuring_in(_UNITS.get(cookies.get("unit")) or _UNITS.get(usual_unit(language)))
        return language.beside(self._languages.first_of([query["also"]])) if "also" in query else language


def accepted_languages(header: str) -> list[str]:
    """The tags in an Accept-Language header, most wanted first."""
    weights: dict[str, float] = {}
    for entry in header.replace(" ", "").split(","):
        tag, _, weight = entry.partition(";q=")
        try:
            weights[tag] = float(weight or 1)
        except ValueError:
            continue
    return sorted((tag for tag in weights if weights[tag] > 0), key=lambda tag: -weights[tag])
