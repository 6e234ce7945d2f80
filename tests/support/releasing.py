"""Format 1's backup, with all that has been added since used on its data.

`python -m tests.support.releasing VERSION` keeps the outcome in tests/released/, for later ones to open.
"""

import gzip
import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.club import beat, keep_name, owner_of, signed_in
from tests.support.events import Event
from tests.support.players import RESIGN
from tests.support.released import HELD, RELEASED, WHOLE, seated
from tests.support.reports import play_as_computers, report_of
from tests.support.servers import Server, run_trestle
from tests.support.workshop import Bench, play_scenario


def restore(folder, packed, url=None):
    (file := folder / "backup").write_bytes(gzip.decompress(packed.read_bytes()))
    status, _, errors = run_trestle("restore", file, data_dir=folder / "data", database_url=url)
    assert status == 0, errors


def use_every_feature(server):
    """Gives what a later release must still know: a member's key, tables in play, and the API's answers."""
    old, ana, ben = seated(server, "aussie-chess finished")
    key, _ = keep_name(ana, "Ana"), keep_name(ben, "べん")
    ana, owner = signed_in(server, key), owner_of(server)
    assert ana.get("/members/べん").json()["games"]["aussie-chess"]["won"] == 1
    assert old in [one["id"] for one in ana.get("/me/matches").json()["matches"]]
    assert report_of(ana, old)["turning_points"]
    assert server.http.get(f"/tables/{old}/picture.png?lang=ja").headers["content-type"] == "image/png"
    for page in ("", "/report", "/broadcast"):
        assert '<html lang="ja"' in ana.page(f"/tables/{old}{page}?lang=ja")

    rated = beat(ana, ben, game="aussie-chess", rated=True)
    challenge = ana.post("/challenges", game="squig-hunt", to="べん").raise_for_status().json()["id"]
    ben.post(f"/challenges/{challenge}/accept").raise_for_status()
    league = _a_whole_league(owner, ana, ben)

    bench = Bench(ana, "aussie-chess", f"?table={old}&at=20")
    scenario = bench.finish("save", title="From the old days", story="Who wins from here?")
    assert ana.frame(play_scenario(ana, scenario, computers="1"))["chosen_position"]
    housed = ana.open("squig-hunt", options={"rules": {"squigs": 7}})
    ben.join(housed).raise_for_status()
    play_as_computers(housed["id"], [ana, ben], most=10)
    carried_on, *players = seated(server, "cannonbelles in play")
    play_as_computers(carried_on, players, most=players[0].frame(carried_on)["seq"] + 70)

    event = Event(server, "A second open day")
    event.give_up(event.pair()[1])
    event.order("close").raise_for_status()
    leaver = seated(server, "resigned")[1]
    assert leaver.get("/me/data").is_success and leaver.call("DELETE", "/me").is_success
    assert owner.call("PUT", f"/matches/{HELD['tables']['drawn']['id']}/void").is_success

    paths = ["/members", "/members/Ana", "/members/Ana/matches", "/ladders/aussie-chess", event.path]
    paths += [
        f"/matches/{one}{part}" for one in (challenge, housed["id"], carried_on) for part in ("", "/events")
    ]
    paths += [f"/matches/{one}/record" for one in (old, rated)]
    answers = {path: ana.get(path).raise_for_status().json() for path in paths}
    answers[league] = {name: ana.get(league).json()[name] for name in ("name", "standings", "fixtures")}
    file = json.loads(ana.page(f"/workshop/scenarios/{scenario}/file"))
    return {
        "key": key,
        "rival": ben.token,
        "in_play": housed["id"],
        "answers": answers,
        "scenarios": {scenario: file},
    }


def _a_whole_league(owner, winner, loser):
    terms = {"name": "Winter", "game": "stampede", "closes_at": owner.server.clock() + 10**6}
    path = "/leagues/" + owner.post("/leagues", **terms).raise_for_status().json()["id"]
    for player in (winner, loser):
        player.post(f"{path}/entries").raise_for_status()
    game = "{}/games/{}/{}".format(path, *winner.get(path).json()["fixtures"][0]["games"][0]["entrants"])
    (match,) = {player.post(game).raise_for_status().json()["id"] for player in (winner, loser)}
    loser.act(match, RESIGN).raise_for_status()
    assert [line["points"] for line in winner.get(path).json()["standings"]] == [2, 0]
    return path


def main(version):
    (kept := RELEASED / version).mkdir()
    with tempfile.TemporaryDirectory() as name:
        restore(folder := Path(name), WHOLE / "backup.gz")
        with closing(Server(folder)) as server:
            held = use_every_feature(server)
            server.stop()
        assert run_trestle("backup", folder / "new", data_dir=folder / "data")[0] == 0
        (kept / "backup.gz").write_bytes(gzip.compress((folder / "new").read_bytes()))
        (kept / "trestle.sqlite3.gz").write_bytes(
            gzip.compress((folder / "data/trestle.sqlite3").read_bytes())
        )
        (kept / "holds.json.gz").write_bytes(gzip.compress(json.dumps(held).encode()))


if __name__ == "__main__":
    main(sys.argv[1])
