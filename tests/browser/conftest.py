from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from tests.support import programs
from tests.support.browsing import DESKTOP, HOST, Person, launch
from tests.support.nginx import nginx
from tests.support.servers import free_port
from tests.support.time_limit import time_limit

LONGEST_STAGE = 240  # seconds for a test's set-up, for its body, and for its clearing up


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Playwright has no time limit on `evaluate`, on keys and taps, on DevTools commands or on closing."""
    with time_limit(LONGEST_STAGE):
        return (yield)


pytest_runtest_setup = pytest_runtest_teardown = pytest_runtest_call


class SharedChromium:
    playwright = browser = None

    def start(self):
        self.playwright = self.playwright or sync_playwright().start()
        self.browser = self.browser or launch(self.playwright, programs.chromium())
        return self.browser

    def stop(self):
        playwright, self.playwright, self.browser = self.playwright, None, None
        if playwright:
            playwright.stop()


# Playwright runs an event loop in this thread, so it must be gone before other tests run theirs.
@pytest.fixture(scope="package")
def chromium():
    if not programs.chromium():
        pytest.skip("Chromium is not installed")
    shared = SharedChromium()
    yield shared
    shared.stop()


@pytest.fixture
def browser(chromium):
    """A page that could not be closed would disturb every later test, so then they get a new browser."""
    browser = chromium.start()
    yield browser
    if browser.contexts or not browser.is_connected():
        chromium.stop()


@pytest.fixture
def site(seeded_site):
    return seeded_site


@pytest.fixture
def start_server(start_server):
    return partial(start_server, seed="seeded")


@pytest.fixture
def person(browser, request):
    """Makes people. A script error, a policy violation or a request to another site fails the test."""
    people = []
    with ExitStack() as leaving:

        def arrive(server, device=DESKTOP, **options):
            seed = f"{request.node.nodeid} {len(people)}"
            people.append(Person(browser, server, device, seed=seed, **options))
            leaving.callback(people[-1].context.close)
            return people[-1]

        yield arrive
    faults = [fault for one in people for fault in one.faults]
    assert not faults, "\n".join(faults)


@pytest.fixture
def proxied(start_server, tmp_path):
    """A server under /club/games/ behind a real nginx, and its address there."""
    if not programs.nginx():
        pytest.skip("nginx is not installed")
    port = free_port()
    address = f"http://{HOST}:{port}/club/games/"
    server = start_server(public_url=address, door="open")
    with nginx(tmp_path, port, server):
        yield server, address
