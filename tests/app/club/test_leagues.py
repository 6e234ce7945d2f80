"""A league, from its start to its final table."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.club import draw, member, owner_of
from tests.support.players import RESIGN, Player

DAY = 24 * 3600


class League:
    def __init__(self, server, entrants=3, game="stampede"):
        self.server, self.organiser = server, member(server)
        body = {
            "name": f"League of {self.organiser.id}",
            "game": game,
            "closes_at": server.clock() + 30 * DAY,
        }
        self.body, self.id = body, self.organiser.post("/leagues", **body).raise_for_status().json()["id"]
        self.path, self.players = f"/leagues/{self.id}", []
        for _ in range(entrants):
            self.enter(member(server))

    def enter(self, player):
        player.post(f"{self.path}/entries").raise_for_status()
        self.players.append(player)

    def now(self):
        return self.organiser.get(self.path).raise_for_status().json()

    def games(self, one, other):
        fixture = next(
            each for each in self.now()["fixtures"] if set(each["players"]) == {one.name, other.name}
        )
        return fixture["games"]

    def game_path(self, one, other, leg=0):
        return f"{self.path}/games/{'/'.join(map(str, self.games(one, other)[leg]['entrants']))}"

    def start(self, one, other, leg=0):
        path = self.game_path(one, other, leg)
        (match,) = {player.post(path).raise_for_status().json()["id"] for player in (one, other)}
        return match

    def points(self):
        found = {line["name"]: line["points"] for line in self.now()["standings"]}
        return [found.get(player.name) for player in self.players]

    def sheet(self, name):
        text = self.organiser.page(f"/club{self.path}/{name}.csv")
        assert text.startswith("\ufeff")
        return list(csv.DictReader(io.StringIO(text[1:])))


def test_a_season_with_a_late_entry_a_game_in_hand_and_walkovers(start_server, new_database_url):
    league = League(server := start_server(new_database_url()))
    ana, ben, cal = league.players
    ben.act(league.start(ana, ben), RESIGN)
    league.enter(dee := member(server))
    draw(league.start(cal, dee), cal, dee)
    assert (league.points(), len(league.now()["fixtures"])) == ([2, 0, 1, 1], 6)
    assert ana.post(league.game_path(ana, ben)).status_code == 409
    assert cal.post(league.game_path(ana, ben)).status_code == 403
    unanswered = ben.post(league.game_path(ben, cal)).json()["id"]
    server.advance(29.5 * DAY)
    in_hand = league.start(ana, dee)
    server.advance(DAY)
    assert (league.now()["status"], league.points()) == ("finishing", [2, 2, 1, 1])
    for late in (cal.post(f"/challenges/{unanswered}/accept"), member(server).post(f"{league.path}/entries")):
        assert late.status_code == 409
    ana.act(in_hand, RESIGN)
    assert (league.now()["status"], league.points()) == ("final", [2, 2, 1, 3])
    assert [(row["Name"], row["Place"], row["Final"]) for row in league.sheet("table")] == [
        (f"'{player.name}", str(place), "Yes") for place, player in enumerate((dee, ana, ben, cal), 1)
    ]
    assert f"Won by <bdi>{dee.name}" in ana.page(f"/club{league.path}")
    assert ana.get(f"/members/{ana.name}").json()["games"]["stampede"]["rating"]
    league.organiser.call("PATCH", league.path, closes_at=server.clock() + DAY).raise_for_status()
    assert (league.now()["status"], league.points()) == ("open", [2, 0, 1, 3])


def test_a_fixture_with_uneven_sides_is_two_games_in_which_each_has_each_side(site):
    league = League(site, 2, "slaughtership")
    ana, ben = league.players
    big = []
    for leg in (0, 1):
        frame = ana.frame(match := league.start(ben, ana, leg))
        big.append(frame["players"][frame["position"]["big"]]["name"])
        ben.act(match, RESIGN)
    assert (sorted(big), league.points()) == (sorted([ana.name, ben.name]), [4, 0])
    ana.post(f"/matches/{match}/rematch")
    ana.act(ben.post(f"/matches/{match}/rematch").json()["id"], RESIGN).raise_for_status()
    assert league.points() == [4, 0]


def test_two_who_invite_each_other_at_once_get_one_table(server):
    league = League(server, 2)
    path = league.game_path(*league.players)
    with ThreadPoolExecutor() as pool:
        frames = list(pool.map(lambda player: player.post(path).json(), league.players * 2))
    assert len({frame["id"] for frame in frames}) == 1
    assert league.games(*league.players)[0]["state"] == "playing"


def test_withdrawing_gives_walkovers_and_coming_back_undoes_them(site):
    league = League(site)
    ana, ben, cal = league.players
    ben.act(league.start(ana, ben), RESIGN)
    invitation = cal.post(league.game_path(cal, ana)).json()["id"]
    assert ben.call("DELETE", f"{league.path}/entries?member={ana.name}").status_code == 403
    for _ in range(2):
        ana.call("DELETE", f"{league.path}/entries").raise_for_status()
    assert (league.points(), league.now()["standings"][-1]["name"]) == ([2, 0, 2], ana.name)
    assert cal.frame(invitation)["outcome"]["cause"] == "challenge-cancelled"
    league.organiser.post(f"{league.path}/entries", member=ana.name).raise_for_status()
    assert league.points() == [2, 0, 0]
    cal.call("DELETE", "/me").raise_for_status()
    assert league.points() == [2, 0, None]


def test_a_correction_is_shown_as_one_and_a_voided_game_can_be_played_again(site):
    league = League(site, 2)
    ana, ben = league.players
    ben.act(match := league.start(ana, ben), RESIGN)
    path, note = f"{league.game_path(ana, ben)}/correction", "=1+1 <b>sorry</b>"
    assert ana.call("PUT", path, ruling="draw").status_code == 403
    league.organiser.call("PUT", path, ruling="draw", note=note).raise_for_status()
    page = ben.page(f"/club{league.path}")
    assert league.points() == [1, 1] and "Corrected by the organiser" in page and "&lt;b&gt;sorry" in page
    assert [(row["How"], row["Note"]) for row in league.sheet("games")] == [
        ("Corrected by the organiser", f"'{note}")
    ]
    league.organiser.call("PUT", path, ruling="as-played").raise_for_status()
    assert league.points() == [2, 0]
    owner_of(site).call("PUT", f"/matches/{match}/void").raise_for_status()
    assert league.points() == [0, 0]
    ana.act(league.start(ana, ben), RESIGN)
    assert league.points() == [0, 2]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"closes_at": 5}, "already passed"),
        ({"closes_at": "2001-01-31"}, "already passed"),
        ({"closes_at": 1e18}, "at most 2 years"),
        ({"closes_at": "next week"}, "closes_at"),
        ({"closes_at": None}, "closes_at"),
        ({"name": " "}, "at least one letter"),
        ({"name": "x" * 61}, "at most 60"),
        ({"game": "chess"}, "game"),
    ],
)
def test_a_bad_league_is_refused_with_its_cause(site, change, words):
    organiser, body = member(site), {"name": "Refused", "game": "stampede", "closes_at": site.clock() + DAY}
    answer = organiser.post("/leagues", **body | change)
    assert (answer.status_code, words in answer.json()["message"]) == (422, True)
    assert "Refused" not in organiser.get("/leagues").text


@pytest.mark.parametrize("typed", ["", "31/01/2027", "2027-02-30", "0001-01-01", "9999-12-31"])
def test_a_bad_date_in_the_form_is_refused_in_words(site, typed):
    answer = member(site).form("/club/leagues", name="Refused", game="stampede", closes=typed)
    assert answer.status_code == 422 and answer.text.endswith((" year-month-day.", " passed.", " years."))


def test_who_may_start_enter_and_delete_a_league(start_server):
    server = start_server(public_url="http://club.test", door="open")
    owner, ana, guest = owner_of(server), member(server), Player(server)
    body = {"name": "Winter", "game": "stampede", "closes_at": server.clock() + DAY}
    assert ana.post("/leagues", **body).status_code == 403
    (league,) = {owner.post("/leagues", **body).json()["id"] for _ in range(2)}
    assert owner.post("/leagues", **body | {"name": "WINTER"}).status_code == 409
    assert guest.post(f"/leagues/{league}/entries").status_code == 403
    for _ in range(2):
        assert len(ana.post(f"/leagues/{league}/entries").json()["standings"]) == 1
    assert [one.call("DELETE", f"/leagues/{league}").status_code for one in (ana, owner, owner)] == [
        403,
        204,
        404,
    ]
