"""The address at which other people reach this server, and theirs."""

import ipaddress
from contextlib import suppress

from starlette.requests import HTTPConnection

from app.http.services import Services


def shared_base(connection: HTTPConnection, services: Services) -> str:
    """Where links for other people start. An address that only this computer knows is the last resort."""
    if public := services.settings.public_base or services.reach.tunnel_url:
        return public
    if services.reach.lan_urls and is_local(connection.url.hostname):
        return services.reach.lan_urls[0]
    return f"{'https' if connection.url.is_secure else 'http'}://{connection.url.netloc}"


def address_of(connection: HTTPConnection) -> str:
    """uvicorn has applied X-Forwarded-For, if it came from a trusted proxy."""
    return connection.client.host if connection.client else ""


def is_operator(connection: HTTPConnection, services: Services) -> bool:
    """Whether the caller is at the server's own computer, on a server that nobody else can reach."""
    return not services.club.reachable and is_local(address_of(connection))


def is_local(host: str | None) -> bool:
    with suppress(ValueError):
        address = ipaddress.ip_address(host or "")
        return address.is_loopback or address.is_unspecified
    return host == "localhost"


def is_private(host: str | None) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host or "").is_private
    return (host or "").endswith(".local")
