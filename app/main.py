"""Putting the server together."""

import gc
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from app.api import challenges as challenges_api
from app.api import demo_days, histories, matches, members, monitoring, people
from app.api import leagues as leagues_api
from app.api import reports as reports_api
from app.club.club import DoorShut
from app.http.errors import LARGEST_MESSAGE, refusal_for, refusal_response
from app.http.language import LanguageMiddleware
from app.http.middleware import SiteMiddleware
from app.http.services import Services
from app.paths import STATIC
from app.reach import Reach
from app.refusals import REFUSALS
from app.settings import Settings
from app.sources import Sources
from app.web.routes import broadcast, finished, installing, lists, lobby, reports, seats, table
from app.web.routes.club import challenges, door, history, home, leagues, me, owner
from app.web.routes.demo_day import calls, console, hall, wall
from app.web.routes.workshop import editor, scenarios
from app.web.visit import refusal_page

API = [
    module.router
    for module in (people, members, histories, matches, reports_api, challenges_api, leagues_api, demo_days)
]
PAGES = [
    *(module.router for module in (lobby, lists, table, seats, finished, reports, broadcast, installing)),
    *(module.router for module in (door, me, owner, home, history, challenges, leagues)),
    *(module.router for module in (console, hall, calls, wall)),
    *(module.router for module in (scenarios, editor)),
]
# Python takes these from Windows' registry, where other programs leave wrong ones that browsers then refuse.
STATIC_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def create_app(settings: Settings, reach: Reach, sources: Sources) -> FastAPI:
    services = Services(settings, reach, sources)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with services.running():
            # What has been loaded stays, and frames make much short-lived garbage, so collect seldom.
            gc.freeze()
            gc.set_threshold(20_000)
            yield

    app = FastAPI(
        title="Trestle",
        version=version("trestle"),
        description="Get a token from `POST /api/v1/guests`, then press Authorize.",
        lifespan=lifespan,
        openapi_url="/openapi.json",
        docs_url=None,  # FastAPI's own pages load their scripts from the internet
        redoc_url=None,
    )
    app.state.services = services
    for router in API:
        app.include_router(router, prefix="/api/v1", dependencies=[Depends(_DocumentedBearer())])
    for router in PAGES:
        app.include_router(router, include_in_schema=False)
    app.include_router(monitoring.router)
    for extension, media_type in STATIC_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app.mount("/static", StaticFiles(directory=STATIC))
    for kind in (*REFUSALS, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_exception_handler(ClientDisconnect, _nobody_to_answer)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_MESSAGE)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(SiteMiddleware, settings=settings)
    app.add_middleware(
        LanguageMiddleware, languages=services.languages
    )  # outermost, for the others' refusals
    return app


class _DocumentedBearer(HTTPBearer):
    """Gives the API's page its Authorize button. `dependencies` reads the token, for sockets too."""

    def __init__(self) -> None:
        super().__init__(scheme_name="Guest token")

    async def __call__(self) -> None:  # type: ignore[override]
        return None


async def _nobody_to_answer(_request: Request, _error: Exception) -> Response:
    """A browser that leaves halfway through sending a form is no fault of the server's."""
    return Response(status_code=400)


async def _refuse(request: Request, error: Exception) -> Response:
    wants_html = "hx-request" in request.headers or "text/html" in request.headers.get("accept", "")
    for_a_person = wants_html and "/api/v1/" not in request.scope["path"]
    if not for_a_person:
        return refusal_response(error)
    return refusal_page(request, refusal_for(error), at_the_door=isinstance(error, DoorShut))
