"""Names and codes, as people see them."""

import re

import pytest

from app.people.codes import LETTERS, new_code
from app.people.names import LONGEST, Name, read_name
from app.people.typed_text import Mistyped
from games.kit.text import ENGLISH
from tests.support.players import DUEL, RESIGN, Player, sit_down

FAMILY = "👨‍👩‍👧‍👦"


def names(player, match):
    return [one["name"] for one in player.frame(match)["players"]]


def rename(player, name):
    player.server.http.patch("/api/v1/me", json={"name": name}, headers=player.headers).raise_for_status()


@pytest.mark.parametrize(
    "name",
    [
        *("\u3164", "\u115f\u1160", "\uffa0", "\u2800", "\u200b", "\ufe0f", "\u0301"),
        *(
            "Computer",
            "Computer (strong)",
            "Strong computer 2",
            "c\u043emputer",
            "Com\u200bputer",
            "ＣＯＭＰＵＴＥＲ",
        ),
        *("x" * (LONGEST + 1), FAMILY * (LONGEST + 1), "a" + "\u0301" * 500),
    ],
    ids=ascii,
)
def test_a_name_that_shows_nothing_or_passes_for_the_computer_or_is_too_long_is_refused(name):
    with pytest.raises(Mistyped, match="name"):
        read_name(name, ENGLISH)


@pytest.mark.parametrize("name", [FAMILY * LONGEST, "さくら", "Computer Kid", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "कृष्ण"], ids=range(5))
def test_a_name_is_counted_as_a_person_sees_it(name):
    assert read_name(name, ENGLISH) == Name(typed=name)


def test_two_people_at_one_table_never_look_alike(site):
    host, friend = Player(site, "Sam"), Player(site, "s\u0430m")
    match = friend.join(host.open()).json()["id"]
    assert names(host, match) == ["Sam", "s\u0430m 2"]
    rename(friend, "SAM")
    assert names(host, match) == ["Sam", "SAM 2"]


def test_a_device_let_in_by_a_seats_link_does_not_rename_it_by_renaming_itself(site):
    match, host, _ = sit_down(site, position=DUEL)
    phone = Player(site)
    phone.post(f"/matches/{match}/recover", seat_token=host.frame(match)["seat_token"]).raise_for_status()
    site.http.post(f"/join/{Player(site).open()['invite']}", data={"name": "Other"}, headers=phone.headers)
    assert names(host, match)[0] == host.name
    site.http.post(f"/tables/{match}/names", data={"name-0": "Meant", "name-1": "No"}, headers=phone.headers)
    assert names(host, match)[0] == "Meant" and names(host, match)[1] != "No"


def test_each_player_on_a_shared_device_keeps_their_own_name_through_a_rematch(site):
    host = Player(site, "Ana")
    match = host.open(position=DUEL, here=2)["id"]
    site.http.post(f"/tables/{match}/names", data={"name-0": "Ana", "name-1": "Bo"}, headers=host.headers)
    host.act(match, RESIGN)
    rematch = host.post(f"/matches/{match}/rematch").json()["id"]
    rename(host, "Anna")
    assert names(host, rematch) == ["Bo", "Anna"]


@pytest.mark.parametrize("length", [4, 5])
def test_no_code_spells_a_rude_word_without_its_vowels(length):
    # Each is written backwards.
    rude = [
        word[::-1]
        for word in [
            "CF",
            "THS",
            "TNC",
            "GN",
            "GF",
            "HCTB",
            "TLS",
            "RHW",
            "NRP",
            "FTW",
            "FTS",
            "DRT",
            "CPS",
            "NMD",
            "PRC",
            "SNP",
            "XS",
            "ZN",
        ]
    ]
    codes = {new_code(length) for _ in range(20_000)}
    assert len(codes) > 15_000, "there must still be too many to guess"
    assert not [code for code in codes if re.search("|".join([*rude, r"(.).*\1"]), code)]
    assert set("".join(codes)) == set(LETTERS)
