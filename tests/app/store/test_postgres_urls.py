import asyncio
import datetime
from urllib.parse import unquote, urlsplit

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from sqlalchemy import text

from app.store.database import Database, Unavailable
from app.store.postgres_urls import for_asyncpg


def ask(url, query="SELECT 1"):
    async def asked():
        database = Database(url, None)
        try:
            return await database.value(text(query))
        finally:
            await database.close()

    return asyncio.run(asked())


def certificate_and_key():
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=localhost"), datetime.timedelta(days=1)
    made = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    made = made.add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
    return (
        made.sign(key, hashes.SHA256()).public_bytes(Encoding.PEM),
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
    )


def test_options_that_psql_accepts_are_accepted(postgres):
    url = postgres.new_database()
    for options in (
        "connect_timeout=10&keepalives=1&keepalives_idle=30&keepalives_interval=5&keepalives_count=3",
        "channel_binding=prefer&gssencmode=disable&sslsni=1&sslcompression=0&tcp_user_timeout=9000",
        "application_name=me@club&fallback_application_name=x&client_encoding=auto&sslmode=disable",
    ):
        postgres.ask(f"{url}?{options}", "SELECT 1")
        assert ask(f"{url}?{options}") == 1
    assert ask(f"{url}?options=-c%20work_mem%3D7MB", "SHOW work_mem") == "7MB"
    with pytest.raises(Unavailable, match="does not support its option require_auth"):
        ask(f"{url}?require_auth=gss")


def test_an_option_that_asks_for_safety_gets_it(own_postgres, tmp_path, monkeypatch):
    url = own_postgres.new_database().replace("127.0.0.1", "localhost")
    urls = [f"{url}?sslmode=require&channel_binding=require", f"{url}?sslrootcert=system"]
    with pytest.raises(Unavailable, match="rejected SSL"):
        ask(f"{url}?channel_binding=require")
    certificate, key = certificate_and_key()
    own_postgres.use_tls(certificate, key)
    for one in urls:
        with pytest.raises(Unavailable, match="not trusted"):
            ask(one)
    (tmp_path / "roots").write_bytes(certificate)
    assert ask(f"{urls[0]}&sslrootcert={tmp_path}/roots") == 1
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "roots"))
    assert list(map(ask, urls)) == [1, 1]


@pytest.mark.parametrize("password", ["a/b", "a#b", "a?b=c", "a@b/c", "1/2", "a:b", "a+b", "[a]", "a%2Fb"])
@pytest.mark.parametrize("options", ["", "?application_name=me@club"])
def test_a_password_may_hold_anything(password, options):
    read = urlsplit(for_asyncpg(f"postgres://me:{password}@db:5433/games{options}"))
    assert (read.hostname, read.port, read.path) == ("db", 5433, "/games")
    assert (read.username, unquote(read.password)) == ("me", unquote(password))
