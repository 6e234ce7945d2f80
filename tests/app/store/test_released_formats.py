"""What a release stored must open for ever, so the files in tests/released/ never change."""

import asyncio
import csv
import gzip
import html
import io
import json

import pytest
from sqlalchemy import text

from app.matches.records.verification import verify
from tests.support.players import END, RESIGN, Player
from tests.support.released import HELD, RELEASED, WHOLE, Returning, seated, unmigrated, within
from tests.support.reports import report_of
from tests.support.servers import run_trestle, until

RECORDS = [file for file in sorted(RELEASED.glob("format-1/*.json")) if file.stem != "backup-holds"]

TABLES, EVENT = HELD["tables"], HELD["event"]
GAMES = sorted({table["guests"][0]["frame"]["game"] for table in TABLES.values()})
LASTING = ("game", "status", "seat", "seats", "to_act", "position", "paused", "players", "options")
LASTING += ("commitment", "secret", "invite", "code", "seat_token", "can_undo")


def attending(server, name):
    return Returning(server, EVENT["guests"][name]["token"])


def picked(rows, *keys):
    return [[row[key] for key in keys] for row in rows]


async def leave_unmigrated(url, folder):
    await (await unmigrated(url, folder)).close()


@pytest.fixture(params=["backup", "database"])
def upgraded(request, start_server, new_database_url, tmp_path):
    url, file = new_database_url(), tmp_path / "backup"
    if request.param == "database":
        asyncio.run(leave_unmigrated(url, tmp_path))
    else:
        file.write_bytes(gzip.decompress((WHOLE / "backup.gz").read_bytes()))
        status, _, errors = run_trestle("restore", file, data_dir=tmp_path, database_url=url)
        assert status == 0, errors
    return start_server(url, data_dir=tmp_path)


def test_all_that_was_stored_reads_as_it_did(upgraded):
    for name in TABLES:
        check_frames(upgraded, name)
        check_lines_and_chat(upgraded, name)
        check_pages(upgraded, name)
    check_event(upgraded)
    lobby = Returning(upgraded, HELD["spectator"]).page("/watch").text
    assert all(TABLES[f"{game} in play"]["id"] in lobby for game in GAMES)


def check_frames(server, name):
    match, *guests = seated(server, name)
    for guest, held in zip(guests, TABLES[name]["guests"], strict=True):
        now, then = guest.frame(match), held["frame"]
        lasting = {key: then[key] for key in LASTING}
        assert within(now, lasting) == lasting, name
        if then["deadline"]:  # the time for which no server ran is given back, as a step
            assert now["deadline"] >= then["deadline"], name
        else:
            assert (now["seq"], now["turn_key"]) == (then["seq"], then["turn_key"]), name
        if then["proposal"]:
            assert within(now["proposal"], then["proposal"]) == then["proposal"]
        if then["outcome"]:
            assert now["outcome"]["winners"] == then["outcome"]["winners"], name
            assert now["outcome"].get("scores") == then["outcome"].get("scores"), name
        assert within(guest.get("/me").json(), held["me"]) == held["me"], name


def check_lines_and_chat(server, name):
    match, *guests = seated(server, name)
    lines = server.http.get(f"/api/v1/matches/{match}/events?after=0").raise_for_status().json()
    facts = ("seq", "kind", "seat", "dice")
    assert picked(lines, *facts) == picked(TABLES[name]["events"], *facts), name
    assert all(line["text"] for line in lines)
    heard = [server.http.get(f"/api/v1/matches/{match}/chat")]
    heard += [guest.get(f"/matches/{match}/chat") for guest in guests]
    for now, held in zip(heard, [TABLES[name], *TABLES[name]["guests"]], strict=True):
        assert within(now.json(), held["chat"]) == held["chat"], name


def check_pages(server, name):
    match, *guests = seated(server, name)
    then = TABLES[name]["guests"][0]["frame"]
    assert server.http.get(f"/tables/{match}").is_success
    for guest in guests:
        assert guest.page(f"/tables/{match}").is_success
    guest = guests[0]
    if not then["position"]:
        return
    assert guest.page("/").is_success
    assert (match in guest.page("/mine").text) != name.startswith("lesson"), name
    for seq in {then["seq"], *(line["seq"] for line in TABLES[name]["events"])}:
        guest.page(f"/tables/{match}/moments/{seq}")
    guest.page(f"/tables/{match}/words")
    if (record := WHOLE / "records" / f"{name.replace(' ', '-')}.json").exists():
        assert then["secret"] in guest.page(f"/tables/{match}/dice").text
        if then["position"]:
            assert report_of(guest, match)["headline"] in html.unescape(
                server.http.get(f"/tables/{match}/report").text
            )
        now, given = guest.get(f"/matches/{match}/record").json(), json.loads(record.read_text())
        assert verify(now) == verify(given)
        assert now["steps"] == given["steps"], name
        assert now | {"outcome": None} == given | {"outcome": None}, name


def check_event(server):
    day, host = f"/day/{EVENT['code']}", attending(server, "host")
    for name, held in EVENT["guests"].items():
        now = attending(server, name).get(f"/events/{EVENT['code']}").json()
        then = {key: value for key, value in held["sees"].items() if key != "members"}
        if name == "removed":
            then["match"] = None  # format 1 named the table at which they no longer had a seat
        assert within(now, then) == then, name
        assert (now["members"] is None) == (held["sees"]["members"] is None), name
        attending(server, name).page(day)
    members = host.get(f"/events/{EVENT['code']}").json()["members"]
    enrolled = EVENT["guests"]["host"]["sees"]["members"]
    assert picked(members, "member", "name", "code") == picked(enrolled, "member", "name", "code")
    assert EVENT["helper_link"] in host.page(f"{day}/console").text
    assert attending(server, "helper").page(f"{day}/console").is_success
    assert "Cake at three" in host.page(f"{day}/wall").text
    assert enrolled[0]["name"] in host.page(f"{day}/results").text
    now, then = (
        list(csv.DictReader(io.StringIO(sheet)))
        for sheet in (host.page(f"{day}/results.csv").content.decode("utf-8-sig"), EVENT["results"])
    )
    assert sorted(picked(now, "Name", "Played", "Points")) == sorted(picked(then, "Name", "Played", "Points"))


def test_a_released_match_gets_turning_points_and_advice(start_server, tmp_path):
    asyncio.run(leave_unmigrated(None, tmp_path))
    server = start_server(data_dir=tmp_path)
    match, guest, *_ = seated(server, "aussie-chess finished")
    assert len(report_of(guest, match)["turning_points"]) > 1
    page = until(
        lambda: "data-live" not in (text := guest.page(f"/tables/{match}/report").text) and text, 180
    )
    assert '<section id="advice-0" class="card padded course advice">' in page


def test_all_that_was_unfinished_carries_on(upgraded):
    for game in GAMES:
        for name in (f"{game} in set-up", f"{game} in play"):
            play_on_and_verify(*seated(upgraded, name))
    carry_on_at_tables(upgraded)
    carry_on_with_links(upgraded)
    carry_on_at_the_event(upgraded)


def play_on_and_verify(match, *players):
    """Through what is left of set-up, and for one move more."""
    setting_up = True
    while setting_up:
        frame = players[0].frame(match)
        setting_up = any(map(frame["position"].get, ("setup", "setting_up", "arranging")))
        player = players[frame["to_act"][0]]
        player.act(match, player.hint(match)).raise_for_status()
    for player in players[1:]:
        player.act(match, RESIGN).raise_for_status()
    assert verify(players[0].get(f"/matches/{match}/record").json()).endswith("steps are right.")


def carry_on_at_tables(server):
    match, learner = seated(server, "lesson")
    while learner.frame(match)["status"] == "playing":
        learner.act(match, learner.hint(match)).raise_for_status()
    assert learner.frame(match)["outcome"]["winners"] == [0]

    match, both = seated(server, "shared device")
    assert both.act(match, END).json()["seat"] == 0

    match, alone = seated(server, "computer")
    ended = alone.act(match, END).raise_for_status().json()
    until(lambda: (now := alone.frame(match))["seq"] > ended["seq"] and now["to_act"] != [1])

    match, first, second = seated(server, "live clock")
    assert second.act(match, END).json()["deadline"] > TABLES["live clock"]["guests"][0]["frame"]["deadline"]

    match, first, second = seated(server, "paused")
    assert first.act(match, END).status_code == 409
    second.act(match, {"type": "resume"}).raise_for_status()
    assert first.act(match, END).is_success

    match, first, _ = seated(server, "undone")
    assert first.act(match, {"type": "undo"}).json()["position"]["pieces"]["B2"]["at"] == "a1"

    match, first, second = seated(server, "hint")
    first.act(match, HELD["hinted"]).raise_for_status()
    assert "asked for a hint" in second.get(f"/matches/{match}/events?after=0").text


def carry_on_with_links(server):
    match, first, second, phone = seated(server, "seat links")
    unused, tablet = (
        TABLES["seat links"]["guests"][1]["frame"]["seat_token"],
        Returning(server, Player(server).token),
    )
    assert tablet.page(f"/tables/{match}/seat/{unused}").is_success
    tablet.page(f"/tables/{match}/seat/{unused}", "POST")
    for guest in (phone, tablet, first, second):
        guest.act(match, END).raise_for_status()

    assert Player(server).join(TABLES["waiting"]["guests"][0]["frame"]).json()["status"] == "playing"

    match, _, loser = seated(server, "resigned")
    rematch = loser.post(f"/matches/{match}/rematch").json()
    assert (rematch["id"], rematch["status"], rematch["seat"]) == (TABLES["rematch"]["id"], "playing", 0)


def carry_on_at_the_event(server):
    path = f"/events/{EVENT['code']}"

    def table_of(guest):
        return guest.get(path).json()["match"]

    assert attending(server, "removed").post(f"{path}/queue").status_code == 403
    assert attending(server, "helper").post(f"{path}/orders", do="announce", text="Tea").is_success
    newcomer = Player(server)
    newcomer.post(f"{path}/queue", game="stampede").raise_for_status()
    assert until(lambda: table_of(newcomer)) == table_of(attending(server, "queued"))

    match, loser, _ = seated(server, "tournament in play")
    loser.act(match, RESIGN).raise_for_status()
    entrants = [attending(server, f"entrant {number}") for number in range(4)]
    until(lambda: len(set(map(table_of, entrants)) - {None, match}) == 2)


def test_erasing_a_released_event_takes_a_guest_whose_first_act_was_a_lesson(
    start_server, new_database_url, tmp_path
):
    url, (learner,) = new_database_url(), TABLES["lesson finished"]["guests"]

    async def enrol_the_learner():
        database = await unmigrated(url, tmp_path)
        day = json.loads(await database.value(text("SELECT state FROM days")))
        day["members"].append(day["members"][4] | {"guest": learner["me"]["id"], "code": "BCDFG"})
        await database.write(text("UPDATE days SET state = :state").bindparams(state=json.dumps(day)))
        await database.close()

    asyncio.run(enrol_the_learner())
    server = start_server(url, data_dir=tmp_path)
    host, orders = attending(server, "host"), f"/events/{EVENT['code']}/orders"
    host.post(orders, do="close").raise_for_status()
    host.post(orders, do="erase", confirm=EVENT["code"]).raise_for_status()
    assert Returning(server, learner["token"]).get("/me").status_code == 401
    assert host.get(f"/matches/{TABLES['lesson finished']['id']}").status_code == 404
    assert host.get(f"/matches/{TABLES['drawn']['id']}").is_success


@pytest.mark.parametrize("record", sorted(WHOLE.glob("records/*")), ids=lambda file: file.stem)
def test_every_kind_of_ending_verifies(record):
    assert verify(json.loads(record.read_text())).endswith("are right.")


def test_a_stored_database_opens_replays_and_plays_on(start_server, new_database_url, tmp_path):
    folder = RELEASED / "format-1"
    server, held = start_server(new_database_url()), json.loads((folder / "backup-holds.json").read_text())
    host = Player(server)
    host.headers = {"Authorization": "Bearer host"}
    server.stop()
    (tmp_path / "backup").write_bytes(gzip.decompress((folder / "backup.gz").read_bytes()))
    assert run_trestle("restore", tmp_path / "backup", "--overwrite", **server.settings)[0] == 0
    server.start()
    for then in held["matches"]:
        now = host.frame(then["id"])
        assert (now["seq"], now["status"]) == (then["seq"], then["status"])
        assert now["position"].items() >= then["position"].items()
        assert server.http.get(f"/tables/{then['id']}/moments/3").is_success
        if now["status"] == "playing":
            assert host.act(then["id"], host.hint(then["id"])).is_success
    assert host.get(f"/matches/{then['id']}/chat").json()[0]["text"] == "Good game!"
    assert host.get(f"/events/{held['event']}").json()["members"][0]["table"] == held["table"]


@pytest.mark.slow
@pytest.mark.parametrize("record", RECORDS, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_a_stored_record_verifies(record):
    assert run_trestle("verify", record)[0] == 0


def test_a_stored_proposal_can_be_agreed_to_and_a_stored_rematch_is_still_on_offer(upgraded):
    match, *guests = seated(upgraded, "proposal")
    (asked,) = [
        guest for guest in guests if guest.frame(match)["seat"] in guest.frame(match)["proposal"]["waiting"]
    ]
    assert asked.answer(match).raise_for_status().json()["proposal"] is None
    tokens = {guest["token"] for table in TABLES.values() for guest in table["guests"]}
    assert any("asked for a rematch" in Returning(upgraded, token).page("/mine").text for token in tokens)
