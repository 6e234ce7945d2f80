"""Starting up: take the port, migrate the database, say where we are, and serve."""

import asyncio
import errno
import ipaddress
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

import uvicorn
from filelock import FileLock, Timeout

from app.club.club import Club
from app.club.owning import owners
from app.demo_days.registry import DemoDays
from app.http.errors import LARGEST_MESSAGE
from app.matches.storage.matches import Matches
from app.matches.storage.repository import MatchRepository
from app.open_files import allow_many_sockets
from app.people.links import make_link
from app.reach import Reach
from app.serving import workers
from app.serving.addresses import addresses_for_others, url_of
from app.serving.banner import Stored, show_banner, show_new_address
from app.serving.owner_link import note_address
from app.serving.tunnel import NoTunnel, find_cloudflared, tunnel_to
from app.settings import Settings
from app.sources import Sources
from app.store.database import FILE_NAME, Database, Unavailable
from app.store.pubsub import PubSub

JSON_LOGS = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {
            "()": "pythonjsonlogger.json.JsonFormatter",
            "format": "%(levelname)s %(name)s %(process)d %(message)s",
            "timestamp": True,
        }
    },
    "handlers": {"errors": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["errors"], "level": "WARNING"},  # below this, sockets' addresses are logged
}


class CannotStart(Exception):
    """Its message is one line for the operator."""


def serve(settings: Settings, host: str, port: int, sources: Sources) -> None:
    if settings.workers > 1 and not settings.database_url:
        raise CannotStart("SQLite serves one worker. For more, set TRESTLE_DATABASE_URL to a PostgreSQL.")
    if settings.share and settings.public_url:
        raise CannotStart("--share makes its own public address, so it cannot go with --public-url.")
    try:
        cloudflared = find_cloudflared() if settings.share else None
        with _listen(host, port) as listener, _only_server(settings), ExitStack() as running:
            address, port = listener.getsockname()[:2]
            listening = ipaddress.ip_address(address)
            own_host = "127.0.0.1" if listening.is_unspecified else address
            own_url = url_of(own_host, port)
            lan_urls = tuple(url_of(lan, port) for lan in addresses_for_others(settings, address))
            reach = Reach(not listening.is_loopback, lan_urls)
            stored = asyncio.run(_prepare(settings, sources, reach, with_links=sys.stdout.isatty()))
            if cloudflared:
                # uvicorn raises the signal again once it has stopped, which would skip closing the tunnel.
                signal.signal(signal.SIGTERM, lambda *_: sys.exit())
                tunnel = tunnel_to(cloudflared, own_url, partial(_note_move, settings))
                reach = reach._replace(tunnel_file=running.enter_context(tunnel))
            asyncio.run(note_address(settings, reach.tunnel_url or next(iter(lan_urls), own_url)))
            show_banner(settings, reach, own_url, stored)
            _run(settings, reach, sources, listener, proxy=own_host if cloudflared else None)
    except NoTunnel as error:
        raise CannotStart(str(error)) from None


def _note_move(settings: Settings, url: str) -> None:
    show_new_address(url)
    asyncio.run(note_address(settings, url))


def _run(
    settings: Settings, reach: Reach, sources: Sources, listener: socket.socket, proxy: str | None
) -> None:
    allow_many_sockets()
    config = uvicorn.Config(
        partial(workers.load_app, settings, reach, sources),
        factory=True,
        workers=settings.workers,
        timeout_worker_healthcheck=workers.PATIENCE_SECONDS,
        loop="app.serving.workers:windows_loop"
        if sys.platform == "win32" and settings.workers == 1
        else "auto",
        log_config=JSON_LOGS,
        access_log=False,  # invites are in addresses
        server_header=False,
        forwarded_allow_ips=proxy,  # None leaves it to the environment
        ws="app.serving.websockets:Protocol",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # it would compress each spectator's copy of a frame afresh
        timeout_graceful_shutdown=5,
    )
    if settings.workers > 1:
        workers.Supervisor(config, [listener]).run()
    else:
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is already in use. Stop what uses it, or choose another with --port."
            ) from None
        raise CannotStart(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


@contextmanager
def _only_server(settings: Settings) -> Iterator[None]:
    """Servers on one SQLite file cannot hear each other. The system frees the lock if this one crashes."""
    if settings.database_url:
        yield
        return
    file = (settings.data_dir.expanduser() / FILE_NAME).resolve()
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        held = FileLock(f"{file}.lock").acquire(blocking=False)
    except Timeout:
        raise CannotStart(
            f"Another Trestle is using {file}. Stop it, or set TRESTLE_DATA_DIR to another folder."
        ) from None
    except OSError as error:
        raise CannotStart(f"Cannot use the database {file}: {error.strerror}") from None
    with held:
        yield


async def _prepare(settings: Settings, sources: Sources, reach: Reach, *, with_links: bool) -> Stored:
    """Migrates the database."""
    database = Database(settings.database_url, settings.data_dir)
    try:
        await database.migrate()
        pubsub = PubSub(database)
        matches = Matches(database, MatchRepository(database, pubsub, settings.computer_pace), sources)
        demo_days = DemoDays(matches, pubsub, whole_server=False)
        club = Club(settings, demo_days, pubsub, reach)
        await demo_days.load()
        await club.load()
        wants_owner = (club.reachable or club.door != "open") and not await owners(club)
        token = await make_link(database, "owner", sources.clock()) if wants_owner and with_links else ""
        host_paths = [
            (day.name, f"/day/{code}/staff/{await demo_days.fresh_host_link(code)}" if with_links else "")
            for code, day in list(demo_days.days.items())
            if settings.lan or with_links
        ]
    except Unavailable as error:
        raise CannotStart(database.explain(error)) from None
    finally:
        await database.close()
    return Stored(
        str(database.file or "PostgreSQL"), club.door, wants_owner, token and f"/owner/{token}", host_paths
    )
