"""What Docker, Windows and Intel Macs need, as far as it can be tried without them."""

import asyncio
import errno
import mimetypes
import re
import tomllib

import httpx
import ifaddr
import pytest
from packaging.requirements import Requirement

from app.main import create_app
from app.paths import STATIC
from app.reach import Reach
from app.serving.addresses import addresses_for_others
from app.serving.workers import accept_the_next
from app.settings import Settings
from app.sources import Sources
from tests.support.servers import ROOT


def test_invites_never_name_a_containers_network(monkeypatch):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "br-5f2c": "192.168.16.1", "eth0": "172.20.10.2"}
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 16, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert addresses_for_others(Settings(), "0.0.0.0") == ["172.20.10.2"]
    for name, value in re.findall(r"(TRESTLE_\w+)=(\S+)", (ROOT / "Dockerfile").read_text()):
        monkeypatch.setenv(name, value)
    assert addresses_for_others(Settings(lan=True), "0.0.0.0") == []


def test_compose_passes_on_every_setting():
    passed = set(re.findall(r"^ +(\w+): \$\{\1:-", (ROOT / "docker-compose.yml").read_text(), re.MULTILINE))
    chosen = Settings.model_fields.keys() - {"database_url", "data_dir", "container", "share"}
    assert passed == {"FORWARDED_ALLOW_IPS", *(f"TRESTLE_{name.upper()}" for name in chosen)}


def test_files_keep_their_types_whatever_the_system_says(tmp_path):
    expected = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    for extension in expected:
        mimetypes.add_type("text/plain", extension)
    transport = httpx.ASGITransport(create_app(Settings(data_dir=tmp_path), Reach(), Sources()))

    async def type_of(extension):
        file = next(STATIC.rglob(f"*{extension}")).relative_to(STATIC)
        async with httpx.AsyncClient(transport=transport) as client:
            return (await client.get(f"http://test/static/{file}")).headers["content-type"].partition(";")[0]

    assert {extension: asyncio.run(type_of(extension)) for extension in expected} == expected


def test_a_caller_who_vanishes_does_not_end_the_accepting_but_a_closed_listener_does():
    vanished = OSError(errno.EINVAL, "The specified network name is no longer available")
    vanished.winerror = 64
    arrivals = [vanished, ConnectionAbortedError(), "a phone", OSError(errno.EBADF, "Closed")]

    async def accept():
        if isinstance(arrival := arrivals.pop(0), OSError):
            raise arrival
        return arrival

    assert asyncio.run(accept_the_next(accept)) == "a phone"
    with pytest.raises(OSError, match="Closed"):
        asyncio.run(accept_the_next(accept))


def test_an_intel_mac_is_held_to_a_cryptography_that_has_a_wheel_for_it():
    mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    for lines in (needed, (ROOT / "constraints.txt").read_text().splitlines()):
        asked = [Requirement(line) for line in lines if line.startswith("cryptography")]
        [allowed] = [one.specifier for one in asked if not one.marker or one.marker.evaluate(mac)]
        assert list(allowed.filter(["48.0.1", "49.0.0", "51.0.1"])) == ["48.0.1"]
