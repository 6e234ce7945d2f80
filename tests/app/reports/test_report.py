"""The battle report, held against the match's own record."""

import html
import re
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from app.matches.stored_text import named, seats_for_names
from games.kit.text import listed, msg, plural
from games.registry import GAMES
from tests.support.club import owner_of
from tests.support.events import Event
from tests.support.players import DUEL, END, HOP, RESIGN, SHOT, Player, sit_down
from tests.support.pushed import follow
from tests.support.reports import play_as_computers, report_of
from tests.support.servers import until


def page_of(player, match):
    report_of(player, match)
    return until(lambda: 'class="account"' in (text := player.page(f"/tables/{match}/report")) and text)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_has_a_report_that_agrees_with_its_record(seeded_site, game):
    short = GAMES[game].about.short_game
    match, *players = sit_down(seeded_site, game=game, options=dict(short.options) if short else {})
    assert players[0].get(f"/matches/{match}/report").status_code == 409
    last = play_as_computers(match, players)
    report, record = report_of(players[0], match), players[0].get(f"/matches/{match}/record").json()
    steps, winners = {step["seq"]: step for step in record["steps"]}, last["outcome"]["winners"]

    seqs = [one["seq"] for one in report["chances"]]
    assert seqs == sorted(set(seqs)) and set(seqs) <= set(steps) and seqs[-1] == last["seq"]
    assert all(sum(one["seats"]) == pytest.approx(1, abs=0.001) for one in report["chances"])
    assert report["chances"][-1]["seats"] == [(seat in winners) / len(winners) for seat in (0, 1)]
    assert 1 <= len(report["turning_points"]) <= 3
    assert all(steps[point["seq"]]["seat"] is not None for point in report["turning_points"])
    assert report["account"][-1] == last["outcome"]["reason"]
    for seat, luck in enumerate(report["luck"]):
        own = [
            die
            for step in steps.values()
            if step["seat"] == seat
            for die in zip(step["sides"], step["dice"], strict=True)
        ]
        assert luck["faces"] == [own.count((6, face)) for face in range(1, 7)]
    if roll := report["unlikeliest"]:
        assert steps[roll["seq"]]["dice"] and 0 < Fraction(roll["chance"]) < 0.5

    page = html.unescape(page_of(Player(seeded_site), match))
    assert report["headline"] in page and "A better move" not in page
    assert all(f"?at={point['seq']}&play=1" in page for point in report["turning_points"])


def test_the_unlikeliest_roll_has_the_chance_that_its_preview_gave(seeded_site):
    match, *players = sit_down(seeded_site, position=DUEL, options={"rounds": 4})
    previewed, shots = {}, (SHOT, SHOT | {"piece": "s1", "target": "B1"})
    while to_act := players[0].frame(match)["to_act"]:
        player, shot = players[to_act[0]], shots[to_act[0]]
        if (preview := player.post(f"/matches/{match}/preview", action=shot)).is_success:
            previewed[player.act(match, shot).json()["seq"]] = preview.json()["odds"]
        else:
            player.act(match, END).raise_for_status()
    roll = report_of(players[0], match)["unlikeliest"]
    assert {"label": roll["label"], "chance": roll["chance"]} in previewed[roll["seq"]]


def test_what_was_undone_is_no_part_of_the_story(site):
    match, host, _ = sit_down(site, position=DUEL)
    undone = host.act(match, HOP).json()["seq"]
    host.act(match, {"type": "undo"}).raise_for_status()
    kept = host.act(match, SHOT).json()["seq"]
    host.act(match, RESIGN)
    assert [one["seq"] for one in report_of(host, match)["chances"]] == [undone + 1, kept, kept + 1]


@pytest.mark.parametrize("game", ["aussie-chess", "cannonbelles"])
def test_a_resignation_in_a_secret_set_up_gets_a_short_report_that_keeps_the_secret(site, game):
    match, *players = sit_down(site, game=game, options={"setup": "full", "hints": True})
    first = players[0].frame(match)["to_act"][0]
    hider, other = players[first], players[1 - first]
    hider.act(match, hider.hint(match)).raise_for_status()
    other.act(match, RESIGN).raise_for_status()
    report = report_of(other, match)
    assert report["headline"] == f"{hider.name} wins before play begins"
    assert (report["turning_points"], report["unlikeliest"], report["hero"]) == ([], None, None)
    # Even its owner gets the spectators' board.
    boards = [
        re.search(r'<figure class="final">.*?</figure>', page_of(one, match), re.DOTALL)[0] for one in players
    ]
    assert boards[0] == boards[1] and "How it" not in page_of(other, match)


def test_a_table_that_never_started_has_none(site):
    host = Player(site)
    closed = host.open()["id"]
    host.act(closed, RESIGN).raise_for_status()
    answer = host.get(f"/matches/{closed}/report")
    assert answer.status_code == 409 and "closed before play" in answer.json()["message"]
    assert "Nobody staked" in host.page(f"/tables/{closed}/dice")


def test_an_open_page_shows_progress_and_then_the_report_and_only_a_player_gets_advice(start_server):
    server = start_server()
    at_the_line = {"pieces": {"B1": {"seat": 0, "at": "d4"}, "s1": {"seat": 1, "at": "h8"}}}
    match, host, friend = sit_down(server, position=at_the_line, options={"rounds": 1})
    # One hop would have won it for the host.
    for player in (host, friend):
        player.act(match, END).raise_for_status()
    with follow(server, f"/tables/{match}/report/live", host.headers) as page:
        assert "being written" in page.hear()["parts"]["report"]
        assert "Rematch" in page.shows('class="account"')
        advice = page.shows("Try it from here")
    assert "Thumps hops" in advice and "End turn" in advice
    sequel = host.form(f"/tables/{match}/play-on", seq=re.search(r'name="seq" value="(\d+)"', advice)[1])
    assert host.frame(sequel.headers["HX-Redirect"].rpartition("/")[2])["to_act"] == [0]
    onlooker = page_of(Player(server), match)
    assert "Try it" not in onlooker and "Rematch" not in onlooker and "data-live" not in onlooker


def test_a_crowd_at_two_workers_has_it_written_once_and_it_outlasts_them(start_server, postgres):
    url = postgres.new_database()
    first, second = start_server(url), start_server(url)
    match, host, _ = sit_down(first, position=DUEL)
    host.act(match, SHOT), host.act(match, RESIGN)
    postgres.ask(
        url,
        """CREATE TABLE written (n int);
        CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN INSERT INTO written VALUES (1); RETURN NEW; END';
        CREATE TRIGGER noting AFTER UPDATE OF body ON battle_reports FOR EACH ROW EXECUTE FUNCTION note()""",
    )
    with ThreadPoolExecutor(8) as pool:
        reports = list(pool.map(lambda server: report_of(Player(server), match), [first, second] * 4))
    first.close(), second.close()
    assert reports == [Player(start_server(url)).get(f"/matches/{match}/report").json()] * 8
    postgres.ask(url, "DO 'BEGIN ASSERT (SELECT count(*) FROM written) = 1; END'")


def test_a_name_is_text_and_goes_from_the_report_when_its_owner_erases_it(server):
    host, friend = Player(server, "<b>Zed</b> & {who}"), Player(server)
    friend.join(opened := host.open(position=DUEL))
    friend.act(match := opened["id"], RESIGN)
    assert report_of(friend, match)["headline"].startswith(host.name)
    assert "&lt;b&gt;Zed&lt;/b&gt; &amp; {who}" in (page := page_of(friend, match)) and "<b>Zed" not in page
    picture = friend.server.http.get(f"/tables/{match}/picture.png").raise_for_status().content
    host.call("DELETE", "/me").raise_for_status()
    assert report_of(friend, match)["headline"].startswith("Former player")
    assert "Zed" not in page_of(friend, match)
    assert friend.server.http.get(f"/tables/{match}/picture.png").content != picture


def test_erasing_a_demo_day_or_a_table_takes_its_report_and_picture(start_server):
    server = start_server()
    event, owner = Event(server), owner_of(server)
    at_the_day, player, _ = event.pair()
    deleted, host, _ = sit_down(server, position=DUEL)
    for match, one in ((at_the_day, player), (deleted, host)):
        one.act(match, RESIGN)
        page_of(owner, match), owner.page(f"/tables/{match}/picture.png")
    event.order("close").raise_for_status(), event.order("erase", confirm=event.code).raise_for_status()
    owner.form("/manage/delete-table", table=deleted).raise_for_status()
    for path in ("/tables/{}/report", "/tables/{}/picture.png", "/api/v1/matches/{}/report"):
        assert [server.http.get(path.format(match)).status_code for match in (at_the_day, deleted)] == [
            404,
            404,
        ]


def test_stored_text_takes_whatever_the_players_are_called_when_it_is_read():
    first, second = seats_for_names(2)
    text = plural("{count} for {names}", "{count} each for {names}", 2, names=listed([first, second]))
    assert str(named(text, ["Ada", msg("Computer")])) == "2 each for Ada and Computer"
