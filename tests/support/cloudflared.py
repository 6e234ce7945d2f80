"""A stand-in for `cloudflared tunnel`, in front of a real Caddy. Each run has a new host name."""

import argparse
import json
import os
import signal
import sys
import tempfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from tests.support.caddy import caddy
from tests.support.servers import ROOT, free_port


def put_on_path(folder, monkeypatch):
    """Gives the file to which each run adds its process id."""
    (folder / "bin").mkdir()
    script = folder / "bin" / "cloudflared"
    script.write_text(
        f'#!/bin/sh\necho $$ >> "{folder}/runs"\n'
        f'PYTHONPATH="{ROOT}" exec "{sys.executable}" -m tests.support.cloudflared "$@"\n'
    )
    script.chmod(0o755)
    monkeypatch.setenv("PATH", f"{script.parent}{os.pathsep}{os.environ['PATH']}")
    return folder / "runs"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    for option in ("--url", "--metrics", "--config"):
        parser.add_argument(option, required=True)
    given, port = parser.parse_args(), free_port()
    host, (address, metrics_port) = f"t{os.getpid()}.club.test", given.metrics.split(":")
    assert address == "127.0.0.1" and "TUNNEL_TOKEN" not in os.environ

    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"hostname": f"{host}:{port}"}).encode())

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with tempfile.TemporaryDirectory() as folder, caddy(Path(folder), host, port, given.url):
        HTTPServer((address, int(metrics_port)), Metrics).serve_forever()


if __name__ == "__main__":
    main()
