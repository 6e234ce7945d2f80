"""The site under /club/games/, behind a real nginx that cuts idle sockets."""

import subprocess

import httpx
import pytest
from playwright.sync_api import expect

from tests.support import programs
from tests.support.browsing import HOST, PHONE
from tests.support.servers import free_port, until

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


@pytest.fixture
def proxied(start_server, tmp_path):
    if not programs.nginx():
        pytest.skip("nginx is not installed")
    port = free_port()
    address = f"http://{HOST}:{port}/club/games/"
    server = start_server(public_url=address)
    (tmp_path / "nginx.conf").write_text(CONFIGURATION % (port, server.port))

    def answers():
        try:
            return httpx.get(f"http://127.0.0.1:{port}/club/games/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False

    with subprocess.Popen([programs.nginx(), "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]) as nginx:
        try:
            until(answers)
            yield server, address
        finally:
            nginx.kill()


def test_pages_cookies_invites_and_an_idle_socket_all_work(proxied, person):
    server, address = proxied
    host, sockets = person(server).visit(f"{address}games/slaughtership"), []
    host.page.on("websocket", lambda socket: sockets.append(socket.url))
    host.press("Open the table")
    invite = host.connected().page.locator("#invite-link").input_value()
    assert invite.startswith(address)
    assert [cookie["path"].rstrip("/") for cookie in host.context.cookies()] == ["/club/games"]
    host.page.wait_for_timeout(7000)  # past the proxy's patience
    person(server, PHONE).visit(invite).press("Take")
    expect(host.page.locator(".piece")).to_have_count(8)
    assert len(sockets) == 1


def test_a_trailing_slash_leads_to_the_same_page(proxied):
    address = proxied[1].replace(HOST, "127.0.0.1")
    answer = httpx.get(f"{address}games/slaughtership/?a=1", trust_env=False, follow_redirects=True)
    assert (answer.status_code, answer.url) == (200, f"{address}games/slaughtership?a=1")
