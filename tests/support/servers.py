"""The real server, in a process of its own."""

import os
import pickle
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.sources import ShiftedClock, fixed_sources

ROOT = Path(__file__).parents[2]
TRESTLE = os.environ.get("TRESTLE_UNDER_TEST") or str(Path(sys.executable).with_name("trestle"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def until(condition, seconds=30):
    """Waits for the condition, and returns its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


def children_of(parent):
    """From Linux's /proc, since a slim system has no `ps`."""
    children = []
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            if f"\nPPid:\t{parent}\n" in status.read_text():
                children.append(int(status.parent.name))
    return children


def environment(**settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("TRESTLE_")}
    return inherited | {
        f"TRESTLE_{name.upper()}": str(value) for name, value in settings.items() if value is not None
    }


def run_trestle(*arguments, stdin=b"", largest_file=None, **settings):
    limit = ["prlimit", f"--fsize={largest_file}"] if largest_file else []
    done = subprocess.run(
        [*limit, TRESTLE, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=environment(**settings),
        timeout=60,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


class Server:
    def __init__(
        self,
        folder,
        database_url=None,
        *,
        seed=None,
        sources=None,
        installed=False,
        command=TRESTLE,
        **settings,
    ):
        """It listens on loopback whatever the settings say.

        `seed` fixes the dice and the computers, and `sources` holds any further fields of `Sources`.
        An `installed` one is started by `command`, so its clock and its dice are real.
        """
        assert not (installed and (seed or sources))
        self.clock = time.time if installed else ShiftedClock(folder / "clock")
        self._sources = None if installed else fixed_sources(self.clock, seed, **sources or {})
        self._command = command
        self.folder, self.database_url, self.port = folder, database_url, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {
            "data_dir": folder / "data",
            "database_url": database_url,
            "computer_pace": 0,
        } | settings
        self._workers = settings.get("workers", 1)
        if self._sources and self._workers > 1:
            self.settings.setdefault("metrics_token", "tests")
        # The server closes an idle connection after 5 s, and a request sent at that moment would be lost.
        limits = httpx.Limits(keepalive_expiry=2)
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30, limits=limits)
        self.start()

    @property
    def output(self):
        return (self.folder / "output").read_text()

    @property
    def shared_url(self):
        """The tunnel's latest."""
        return re.findall(r"address (?:is|has changed to) (https://[^/]+)", self.output)[-1]

    @property
    def pid(self):
        return self._process.pid

    def advance(self, seconds):
        """Moves every worker's clock on. What falls due is done by the next sweep, so wait for it."""
        self.clock.advance(seconds)

    def start(self):
        command, variables = (
            [self._command, "serve", "--host", "127.0.0.1", "--port"],
            environment(**self.settings),
        )
        if self._sources:
            (file := self.folder / "sources").write_bytes(pickle.dumps(self._sources))
            command = [sys.executable, "-m", "tests.support.serve", file]
            variables["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), variables.get("PYTHONPATH")]))
        with (self.folder / "output").open("a") as output:
            self._process = subprocess.Popen(
                [*command, str(self.port)],
                cwd=self.folder,
                env=variables,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        until(self._answers, 60)
        if self._sources and self._workers > 1:
            # One that started after the clock had moved would take the jump for downtime.
            until(lambda: self._workers_heard_of() == self._workers, 60)

    def kill(self):
        """Its workers too."""
        if self._process.poll() is None:
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def stop(self):
        self._process.terminate()
        self._process.wait(15)

    def close(self):
        self.kill()
        self.http.close()
        assert "Traceback" not in self.output, self.output

    def _workers_heard_of(self):
        headers = {"Authorization": f"Bearer {self.settings['metrics_token']}"}
        return self.http.get("/metrics", headers=headers).text.count("trestle_sockets{")

    def _answers(self):
        assert self._process.poll() is None, self.output
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False
