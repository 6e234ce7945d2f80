"""Histories, records and ladders."""

import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import delete, select

from app.club.history import Filters, history_of
from app.competitions.ladders import Ladders
from app.competitions.ratings import Skill, after_a_game
from app.matches.commands.submit import submit
from app.matches.options import read_match_options
from app.matches.seating.joining import join
from app.matches.seating.opening import open_table
from app.people.members import keep_name as reserve
from app.people.names import Name
from app.store.database import Unavailable
from app.store.queries import ratings as stored
from app.store.schema import ratings, tallies
from games.registry import GAMES
from tests.support.club import beat, draw, keep_name, member, owner_of, signed_in
from tests.support.events import Event
from tests.support.in_process import Sitting, club_of, new_person
from tests.support.players import DUEL, RESIGN, Player, sit_down

GAME = "slaughtership"


def record(reader, of=None, game=GAME):
    found = reader.get(f"/members/{(of or reader).name}").raise_for_status().json()["games"][game]
    return found["won"], found["drawn"], found["lost"], found["rating"]


def every_page(reader, path):
    path = f"/api/v1{path}"
    while path:
        page = reader.server.http.get(path, headers=reader.headers).raise_for_status().json()
        yield page["matches"]
        path = page["next"]


def ratings_after(*winners):
    """Of two players, by the model alone."""
    skills = [Skill(), Skill()]
    for winner in winners:
        skills = after_a_game(skills, [1 + winner, 2 - winner])
    return [skill.rating for skill in skills]


def test_a_history_has_no_cap_and_is_filtered_by_game_opponent_and_result(server):
    ana, ben, guest = member(server, f"A/na {server.port}"), member(server), Player(server)
    played = [beat(ana, ben) for _ in range(49)] + [beat(ben, ana, game="stampede"), beat(ana, guest)]
    pages = list(every_page(ana, f"/members/{ana.name}/matches"))
    assert [one["id"] for page in pages for one in page] == played[::-1] and len(pages) == 3
    for query, ids in (
        ("game=stampede", played[49:50]),
        ("result=lost", played[49:50]),
        (f"opponent={guest.id}", played[50:]),
        (f"opponent={ben.id}&result=won", played[:49][::-1]),
        ("opponent=computer", []),
    ):
        assert [one["id"] for page in every_page(ana, f"/me/matches?{query}") for one in page] == ids
    assert record(ana) == (50, 0, 0, None)
    assert ben.get(f"/members/{ana.name}").json()["against_you"] == {
        GAME: {"won": 49, "drawn": 0, "lost": 0},
        "stampede": {"won": 0, "drawn": 0, "lost": 1},
    }
    assert "49 – 1" in ben.page(f"/club/members/{ana.id}") and "49 – 1" in ana.page(
        f"/history?opponent={ben.id}"
    )
    assert [one["result"] for one in guest.get("/me/matches").json()["matches"]] == ["lost"]
    assert ana.get("/me/matches?before=soon").status_code == 422


def test_games_that_end_at_one_moment_are_each_on_one_page(with_matches):
    async def test(matches):
        sitting = await Sitting.at(matches, position=DUEL, here=2)
        (person, _), played = sitting.people, set()
        for _ in range(5):
            match = await open_table(matches, person, GAMES[GAME], (await sitting.now()).options, {}, 2)
            played.add((await submit(matches, match.id, person, RESIGN, None, "resign")).id)
        club, before, seen = club_of(matches), "", []
        for _ in range(3):
            page = await history_of(club, person.id, Filters(before=before), most=2)
            seen, before = seen + [game.id for game in page.games], page.next
        assert (sorted(seen), before) == (sorted(played), "")

    with_matches(test)


def test_members_pages_are_for_members_and_an_unlisted_game_is_only_a_result_to_others(site):
    ana, ben, cal, guest = member(site), member(site), member(site), Player(site)
    hidden, listed = beat(ana, ben), beat(ana, ben, listed=True)
    path = f"/members/{ana.name}/matches"
    assert [one["id"] for one in cal.get(path).json()["matches"]] == [listed, None]
    assert [one["id"] for one in ben.get(path).json()["matches"]] == [listed, hidden]
    for page in (f"/club/members/{ana.id}", "/club/results", "/club"):
        assert listed in cal.page(page) and hidden not in cal.page(page) and hidden in ben.page(page)
    assert (
        guest.get(path).status_code == 403
        and ana.name not in guest.page("/club").partition('id="recent"')[2][:900]
    )
    assert cal.get(f"/members/{guest.name}").status_code == cal.get("/members/nobody").status_code == 404
    assert cal.get(f"/members/{ana.name.upper()}").json()["id"] == ana.id


def test_a_shared_device_a_lesson_and_an_unplayed_table_are_in_no_record(site):
    ana = member(site)
    for match in (ana.open(position=DUEL, here=2), ana.open()):
        ana.act(match["id"], RESIGN).raise_for_status()
    assert record(ana) == (0, 0, 0, None)
    assert [one["result"] for one in ana.get("/me/matches").json()["matches"]] == [None]
    assert "Shared device" in ana.page("/history")


def test_a_guests_games_join_the_record_when_they_sign_in(server):
    ana, guest, ben = Player(server, f"Ana {server.port}"), Player(server), member(server)
    key = keep_name(ana)
    beat(guest, ben), beat(ana, ben)
    signed_in(server, key, before=guest)
    assert record(ana) == (2, 0, 0, None)
    assert ana.get(f"/members/{ben.name}").json()["against_you"][GAME]["lost"] == 2


def test_only_rated_games_count_and_a_new_rating_is_provisional(server):
    ana, ben = member(server), member(server)
    beat(ana, ben)
    assert record(ana) == (1, 0, 0, None)
    for number in range(1, 11):
        beat(ana, ben, rated=True)
        mine = ana.get(f"/members/{ana.name}").json()["games"][GAME]
        assert (mine["rating"], mine["provisional"]) == (ratings_after(*[0] * number)[0], number < 10)
    ladder = [
        (one["name"], one["games"])
        for one in ana.get(f"/ladders/{GAME}").json()
        if one["id"] in (ana.id, ben.id)
    ]
    assert ladder == [(ana.name, 10), (ben.name, 10)]
    assert record(ana, game="stampede") == (0, 0, 0, None)


def test_a_table_of_three_is_rated_by_places_and_a_draw_between_equals_moves_nobody(site):
    ana, ben, cal = (member(site) for _ in range(3))
    beat(ana, ben, cal, game="squig-hunt", rated=True)
    first, second, third = (record(one, game="squig-hunt")[3] for one in (ana, ben, cal))
    assert first > 1500 > second == third
    opened = ana.open(options={"rated": True})
    ben.join(opened)
    draw(opened["id"], ana, ben)
    assert record(ana) == record(ben) == (0, 1, 0, 1500)


def test_a_rated_game_is_between_members_with_no_help(site):
    ana, ben, guest = member(site), member(site), Player(site)
    rated = {"game": GAME, "options": {"rated": True}}
    assert guest.post("/matches", **rated).status_code == 403
    for extra in (
        {"bots": {"1": "easy"}},
        {"here": 2},
        {"position": DUEL},
        {"options": {"rated": True, "hints": True}},
    ):
        answer = ana.post("/matches", **rated | extra)
        assert (answer.status_code, "rated game" in answer.json()["message"]) == (422, True)
    opened = ana.post("/matches", **rated).json()
    assert guest.join(opened).status_code == 403
    assert "Only members" in guest.page(f"/join/{opened['invite']}")
    assert ana.form(f"/tables/{opened['id']}/computers").status_code == 409
    ben.join(opened).raise_for_status()
    assert {one.get(f"/matches/{opened['id']}/hint").status_code for one in (ana, ben)} == {403}
    ben.act(opened["id"], RESIGN)
    rematch = ana.post(f"/matches/{opened['id']}/rematch").json()
    assert rematch["options"]["rated"] and guest.join(rematch).status_code == 403


def test_voiding_or_deleting_a_game_leaves_the_ratings_as_if_it_had_never_been(server):
    owner, ana, ben = owner_of(server), member(server), member(server)
    games = [beat(ana, ben, rated=True), beat(ben, ana, rated=True), beat(ana, ben, rated=True)]
    assert ana.call("PUT", f"/matches/{games[0]}/void").status_code == 403
    for _ in range(2):
        owner.call("PUT", f"/matches/{games[0]}/void").raise_for_status()
    assert (record(ana), record(ben)[3]) == ((1, 0, 1, ratings_after(1, 0)[0]), ratings_after(1, 0)[1])
    assert [(one["void"], one["result"]) for one in ana.get("/me/matches").json()["matches"]][2] == (
        True,
        None,
    )
    owner.call("DELETE", f"/matches/{games[0]}/void").raise_for_status()
    owner.form("/manage/ladders").raise_for_status()
    assert record(ana) == (2, 0, 1, ratings_after(0, 1, 0)[0])
    for match in games:
        owner.form("/manage/delete-table", table=match).raise_for_status()
    assert record(ana) == (0, 0, 0, None)
    assert owner.call("PUT", f"/matches/{sit_down(server)[0]}/void").status_code == 409


def test_someone_who_is_erased_leaves_the_ladder_and_their_opponents_keep_their_ratings(site):
    ana, ben = member(site), member(site)
    beat(ana, ben, rated=True)
    assert ben.get("/me/data").json()["ratings"] == {GAME: ratings_after(0)[1]}
    ben.call("DELETE", "/me").raise_for_status()
    assert ben.id not in ana.get(f"/ladders/{GAME}").text and record(ana) == (1, 0, 0, ratings_after(0)[0])
    assert ben.name not in ana.page("/history") + ana.page("/club") and "Former player" in ana.page(
        "/history"
    )


def test_each_game_is_rated_once_however_workers_race_or_crash(with_matches, clock, monkeypatch):
    async def test(matches):
        database, people = matches.database, [await new_person(matches) for _ in range(2)]
        for number, person in enumerate(people):
            await reserve(database, person, Name(typed=f"Member {number}"))
        people = [replace(person, member=True) for person in people]

        async def finish(loser):
            options = read_match_options(GAMES[GAME], 2, {"rated": True})
            match = await open_table(matches, people[0], GAMES[GAME], options, {})
            await join(matches, match.id, people[1], match.invite)
            await submit(matches, match.id, people[loser], RESIGN, None, "resign")

        async def crash(*_):
            raise Unavailable("killed")

        async def ladder():
            rungs = {rung.person_id: rung.rating for rung in (await Ladders(database).every())[GAME]}
            return [rungs[person.id].value for person in people], rungs[people[0].id].games

        await finish(loser=1)
        with monkeypatch.context() as patched, pytest.raises(Unavailable):
            patched.setattr(stored, "replace", crash)
            await Ladders(database).settle()
        clock.advance(10)
        await asyncio.gather(finish(loser=0), *(Ladders(database).settle() for _ in range(4)))
        assert await ladder() == (ratings_after(0, 1), 2)
        clock.advance(-5)  # another worker's clock is behind
        await finish(loser=1)
        assert await ladder() == (ratings_after(0, 0, 1), 3)
        await database.write(delete(ratings))
        await Ladders(database).rebuild()
        assert await ladder() == (ratings_after(0, 0, 1), 3)
        assert (
            sum(row["won"] for row in await database.rows(select(tallies).filter_by(person_id=people[0].id)))
            == 4
        )

    with_matches(test)


def test_a_demo_days_guest_is_not_shown_the_typed_name_of_a_member_whom_they_played(start_server):
    server = start_server()
    alice, event = member(server, "Alice Smith"), Event(server)
    event.queue(player=alice)
    guest = event.queue()
    guest.act(event.table_of(guest), RESIGN).raise_for_status()
    assert len(guest.get("/me/matches").json()["matches"]) == 1
    assert "Alice" not in guest.page("/history") + guest.get("/me/matches").text


def test_a_game_with_no_result_does_not_spoil_a_guests_club_page(start_server):
    event = Event(start_server())
    _, guest, _ = event.pair()
    event.order("close").raise_for_status()
    assert "no result" in guest.page("/club")
