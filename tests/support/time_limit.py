import signal
from contextlib import contextmanager

import pytest

LONGEST_UNWINDING = 20  # seconds


@contextmanager
def time_limit(seconds):
    """Fails the test wherever it is waiting, and again if a `finally` or a fixture hangs in its turn."""
    handler = signal.signal(signal.SIGALRM, lambda *_: pytest.fail(f"Still running after {seconds} s"))
    outer = signal.setitimer(signal.ITIMER_REAL, seconds, LONGEST_UNWINDING)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *outer)
        signal.signal(signal.SIGALRM, handler)
