"""Chooses the reader's language, unit of length and time zone for each request and socket."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from app.languages import READER, READER_ZONE, Languages
from games.kit.text import Unit

_zones = cache(available_timezones)
_UNITS: dict[str | None, Unit] = {"cm": "cm", "in": "in"}


class LanguageMiddleware:
    def __init__(self, app: ASGIApp, languages: Languages) -> None:
        self._app, self._languages = app, languages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        wanted = connection.query_params.getlist("lang")
        wanted += accepted_languages(connection.headers.get("accept-language", ""))
        token = READER.set(
            self._languages.first_of(wanted).measuring_in(_UNITS.get(connection.cookies.get("unit")))
        )
        zone = connection.cookies.get("zone")  # from static/js/site.js
        zone_token = READER_ZONE.set(ZoneInfo(zone) if zone and zone in _zones() else None)
        try:
            return await self._app(scope, receive, send)
        finally:
            READER.reset(token)
            READER_ZONE.reset(zone_token)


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
