"""A real Caddy that ends TLS on loopback, with a certificate of its own making."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import httpx

from app.serving import warden
from tests.support import programs
from tests.support.servers import ROOT, until


@contextmanager
def caddy(folder, host, port, upstream):
    """Runs the project's Caddyfile, kept to loopback and out of this machine's trust store."""
    variables = os.environ | {"TRESTLE_DOMAIN": f"{host}:{port}", "TRESTLE_UPSTREAM": upstream}
    variables |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    adapting = [programs.caddy(), "adapt", "--config", ROOT / "Caddyfile"]
    config = json.loads(subprocess.run(adapting, env=variables, capture_output=True, check=True).stdout)
    (server,) = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable_redirects": True}}
    config["admin"] = {"disabled": True}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    config["apps"]["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}
    (folder / "caddy.json").write_text(json.dumps(config))
    command = [
        sys.executable,
        "-I",
        warden.__file__,
        programs.caddy(),
        "run",
        "--config",
        folder / "caddy.json",
    ]
    with (
        (folder / "caddy.log").open("w") as log,
        subprocess.Popen(command, env=variables, stdin=subprocess.PIPE, stderr=log),
    ):
        until(lambda: _shakes_hands(f"https://{host}:{port}"))
        yield


def through(url, source="127.0.0.1"):
    """A client of a public address that is really on loopback. `source` is its own address."""
    public = httpx.URL(url)

    def to_loopback(request):
        request.url = request.url.copy_with(host="127.0.0.1")
        request.extensions["sni_hostname"] = public.host

    return httpx.Client(
        base_url=url,
        transport=httpx.HTTPTransport(verify=False, local_address=source),
        event_hooks={"request": [to_loopback]},
        trust_env=False,
        timeout=30,
    )


def _shakes_hands(url):
    try:
        with through(url) as client:
            client.get("/", headers={"Host": "nobody.test"})  # answered by Caddy alone
    except httpx.TransportError:
        return False
    return True
