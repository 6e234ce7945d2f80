"""Putting the server together."""

import asyncio
import gc
import mimetypes
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from app.api import demo_days, matches, monitoring, people
from app.bots.players import Computers
from app.chat.remarks import Chat
from app.demo_days.due_work import run
from app.demo_days.registry import Club
from app.http.cookies import GuestCookie
from app.http.dependencies import Server
from app.http.errors import refusal_response
from app.http.middleware import LARGEST_MESSAGE, TOO_LARGE, Doorway
from app.http.rate_limits import Pace
from app.live import metrics, worker_sync
from app.live.rooms import Rooms
from app.matches.alerts import Alerts
from app.matches.clocks.due_work import sweep
from app.matches.clocks.timers import Timers
from app.matches.storage.service import Tables
from app.matches.tv import Channel
from app.paths import STATIC
from app.people.codes import Guesses
from app.refusals import REFUSALS, Refused, as_refusal
from app.settings import Settings
from app.store.database import Database
from app.web.routes import installing, lobby, seats, table
from app.web.visit import refusal_page

PAGES = [module.router for module in (lobby, lists, table, seats, finished, installing, demo_day_console, demo_day)]
# Python takes these from Windows' registry, where other programs leave wrong ones that browsers then refuse.
STATIC_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def create_app(settings: Settings, lan_urls: Sequence[str] = ()) -> FastAPI:
    """The database must have been migrated."""
    database = Database(settings.database_url, settings.data_dir)
    tables, rooms = Tables(database, settings.computer_pace), Rooms()
    computers, timers = Computers(tables), Timers(tables)
    chat, alerts = Chat(database, tables.wire), Alerts(database, settings.push_contact)
    club = Club(tables, whole_server=settings.lan)
    cookie = GuestCookie()
    tables.listeners += [rooms.announce, timers.notice]
    tables.own_listeners += [computers.notice, alerts.notice]
    tables.commit_listeners.append(metrics.count_commit)
    rooms.guarding = club.guarding
    chat.listeners.append(rooms.relay)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await cookie.load(database)
        await timers.give_back_downtime()
        await club.load()
        await database.scrub()  # the last server may have stopped before it could
        server = app.state.server
        work = (
            sweep(tables, timers),
            run(club),
            worker_sync.follow(server),
            worker_sync.tell_presence(server),
            worker_sync.tell_figures(server),
        )
        chores = list(map(asyncio.create_task, work))
        # What has been loaded stays, and frames make much short-lived garbage, so collect seldom.
        gc.freeze()
        gc.set_threshold(20_000)
        yield
        computers.stop()
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores)
        await database.close()

    app = FastAPI(
        title="Trestle",
        version=version("trestle"),
        description="Get a token from `POST /api/v1/guests`, then press Authorize.",
        lifespan=lifespan,
        openapi_url="/openapi.json",
        docs_url=None,  # FastAPI's own pages load their scripts from the internet
        redoc_url=None,
    )
    app.state.server = Server(
        settings,
        lan_urls,
        tables,
        rooms,
        computers,
        Guesses(),
        Pace(),
        chat,
        alerts,
        Channel(tables),
        club,
        cookie,
    )
    for router in (people.router, matches.router, demo_days.router):
        app.include_router(router, prefix="/api/v1", dependencies=[Depends(_DocumentedBearer())])
    for router in PAGES:
        app.include_router(router, include_in_schema=False)
    app.include_router(monitoring.router)
    for extension, media_type in STATIC_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app.mount("/static", StaticFiles(directory=STATIC))
    for kind in (*REFUSALS, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_MESSAGE)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Doorway, settings=settings)
    return app


class _DocumentedBearer(HTTPBearer):
    """Gives the API's page its Authorize button. `callers` reads the token, for sockets too."""

    def __init__(self) -> None:
        super().__init__(scheme_name="Guest token")

    async def __call__(self) -> None:  # type: ignore[override]
        return None


async def _refuse(request: Request, error: Exception) -> Response:
    match error:
        case RequestValidationError():
            first = error.errors()[0]
            field = (
                "body" if first["type"] == "json_invalid" else ".".join(map(str, first["loc"][1:])) or "body"
            )
            refusal = Refused(422, f"{field}: {first['msg']}")
        case HTTPException(status_code=413):
            refusal = Refused(413, TOO_LARGE)
        case HTTPException(__cause__=RecursionError()):
            refusal = Refused(422, "body: JSON may be nested at most 200 levels deep")
        case HTTPException():
            refusal = Refused(
                error.status_code,
                "There is nothing at this address." if error.status_code == 404 else error.detail,
            )
        case _:
            refusal = as_refusal(error)
    wants_html = "hx-request" in request.headers or "text/html" in request.headers.get("accept", "")
    for_a_person = wants_html and "/api/v1/" not in request.scope["path"]
    return refusal_page(request, refusal) if for_a_person else refusal_response(refusal)
