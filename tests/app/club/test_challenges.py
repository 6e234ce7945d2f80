"""Open seats and challenges."""

from app.club.challenges import LIFETIMES, MOST_OWN
from tests.support.club import member, owner_of
from tests.support.events import Event
from tests.support.players import RESIGN, Player, sit_down
from tests.support.pushed import follow
from tests.support.servers import until


def offer(player, to=None, game="stampede", **body):
    return player.post("/challenges", game=game, to=to and to.name, **body)


def seen_by(player):
    return {one["id"]: one for one in player.get("/challenges").raise_for_status().json()}


def test_an_open_seat_is_pushed_to_the_club_and_the_first_to_accept_gets_it(server):
    host, quick, slow = Player(server), Player(server), Player(server)
    with follow(server, "/club/live", slow.headers) as page:
        match = offer(host).json()["id"]
        assert offer(host).json()["id"] == match
        assert host.name in page.shows(match, "open-seats")
        for _ in range(2):
            assert quick.post(f"/challenges/{match}/accept").json()["status"] == "playing"
        page.loses(match, "open-seats")
    assert slow.post(f"/challenges/{match}/accept").json()["message"] == "This table is full."
    assert host.call("DELETE", f"/challenges/{match}").status_code == 409
    assert host.frame(match)["status"] == "playing"


def test_a_challenge_is_seen_and_answered_by_its_member_alone(server):
    ana, ben, cal = member(server), member(server), member(server)
    opened = offer(ana, ben, options={"rated": True, "pace": "days"}).json()
    match = opened["id"]
    assert (match in seen_by(ben), match in seen_by(cal), opened["code"]) == (True, False, None)
    assert all("challenges you" in ben.page(path) for path in ("/", "/mine", "/club"))
    assert (
        ben.server.http.get(f"/tables/{match}", headers=ben.headers).headers["location"].startswith("/join/")
    )
    answers = [
        cal.post(f"/challenges/{match}/accept"),
        cal.join(opened),
        cal.call("DELETE", f"/challenges/{match}"),
    ]
    assert [answer.status_code for answer in answers] == [403] * 3
    assert ben.post(f"/challenges/{match}/accept").json()["options"]["rated"]
    ben.act(match, RESIGN)
    rematch = ana.post(f"/matches/{match}/rematch").json()["id"]
    assert rematch not in seen_by(ben)


def test_a_challenge_can_be_declined_or_withdrawn_and_the_challenger_is_told(site):
    ana, ben = member(site), member(site)
    declined, withdrawn = (offer(ana, ben, game).json()["id"] for game in ("stampede", "aussie-chess"))
    for _ in range(2):
        ben.call("DELETE", f"/challenges/{declined}").raise_for_status()
        ana.call("DELETE", f"/challenges/{withdrawn}").raise_for_status()
    assert seen_by(ana)[declined]["declined"] and withdrawn not in seen_by(ana)
    assert not {declined, withdrawn} & seen_by(ben).keys()
    assert ana.frame(declined)["outcome"]["reason"] == "The challenge was declined."
    assert ben.post(f"/challenges/{withdrawn}/accept").status_code == 409


def test_an_offer_lapses_by_its_pace(start_server):
    server = start_server()
    host, late = Player(server), Player(server)
    opened = {pace: offer(host, options={"pace": pace}).json() for pace in LIFETIMES}
    server.advance(LIFETIMES["live"] + 1)
    assert late.join(opened["live"]).status_code == 409
    assert seen_by(late).keys() == {opened["untimed"]["id"], opened["days"]["id"]}
    assert until(lambda: host.frame(opened["live"]["id"])["outcome"])["cause"] == "challenge-lapsed"
    assert host.frame(opened["days"]["id"])["status"] == "waiting"


def test_someone_who_joined_a_larger_table_can_leave_it_open(site):
    host, second = Player(site), Player(site)
    match = offer(host, game="squig-hunt", seats=3).json()["id"]
    second.post(f"/challenges/{match}/accept").raise_for_status()
    assert "2 of 3 seats taken" in second.page("/club")
    second.call("DELETE", f"/challenges/{match}").raise_for_status()
    assert host.frame(match)["players"][1:] == [None, None] and match in seen_by(second)


def test_bad_challenges_are_refused_with_their_cause(site):
    ana, ben, guest = member(site), member(site), Player(site)
    match, *_ = sit_down(site)
    remark = ana.post(f"/matches/{match}/chat", text="Hello").json()["id"]
    ben.post(f"/matches/{match}/chat/{remark}/block").raise_for_status()
    for answer, status, words in (
        (offer(ana, ana), 422, "yourself"),
        (offer(ana, guest), 404, "no such member"),
        (offer(guest, ana), 403, "members"),
        (offer(ben, ana, "squig-hunt", seats=3), 422, "for two"),
        (offer(ana, ben), 403, "not taking"),
        (guest.post(f"/challenges/{match}/accept"), 404, "no such challenge"),
    ):
        assert (answer.status_code, words in answer.json()["message"]) == (status, True), words
    offers = [offer(ana, options={"pace": "days", "days": days + 1}) for days in range(MOST_OWN + 1)]
    assert offers[-1].status_code == 429 and offers[0].json()["id"] not in seen_by(ben)


def test_a_ban_closes_the_offers_by_and_to_that_member(site):
    ana, ben = member(site), member(site)
    matches = [offer(ana, ben).json()["id"], offer(ben).json()["id"]]
    owner_of(site).form(f"/manage/people/{ben.id}/ban", on=True).raise_for_status()
    assert [ana.frame(match)["status"] for match in matches] == ["over", "over"]


def test_a_halls_children_see_nothing_that_the_club_has_typed(start_server):
    server = start_server(lan=True)
    adult = member(server, "Typed Name")
    match = offer(adult).json()["id"]
    child = Event(server).queue()
    assert server.http.get("/club", headers=child.headers).status_code == 403
    assert child.post(f"/challenges/{match}/accept").status_code == 403
    assert match in adult.page("/club")
