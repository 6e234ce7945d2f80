"""Today's features work on what 0.1.0 stored, and what 0.2.0 stored opens for ever."""

import gzip
import json

import pytest

from app.matches.records.verification import verify
from tests.support.club import signed_in
from tests.support.players import RESIGN
from tests.support.released import RELEASED, WHOLE, Returning, within
from tests.support.releasing import restore, use_every_feature
from tests.support.reports import play_as_computers

KEPT = RELEASED / "0.2.0"
PASSING = ("text", "reason", "seat_token")  # wording may improve, and the last is for one device


def lasting(value):
    if isinstance(value, dict):
        return {name: lasting(part) for name, part in value.items() if name not in PASSING}
    return list(map(lasting, value)) if isinstance(value, list) else value


@pytest.mark.slow
def test_every_new_feature_works_on_a_backup_of_the_first_release(start_server, new_database_url, tmp_path):
    restore(tmp_path, WHOLE / "backup.gz", url := new_database_url())
    held = use_every_feature(start_server(url, data_dir=tmp_path / "data"))
    assert [rung["name"] for rung in held["answers"]["/ladders/aussie-chess"]] == ["Ana", "べん"]


@pytest.mark.parametrize("form", ["database", "backup", "backup on PostgreSQL"])
def test_a_club_of_the_second_release_reads_as_it_did_and_carries_on(request, start_server, tmp_path, form):
    url = request.getfixturevalue("postgres").new_database() if "PostgreSQL" in form else None
    if form == "database":
        (tmp_path / "data").mkdir()
        (tmp_path / "data/trestle.sqlite3").write_bytes(
            gzip.decompress((KEPT / "trestle.sqlite3.gz").read_bytes())
        )
    else:
        restore(tmp_path, KEPT / "backup.gz", url)
    server = start_server(url, data_dir=tmp_path / "data")
    held = json.loads(gzip.decompress((KEPT / "holds.json.gz").read_bytes()))
    member, rival, match = signed_in(server, held["key"]), Returning(server, held["rival"]), held["in_play"]
    for path, then in lasting(held["answers"]).items():
        assert within(member.get(path).json(), then) == then, path
    for scenario, then in held["scenarios"].items():
        assert within(json.loads(member.page(f"/workshop/scenarios/{scenario}/file")), then) == then
    play_as_computers(match, [member, rival], most=14)
    rival.act(match, RESIGN).raise_for_status()
    assert verify(member.get(f"/matches/{match}/record").json()).endswith("steps are right.")
