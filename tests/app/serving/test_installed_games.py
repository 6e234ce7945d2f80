"""Games that are installed, that fail to load, and that are removed again."""

import json
import re
import shutil

import pytest

from games.registry import BUILT_IN
from tests.support.club import beat, member, owner_of
from tests.support.events import Event
from tests.support.packages import PIG, POND, install, put_on_path
from tests.support.players import Player, hear, listen, sit_down
from tests.support.servers import run_trestle, until

CODE = POND["__init__.py"]
GAME = "pond-hop"
# Each package's changes to the guide's game, and what its report must say.
FAULTS = {
    "bad_import": ({"__init__.py": "print('hello')\nimport no_such_module"}, "no_such_module"),
    "exits": ({"__init__.py": "raise SystemExit(3)"}, "SystemExit"),
    "no_ruleset": ({"__init__.py": "PondHop = 3"}, "not a subclass of Ruleset"),
    "abstract": ({"__init__.py": CODE.replace("def winner", "def other")}, "winner"),
    "id_taken": ({"__init__.py": CODE.replace(GAME, "stampede")}, "taken"),
    "id_odd": ({"__init__.py": CODE.replace(GAME, "Pond (hop")}, "small letters"),
    "id_reserved": ({"__init__.py": CODE.replace(GAME, "any")}, "'any' is the table's"),
    "option": ({"__init__.py": CODE.replace("    rounds: int", "    days: int")}, "'days' is the table's"),
    "no_art": ({"art.svg": None}, "art.svg"),
    "open_tag": ({"art.svg": "<g>"}, "art.svg"),
    "bad_jinja": ({"art.svg": "{{ nothing }}"}, "art.svg"),
    "no_rulebook": ({"rulebook.md": None}, "rulebook.md"),
    "bad_blank": ({"rulebook.md": "{nothing}"}, "rulebook.md"),
    "bad_french": ({"locale/fr/rulebook.md": "{rien}"}, "locale/fr/rulebook.md"),
    "bad_lessons": ({"lessons.json": "["}, "lessons.json"),
    "bad_scenario": ({"scenarios/one.json": '{"game": "pond-hop", "position": {}}'}, "scenarios/"),
    "bad_argument": ({"locale/fr/messages.po": 'msgid "Frog"\nmsgstr "{qui}"\n'}, "{qui}"),
    "bad_locale": ({"locale/zz/messages.po": ""}, "locale/zz"),
}


def without(code, *members):
    for name in members:
        code = re.sub(rf"    def {name}\(.*?(?=    def |\Z)", "", code, flags=re.DOTALL)
    return code


# Pig with only what a Ruleset must have. It keeps its score to itself.
BARE = without(
    PIG["__init__.py"], "validate", "prompts", "standing", "call_time", "explain", "candidates", "evaluate"
).replace("self.standing(position).leaders", "(int(position.banked[1] > position.banked[0]),)")


@pytest.fixture
def packages(tmp_path, monkeypatch):
    put_on_path(tmp_path / "site", monkeypatch)
    return tmp_path / "site"


def test_each_faulty_game_is_reported_once_and_the_rest_are_served(packages, start_server):
    for name, (changes, _) in FAULTS.items():
        install(packages, name, POND | changes)
    nested = {
        "__init__.py": "from z_pond.code.game import PondHop",
        "code/__init__.py": "",
        "code/game.py": CODE,
    }
    install(packages, "z_pond", POND | nested)
    install(packages, "pig", PIG, "Pig")
    server = start_server()
    assert re.findall(r'id="game-([a-z-]+)"', server.http.get("/").text) == [*BUILT_IN, "pig", GAME]
    match, player, _ = sit_down(server, game=GAME, options={"hints": True})
    assert player.hint(match)["type"] == "move"  # from a spawned process
    for name, (_, cause) in FAULTS.items():
        (line,) = [line for line in server.output.splitlines() if f" {name}-dist " in line]
        assert cause in line
    status, output, _ = run_trestle("referee", "-", stdin=b'{"game": "pig", "position": null}')
    assert (status, json.loads(output)["to_act"]) == (0, [0])


@pytest.mark.slow
@pytest.mark.parametrize("code", [PIG["__init__.py"], BARE], ids=["every member", "eight functions"])
def test_a_plain_ruleset_passes_the_suite(packages, code):
    install(packages, "pig", PIG | {"__init__.py": code}, "Pig")
    status, output, errors = run_trestle("check", "pig")
    assert (status, errors) == (0, ""), output


@pytest.mark.slow
def test_the_check_says_what_is_wrong(packages):
    install(
        packages, "pig", PIG | {"__init__.py": PIG["__init__.py"].replace('msg("Banked")', '"Banked"')}, "Pig"
    )
    status, output, _ = run_trestle("check", "pig")
    assert status == 1 and "FAILED  random play" in output and "not wholly a message: 'Banked'" in output
    assert run_trestle("check", "no-such-game")[0] == 1


def test_a_game_without_a_last_round_ends_when_time_is_called(packages, start_server):
    install(packages, "pig", PIG | {"__init__.py": BARE}, "Pig")
    server = start_server()
    match, player, _ = sit_down(server, game="pig", options={"minutes": 5})
    assert player.page(f"/tables/{match}")
    assert "no last round" in player.act(match, {"type": "propose", "what": "last-round"}).text
    server.advance(301)
    outcome = until(lambda: player.frame(match)["outcome"])
    assert (outcome["winners"], outcome["cause"]) == ([], "time-unscored")
    assert run_trestle("verify", "-", stdin=player.get(f"/matches/{match}/record").content)[0] == 0


def test_a_preview_that_fails_is_logged_and_leaves_the_socket_open(packages, start_server):
    faulty = BARE.replace(
        "    def plan(", "    def plan(self, *_):\n        raise KeyError\n\n    def unused("
    )
    install(packages, "pig", PIG | {"__init__.py": faulty}, "Pig")
    match, *players = sit_down(server := start_server(), game="pig")
    player = players[players[0].frame(match)["to_act"][0]]
    with listen(server, match, "/tables", additional_headers=player.headers) as socket:
        for number in (1, 2):
            socket.send(json.dumps({"type": "preview", "number": number, "gesture": {"verb": "roll"}}))
            refused = hear(socket, "refused", "answer")
            assert (refused["number"], refused["status"]) == (number, 500)
    assert "A preview failed" in server.output
    (server.folder / "output").write_text("")  # or its traceback would fail the test


def test_a_removed_game_breaks_no_page(packages, start_server):
    install(packages, "pond_hop", POND)
    server = start_server()
    owner, ana, ben = owner_of(server), member(server), member(server)
    beat(ana, ben, game=GAME, rated=True, listed=True)
    playing = ana.open(GAME, options={"listed": True, "pace": "days"})
    ben.join(playing).raise_for_status()
    ana.post("/challenges", game=GAME, to=ben.name).raise_for_status()
    league = ana.post("/leagues", name="Ponds", game=GAME, closes_at=server.clock() + 1e6).json()["id"]
    for one in (ana, ben):
        one.post(f"/leagues/{league}/entries").raise_for_status()
    mixed, alone = Event(server, games=[GAME, "slaughtership"]), Event(server, games=[GAME])
    entrants = [Player(server) for _ in range(3)]
    mixed.tournament(entrants, GAME)
    mixed.give_up(next(one for one in entrants if mixed.seen_by(one)["match"]))
    alone.order("open-tournament", text=GAME).raise_for_status()
    guests = {mixed: [*entrants, mixed.queue(GAME)], alone: [alone.queue("any")]}

    server.stop()
    shutil.move(packages, packages.with_name("away"))
    server.start()
    assert all("Unavailable" in ana.page(path) for path in ("/", "/mine", "/watch"))
    assert "A game that has been removed" in ana.page("/history")
    for reader in (ana, ben, owner):
        links = {"/club", f"/club/members/{ana.id}", "/history", "/me", "/me/data.json"}
        links |= {"/manage", f"/manage/people/{ana.id}"} if reader is owner else set()
        for path in sorted(links):
            links |= set(re.findall(r'href="(/(?:club|history)[^"#]*)"', reader.page(path)))
        for path in links:
            assert server.http.get(path, headers=reader.headers).status_code < 400, path
        for path in ("/challenges", "/leagues", "/games", "/me"):
            reader.get(path).raise_for_status()
    assert ana.get(f"/matches/{playing['id']}").status_code == 409
    for event, people in guests.items():
        for path in ("/console", "/wall", "/results", "/results.csv"):
            event.page(path).raise_for_status()
        for one in people:
            event.page("", one).raise_for_status()
        until(lambda event=event: not event.seen_by(event.host)["tables"])
    assert Player(server).post(f"{alone.path}/queue", game="any").status_code == 409
    assert mixed.pair()
    for event in guests:
        event.order("close").raise_for_status()

    server.stop()
    shutil.move(packages.with_name("away"), packages)
    server.start()
    assert ana.frame(playing["id"])["status"] == "playing"
    assert ana.get(f"/leagues/{league}").is_success
