import resource

import pytest

from tests.support import chaos
from tests.support.players import DUEL, HOP, sit_down


@pytest.mark.slow
@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_through_kills_nothing_is_lost_doubled_changed_or_stuck(request, tmp_path, store):
    postgres = request.getfixturevalue("own_postgres") if store == "postgres" else None
    tallies = chaos.run(tmp_path, 3, 1, postgres)
    assert all(tally["matches"] and tally["actions"] > 1 for tally in tallies.values())


def test_a_move_that_the_disk_has_no_room_for_is_not_saved_until_it_has(start_server):
    server = start_server()
    match, host, _ = sit_down(server, position=DUEL)
    seq, message = host.frame(match)["seq"], host.message(match, HOP)
    room = resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    assert host.post(f"/matches/{match}/actions", **message).status_code == 503
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, room)
    assert host.frame(match)["seq"] == seq
    assert host.post(f"/matches/{match}/actions", **message).json()["seq"] == seq + 1
