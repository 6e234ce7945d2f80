"""A tournament of more than six."""

from tests.support.events import Event
from tests.support.players import RESIGN, Player
from tests.support.pushed import follow
from tests.support.servers import until


def tables_of(event, players):
    """Of the round that is being played, each with its players."""
    tables = {}
    for player in players:
        tables.setdefault(event.seen_by(player)["match"], []).append(player)
    return tables


def play_round(event, players, games, leaving=()):
    """Whoever entered first wins. Gives the pairs."""
    until(lambda: len(event.seen_by(event.host)["tables"]) == games)
    tables = tables_of(event, players)
    tables.pop(None, None)
    for player in leaving:
        player.post(f"{event.path}/tournament", playing=False).raise_for_status()
    for match, (_, loser) in tables.items():
        loser.act(match, RESIGN)
    until(lambda: tables.keys().isdisjoint(event.seen_by(event.host)["tables"]))
    return [frozenset(player.id for player in pair) for pair in tables.values()]


def test_eight_play_three_rounds_with_no_repeat_and_have_one_winner(server):
    event, players = Event(server), [Player(server) for _ in range(8)]
    event.tournament(players)
    pairs = [pair for _ in range(3) for pair in play_round(event, players, 4)]
    rows = until(lambda: [row for row in event.results("Tournament") if row["Final"] == "Yes"])
    assert len(set(pairs)) == 12 and [row["Played"] for row in rows] == ["3"] * 8
    assert [(row["Name"], row["Points"]) for row in rows if row["Place"] == "1"] == [(players[0].name, "6")]
    assert Player(server).post(f"{event.path}/tournament").status_code == 409


def test_a_latecomer_is_paired_and_someone_who_has_left_is_not(site):
    event, players = Event(site), [Player(site) for _ in range(8)]
    event.tournament(players)
    (late := Player(site)).post(f"{event.path}/tournament").raise_for_status()
    play_round(event, players, 4, leaving=players[7:])
    second = play_round(event, [*players, late], 4)
    assert set().union(*second) == {player.id for player in (*players[:7], late)}


def test_someone_with_a_bye_plays_casually_and_the_console_says_that_they_are_awaited(site):
    event, players = Event(site), [Player(site) for _ in range(7)]
    event.tournament(players)
    tables = tables_of(event, players)
    (resting,) = tables.pop(None)
    event.queue(player=resting), event.queue()
    casual = event.table_of(resting)
    with (
        follow(site, f"/day/{event.code}/console/live", event.host.headers) as console,
        follow(site, f"/day/{event.code}/call/live?table={casual}", resting.headers) as call,
    ):
        console.shows("waiting for 3 games")
        for match, (_, loser) in tables.items():
            loser.act(match, RESIGN)
        console.shows(f"waiting for <bdi>{resting.name}")
        call.shows("Your tournament game is waiting")
        free = tables_of(event, players)[None]
        answers = sorted(player.post(f"{event.path}/queue", game="stampede").status_code for player in free)
        assert answers == [200, 409]  # the new bye, and the awaited player's opponent
        event.order("call-time", table=casual).raise_for_status()
        assert "This round is the last" in resting.get(f"/matches/{casual}/events").text
        resting.act(casual, RESIGN)
        call.shows("Your next game is ready")


def test_the_rounds_fit_the_time_left(start_server):
    server = start_server()
    event = Event(server, closes_at=server.clock() + 20 * 60)
    players = [Player(server) for _ in range(16)]
    event.tournament(players, "slaughtership")  # six minutes a game, and two between
    assert "Round 1 of 2" in event.page("/console").text
    server.advance(13 * 60)
    play_round(event, players, 8)
    until(lambda: event.results("Tournament")[0]["Final"] == "Yes")
    assert not event.seen_by(event.host)["tables"]


def test_a_later_closing_time_gives_more_rounds_and_closing_still_gives_a_winner(start_server):
    server = start_server()
    event = Event(server, closes_at=server.clock() + 10 * 60)
    players = [Player(server) for _ in range(8)]
    event.tournament(players, "slaughtership")
    assert "Round 1 of 1" in event.page("/console").text
    event.order("closing-time", at=server.clock() + 3600).raise_for_status()
    play_round(event, players, 4)
    until(lambda: "Round 2 of 3" in event.page("/console").text)
    event.order("close").raise_for_status()
    assert event.results("Tournament")[0]["Final"] == "Yes"
