"""Starting up: take the port, migrate the database, say where we are, and serve."""

import asyncio
import errno
import ipaddress
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import ifaddr
import segno
import uvicorn
from filelock import FileLock, Timeout

from app.demo_days.registry import DemoDays
from app.http.errors import LARGEST_MESSAGE
from app.matches.storage.matches import Matches
from app.matches.storage.repository import MatchRepository
from app.serving import workers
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
# Networks that lead only to this computer's own containers and virtual machines.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "podman", "lxdbr", "vboxnet", "vmnet")


class CannotStart(Exception):
    """Its message is one line for the operator."""


def serve(settings: Settings, host: str, port: int, sources: Sources) -> None:
    if settings.workers > 1 and not settings.database_url:
        raise CannotStart("SQLite serves one worker. For more, set TRESTLE_DATABASE_URL to a PostgreSQL.")
    with _listen(host, port) as listener, _only_server(settings):
        # A host's link is a key, so it is made only where a person is reading and no log is.
        store, host_links = asyncio.run(_prepare(settings, sources, with_links=sys.stdout.isatty()))
        address, port = listener.getsockname()[:2]
        listening = ipaddress.ip_address(address)
        lan_urls = [_url(lan, port) for lan in addresses_for_others(settings, address)]
        config = uvicorn.Config(
            partial(workers.load_app, settings, lan_urls, sources),
            factory=True,
            workers=settings.workers,
            timeout_worker_healthcheck=workers.PATIENCE_SECONDS,
            loop="app.serving.workers:windows_loop"
            if sys.platform == "win32" and settings.workers == 1
            else "auto",
            log_config=JSON_LOGS,
            access_log=False,  # invites are in addresses
            server_header=False,
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,  # it would compress each spectator's copy of a frame afresh
            timeout_graceful_shutdown=5,
        )
        own_url = _url("127.0.0.1" if listening.is_unspecified else address, port)
        lines = [f"Trestle is at {own_url}{settings.prefix}/"]
        if settings.public_base:
            lines.append(f"Its public address is {settings.public_base}/")
        elif settings.container:
            lines.append("Invites name the address in your browser, unless TRESTLE_PUBLIC_URL is set.")
        elif listening.is_loopback:
            lines.append("Only this computer can reach it. Start it with --lan to let others in.")
        lines += [f"Others on your network can use {url}{settings.prefix}/" for url in lan_urls]
        if len(lan_urls) > 1:
            lines.append(
                "The QR code is for the first. Choose another with --host, or in a demo day's console."
            )
        elif settings.lan and not lan_urls and not settings.container:
            lines.append("This computer is on no network. Join the hall's Wi-Fi, and start Trestle again.")
        for name, path in host_links:
            lines.append(
                f"To host {name} again, open {own_url}{settings.prefix}{path}"
                if path
                else f"{name} is stored. Start Trestle in a terminal for a fresh host's link."
            )
        print(*lines, f"Games are kept in {store}. Press Ctrl+C to stop.", sep="\n", flush=True)
        if settings.lan and lan_urls:
            segno.make_qr(f"{lan_urls[0]}{settings.prefix}/").terminal(compact=True)
            sys.stdout.flush()
        if settings.workers > 1:
            workers.Supervisor(config, [listener]).run()
        else:
            uvicorn.Server(config).run([listener])


def addresses_for_others(settings: Settings, listening_on: str) -> list[str]:
    """Where other devices can reach the server, as far as it can know."""
    address = ipaddress.ip_address(listening_on)
    if address.is_unspecified:
        return [] if settings.container else lan_addresses()
    return [] if address.is_loopback else [listening_on]


def lan_addresses() -> list[str]:
    """Read from the network interfaces, so nothing is contacted. Home and hall networks come first."""
    adapters = [adapter for adapter in ifaddr.get_adapters() if not adapter.name.startswith(VIRTUAL_ADAPTERS)]
    found = [ip.ip for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), address.startswith("172."))
    )


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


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


async def _prepare(
    settings: Settings, sources: Sources, *, with_links: bool
) -> tuple[str, list[tuple[str, str]]]:
    """Migrates the database. Gives its name, and each event with a fresh link for its host."""
    database = Database(settings.database_url, settings.data_dir)
    try:
        await database.migrate()
        pubsub = PubSub(database)
        matches = Matches(database, MatchRepository(database, pubsub, settings.computer_pace), sources)
        demo_days = DemoDays(matches, pubsub, whole_server=False)
        await demo_days.load()
        links = [
            (day.name, f"/day/{code}/staff/{await demo_days.fresh_host_link(code)}" if with_links else "")
            for code, day in list(demo_days.days.items())
            if settings.lan or with_links
        ]
    except Unavailable as error:
        raise CannotStart(database.explain(error)) from None
    finally:
        await database.close()
    return str(database.file or "PostgreSQL"), links
