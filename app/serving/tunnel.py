"""A public address through Cloudflare's `cloudflared`, which is started again if it dies."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from app.serving import warden

CONNECT_SECONDS = 60
LOOK_SECONDS = 0.2
LONGEST_PAUSE = 60  # Cloudflare refuses those who ask for tunnels too often
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"
_INSTALLING = {
    "darwin": "Install it with `brew install cloudflared`.",
    "win32": "Install it with `winget install --id Cloudflare.cloudflared`, and open a new terminal.",
}


class NoTunnel(Exception):
    """Its message is one line for the operator."""


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    how = _INSTALLING.get(sys.platform, f"Install its .deb, .rpm or plain program from {_DOWNLOADS}")
    raise NoTunnel(f"--share needs Cloudflare's cloudflared, which is not on the PATH. {how}")


@contextmanager
def tunnel_to(program: str, origin: str, moved: Callable[[str], None]) -> Iterator[Path]:
    """Gives a file that always holds the public address. `moved` hears of each one after the first."""
    with tempfile.TemporaryDirectory(prefix="trestle-") as folder:
        tunnel = _Tunnel(program, origin, Path(folder))
        keeper = threading.Thread(target=tunnel.keep_up, args=[moved], daemon=True)
        try:
            tunnel.connect()
            keeper.start()
            yield tunnel.address_file
        finally:
            tunnel.closing.set()
            if keeper.is_alive():
                keeper.join()
            tunnel.stop()


class _Tunnel:
    def __init__(self, program: str, origin: str, folder: Path) -> None:
        self._program, self._origin, self._folder = program, origin, folder
        self._process: subprocess.Popen[bytes] | None = None
        self.address_file = folder / "address"
        self.closing = threading.Event()

    def connect(self) -> str:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            metrics = f"127.0.0.1:{probe.getsockname()[1]}"
        process, deadline = self._start(metrics), time.monotonic() + CONNECT_SECONDS
        with httpx.Client(base_url=f"http://{metrics}", trust_env=False, timeout=2) as client:
            while (
                process.poll() is None and time.monotonic() < deadline and not self.closing.wait(LOOK_SECONDS)
            ):
                if hostname := _hostname_once_ready(client):
                    (fresh := self._folder / "fresh").write_text(f"https://{hostname}", encoding="utf-8")
                    fresh.replace(self.address_file)
                    return f"https://{hostname}"
        self.stop()
        said = (
            (self._folder / "log").read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2]
        )
        raise NoTunnel(
            f"cloudflared could not connect. Check the internet connection. It said: {said or 'nothing'}"
        )

    def keep_up(self, moved: Callable[[str], None]) -> None:
        pause = LOOK_SECONDS
        while not self.closing.wait(pause):
            if self._process and self._process.poll() is None:
                pause = LOOK_SECONDS
                continue
            print("The tunnel is down. Starting cloudflared again.", flush=True)
            self.stop()
            before, pause = self.address_file.read_text(encoding="utf-8"), min(4 * pause + 1, LONGEST_PAUSE)
            with suppress(NoTunnel):
                if (address := self.connect()) == before:
                    print("The tunnel is back, at the same address.", flush=True)
                else:
                    moved(address)

    def stop(self) -> None:
        if self._process:
            self._process.communicate()  # closes its input, which is what the warden waits for
            self._process = None

    def _start(self, metrics: str) -> "subprocess.Popen[bytes]":
        # The user's own configuration, in a file or in the environment, could name another tunnel or service.
        (config := self._folder / "config.yml").write_text("no-autoupdate: true\n", encoding="utf-8")
        variables = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        options = ["--config", str(config), "--no-autoupdate", "--metrics", metrics, "--url", self._origin]
        # Its log quotes the addresses of failed requests, and invites are in those.
        with (self._folder / "log").open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-I", warden.__file__, self._program, "tunnel", *options],
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                env=variables,
                start_new_session=True,  # or Ctrl+C would stop it first, and it would be started again
            )
        return self._process


def _hostname_once_ready(metrics: httpx.Client) -> str | None:
    with suppress(httpx.HTTPError, ValueError):
        if metrics.get("/ready").is_success:
            hostname: str | None = metrics.get("/quicktunnel").json().get("hostname")
            return hostname
    return None
