"""The address at which other people reach this server."""

import ipaddress
from contextlib import suppress

from starlette.requests import HTTPConnection

from app.http.services import Services


def shared_base(connection: HTTPConnection, services: Services) -> str:
    """Where links for other people start. An address that only this computer knows is the last resort."""
    if services.settings.public_base:
        return services.settings.public_base
    if services.lan_urls and is_local(connection.url.hostname):
        return services.lan_urls[0]
    return f"{'https' if connection.url.is_secure else 'http'}://{connection.url.netloc}"


def is_local(host: str | None) -> bool:
    with suppress(ValueError):
        address = ipaddress.ip_address(host or "")
        return address.is_loopback or address.is_unspecified
    return host == "localhost"
