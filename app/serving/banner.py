"""What the terminal is told when the server starts."""

import sys
from collections.abc import Iterator
from typing import NamedTuple

import segno

from app.reach import Reach
from app.settings import Door, Settings

_DOORS = {
    "open": "The door is open: anyone who can reach the server may play.",
    "invited": "The door lets in those with an invitation, a key or a demo day's code.",
    "members": "The door lets in members only.",
}


class Stored(NamedTuple):
    """What the database has to add. Links are keys, so they are made only for a terminal."""

    store: str
    door: Door
    wants_owner: bool
    owner_path: str
    host_paths: list[tuple[str, str]]  # by the name of each demo day


def show_banner(settings: Settings, reach: Reach, own_url: str, stored: Stored) -> None:
    print(*_addresses(settings, reach, own_url), sep="\n")
    if reach.tunnel_url:
        _show_qr(f"{reach.tunnel_url}/")
    elif settings.lan and reach.lan_urls:
        _show_qr(f"{reach.lan_urls[0]}{settings.prefix}/")
    print(
        *_ways_in(settings, own_url, stored),
        f"Games are kept in {stored.store}. Press Ctrl+C to stop.",
        sep="\n",
    )
    sys.stdout.flush()


def show_new_address(url: str) -> None:
    print(f"The public address has changed to {url}/")
    _show_qr(f"{url}/")
    print(
        "Links with the old one are dead. Players come back with their key, or a link from the owner's page."
    )
    sys.stdout.flush()


def _addresses(settings: Settings, reach: Reach, own_url: str) -> Iterator[str]:
    yield f"Trestle is at {own_url}{settings.prefix}/"
    if public := reach.tunnel_url or settings.public_base:
        yield f"Its public address is {public}/"
    elif settings.container:
        yield "Invites name the address in your browser, unless TRESTLE_PUBLIC_URL is set."
    elif not reach.beyond_loopback:
        yield "Only this computer can reach it. Add --lan for your network, or --share for friends elsewhere."
    yield from (f"Others on your network can use {url}{settings.prefix}/" for url in reach.lan_urls)
    if len(reach.lan_urls) > 1 and not settings.share:
        yield "The QR code is for the first. Choose another with --host, or in a demo day's console."
    elif settings.lan and not reach.lan_urls and not settings.container:
        yield "This computer is on no network. Join the hall's Wi-Fi, and start Trestle again."


def _ways_in(settings: Settings, own_url: str, stored: Stored) -> Iterator[str]:
    base = settings.public_base or own_url
    if settings.is_public or stored.door != "open":
        yield _DOORS[stored.door]
    if stored.owner_path:
        yield f"Open this first. It makes you the owner, and works once: {base}{stored.owner_path}"
    elif stored.wants_owner:
        yield "It has no owner yet. Run `trestle owner` for a link that makes you one."
    for name, path in stored.host_paths:
        if path:
            yield f"To host {name} again, open {base}{path}"
        else:
            yield f"{name} is stored. Start Trestle in a terminal for a fresh host's link."


def _show_qr(url: str) -> None:
    segno.make_qr(url).terminal(compact=True)
