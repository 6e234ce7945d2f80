"""The server takes all its time and chance from its `Sources`."""

from tests.support.players import DUEL, END, RESIGN, SHOT, Player, sit_down
from tests.support.servers import until


def test_with_one_seed_the_same_actions_make_the_same_match(seeded_site):
    def played():
        host = Player(seeded_site)
        match = host.open(position=DUEL, bots={"1": "easy"})["id"]
        for action in (SHOT, END):
            host.act(match, action).raise_for_status()
        until(lambda: host.frame(match)["to_act"] != [1])
        host.act(match, RESIGN)
        return host.get(f"/matches/{match}/record").json()["steps"]

    steps = played()
    assert steps == played()
    assert any(step["dice"] for step in steps) and any(step["seat"] == 1 for step in steps)


def test_a_turn_of_days_runs_out_when_the_workers_clock_is_moved(start_server, postgres):
    server = start_server(postgres.new_database(), workers=2)
    match, host, _ = sit_down(server, position=DUEL, options={"pace": "days", "days": 2})
    server.advance(host.frame(match)["deadline"] - server.clock() + 60)
    until(lambda: host.frame(match)["to_act"] == [1])
    assert host.frame(match)["deadline"] > server.clock() + 24 * 3600
