import os

import pytest
from hypothesis import settings

from tests.support import cloudflared, programs
from tests.support.postgres import Postgres
from tests.support.servers import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")

# The fixtures that start a server, a PostgreSQL or a browser.
OTHER_PROGRAMS = {
    "server",
    "site",
    "seeded_site",
    "bilingual",
    "start_server",
    "postgres",
    "own_postgres",
    "browser",
}


def pytest_itemcollected(item):
    if OTHER_PROGRAMS.intersection(item.fixturenames):
        item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI. {report.longrepr[-1]}"
    return report


def _cluster():
    if not programs.postgres_bin():
        pytest.skip("PostgreSQL is not installed")
    cluster = Postgres(programs.postgres_bin())
    yield cluster
    cluster.remove()


@pytest.fixture(scope="session")
def postgres():
    yield from _cluster()


@pytest.fixture
def own_postgres():
    """For tests that stop it, which would cut off the shared servers too."""
    yield from _cluster()


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def new_database_url(request):
    return request.getfixturevalue("postgres").new_database if request.param == "postgres" else lambda: None


@pytest.fixture(scope="session")
def _shared_servers():
    servers = {}
    yield servers
    for server in servers.values():
        server.close()


def _shared(servers, store, request):
    if store not in servers:
        url = request.getfixturevalue("postgres").new_database() if store == "postgres" else None
        servers[store] = Server(
            request.getfixturevalue("tmp_path_factory").mktemp(store), url, installed=True
        )
    return servers[store]


@pytest.fixture(params=["sqlite", "postgres"])
def server(request, _shared_servers):
    """A running server on each store, shared with other tests."""
    return _shared(_shared_servers, request.param, request)


@pytest.fixture
def site(request, _shared_servers):
    """The shared server on SQLite, for tests in which the store plays no part."""
    return _shared(_shared_servers, "sqlite", request)


@pytest.fixture(scope="session")
def seeded_site(tmp_path_factory):
    """A shared server on which the same actions always get the same dice, and the same replies."""
    server = Server(tmp_path_factory.mktemp("seeded"), seed="seeded")
    yield server
    server.close()


@pytest.fixture
def start_server(tmp_path_factory):
    """For tests that kill a server, move its clock or need other settings. It takes `Server`'s arguments."""
    started = []

    def start(database_url=None, **settings):
        started.append(Server(tmp_path_factory.mktemp("server"), database_url, **settings))
        return started[-1]

    yield start
    for server in started:
        server.close()


@pytest.fixture
def tunnel_runs(tmp_path, monkeypatch):
    """Puts the stand-in for cloudflared on the PATH. Gives the process id of each of its runs so far."""
    if not programs.caddy():
        pytest.skip("Caddy is not installed")
    runs = cloudflared.put_on_path(tmp_path, monkeypatch)
    return lambda: list(map(int, runs.read_text().split()))
