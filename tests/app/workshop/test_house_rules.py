"""House rules at a table, figures' names, and units."""

import pytest

from app.matches.records.verification import verify
from games.registry import GAMES
from tests.support.club import member, owner_of
from tests.support.events import Event
from tests.support.players import DUEL, HOP, RESIGN, SHOT, Player, sit_down
from tests.support.reports import report_of

LUCK = {"rules": {"big_luck": 9, "small_luck": 3}}


def test_every_game_lists_its_house_rules_with_their_bounds(site):
    for game in site.http.get("/api/v1/games").json():
        fields = game["rules"]["properties"]
        assert 6 <= len(fields) <= 12 and "rules" not in game["options"]
        assert all(
            one["minimum"] <= one["default"] <= one["maximum"] and one["title"] for one in fields.values()
        )


def test_they_are_shown_to_whoever_joins_and_kept_in_the_rulebook_the_record_and_a_rematch(site):
    host, friend = Player(site), Player(site)
    opened = host.open(options=LUCK, position=DUEL)
    match, invitation = opened["id"], friend.page(f"/join/{opened['invite']}")
    assert "<b>9</b>, not 7" in invitation and "<b>3</b>, not 7" in invitation
    pieces = friend.join(opened).json()["position"]["pieces"]
    assert (pieces["B1"]["luck"], pieces["s1"]["luck"]) == (9, 3)
    assert f"rules?table={match}" in friend.page(f"/tables/{match}")
    assert "<strong>9</strong>" in friend.page(f"/games/slaughtership/rules?table={match}")
    assert "<strong>9</strong>" not in friend.page("/games/slaughtership/rules")
    host.act(match, SHOT), host.act(match, RESIGN)
    record = host.get(f"/matches/{match}/record").json()
    assert record["options"]["rules"].items() >= LUCK["rules"].items() and verify(record).endswith(
        "are right."
    )
    assert host.post(f"/matches/{match}/rematch").json()["options"]["rules"]["big_luck"] == 9


def test_the_new_tables_form_takes_them(site):
    player = Player(site)
    for typed, changed in (("4", False), ("2", True)):
        answer = player.form("/games/squig-hunt", computers=1, **{"rules.net": typed}).raise_for_status()
        assert (
            "rules" in player.frame(answer.headers["HX-Redirect"].rpartition("/")[2])["options"]
        ) == changed


@pytest.mark.parametrize(
    ("rules", "field"),
    [
        ({"big_luck": 99}, "rules.big_luck"),
        ({"big_luck": "7"}, "rules.big_luck"),
        ({"wings": 2}, "rules.wings"),
        (3, "rules"),
    ],
)
def test_a_bad_one_is_named(site, rules, field):
    answer = Player(site).post("/matches", game="slaughtership", options={"rules": rules})
    assert answer.status_code == 422 and f"options.{field}:" in answer.json()["message"]


def test_a_rated_game_has_none(start_server):
    answer = member(start_server(), "Ada").post(
        "/matches", game="slaughtership", options=LUCK | {"rated": True}
    )
    assert answer.status_code == 422 and "no house rules" in answer.json()["message"]


def test_a_named_figure_keeps_its_name_everywhere_until_its_player_is_erased(server):
    match, host, friend = sit_down(server, position=DUEL)
    host.form(f"/tables/{match}/figures", B1="<i>Sir Hop</i>", B2="", s1="Not mine").raise_for_status()
    assert host.form(f"/tables/{match}/figures", B1="W" * 21).status_code == 422
    assert "Sir Hop" in host.act(match, SHOT).json()["events"][-1]["text"]
    assert "Sir Hop" in host.act(match, SHOT).json()["message"]
    page = friend.page(f"/tables/{match}")
    assert "&lt;i&gt;Sir Hop" in page and not any(text in page for text in ("<i>Sir", "Bruno", "Not mine"))
    host.act(match, HOP), host.act(match, RESIGN)
    assert "Bruno" not in str(report_of(friend, match))
    host.call("DELETE", "/me").raise_for_status()
    assert not any(
        "Sir Hop" in friend.page(f"/tables/{match}{part}") for part in ("", "/moments/4", "/report")
    )


def test_figures_names_are_moderated_like_any_other(start_server):
    server = start_server()
    owner, (at_the_day, guest, _) = owner_of(server), Event(server).pair()
    assert guest.form(f"/tables/{at_the_day}/figures", B1="Typed", s1="Typed").status_code == 403
    match, host, _ = sit_down(server, position=DUEL)
    host.form(f"/tables/{match}/figures", B1="Rude").raise_for_status()
    owner.form(f"/manage/people/{host.id}/name", name="Polite").raise_for_status()
    assert "Rude" not in host.page(f"/tables/{match}")
    owner.form(f"/manage/people/{host.id}/mute", on="true").raise_for_status()
    assert host.form(f"/tables/{match}/figures", B1="Rude").status_code == 403


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.about.unit])
def test_a_reader_gets_every_length_in_their_own_unit(site, game):
    match, *players = sit_down(site, game=game, options={"hints": True, **GAMES[game].about.first_game})
    for _ in range(6):
        player = players[players[0].frame(match)["to_act"][0]]
        player.act(match, player.hint(match)).raise_for_status()
    for path in (f"/tables/{match}", f"/games/{game}/rules"):
        cm, inches = (site.http.get(path, headers={"Cookie": f"unit={unit}"}).text for unit in ("cm", "in"))
        assert " cm" in cm and " cm" not in inches
