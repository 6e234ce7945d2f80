"""Turns a URL written for psql into one for asyncpg, which reads fewer of them. No error quotes the URL."""

import re
import ssl
from urllib.parse import quote, unquote, urlencode

import certifi

_HOST = r"(\[[^\]]+\]|[^:,\[\]]*)(:\d{0,5})?"
# asyncpg would send these to the server as settings. They tune what the deadline on each call looks after,
# or state a preference that a client may pass over.
_NOT_NEEDED = {
    "channel_binding",
    "client_encoding",
    "connect_timeout",
    "fallback_application_name",
    "gssdelegation",
    "gssencmode",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "max_protocol_version",
    "min_protocol_version",
    "sslcertmode",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
}
# To pass over these would be less safe than the operator asked for.
_NOT_SUPPORTED = {"hostaddr", "require_auth", "requirepeer", "sslcrldir"}
_CANNOT_BE_REQUIRED = {"gssencmode", "sslcertmode"}


class UnusableUrl(ValueError):
    pass


def for_asyncpg(url: str) -> str:
    rest = url.partition("://")[2]
    # A password may hold any of / ? # @, and an option may hold an @ too.
    before_options = re.split(r"/[^/?@]*\?\w+=", rest)[0]
    login = before_options.rpartition("@")[0]
    place, _, query = rest.removeprefix(f"{login}@").partition("?")
    hosts, _, name = place.partition("/")
    if not re.fullmatch(f"{_HOST}(,{_HOST})*", hosts):
        raise UnusableUrl("its host or port cannot be read")
    user, _, password = login.partition(":")
    options = urlencode(_options(query), quote_via=quote)
    return f"postgresql://{_escaped(user)}:{_escaped(password)}@{hosts}/{_escaped(name)}?{options}"


def _escaped(part: str) -> str:
    return quote(unquote(part), safe="")


def _options(query: str) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in query.split("&") if pair]
    options = {unquote(name): unquote(value) for name, _, value in pairs if value}
    for name, value in options.items():
        if name in _NOT_SUPPORTED or (name in _CANNOT_BE_REQUIRED and value == "require"):
            raise UnusableUrl(f"Trestle does not support its option {name}")
    if options.get("channel_binding") == "require":
        # asyncpg cannot bind a channel. Checking the certificate keeps out the same impostor.
        options.setdefault("sslrootcert", "system")
        if options.get("sslmode") != "verify-full":
            options["sslmode"] = "verify-ca"
    if options.get("sslrootcert") == "system":
        roots = ssl.get_default_verify_paths().cafile or certifi.where()  # Windows keeps no such file
        options |= {"sslrootcert": roots, "sslmode": "verify-full"}
    return {name: value for name, value in options.items() if name not in _NOT_NEEDED}
