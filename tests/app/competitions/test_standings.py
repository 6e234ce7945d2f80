"""Standings, against tables worked by hand."""

import pytest

from app.competitions.league import NOTICE, Attempt, Correction, Entrant, League
from app.competitions.ratings import Skill, after_a_game
from app.competitions.standings import Played, opponents_points, ranked
from app.people.names import Name

DEADLINE = 10 * NOTICE
ANA, BEN, CAL, DEE = 1, 2, 3, 4
FIRST, SECOND, DRAW = (0,), (1,), (0, 1)


def league(attempts, *, withdrawn=(), closed=False, corrections=None, both_ways=False, entrants=4):
    entries = [
        Entrant(one, str(one), Name(typed=str(one)), one in withdrawn) for one in range(1, entrants + 1)
    ]
    return League(
        "id", "Winter", "stampede", both_ways, "", DEADLINE, closed, entries, attempts, corrections or {}
    )


def played(winners):
    return [Attempt("table", 0, 0, "over", winners, 1)]


def invited(seat, state="not-taken-up", at=0):
    return Attempt("table", seat, at, state)


def table(league):
    return [
        (one.place, one.entrant, one.played, one.won, one.drawn, one.lost, one.points)
        for one in league.standings
    ]


def test_those_level_on_points_are_parted_by_the_game_between_them():
    # Ana and Ben have two wins each, and Ben won their game. Cal and Dee have one each, and Cal won theirs.
    results = {(ANA, BEN): SECOND, (CAL, ANA): SECOND, (ANA, DEE): FIRST}
    results |= {(BEN, CAL): FIRST, (DEE, BEN): FIRST, (CAL, DEE): FIRST}
    assert table(league({pair: played(winners) for pair, winners in results.items()})) == [
        (1, BEN, 3, 2, 0, 1, 4),
        (2, ANA, 3, 2, 0, 1, 4),
        (3, CAL, 3, 1, 0, 2, 2),
        (4, DEE, 3, 1, 0, 2, 2),
    ]


def test_then_by_wins_and_a_ring_of_three_shares_its_place():
    # Ana and Ben have 3 points and drew with each other. Ana has a win, and Ben three draws.
    results = {(ANA, BEN): DRAW, (CAL, ANA): SECOND, (ANA, DEE): SECOND}
    results |= {(BEN, CAL): DRAW, (DEE, BEN): DRAW, (CAL, DEE): SECOND}
    assert table(league({pair: played(winners) for pair, winners in results.items()})) == [
        (1, DEE, 3, 2, 1, 0, 5),
        (2, ANA, 3, 1, 1, 1, 3),
        (3, BEN, 3, 0, 3, 0, 3),
        (4, CAL, 3, 0, 1, 2, 1),
    ]
    ring = league(dict.fromkeys(((ANA, BEN), (BEN, CAL), (CAL, ANA)), played(FIRST)), entrants=3, closed=True)
    assert [line.place for line in ring.standings] == [1, 1, 1] and len(ring.champions) == 3


def test_at_the_deadline_a_game_goes_to_the_only_player_who_asked_for_it_in_time():
    attempts = {
        (ANA, BEN): [invited(1)],
        (CAL, ANA): [invited(0), invited(1)],
        (ANA, DEE): [invited(0, "withdrawn")],
        (BEN, CAL): [invited(0, at=DEADLINE - NOTICE + 1)],
        (DEE, BEN): [invited(0), Attempt("voided", 0, 0, "over")],
        (CAL, DEE): [invited(0, "playing")],
    }
    closed = league(attempts, closed=True)
    assert {pair: (game.state, game.points) for pair, game in closed.games.items()} == {
        (ANA, BEN): ("walkover", (0, 2)),
        **dict.fromkeys(((CAL, ANA), (ANA, DEE), (BEN, CAL), (DEE, BEN)), ("unplayed", (0, 0))),
        (CAL, DEE): ("playing", ()),
    }
    assert (closed.is_final, closed.champions) == (False, [])
    assert not any(line.points for line in league(attempts).standings)


def test_someone_who_withdraws_keeps_their_results_gives_walkovers_and_comes_last():
    assert table(league({(ANA, BEN): played(FIRST)}, withdrawn={ANA, DEE})) == [
        (1, CAL, 1, 1, 0, 0, 2),
        (2, BEN, 1, 0, 0, 1, 0),
        (3, ANA, 2, 1, 0, 1, 2),
    ]


def test_a_correction_outranks_the_game():
    ruled = league(
        {(ANA, BEN): played(FIRST)}, corrections={(ANA, BEN): Correction(DRAW, "Agreed", 2)}, entrants=2
    )
    assert table(ruled) == [(1, ANA, 1, 0, 1, 0, 1), (1, BEN, 1, 0, 1, 0, 1)]
    assert (ruled.games[ANA, BEN].state, ruled.games[ANA, BEN].table) == ("corrected", "table")


def test_seats_are_shared_out_and_a_late_entry_moves_nobody():
    for entrants in range(2, 12):
        games = league({}, entrants=entrants).games
        firsts = [sum(pair[0] == one for pair in games) for one in range(1, entrants + 1)]
        assert len(games) == entrants * (entrants - 1) // 2 and max(firsts) - min(firsts) <= 1
        assert games.keys() <= league({}, entrants=entrants + 1).games.keys()
    (fixture,) = league({}, entrants=2, both_ways=True).fixtures
    assert [game.entrants for game in fixture] == [(ANA, BEN), (BEN, ANA)]


def test_in_a_swiss_the_harder_road_comes_first():
    # Ben, Cal and Dee have 2 each. Their opponents have 4 + 2, 4 (and a bye), and 2 + 0.
    games = [(ANA, BEN), (BEN, DEE), (ANA, CAL), (DEE, 5)]
    results = [one for won, lost in games for one in (Played(won, "won", lost), Played(lost, "lost", won))]
    lines = ranked([*results, Played(CAL, "won")], tie_breaks=[opponents_points])
    assert [(line.place, line.entrant) for line in lines] == [(1, ANA), (2, BEN), (3, CAL), (4, DEE), (5, 5)]


def test_ratings_follow_the_places_at_a_table_of_six():
    after = [skill.rating for skill in after_a_game([Skill()] * 6, [1, 2, 3, 3, 5, 6])]
    assert after[0] > after[1] > after[2] == after[3] > after[4] > after[5]
    assert after[0] > Skill().rating == 1500 > after[5]


@pytest.mark.parametrize(
    "attempts",
    [
        [Attempt("a", 0, 0, "not-taken-up"), Attempt("b", 1, DEADLINE - 1, "not-taken-up")],
        [Attempt("void", 1, 0, "over"), Attempt("a", 0, 1, "not-taken-up")],
    ],
    ids=["a last-minute invitation in return", "after a game that did not count"],
)
def test_a_timely_invitation_keeps_its_walkover(attempts):
    assert league({(ANA, BEN): attempts}, entrants=2, closed=True).games[ANA, BEN].points == (2, 0)
