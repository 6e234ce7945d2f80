import asyncio
import base64
import json
import re
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from sqlalchemy import text
from webpush.vapid import VAPID

from app.languages import Languages
from app.matches.alerts import Alerts
from app.matches.commands.submit import submit
from app.paths import STATIC
from app.people.person import create_person, person_with_token
from app.settings import Settings
from app.store.queries import subscriptions
from games.kit.text import ENGLISH
from tests.support.in_process import Sitting, worker
from tests.support.players import DUEL, END, HOP, Player
from tests.support.released import HELD, unmigrated
from tests.support.sources import fixed_sources

AUTH = b"sixteen bytes..."
BROWSER_KEY = ec.generate_private_key(ec.SECP256R1())


def subscription(endpoint):
    public = BROWSER_KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return {
        "endpoint": endpoint,
        "keys": {
            name: base64.urlsafe_b64encode(raw).decode() for name, raw in (("p256dh", public), ("auth", AUTH))
        },
    }


@pytest.fixture
def push_service():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            service.received.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(service.status)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as service:
        service.received, service.status, service.url = (
            [],
            201,
            f"http://127.0.0.1:{service.server_port}/push",
        )
        threading.Thread(target=service.serve_forever, daemon=True).start()
        yield service
        service.shutdown()


def alerts_to(service, database):
    return Alerts(database, Languages(), "club@example.org", re.compile(re.escape(service.url)))


def test_one_signed_and_sealed_alert_goes_out_for_each_turn_until_the_browser_is_gone(
    with_matches, push_service
):
    async def test(matches):
        alerts = alerts_to(push_service, matches.database)
        matches.feed.needs_work.subscribe(alerts.notice)
        table = await Sitting.at(matches, position=DUEL)
        await alerts.subscribe(table.people[1], subscription(push_service.url), ENGLISH)

        async def sent_after(*moves):
            for seat, action in moves:
                alerts.notice(await table.act(seat, action))  # a second time, as a sweep would
            await alerts.settled()
            return len(push_service.received)

        assert await sent_after((0, HOP)) == 0
        assert await sent_after((0, END)) == 1
        headers, body = push_service.received[0]
        message = json.loads(http_ece.decrypt(body, private_key=BROWSER_KEY, auth_secret=AUTH))
        assert (message["title"], message["table"]) == ("Your turn at Slaughtership Down", table.id)
        token, key = re.fullmatch(r"vapid t=(.+), k=(.+)", headers["Authorization"]).groups()
        assert key == await Alerts(matches.database, Languages(), "").public_key()
        signer = ec.EllipticCurvePublicKey.from_encoded_point(
            ec.SECP256R1(), base64.urlsafe_b64decode(key + "=")
        )
        assert (
            jwt.decode(token, signer, ["ES256"], audience="http://127.0.0.1")["sub"]
            == "mailto:club@example.org"
        )
        push_service.status = 410
        assert await sent_after((1, END), (0, END)) == 2
        assert await sent_after((1, END), (0, END)) == 2

    with_matches(test)


def test_a_released_subscription_still_gets_its_alerts(new_database_url, tmp_path, push_service, clock):
    """Under the key that the release stored, to which the browser has tied it."""
    held = HELD["tables"]["undone"]
    mover, waiting = sorted(held["guests"], key=lambda guest: guest["frame"]["seat"])
    private, public, for_browsers = VAPID.generate_keys()
    stored_by_the_release = [
        text("INSERT INTO notes VALUES ('push_keys', :keys)").bindparams(
            keys="|".join((private.decode(), public.decode(), for_browsers))
        ),
        text("INSERT INTO subscriptions VALUES (:guest, :endpoint, :subscription)").bindparams(
            guest=waiting["me"]["id"],
            endpoint=push_service.url,
            subscription=json.dumps(subscription(push_service.url)),
        ),
    ]

    async def test():
        database = await unmigrated(new_database_url(), tmp_path)
        try:
            for statement in stored_by_the_release:
                await database.write(statement)
            await database.migrate()
            matches, alerts = worker(database, fixed_sources(clock)), alerts_to(push_service, database)
            person = await person_with_token(database, mover["token"])
            alerts.notice(await submit(matches, held["id"], person, END, mover["frame"]["turn_key"], "end"))
            await alerts.settled()
        finally:
            await database.close()

    asyncio.run(test())
    ((headers, body),) = push_service.received
    message = json.loads(http_ece.decrypt(body, private_key=BROWSER_KEY, auth_secret=AUTH))
    assert (message["title"], message["table"]) == ("Your turn at Slaughtership Down", held["id"])
    assert headers["Authorization"].endswith(f"k={for_browsers}")


def test_two_tabs_can_subscribe_at_once(with_database, push_service):
    async def test(database):
        alerts = alerts_to(push_service, database)
        guest, _ = await create_person(database, 0)
        await asyncio.gather(alerts.public_key(), *(database.ping() for _ in range(4)))
        await asyncio.gather(
            *(alerts.subscribe(guest, subscription(push_service.url), ENGLISH) for _ in range(4))
        )
        assert [row["device_id"] for row in await subscriptions.of_people(database, [guest.id])] == [
            guest.device
        ]

    with_database(test)


def test_only_the_browsers_own_push_services_can_be_subscribed_to(site, push_service):
    """This guest has no table, so nothing is ever sent."""
    guest = Player(site)

    def status(body):
        return site.http.post("/alerts", json=body, headers=guest.headers).status_code

    assert status(subscription("https://fcm.googleapis.com/fcm/send/abc")) == 204
    assert status(subscription("https://jmt17.google.com/fcm/send/abc")) == 204
    others = [
        "https://jmt17.google.com/other",
        push_service.url,
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com.club.test/x",
        "https://fcm.googleapis.com@club.test/x",
        "https://fcm.googleapis.com:8443/x",
    ]
    assert [status(subscription(other)) for other in others] == [422] * len(others)
    assert (
        status({"endpoint": "https://fcm.googleapis.com/x", "keys": {"auth": "a", "p256dh": "b"}})
        == status({})
        == 422
    )


def test_a_refusal_is_logged_without_the_browsers_address(with_matches, push_service, caplog):
    async def test(matches):
        alerts = alerts_to(push_service, matches.database)
        matches.feed.needs_work.subscribe(alerts.notice)
        table = await Sitting.at(matches, position=DUEL)
        await alerts.subscribe(table.people[1], subscription(push_service.url), ENGLISH)
        for push_service.status in (400, 403, 413, 429, 500):
            await table.act(0, END)
            await alerts.settled()
            assert f"127.0.0.1 refused a turn alert with {push_service.status}" in caplog.text
            await table.act(1, END)
        assert "/push" not in caplog.text

    with_matches(test)


def test_the_contact_is_a_bare_address_however_it_was_typed():
    for typed in ("club@example.org", "mailto:club@example.org", " MAILTO: club@example.org "):
        assert Settings(push_contact=typed).push_contact == "club@example.org"
    with pytest.raises(ValueError, match="e-mail address"):
        Settings(push_contact="https://example.org")


@pytest.mark.slow  # it needs Node
@pytest.mark.parametrize(
    ("service", "focused", "shown"),
    [
        ("web.push.apple.com", True, "silent"),
        ("web.push.apple.com", False, "aloud"),
        ("fcm.googleapis.com", True, ""),
        ("fcm.googleapis.com", False, "aloud"),
    ],
)
def test_safari_is_shown_every_push_and_others_only_when_looking_away(service, focused, shown):
    browser = f"""globalThis.self = {{
      clients: {{ matchAll: async () => [{{ url: "/tables/t", focused: {json.dumps(focused)} }}] }},
      registration: {{
        pushManager: {{ getSubscription: async () => ({{ endpoint: "https://{service}/x" }}) }},
        showNotification: (_, options) => console.log(options.silent ? "silent" : "aloud"),
      }},
      addEventListener: (kind, heed) =>
        kind === "push" && heed({{ data: {{ json: () => ({{ table: "t" }}) }}, waitUntil() {{}} }}),
    }};"""
    script = browser + (STATIC / "service-worker.js").read_text(encoding="utf-8")
    assert subprocess.check_output(["node", "-"], input=script, text=True).strip() == shown
