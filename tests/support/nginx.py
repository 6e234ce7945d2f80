"""A real nginx, which serves a server under /club/games/ and cuts idle sockets."""

import subprocess
from contextlib import contextmanager

import httpx

from tests.support import programs
from tests.support.servers import until

CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  server {
    listen 127.0.0.1:%d;
    location /club/games/ {
      proxy_pass http://127.0.0.1:%d/;
      proxy_http_version 1.1;
      proxy_set_header Upgrade $http_upgrade;
      proxy_set_header Connection $http_connection;
      proxy_set_header X-Forwarded-For $remote_addr;
      proxy_read_timeout 5s;
    }
  }
}
"""


@contextmanager
def nginx(folder, port, server):
    (folder / "nginx.conf").write_text(CONFIGURATION % (port, server.port))

    def answers():
        try:
            return httpx.get(f"http://127.0.0.1:{port}/club/games/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False

    with subprocess.Popen([programs.nginx(), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            until(answers)
            yield
        finally:
            process.kill()
