import pytest
from playwright.sync_api import sync_playwright

from tests.support import programs
from tests.support.browsing import DESKTOP, Person, launch


# Playwright runs an event loop in this thread, so it must be gone before other tests run theirs.
@pytest.fixture(scope="module")
def browser():
    if not programs.chromium():
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield launch(playwright, programs.chromium())


@pytest.fixture
def person(browser):
    """Makes people. A script error, a policy violation or a request to another site fails the test."""
    people = []

    def arrive(server, device=DESKTOP, **options):
        people.append(Person(browser, server, device, **options))
        return people[-1]

    yield arrive
    for one in people:
        one.context.close()
    faults = [fault for one in people for fault in one.faults]
    assert not faults, "\n".join(faults)
