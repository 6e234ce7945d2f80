"""What a release stored must open for ever, so the files in tests/released/ never change."""

import gzip
import json
from pathlib import Path

import pytest

from tests.support.players import Player
from tests.support.servers import run_trestle

RELEASED = sorted((Path(__file__).parents[1] / "released").iterdir())
RECORDS = [
    file for folder in RELEASED for file in sorted(folder.glob("*.json")) if file.stem != "backup-holds"
]


@pytest.mark.parametrize("folder", RELEASED, ids=lambda folder: folder.name)
def test_a_stored_database_opens_replays_and_plays_on(start_server, new_database_url, tmp_path, folder):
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


@pytest.mark.parametrize("record", RECORDS, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_a_stored_record_verifies(record):
    assert run_trestle("verify", record)[0] == 0
