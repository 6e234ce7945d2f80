import hashlib
import re

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from app.people.codes import GUESSES_BY_ADDRESS, GUESSES_BY_PERSON, Guesser
from app.people.limits import Limits
from app.refusals import TooMany
from tests.support.players import DUEL, HOP, Player, hear, listen, sit_down

FOREIGN = "http://elsewhere.test"


def browser(server, origin=None):
    return httpx.Client(
        base_url=server.url, headers={"Origin": origin or server.url, "Accept": "text/html"}, trust_env=False
    )


def test_the_cookie_is_private_and_its_token_is_stored_only_as_a_hash(site):
    answer = browser(site).post("/name", data={"name": "Typed"})
    assert {"httponly", "samesite=lax"} <= set(answer.headers["set-cookie"].lower().split("; "))
    stored = b"".join(file.read_bytes() for file in (site.folder / "data").glob("trestle.sqlite3*"))
    token = next(iter(answer.cookies.values())).encode()
    assert hashlib.sha256(token).hexdigest().encode() in stored and token not in stored


def test_pages_carry_a_strict_policy(site):
    for path in ("/", "/docs", "/nowhere", "/static/logo.svg"):
        policy = browser(site).get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy


@pytest.mark.parametrize("origin", [FOREIGN, "null", "http://127.0.0.1:1", None])
def test_a_cookie_is_good_only_from_our_own_pages(site, origin):
    match, host, _ = sit_down(site, position=DUEL)
    headers = {"Cookie": f"trestle={host.token}"} | ({"Origin": origin} if origin else {})
    path, message = f"/api/v1/matches/{match}/actions", host.message(match, HOP)
    assert site.http.post(path, json=message, headers=headers).status_code == 403
    assert site.http.post("/name", data={"name": "Taken"}, headers=headers).status_code == 403
    for sockets in ("/tables", "/api/v1/matches"):
        with pytest.raises(InvalidStatus, match="403"):
            listen(site, match, sockets, additional_headers=headers)
    assert site.http.post(path, json=message, headers=headers | {"Origin": site.url}).status_code == 200


def test_a_foreign_origin_is_refused_even_without_a_cookie(site):
    assert site.http.post("/api/v1/guests", headers={"Origin": FOREIGN}).status_code == 403
    assert site.http.get("/api/v1/games", headers={"Origin": FOREIGN}).status_code == 403


def test_fetching_an_invite_claims_no_seat(server):
    host, friend = Player(server), browser(server)
    opened = host.open()
    assert "Take a seat" in friend.get(f"/join/{opened['invite']}").text
    assert host.frame(opened["id"])["status"] == "waiting"
    assert (
        friend.post(f"/join/{opened['invite']}", data={"name": "Mia"}).headers["location"]
        == f"/tables/{opened['id']}"
    )
    assert host.frame(opened["id"])["players"][1]["name"] == "Mia"
    assert "This table is full" in browser(server).get(f"/join/{opened['invite']}").text


def test_a_code_works_however_it_is_typed_until_the_seats_fill(server):
    opened = Player(server).open()
    typed = f" {opened['code'][:2].lower()} -\u00a0{opened['code'][2:]}\n"
    assert (
        browser(server).post("/join", data={"code": typed}).headers["location"] == f"/tables/{opened['id']}"
    )
    late = browser(server).post("/join", data={"code": opened["code"]})
    assert late.status_code == 404 and "stops working" in late.text


def test_guessing_codes_is_throttled_but_links_still_work(start_server):
    server = start_server()
    opened, guesser = Player(server).open(), browser(server)
    guesser.get("/")
    assert {
        guesser.post("/join", data={"code": "AAAA"}).status_code for _ in range(GUESSES_BY_PERSON.burst)
    } == {404}
    assert guesser.post("/join", data={"code": opened["code"]}).status_code == 429
    fresh = [
        browser(server).post("/join", data={"code": "AAAA"}).status_code
        for _ in range(GUESSES_BY_ADDRESS.burst)
    ]
    assert fresh.count(404) == GUESSES_BY_ADDRESS.burst - GUESSES_BY_PERSON.burst and fresh[-1] == 429
    assert guesser.post(f"/join/{opened['invite']}").status_code == 303


def test_the_throttle_lifts_after_a_minute_and_right_codes_never_count(with_database, clock):
    async def test(database):
        guesser = Guesser(Limits(database, clock), "guest", "hall")
        for _ in range(60):
            await guesser.judge(right=True)
        for _ in range(GUESSES_BY_PERSON.burst):
            await guesser.judge(right=False)
        with pytest.raises(TooMany):
            await guesser.judge(right=True)
        clock.advance(61)
        await guesser.judge(right=True)

    with_database(test)


def test_a_table_is_in_the_lobby_only_if_its_host_lists_it(server):
    unlisted, listed = sit_down(server)[0], sit_down(server, options={"listed": True})[0]
    lobby = browser(server).get("/").text
    assert listed in lobby and unlisted not in lobby


def test_the_form_opens_a_table_with_its_options(site):
    form = {"setup": "full", "rounds": " 4 ", "rocks": ["false", "true"], "roads": "false", "computers": "1"}
    table = browser(site).post("/games/slaughtership", data=form).headers["location"]
    frame = site.http.get(table.replace("/tables", "/api/v1/matches")).json()
    assert (
        frame["options"].items()
        >= {"setup": "full", "rounds": 4, "rocks": True, "roads": False, "listed": False}.items()
    )
    assert frame["players"][1]["computer"] == "easy"
    refused = browser(site).post("/games/slaughtership", data={"rounds": "lots"})
    assert refused.status_code == 422 and "rounds: must be a whole number" in refused.text


def test_the_site_can_live_under_a_path(start_server):
    server = start_server(public_url="https://club.test/club/games/", door="open")
    visitor = browser(server, "https://club.test")
    for path in ("/club/games/", "/"):  # a proxy may keep the prefix or strip it
        lobby = visitor.get(path)
        links = re.findall(r'(?:href|src|action|hx-get|hx-post)="(/[^"]*)"', lobby.text)
        assert links and all(link.startswith("/club/games/") for link in links)
        assert visitor.get(f"{path}static/js/table.js").is_success
    cookie = browser(server, "https://club.test").get("/").headers["set-cookie"]
    assert {"Path=/club/games", "Secure"} <= set(cookie.split("; "))
    host = Player(server)
    opened = host.open()
    with listen(
        server,
        opened["id"],
        "/club/games/tables",
        origin="https://club.test",
        additional_headers=host.headers,
    ) as page:
        assert f"https://club.test/club/games/join/{opened['invite']}" in hear(page)["parts"]["waiting"]


def test_a_prefix_may_be_one_of_our_own_paths(start_server):
    server = start_server(public_url="http://club.test/games", door="open")
    for path in (
        "/games/squig-hunt",
        "/games/games/squig-hunt",
        "/games/about",
        "/games/",
        "/games/static/logo.svg",
    ):
        assert server.http.get(path).status_code == 200, path


def test_two_servers_on_one_host_name_keep_their_own_cookies(site, start_server):
    other, client = start_server(), browser(site)

    def name_at(server):
        return re.search(r"<bdi>(.+?)</bdi>", client.get(server.url, headers={"Origin": server.url}).text)[1]

    first = [name_at(site), name_at(other)]
    assert [name_at(site), name_at(other)] == first and len(client.cookies) == 2


def test_a_cookie_from_format_1_is_carried_over(site):
    player, client = Player(site), browser(site)
    assert player.name in client.get("/", headers={"Cookie": f"trestle={player.token}"}).text
    assert "trestle" not in client.cookies and player.name in client.get("/").text
