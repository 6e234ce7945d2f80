"""A rematch can be offered, withdrawn, declined and offered again, and every page says which."""

from concurrent.futures import ThreadPoolExecutor

from tests.games.cannonbelles.fields import field
from tests.support.players import DUEL, RESIGN, Player, hear, listen, sit_down


def finished(server):
    match, host, friend = sit_down(server, position=DUEL)
    host.act(match, RESIGN).raise_for_status()
    return match, host, friend


def ask(player, match):
    return player.post(f"/matches/{match}/rematch").raise_for_status().json()


def decline(player, match):
    return player.server.http.delete(f"/api/v1/matches/{match}/rematch", headers=player.headers)


def offered(player, match):
    pages = [player.page(path) for path in (f"/tables/{match}/rematch", "/mine", "/")]
    (shown,) = {">Accept<" in page for page in pages}
    return shown


def test_a_withdrawn_rematch_leaves_every_page_and_blocks_no_other(server):
    match, host, friend = finished(server)
    first = ask(host, match)
    assert offered(friend, match) and not offered(host, match)
    assert f"{host.name}</bdi> invites you" in Player(server).page(f"/join/{first['invite']}")
    host.act(first["id"], RESIGN).raise_for_status()
    assert not offered(friend, match)
    second = ask(friend, match)
    assert second["id"] != first["id"] and offered(host, match)
    assert ask(host, match).items() >= {"id": second["id"], "status": "playing"}.items()
    assert host.get(f"/matches/{match}/chat").json() == []


def test_a_rematch_can_be_declined_but_only_by_someone_who_is_asked(site):
    match, host, friend = finished(site)
    rematch = ask(host, match)["id"]
    assert decline(Player(site), match).status_code == 403
    assert decline(host, match).is_success and host.frame(rematch)["status"] == "waiting"
    assert [decline(friend, match).status_code for _ in range(2)] == [204, 204]
    assert host.frame(rematch)["outcome"]["reason"] == "The rematch was declined."
    assert not offered(friend, match)


def test_one_no_does_not_call_off_a_rematch_that_others_still_want(site):
    match, *players = sit_down(site, seats=3, game="cannonbelles", position=field(c01=[3, 40]))
    for player in players[:2]:
        player.act(match, RESIGN)
    rematch = ask(players[0], match)["id"]
    decline(players[1], match)
    assert not offered(players[1], match) and offered(players[2], match)
    assert ask(players[2], match)["id"] == rematch


def test_two_who_ask_at_once_get_one_table(server):
    match, *players = finished(server)
    with ThreadPoolExecutor(2) as pool:
        (rematch,) = {frame["id"] for frame in pool.map(lambda player: ask(player, match), players)}
    assert players[0].frame(rematch)["status"] == "playing"


def test_the_finished_tables_pages_hear_of_each_change_on_any_worker(start_server, postgres):
    url = postgres.new_database()
    one, other = start_server(url), start_server(url)
    match, host, friend = finished(one)
    for server in (one, other):
        with listen(server, match, "/tables", additional_headers=friend.headers) as page:
            hear(page)
            rematch = ask(host, match)["id"]
            assert hear(page, "rematch") and offered(friend, match)
            host.act(rematch, RESIGN)
            assert hear(page, "rematch") and not offered(friend, match)
