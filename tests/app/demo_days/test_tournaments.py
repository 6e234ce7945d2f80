"""A demo day's round-robins, and what the results say of them."""

from tests.support.events import Event
from tests.support.players import Player
from tests.support.servers import until


def table(event, heading="Tournament"):
    return [(row["Place"], row["Name"], row["Points"], row["Final"]) for row in event.results(heading)]


def test_a_tournament_of_three_has_byes_and_a_drop_out_gives_walkovers(site):
    event, players = Event(site), [Player(site) for _ in range(3)]
    event.tournament(players)
    quitter, other, bye = players
    match = event.table_of(quitter)
    assert (event.table_of(other), event.seen_by(bye)["match"]) == (match, None)
    assert bye.post(f"{event.path}/queue").json()["place"] == 1
    quitter.post(f"{event.path}/tournament", playing=False).raise_for_status()
    event.table_of(bye)
    event.give_up(other)
    assert [line[1:3] for line in table(event)] == [(bye.name, "4"), (other.name, "2"), (quitter.name, "0")]


def test_every_tournament_of_the_day_is_kept_and_so_are_entries(site):
    event, one, other = Event(site), Player(site), Player(site)
    event.tournament([one, other])
    event.give_up(other)
    event.order("open-tournament", text="slaughtership").raise_for_status()
    for player in (one, other):
        player.post(f"{event.path}/tournament").raise_for_status()
    event.order("open-tournament", text="stampede").raise_for_status()
    event.order("start-tournament").raise_for_status()
    assert one.frame(event.give_up(one))["game"] == "stampede"
    assert table(event) == [("1", one.name, "2", "Yes"), ("2", other.name, "0", "Yes")]
    assert table(event, "Tournament 2") == [("1", other.name, "2", "Yes"), ("2", one.name, "0", "Yes")]
    results = event.page("/results").text
    assert f"{one.name}</bdi> won the Aussie Chess" in results
    assert f"{other.name}</bdi> won the Stampede!" in results


def test_an_entrant_in_another_game_holds_up_only_their_own_games(site):
    event = Event(site)
    _, busy, opponent = event.pair()
    free = [Player(site) for _ in range(3)]
    event.tournament([busy, *free])
    for _ in range(3):
        event.give_up(until(lambda: next((one for one in free if event.seen_by(one)["match"]), None)))
    assert f"{busy.name}</bdi> is finishing a game from the queue" in event.page("", free[0]).text
    assert f"waiting for <bdi>{busy.name}" in event.page("/console").text
    event.give_up(opponent)
    assert busy.frame(event.table_of(busy))["game"] == "aussie-chess"


def test_results_place_nobody_before_a_result_and_crown_nobody_in_an_unfinished_tournament(site):
    event, players = Event(site), [Player(site) for _ in range(3)]
    event.tournament(players)
    event.table_of(players[0])
    assert table(event) == []
    event.give_up(players[1])
    event.order("close").raise_for_status()
    assert table(event)[0] == ("1", players[0].name, "2", "No")
    shown = event.page("/results").text + event.page("/wall").text
    assert ("is unfinished" in shown, "(unfinished)" in shown, "tournament!" in shown) == (True, True, False)


def test_a_drop_out_comes_last_whatever_their_points(site):
    event, players = Event(site), [Player(site) for _ in range(3)]
    event.tournament(players)
    leader, second, third = players
    event.give_up(second)
    event.table_of(leader)
    leader.post(f"{event.path}/tournament", playing=False).raise_for_status()
    event.table_of(second)
    event.give_up(third)
    # Each has won once.
    assert [line[0] for line in table(event)] == ["1", "1", "3"]
    assert [row["Name"] for row in event.results("Tournament") if row["Note"]] == [leader.name]


def test_an_entrant_who_is_let_back_in_plays_their_remaining_games(site):
    event, players = Event(site), [Player(site) for _ in range(3)]
    event.tournament(players)
    event.table_of(players[0])
    for do in ("remove", "readmit"):
        event.order(do, member=2).raise_for_status()
    event.give_up(players[1])
    assert event.table_of(players[2]) == event.table_of(players[0])
