"""A demo day's pages are pushed, and its changes are rows."""

import asyncio

import pytest
from sqlalchemy import select

from app.demo_days.arrivals import enter_tournament, join_queue
from app.demo_days.due_work import DueWork
from app.demo_days.hosting import give_order
from app.demo_days.orders import Plain, Worded
from app.live.pages import Drawing, Pages
from app.matches.commands.submit import submit
from app.store.schema import day_members
from tests.support.club import owner_of
from tests.support.events import Event
from tests.support.in_process import demo_days_of, new_person, worker
from tests.support.players import RESIGN, Player
from tests.support.pushed import follow


def test_a_waiting_phone_the_wall_and_the_console_hear_without_asking(server):
    event = Event(server)
    first, day = event.queue(), f"/day/{event.code}"
    with (
        follow(server, f"{day}/live", first.headers) as phone,
        follow(server, f"{day}/live") as onlooker,
        follow(server, f"{day}/wall/live") as wall,
        follow(server, f"{day}/console/live", event.host.headers) as console,
    ):
        phone.shows("number 1 in the queue"), onlooker.shows("1 waiting")
        second = event.queue()
        match = event.table_of(second)
        assert phone.until("go")["url"] == f"/tables/{match}"
        wall.shows(f"featured-{match}"), console.shows(f"table-{match}"), onlooker.shows(f"watch-{match}")
        event.order("announce", text="Tea is served").raise_for_status()
        second.act(match, RESIGN)
        for page in (onlooker, wall):
            page.shows("Tea is served")
        onlooker.shows(first.name, "hall-standings")
        console.loses(match, "tables")
        event.order("close"), event.order("erase", confirm=event.code).raise_for_status()
        for page in (onlooker, wall, console):
            page.until("reload")


def test_one_guests_arrival_sends_nothing_to_the_other_tables(site):
    event = Event(site)
    match, player, _ = event.pair()
    with follow(site, f"/day/{event.code}/call/live?table={match}", player.headers) as call:
        call.shows("Your code is")
        event.pair()
        event.order("announce", text="Tea is served").raise_for_status()
        assert "Tea is served" in call.hear()["parts"]["call"]


def test_watch_is_pushed_from_any_worker_and_a_move_resends_one_card(start_server, postgres):
    url = postgres.new_database()
    here, there = start_server(url), start_server(url)
    host = Player(there)
    with follow(here, "/watch/live") as page:
        page.shows("No listed table")
        matches = [host.open(options={"listed": True, "hints": True}, here=2)["id"] for _ in range(2)]
        for match in matches:
            page.shows(match, "live")
        host.act(matches[0], host.hint(matches[0])).raise_for_status()
        assert page.hear()["parts"].keys() == {f"live-{matches[0]}"}


def test_a_crowd_shares_one_drawing_until_its_topic_is_touched():
    async def test():
        pages, drawn = Pages(), []

        async def draw():
            drawn.append(len(drawn))
            await asyncio.sleep(0)
            return Drawing({"part": str(drawn[-1])}, frozenset({"topic"}))

        crowd = await asyncio.gather(*(pages.shared("key", draw, rest=0) for _ in range(50)))
        pages.touch(["another topic"])
        assert {one.parts["part"] for one in (*crowd, await pages.shared("key", draw))} == {"0"}
        begun_at = pages.tick
        pages.touch(["topic"])
        await asyncio.wait_for(pages.until_outdated(crowd[0], begun_at), 20)
        assert (await pages.shared("key", draw)).parts == {"part": "1"}

    asyncio.run(test())


def test_a_change_writes_only_its_own_rows_and_any_worker_reads_back_the_same_day(with_matches):
    async def test(matches):
        demo_days, host = demo_days_of(matches), await new_person(matches)
        code = (await demo_days.open(host, "Open day", None, True, None)).code
        await (follower := demo_days_of(matches)).load()
        await give_order(demo_days, code, host, Worded(do="open-tournament", text="stampede"))
        for _ in range(7):
            await enter_tournament(demo_days, code, await new_person(matches), playing=True)
        await give_order(demo_days, code, host, Plain(do="start-tournament"))
        await follower.load()
        before = await matches.database.rows(select(day_members))
        await join_queue(demo_days, code, await new_person(matches), "stampede")
        assert [
            row["number"] for row in await matches.database.rows(select(day_members)) if row not in before
        ] == [7]
        for other in (follower, demo_days_of(matches)):
            await other.load()
            assert other.day(code) == demo_days.day(code)

    with_matches(test)


def test_a_result_whose_worker_died_before_telling_the_day_is_found(with_matches):
    async def test(matches):
        demo_days, people = demo_days_of(matches), [await new_person(matches) for _ in range(2)]
        code = (await demo_days.open(people[0], "Open day", None, True, None)).code
        for person in people:
            day = await join_queue(demo_days, code, person, "stampede")
        await submit(
            worker(matches.database, matches.sources), *day.tables, people[1], RESIGN, None, "resign"
        )
        noted, work = asyncio.Event(), DueWork(demo_days)
        demo_days.changed.subscribe(lambda _: noted.set())
        tasks = [asyncio.create_task(one) for one in (work.run(), work.recover())]
        await asyncio.wait_for(noted.wait(), 20)
        for task in tasks:
            task.cancel()
        assert [sitting.winners for sitting in demo_days.day(code).tables.values()] == [(0,)]

    with_matches(test)


@pytest.mark.parametrize("allowed", [True, False])
def test_a_visitor_who_keeps_their_name_outlasts_the_erasing_if_the_owner_allows_it(start_server, allowed):
    server = start_server(lan=True)
    owner_of(server).form("/manage/club", visitors_may_join=allowed).raise_for_status()
    event = Event(server)
    match, stayer, other = event.pair()
    event.give_up(other)
    assert ("Join the club" in event.page("", stayer).text) == allowed
    assert stayer.post("/members", name="My Real Name").status_code == 403
    assert stayer.post("/members", name=stayer.name).status_code == (200 if allowed else 403)
    event.order("close"), event.order("erase", confirm=event.code).raise_for_status()
    assert [one.get("/me").status_code for one in (stayer, other)] == [200 if allowed else 401, 401]
    assert event.host.get(f"/matches/{match}").status_code == 404
    if allowed:
        assert stayer.get(f"/members/{stayer.name}").json()["games"]["slaughtership"]["won"] == 0
