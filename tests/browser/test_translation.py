"""Every word that a person reads is in a message that Babel extracts. The browser itself asks for English."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.web.render.camera import Camera
from games.kit.ai.search import choose
from games.kit.book.rulebook import lessons, shelf
from games.kit.dice import SeededDice
from games.kit.play import write_actions
from games.kit.testing.random_play import shortened
from games.registry import GAMES
from scripts.extract_messages import templates
from tests.support.browsing import PHONE
from tests.support.club import keep_name, owner_link, owner_of, path_in
from tests.support.events import Event
from tests.support.players import DUEL, END, RESIGN, SHOT, Player, sit_down
from tests.support.pseudo_language import LOCALE, pseudo, write_pseudo_language
from tests.support.servers import Server

FINDER = Path(__file__).parents[1] / "support/latin-words.js"
LONGEST_MATCH = 80  # actions, after which the players stop and score


@pytest.fixture(scope="module")
def extracted():
    return list(templates().values())


@pytest.fixture(scope="module")
def translated(tmp_path_factory, extracted):
    folder = write_pseudo_language(tmp_path_factory.mktemp("locale"), extracted)
    server = Server(tmp_path_factory.mktemp("server"), seed="seeded", sources={"catalogues": (folder,)})
    yield server
    server.close()


@pytest.fixture
def reader(person, translated):
    def arrive(player=None, server=translated):
        me = person(server, PHONE, player=player, locale="en-GB", reduced_motion="reduce")
        me.context.add_init_script(path=FINDER)
        return me

    return arrive


def latin_words(me, more=()):
    return me.page.evaluate("more => latinWords(more)", list(more))


def read(me, more=(), apart_from=()):
    """Adds what it finds to the person's faults, so that one run lists them all."""
    expect(me.page.locator("html")).to_have_attribute("lang", LOCALE)
    me.faults += [f"{me.page.url}: {text}" for text in latin_words(me, more) if text not in apart_from]


def go(me, path):
    return me.visit(f"{path}?lang={LOCALE}")


def read_pages(me, *paths, apart_from=()):
    for path in paths:
        read(go(me, path), apart_from=apart_from)


def at_table(me, match):
    return go(me, f"/tables/{match}").connected()


def click(me, selector, then):
    """Wherever it is, even in a closed dialog, and waits for what that brings."""
    me.page.locator(selector).first.dispatch_event("click")
    me.page.wait_for_selector(then, state="attached")


def test_a_word_outside_a_message_is_found_wherever_it_is(reader, start_server, extracted, tmp_path):
    missing = {
        "Keep playing": "a closed dialog",
        "Moment of the game": "an attribute",
        "Nothing has happened yet.": "a style",
        "Back to live": "a script",
        "{who} asked for a draw.": "a frame",
    }
    server = start_server(sources={"catalogues": (write_pseudo_language(tmp_path, extracted, missing),)})
    match, host, friend = sit_down(server, position=DUEL)
    me = at_table(reader(friend, server), match)
    latin_words(me)
    me.sees(host.act(match, {"type": "propose", "what": "draw"}).json()["seq"])
    assert set(latin_words(me)) == {english.removeprefix("{who} ") for english in missing}


def test_the_lobby_and_its_pages(reader, translated):
    me = reader()
    read_pages(me, "/", "/mine", "/watch", "/about", "/nowhere", "/join/gone")
    read_pages(me, *(f"/games/{game}{page}" for game in GAMES for page in ("", "/rules")))
    go(me, "/").page.locator("#code").fill("0000")
    click(me, ".join button", then=".join .problem:not(:empty)")
    read(me, apart_from=["0000"])

    match, host, friend = sit_down(translated, position=DUEL, options={"listed": True, "pace": "days"})
    waiting, mine = host.open("cannonbelles", seats=3), reader(host)
    read_pages(me, f"/join/{waiting['invite']}", f"/tables/{match}/seat/{host.frame(match)['seat_token']}")
    host.act(match, SHOT), friend.act(match, {"type": "propose", "what": "draw"})
    read_pages(mine, "/", "/mine", "/watch")
    host.answer(match)
    friend.post(f"/matches/{match}/rematch").raise_for_status()
    read_pages(mine, "/mine", f"/tables/{match}/dice")
    for one in (me, mine):
        read(at_table(one, waiting["id"]))
    host.act(waiting["id"], RESIGN).raise_for_status()
    mine.sees(waiting["seq"] + 1)
    read(mine)
    read_pages(me, f"/join/{waiting['invite']}")


def test_a_tables_dialogs_and_states(reader, translated):
    match, host, friend = sit_down(translated, position=DUEL, options={"pace": "days", "minutes": 30})
    me, watcher = at_table(reader(host), match), at_table(reader(), match)
    me.pick("B2")
    me.tap_piece("s1")
    click(me, "#notice [data-rule]", then="#rulebook .rule.asked")
    me.page.evaluate("document.getElementById('rulebook').replaceChildren()")  # as on the rules' own page
    click(me, '[data-open="carrying-on"]', then="#seat-link")
    click(me, '[data-open="words"]', then="#account h3")
    click(me, "#subscribe", then="#subscribed:not(:empty)")
    click(watcher, "[data-reaction]:last-child", then="#remarks p")
    host.act(match, SHOT), host.act(match, END), host.act(match, {"type": "propose", "what": "pause"})
    for step in (
        lambda: friend.answer(match),
        lambda: friend.act(match, {"type": "resume"}),
        lambda: friend.act(match, RESIGN),
    ):
        me.sees(host.frame(match)["seq"])
        read(me)
        step().raise_for_status()
    friend.post(f"/matches/{match}/rematch").raise_for_status()
    me.page.wait_for_selector("#rematch-offer form")
    click(me, '[data-open="moment"]', then="#moment[open]")
    click(me, '[data-rewind="-1"]', then="#table.rewound")
    read(me), read(watcher)


def test_a_demo_days_pages(reader, translated):
    event = Event(translated, "Ημέρα")
    host, day = reader(event.host), f"/day/{event.code}"
    read_pages(host, "/day", f"{day}/console", f"{day}/wall")
    event.order("announce", text="Γεια").raise_for_status()
    guests = [event.queue() for _ in range(5)]
    event.give_up(guests[0])
    event.tournament(guests[:2])
    codes = [member["code"] for member in event.seen_by(event.host)["members"]]
    read_pages(reader(guests[4]), day, f"{day}/back", apart_from=codes)
    read_pages(reader(), day, f"{day}/staff/a")
    read_pages(host, f"{day}/wall", f"{day}/poster", f"{day}/results", f"{day}/console")
    click(host, ".guest-list button", then="#member-code")
    read(host)
    playing = at_table(reader(guests[2]), event.table_of(guests[2]))
    playing.page.wait_for_selector("#own-code")
    read(playing)
    event.give_up(guests[0])
    event.order("close").raise_for_status()
    read_pages(host, day, f"{day}/wall", f"{day}/console", f"{day}/results", apart_from=[event.code])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_whole_match_and_every_lesson(reader, translated, game):
    player = Player(translated)
    match = player.open(game.about.id, here=2, seats=2, options=shortened(game, {"setup": "full"}))["id"]
    me, frames, texts = reader(player), [], []
    me.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
    at_table(me, match)
    click(me, '[data-open="words"]', then="#account h3")
    frame = player.frame(match)
    while frame["status"] == "playing" and frame["seq"] < LONGEST_MATCH:
        view, seat = game.positions.validate_json(json.dumps(frame["position"])), frame["seat"]
        actions = choose(game, view, seat, "random", SeededDice(frame["seq"]))
        texts += previewed(player, match, game, view, actions)
        frame = player.act(match, write_actions(actions)).raise_for_status().json()
    if frame["status"] == "playing":
        player.act(match, {"type": "propose", "what": "score"}).raise_for_status()
        frame = player.answer(match).raise_for_status().json()
    assert frame["status"] == "over"
    me.page.locator("#skip").dispatch_event("click")
    me.sees(frame["seq"])
    expect(me.page.locator(".result")).to_contain_text(pseudo("Result"))
    read(me, [*texts, *(text for message in frames for text in texts_in(json.loads(message)))])
    read_pages(me, f"/tables/{match}/broadcast")
    go(me, f"/tables/{match}/report").page.wait_for_selector("#report:not(.writing)", timeout=120_000)
    read(me)

    for number, _ in enumerate(lessons(game), start=1):
        opened = translated.http.post(f"/games/{game.about.id}/lessons/{number}", headers=player.headers)
        read(me, [player.page(f"{opened.headers['location']}?lang={LOCALE}").partition("</header>")[2]])


def previewed(player, match, game, view, actions):
    """The cards for picking the piece up and for aiming it."""
    aimed = game.gesture_for(view, actions)
    if aimed.point:
        aimed = aimed.but(point=Camera.on(game.scene(view, 0)).place(aimed.point))
    for gesture in (aimed, aimed.but(target=None, cell=None, point=None)):
        url = f"/tables/{match}/preview?lang={LOCALE}"
        answer = player.server.http.post(url, json=gesture.as_json(), headers=player.headers)
        yield from texts_in(answer.raise_for_status().json())


def texts_in(message):
    """Of a frame or a preview: its HTML, and the fields that a script shows."""
    yield from (html for part, html in message.get("parts", {}).items() if part != ".ready")  # ids
    lines = message.get("lines", [])
    cues = [cue for line in lines for cue in line["cues"]]
    for holder in (message, message.get("measure") or {}, *lines, *cues):
        shown = ("refusal", "prompt", "hand_over", "unit", "html", "heading", "title", "verdict", "text")
        yield from (holder[field] for field in shown if field in holder)


def test_the_clubs_pages(reader, start_server, extracted, tmp_path):
    server = start_server(
        sources={"catalogues": (write_pseudo_language(tmp_path, extracted),)}, door="invited"
    )
    owner = owner_of(server)
    guest = Player(server, invite=(opened := owner.open())["invite"])
    remark = guest.post(f"/matches/{opened['id']}/chat", text="Good luck!").json()["id"]
    for how in ("report", "block"):
        owner.post(f"/matches/{opened['id']}/chat/{remark}/{how}").raise_for_status()
    keep_name(guest)
    fragments = [
        f"/manage/people/{guest.id}/key",
        f"/manage/people/{guest.id}/way-back",
        "/manage/invitation",
        "/me/device-link",
        "/me/keep",
    ]
    answers = [owner.form(f"{path}?lang={LOCALE}", name=owner.name).raise_for_status() for path in fragments]
    links = [*map(path_in, answers[1:4]), "/" + owner_link(server).split("/", 3)[3]]
    read_pages(reader(server=server), "/", "/sign-in", *links)
    read_pages(reader(guest, server), "/me", "/day")
    me = reader(owner, server)
    read_pages(me, "/me", "/manage", f"/manage/people/{guest.id}")
    read(me, [answer.text for answer in answers])


def test_the_workshop(reader, translated):
    me = reader()
    read_pages(
        me, "/workshop", *(f"/workshop/scenarios/{game}.{next(iter(shelf(GAMES[game])))}" for game in GAMES)
    )
    for game in GAMES:
        go(me, f"/workshop/{game}").page.locator("#board-box").press("n")
        me.page.wait_for_selector("#selected h2")
        read(me)
