"""What a chat app gets when it fetches a link."""

import html
import io
import re
from functools import partial

import httpx
import pytest
import resvg_py
from PIL import Image

from app.pictures.png import png_of
from app.web.render.link_previews import COLUMN, wrapped
from games.registry import GAMES
from tests.support.players import DUEL, HOP, RESIGN, Player, sit_down
from tests.support.reports import report_of

SEAT_COLOURS = [(0xC2, 0x3B, 0x1E), (0x25, 0x63, 0xC0)]


def preview_of(server, path):
    """With no cookie, as such an app has none."""
    page = httpx.get(server.url + path, trust_env=False, timeout=30).raise_for_status().text
    tags = {
        name: html.unescape(value) for name, value in re.findall(r'property="og:(\w+)" content="(.*?)"', page)
    }
    assert html.unescape(re.search("<title>(.*?)</title>", page)[1]) == f"{tags['title']} · Trestle"
    answer = httpx.get(tags["image"], trust_env=False, timeout=30).raise_for_status()
    picture = Image.open(io.BytesIO(answer.content))
    assert (answer.headers["content-type"], picture.format, picture.size) == ("image/png", "PNG", (1200, 630))
    assert "set-cookie" not in answer.headers
    return tags["title"], picture


def test_an_invitation_a_table_a_moment_and_a_report_each_have_their_own(site):
    host, friend = Player(site, "Ada & <Co>"), Player(site, "寿限無")
    opened = host.open(position=DUEL)
    table, previews = f"/tables/{opened['id']}", [preview_of(site, f"/join/{opened['invite']}")]
    assert host.frame(opened["id"])["players"][1] is None
    friend.join(opened).raise_for_status()
    moved = host.act(opened["id"], HOP).json()["seq"]
    previews += [preview_of(site, table), preview_of(site, f"{table}?at={moved - 1}")]
    host.act(opened["id"], RESIGN)
    headline = report_of(host, opened["id"])["headline"]
    previews.append(preview_of(site, f"{table}/report"))
    assert [title for title, _ in previews] == [
        "Ada & <Co> invites you to Slaughtership Down",
        "Ada & <Co> v 寿限無 · Slaughtership Down",
        "Round 1 of 10 · Ada & <Co> v 寿限無 · Slaughtership Down",
        f"{headline} · Slaughtership Down",
    ]
    assert len({picture.tobytes() for _, picture in previews}) == 4


@pytest.mark.parametrize("game", GAMES)
def test_each_games_board_is_drawn_with_both_seats_colours(site, game):
    match, *_ = sit_down(site, game=game, options=dict(GAMES[game].about.first_game))
    board = preview_of(site, f"/tables/{match}")[1].convert("RGB").crop((620, 45, 1160, 585))
    counts = {colour: count for count, colour in board.getcolors(10**6)}
    assert all(counts.get(colour, 0) > 20 for colour in SEAT_COLOURS)


def test_a_picture_is_the_spectators_whoever_asks_and_need_not_be_sent_twice(site):
    match, host, friend = sit_down(site, game="aussie-chess", options={"setup": "full", "hints": True})
    host.act(match, host.hint(match)).raise_for_status()
    path = f"/tables/{match}/picture.png"
    own, others = (site.http.get(path, headers=one.headers) for one in (host, friend))
    assert own.content == others.content
    assert site.http.get(path, headers={"If-None-Match": own.headers["etag"]}).status_code == 304
    assert [site.http.get(f"{path}?at={at}").status_code for at in (999, -1, "x")] == [404, 404, 422]
    assert all(site.http.get(f"/tables/{match}?at={at}").is_success for at in (999, "x", 10**30))


def test_japanese_is_drawn_on_a_server_with_no_fonts(monkeypatch):
    monkeypatch.setattr(resvg_py, "svg_to_bytes", partial(resvg_py.svg_to_bytes, skip_system_fonts=True))
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><text y="15">{}</text></svg>'
    assert len({png_of(svg.format(letter)) for letter in " あア勝負"}) == 5


def test_a_japanese_headline_breaks_between_words_and_never_before_a_stop():
    headline = "ゆうかんなカワウソ、最後のスクイッグをつかまえて「大逆転」勝利！" * 2
    for size in (30, 38, 46):
        lines = wrapped(headline, size)
        assert "".join(lines) == headline and max(map(len, lines)) * size <= COLUMN
        assert not any(line[0] in "、！」ッをの" or line.endswith(("「", "スク", "カワ")) for line in lines)
