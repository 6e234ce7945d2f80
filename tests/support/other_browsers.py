"""Debian's Firefox and WebKit, which Playwright cannot drive. Both take WebDriver's commands."""

import json
import math
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx

from tests.support import programs
from tests.support.browsing import DOUBLE_TAP_REACH, DOUBLE_TAP_TIME
from tests.support.servers import free_port, until

# Marionette itself switches off updates, telemetry, safe browsing and most other background services.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.region.network.url": "",
    "browser.newtabpage.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "extensions.systemAddon.update.enabled": False,
    "app.normandy.enabled": False,
    "nimbus.rollouts.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "network.websocket.delay-failed-reconnects": True,  # as people have it
}

# Where to press something, once it is enabled, in view and uncovered.
_PLACE = """
const element = document.querySelector(arguments[0]);
if (!element || element.matches(':disabled, [aria-disabled="true"]')) return null;
if (element instanceof HTMLElement) element.scrollIntoView({block: "nearest"});
const box = element.getBoundingClientRect(), drawn = element.getScreenCTM?.();
const place = drawn ? [drawn.e, drawn.f] : [box.x + box.width / 2, box.y + box.height / 2];
const reached = (element.closest("#board") ?? element).contains(document.elementFromPoint(...place));
return reached ? place.map(Math.round) : null;
"""


class Browser:
    def __init__(self, command):
        self._command = command
        self._last_click = ((0, 0), 0)

    def visit(self, url):
        self._command("Navigate", url=url)

    def run(self, script, *arguments):
        return self._command("ExecuteScript", script=script, args=arguments)

    def text(self, selector):
        """Empty unless it is on show."""
        script = "const e = document.querySelector(arguments[0]); return e?.offsetHeight ? e.innerText : ''"
        return self.run(script, selector) or ""  # Firefox gives null while it leaves a page

    def click(self, selector):
        x, y = until(lambda: self.run(_PLACE, selector))
        place, when = self._last_click
        too_soon = when + DOUBLE_TAP_TIME - time.monotonic()
        would_double = too_soon > 0 and math.dist(place, (x, y)) < DOUBLE_TAP_REACH
        steps = [
            {"type": "pause", "duration": math.ceil(too_soon * 1000) if would_double else 0},
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._command("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
        self._last_click = ((x, y), time.monotonic())


@contextmanager
def firefox(folder):
    port = free_port()
    with ExitStack() as stack:
        dead_end = stack.enter_context(_dead_end())
        preferences = FIREFOX_PREFERENCES | {"marionette.port": port, "network.proxy.type": 1}
        for scheme in ("http", "ssl"):
            preferences |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": dead_end}
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(to)});\n" for name, to in preferences.items())
        (folder / "user.js").write_text("".join(lines))
        program = [programs.firefox(), "--headless", "--marionette", "--no-remote", "--profile", folder]
        # Without this variable, Firefox ignores the preference that stops it fetching its settings.
        stack.enter_context(_running(program, folder, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"))
        stream = stack.enter_context(stack.enter_context(until(lambda: _connect(port), 90)).makefile("rwb"))

        def read():
            length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
            return json.loads(stream.read(int(length)))

        def command(name, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{name}", parameters])
            stream.write(f"{len(message)}:{message}".encode())
            stream.flush()
            _, _, error, result = read()
            assert not error, error
            return result.get("value")

        read()  # its greeting
        command("NewSession")
        yield Browser(command)


@contextmanager
def webkit(folder):
    port, paths = (
        free_port(),
        {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions"},
    )
    with ExitStack() as stack:
        dead_end = f"127.0.0.1:{stack.enter_context(_dead_end())}"
        program = [programs.xvfb(), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
        screen = stack.enter_context(_running(program, folder, stdout=subprocess.PIPE))
        display = f":{int(screen.stdout.readline())}"
        program = [programs.webkit_driver(), "--host=127.0.0.1", f"--port={port}"]
        stack.enter_context(_running(program, folder, DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1"))
        until(lambda: _connect(port)).close()
        http = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=90)
        )

        def post(path, **body):
            answer = http.post(path, json=body)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        proxy = {"proxyType": "manual", "httpProxy": dead_end, "sslProxy": dead_end, "noProxy": ["127.0.0.1"]}
        session = post("/session", capabilities={"alwaysMatch": {"proxy": proxy}})["sessionId"]
        yield Browser(lambda name, **parameters: post(f"/session/{session}/{paths[name]}", **parameters))


@contextmanager
def _dead_end():
    """The port of a proxy that passes nothing on, for whatever is not addressed to loopback."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]
        listener.setblocking(False)
        with suppress(BlockingIOError), listener.accept()[0] as caller:
            raise AssertionError(f"The browser tried to reach another site: {caller.recv(200)}")


@contextmanager
def _running(program, folder, stdout=None, **variables):
    """With a home of its own, and no desktop services to talk to."""
    alone = {"PATH": os.environ["PATH"], "HOME": str(folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    alone |= {"DBUS_SYSTEM_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
    with subprocess.Popen(program, env=alone | variables, stdout=stdout, start_new_session=True) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _connect(port):
    with suppress(ConnectionRefusedError):
        return socket.create_connection(("127.0.0.1", port), timeout=90)
