"""Making a scenario, keeping it, and playing it."""

import json
import time

import pytest

from app.workshop.shelves import MOST_UNSAVED
from games.kit.book.rulebook import shelf
from games.kit.book.scenario import referee
from games.kit.options import rule_schemas
from games.registry import GAMES
from tests.support.club import member, owner_of
from tests.support.events import Event
from tests.support.players import DUEL, HOP, RESIGN, Player, sit_down
from tests.support.pushed import follow
from tests.support.servers import run_trestle
from tests.support.workshop import Bench, play_scenario, upload

MINE = {"title": "Café <b>duel</b>", "story": "Two on one.", "game": "slaughtership", "position": DUEL}
QUICK = MINE | {"options": {"rounds": 1}}


def id_of(answer):
    return answer.raise_for_status().headers["HX-Redirect"].rpartition("/")[2]


@pytest.mark.parametrize("game", GAMES)
def test_each_games_editor_gives_a_file_that_the_referee_reads_and_says_what_an_empty_board_lacks(site, game):
    bench = Bench(Player(site), game)
    file = bench.send("finish/download", title=" My  own ").raise_for_status().json()
    assert file["title"] == "My own" and referee(file, GAMES)["mismatches"] == []
    bench.edit("start", value="nothing").raise_for_status()
    refused = bench.send("finish/play")
    assert refused.status_code == 422 and refused.json()["rule"] and "Not ready" in bench.parts["lacking"]


@pytest.mark.parametrize("game", GAMES)
def test_all_that_comes_with_a_game_can_be_read_edited_and_played(site, game):
    player = Player(site)
    for name, scenario in shelf(GAMES[game]).items():
        assert f"{game}.{name}" in player.page("/workshop")
        player.page(f"/workshop/scenarios/{game}.{name}")
        assert Bench(player, game, f"?from={game}.{name}").opening["title"] == scenario.title
        match = play_scenario(player, f"{game}.{name}", against="here")
        player.act(match, RESIGN).raise_for_status()


def test_a_solved_puzzle_says_so_and_is_in_no_record(site):
    player, puzzle = Player(site), shelf(GAMES["aussie-chess"])["puzzle-1"]
    match = play_scenario(player, "aussie-chess.puzzle-1")
    for step in puzzle.script:
        player.act(match, step.action).raise_for_status()
    assert "Solved!" in player.page(f"/tables/{match}") and player.get("/me/matches").json()["matches"] == []


def test_a_draft_starts_from_a_moment_but_not_of_a_game_without_hints_that_is_still_on(site):
    match, host, _ = sit_down(site, position=DUEL)
    moved = host.act(match, HOP).json()["seq"]
    assert site.http.get(f"/workshop/slaughtership?table={match}").status_code == 409
    host.act(match, RESIGN)
    for at, square in ((moved - 1, "a1"), (moved, "a2")):
        file = Bench(host, query=f"?table={match}&at={at}").send("finish/download").json()
        assert file["position"]["pieces"]["B2"]["at"] == square


@pytest.mark.parametrize("game", ["slaughtership", "cannonbelles"])
def test_the_rounds_on_show_are_the_rounds_that_are_played(site, game):
    player = Player(site)
    file = Bench(player, game).send("finish/download").json()
    file |= {"options": {}, "position": file["position"] | {"rounds": 3}}
    bench = Bench(player, game, f"?from={id_of(upload(player, json.dumps(file)))}")
    name, field = next(iter(rule_schemas(GAMES[game]).items()))
    bench.edit("rule", name=name, value=field["maximum"]).raise_for_status()
    assert bench.send("finish/download").json()["position"]["rounds"] == 3
    bench = Bench(player, game)
    bench.edit("option", name="rounds", value=20).raise_for_status()
    assert bench.send("finish/download").json()["position"]["rounds"] == 20


def test_a_guest_keeps_only_so_many_that_were_merely_played(server):
    bench = Bench(Player(server))
    made = [bench.finish("play", title=f"Try {number}") for number in range(MOST_UNSAVED + 1)]
    assert [server.http.get(f"/workshop/scenarios/{one}").status_code for one in made[:2]] == [404, 200]


def test_only_the_servers_own_drafts_come_back_and_a_bad_edit_changes_nothing(site):
    bench = Bench(Player(site))
    for edit in (
        {"do": "rule", "name": "big_luck", "value": 99},
        {"do": "option", "name": "wings", "value": 1},
        {"do": "remove", "thing": "nobody"},
        {"do": "place", "tool": "dragon", "points": [[1, 1]]},
        {"do": "change", "name": "turn", "value": 7},
        {"do": "start", "value": "set-up", "seats": 9},
    ):
        assert bench.edit(**edit).status_code == 422, edit
    bench.draft = bench.draft.replace('"seats":2', '"seats":3')
    assert "not made on this server" in bench.edit("show").json()["message"]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(MINE).encode(),
        json.dumps([MINE], ensure_ascii=False, indent=4).replace("\n", "\r\n").encode("utf-8-sig"),
        json.dumps(MINE | {"script": [{"seat": 0, "action": HOP}], "expect": {}}, ensure_ascii=False).encode(
            "utf-16"
        ),
    ],
    ids=["plain", "from Notepad", "from PowerShell"],
)
def test_a_file_opens_however_it_was_saved_and_its_text_stays_text(site, content):
    player, friend = Player(site), Player(site)
    scenario = id_of(upload(player, content))
    assert scenario == id_of(upload(player, json.dumps(MINE)))
    match = play_scenario(player, scenario, against="friends", seat=1)
    assert player.frame(match)["seat"] == 1
    for page in (
        player.page(f"/workshop/scenarios/{scenario}"),
        friend.page(f"/join/{player.frame(match)['invite']}"),
    ):
        assert "Café &lt;b&gt;duel" in page and "<b>duel" not in page
    file = site.http.get(f"/workshop/scenarios/{scenario}/file")
    assert file.json()["title"] == MINE["title"]
    assert file.headers["content-disposition"].endswith("caf%C3%A9-b-duel-b.json")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"\x89PNG", "not JSON"),
        ("", "not JSON"),
        ("[" * 50_000, "not JSON"),
        (json.dumps([MINE, MINE]), "holds 2 scenarios"),
        (json.dumps(MINE | {"game": "chess"}), "Game: there is no game"),
        (json.dumps(MINE | {"title": "W" * 61}), "Title: "),
        (json.dumps(MINE | {"story": "\u202e"}), "Story: "),
        (json.dumps(MINE | {"options": {"rules": {"big_luck": 0}}}), "Options.rules.big_luck: "),
        (
            json.dumps(MINE | {"position": {"pieces": {"B1": {"seat": 0, "at": "z9"}}}}),
            "Position.pieces.B1.at: ",
        ),
        (
            json.dumps(MINE | {"position": {"pieces": DUEL["pieces"] | {"Smelly": {"seat": 1, "at": "h8"}}}}),
            "pieces.Smelly: ",
        ),
        (" " * 200_000, "at most 128 KiB"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_with_its_field(site, content, said):
    answer = upload(Player(site), content)
    assert answer.is_client_error and said in answer.text


def test_the_clubs_shelf_is_its_members_and_owners_and_an_erased_author_takes_their_words(
    start_server, new_database_url
):
    server = start_server(new_database_url())
    owner, ada, guest = owner_of(server), member(server, "Ada"), Player(server)
    assert Bench(guest).send("finish/save", title="A guest's").status_code == 403
    bench = Bench(ada)
    assert "title first" in bench.send("finish/save").json()["message"]
    first = bench.finish("save", title="Dusk")
    bench.edit("rule", name="big_luck", value=8).raise_for_status()
    second, other = bench.finish("save", title="dusk"), bench.finish("save", title="Dawn")
    assert [one in guest.page("/workshop") for one in (first, second, other)] == [False, True, True]
    assert guest.form(f"/workshop/scenarios/{other}/remove").status_code == 403
    owner.form(f"/workshop/scenarios/{other}/remove").raise_for_status()
    assert other not in guest.page("/workshop")
    match = play_scenario(guest, second, against="here")
    assert "dusk" in guest.page(f"/tables/{match}") and "dusk" in ada.get("/me/data").text
    owner.form(f"/manage/people/{ada.id}/mute", on="true").raise_for_status()
    assert bench.send("finish/play", story="Rude").status_code == 403
    ada.call("DELETE", "/me").raise_for_status()
    page = guest.page(f"/tables/{match}")
    assert "dusk" not in page and "<b>8</b>, not 7" in page


def test_a_demo_day_offers_the_even_meadow_unless_its_host_chooses_otherwise(start_server):
    server = start_server()
    even, host = shelf(GAMES["slaughtership"])["even"].options["rules"], Player(server)
    own = id_of(upload(host, json.dumps(MINE)))
    frames = []
    for number, scenarios in enumerate(({}, {"slaughtership": ""}, {"slaughtership": own})):
        code = (
            host.post("/events", name=f"Day {number}", scenarios=scenarios).raise_for_status().json()["code"]
        )
        for guest in (Player(server), Player(server)):
            match = (
                guest.post(f"/events/{code}/queue", game="slaughtership").raise_for_status().json()["match"]
            )
        frames.append(guest.frame(match))
    assert frames[0]["options"]["rules"].items() >= even.items() and "rules" not in frames[1]["options"]
    assert set(frames[2]["position"]["pieces"]) == set(DUEL["pieces"]) and "Two on one." in guest.page(
        f"/tables/{match}"
    )
    assert server.http.get("/workshop/slaughtership", headers=guest.headers).status_code == 403
    assert upload(guest, json.dumps(MINE)).status_code == 403
    assert host.post("/events", name="Wrong", scenarios={"stampede": own}).status_code == 422


def test_a_league_plays_its_scenario_both_ways_and_off_the_ladder_and_outlasts_a_demo_days_erasing(
    start_server,
):
    server = start_server()
    ada, ben = member(server, "Ada"), member(server, "Ben")
    scenario = id_of(upload(ada, json.dumps(MINE)))
    closes = time.strftime("%Y-%m-%d", time.gmtime(time.time() + 7 * 86400))
    league = id_of(
        ada.form(
            "/club/leagues",
            name="Duels",
            game="slaughtership",
            closes=closes,
            **{"scenario-slaughtership": scenario},
        )
    )
    for one in (ada, ben):
        one.post(f"/leagues/{league}/entries").raise_for_status()
    ada.form(f"/workshop/scenarios/{scenario}/remove").raise_for_status()
    event = Event(server)
    for one in (ada, ben):
        event.queue(player=one), one.call("DELETE", f"{event.path}/queue")
    frame = [one.post(f"/leagues/{league}/games/1/2").raise_for_status().json() for one in (ada, ben)][1]
    assert set(frame["position"]["pieces"]) == set(DUEL["pieces"]) and not frame["options"]["rated"]
    ben.act(frame["id"], RESIGN).raise_for_status()
    event.order("close").raise_for_status(), event.order("erase", confirm=event.code).raise_for_status()
    found = ada.get(f"/leagues/{league}").json()
    assert found["standings"][0]["points"] == 2 and "none counts on the ladder" in ada.page(
        f"/club/leagues/{league}"
    )


def test_a_playtest_shows_progress_stops_with_its_socket_and_carries_on_from_there(start_server):
    server = start_server()
    player = Player(server)
    bench = Bench(player, query=f"?from={id_of(upload(player, json.dumps(QUICK)))}")
    heard = []
    for _ in range(3):  # more than one person may have running
        with follow(server, "/workshop/playtest", player.headers) as playtest:
            playtest.socket.send(bench.draft)
            heard.append(playtest.hear()["share"])
            while not (news := playtest.hear())["html"]:
                pass
    assert 0 == heard[0] < heard[1] < heard[2] < 1
    assert "Too early to say" in news["html"] and "Small Bunnies" in news["html"]
    with follow(server, "/workshop/playtest") as playtest:
        playtest.socket.send("not a draft")
        assert "not made on this server" in playtest.hear()["message"]


def test_simulate_reads_a_scenario_and_sets_it_beside_the_standard_game(tmp_path):
    across = {"pieces": {"B1": {"seat": 0, "at": "a8"}, "s1": {"seat": 1, "at": "h8"}}}
    (file := tmp_path / "mine.json").write_text(json.dumps(QUICK | {"position": across}))
    done = run_trestle(
        "simulate",
        str(file),
        "--matches=6",
        "--bots=random,random",
        "--cores=1",
        "--json",
        "--option=rules.big_luck=9",
    )
    found = json.loads(done[1])
    assert found["seat_score"] == [1, 0] and sum(found["endings"].values()) == 6
    assert found["options"]["rules"]["big_luck"] == 9 and "rules" not in found["standard"]["options"]
    assert found["fairness"] == "no-clear-difference"
