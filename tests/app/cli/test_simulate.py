import json

import pytest

from app.workshop.playtests.scoring import compared, report, wilson
from app.workshop.playtests.series import Played, Series, read_series
from games.kit.model import Malformed
from tests.support.servers import run_trestle

SHORT = ("simulate", "slaughtership", "--bots", "normal,random", "--matches", 6, "--option", "rounds=5")


def test_a_seed_gives_the_same_report_on_any_number_of_cores():
    status, output, progress = run_trestle(*SHORT, "--seed", 1, "--json")
    found = json.loads(output)
    assert (status, found["matches"], found["options"]["rounds"]) == (0, 6, 5)
    assert found["score"]["normal"] > found["score"]["random"]
    assert "100%" in progress
    assert run_trestle(*SHORT, "--seed", 1, "--json", "--cores", 1)[1] == output


def test_the_plain_report_has_each_bot_each_seat_and_the_length():
    status, output, _ = run_trestle(
        "simulate", "squig-hunt", "--bots", "easy,random,random", "--matches", 1, "--option", "rounds=1"
    )
    assert status == 0
    assert output.startswith("Squig Hunt: 1 match,")
    names = [line[:7].strip() for line in output.splitlines()[2:]]
    assert names == ["easy", "random", "seat 0", "seat 1", "seat 2", "Actions", "Endings"]


def test_every_bot_takes_every_seat_in_turn():
    series = Series("squig-hunt", ("easy", "normal", "strong"), {}, 0)
    for seat in range(3):
        assert {series.seating(number)[seat] for number in range(3)} == set(series.bots)


def test_scores_follow_the_bots_round_the_table_and_a_draw_is_half():
    results = [Played(0, (0,), 10), Played(1, (1,), 20), Played(2, (0, 1), 30), Played(3, (0,), 40)]
    found = report(Series("slaughtership", ("strong", "easy"), {}, 0), results)
    assert found["score"] == {"strong": 2.5 / 4, "easy": 1.5 / 4}
    assert (found["seat_score"], found["draws"]) == ([2.5 / 4, 1.5 / 4], 1)
    assert found["actions"] == {"mean": 25, "interval": [12.3, 37.7], "least": 10, "most": 40}


def test_a_level_in_several_seats_scores_its_average_for_one():
    found = report(Series("squig-hunt", ("easy", "easy", "strong"), {}, 0), [Played(0, (1,), 5)])
    assert found["score"] == {"easy": 0.5, "strong": 0}


def test_the_intervals_are_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@pytest.mark.parametrize(
    ("game", "bots", "option", "message"),
    [
        ("chess", "easy,easy", "setup=full", "GAME: there is no game 'chess'; choose from slaughtership"),
        ("slaughtership", "easy,hard", "setup=full", "--bots: there is no level 'hard'; choose from random"),
        ("slaughtership", "easy", "setup=full", "--bots: Slaughtership Down is for 2 players"),
        ("slaughtership", "easy,easy", "rounds", "--option: write 'rounds' as NAME=VALUE"),
        ("slaughtership", "easy,easy", "laps=3", "--option: there is no option 'laps'; choose from setup"),
        ("slaughtership", "easy,easy", "rounds=99", "--option rounds: may be at most"),
    ],
)
def test_bad_input_is_named(game, bots, option, message):
    with pytest.raises(Malformed) as refused:
        read_series(game, bots, [option], 0)
    assert str(refused.value).startswith(message)


def test_bad_input_exits_2_with_one_line():
    status, output, error = run_trestle("simulate", "chess", "--json")
    assert (status, output, len(error.splitlines())) == (2, "", 1)


@pytest.mark.parametrize(
    ("own", "standard", "fairness"),
    [
        (100, 56, "fairer"),  # at most 7 points off even, against at least 15
        (80, 56, "no-clear-difference"),  # nearer to even, but it could be 17 points off
        (100, 100, "no-clear-difference"),
        (150, 100, "less-fair"),
        (144, 56, "no-clear-difference"),  # as lopsided, the other way
    ],
)
def test_fairer_is_said_only_when_the_intervals_support_it(own, standard, fairness):
    series = Series("slaughtership", ("normal", "normal"), {}, 0)
    reports = [
        report(series, [Played(number, (int(number >= won),), 9) for number in range(200)])
        for won in (own, standard)
    ]
    assert compared(*reports) == fairness
