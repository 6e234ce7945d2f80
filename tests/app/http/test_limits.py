import json

import pytest

from app.http.rate_limits import A_SECOND, BURST, GUESTS_AN_ADDRESS, RateLimiter
from app.matches.seating.limits import MOST_COMPUTERS, MOST_TABLES
from app.people.names import PLAYER
from app.people.person import Person
from app.refusals import TooMany
from tests.support.players import DUEL, HOP, RESIGN, Player, hear, sit_down


def test_a_guest_who_floods_is_refused_and_nobody_else_is(site):
    match, host, flooder = sit_down(site, position=DUEL)
    with flooder.listen(match) as socket:
        for _ in range(20 * BURST):
            socket.send("{}")
            if hear(socket, "refused")["status"] == 429:
                break
        else:
            pytest.fail("the flood was never refused")
    assert host.act(match, HOP).is_success


def test_the_allowance_comes_back_with_time_and_a_hall_at_one_address_has_one_each(clock):
    pace, hall = RateLimiter(clock), [Person(str(number), PLAYER, "phone") for number in range(19)]
    for guest in hall * (BURST - 1):
        pace.spend(guest, "hall")
    with pytest.raises(TooMany):
        for _ in range(2):
            pace.spend(hall[0], "hall")
    clock.advance(1)
    for _ in range(A_SECOND - 1):
        pace.spend(hall[0], "hall")


def test_new_guests_at_one_address_do_not_get_allowances_without_end(clock):
    pace = RateLimiter(clock)
    with pytest.raises(TooMany):
        for number in range(GUESTS_AN_ADDRESS + 2):
            pace.spend(Person(str(number), PLAYER, "phone"), "home", BURST - 1)


def test_open_tables_are_limited_until_one_is_finished(site):
    host = Player(site)
    opened = [host.open()["id"] for _ in range(MOST_TABLES)]
    refused = host.post("/matches", game="slaughtership")
    assert (refused.status_code, str(MOST_TABLES) in refused.text) == (429, True)
    host.act(opened[0], RESIGN).raise_for_status()
    assert host.post("/matches", game="slaughtership").is_success


def test_computer_players_are_limited(site):
    host = Player(site)
    for _ in range(MOST_COMPUTERS):
        host.open(position=DUEL, bots={"1": "easy"})
    assert host.post("/matches", game="slaughtership", bots={"1": "easy"}).status_code == 429
    assert host.post("/matches", game="slaughtership").is_success


def test_metrics_need_the_operators_token(site, start_server):
    assert site.http.get("/metrics", headers={"Authorization": "Bearer None"}).status_code == 403
    server = start_server(metrics_token="sesame")
    match, host, _ = sit_down(server, position=DUEL)
    assert server.http.get("/metrics", headers=host.headers).status_code == 403
    with host.listen(match):
        lines = server.http.get("/metrics", headers={"Authorization": "Bearer sesame"}).text.splitlines()
    values = {line.partition("{")[0]: line.split()[-1] for line in lines if line.startswith("trestle_")}
    assert (values["trestle_sockets"], values["trestle_commits_total"]) == ("1.0", "2.0")


def test_the_log_is_json_and_holds_no_token_invite_or_dice_secret(start_server):
    server = start_server()
    host = Player(server)
    opened, banner = host.open(position=DUEL), server.output
    server.http.get(f"/join/{opened['invite']}", headers={"Connection": "Upgrade", "Upgrade": "nonsense"})
    Player(server).join(opened)
    with host.listen(opened["id"]):
        host.act(opened["id"], RESIGN).raise_for_status()
    secret = host.get(f"/matches/{opened['id']}/record").json()["secret"]
    assert json.loads(server.output.removeprefix(banner).splitlines()[0])["levelname"] == "WARNING"
    assert not [key for key in (host.token, opened["invite"], secret) if key in server.output]
