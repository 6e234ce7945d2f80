"""Every language that ships is whole."""

import re
from collections import defaultdict
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from games.kit.testing.translations import catalogue_faults, rulebook_faults
from scripts.extract_messages import ROOT, templates
from tests.support.club import signed_in
from tests.support.players import DUEL, Player, sit_down

LOCALES = [folder.name for folder in (ROOT / "app/locale").iterdir() if folder.is_dir()]
RULEBOOKS = [*ROOT.glob("games/*/rulebook.md"), *ROOT.glob("games/kit/book/*.md")]
RULES = "Two play.\n\n- **XX-1** Roll a 4, then move {12 cm}. †\n- **XX-2** See XX-1.\n"


@pytest.mark.parametrize("locale", LOCALES)
def test_every_message_has_one_translation_with_the_same_arguments(locale):
    faults, translations = [], defaultdict(set)
    for file, template in templates().items():
        catalogue = read_po(BytesIO((file.parent / locale / "messages.po").read_bytes()))
        faults += catalogue_faults(template, catalogue)
        for message in filter(lambda one: one.id, catalogue):
            translations[message.context, message.id].add(message.string)
    assert faults == []
    assert {english: words for english, words in translations.items() if len(words) > 1} == {}


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("english", RULEBOOKS, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_every_rulebook_has_the_same_rules_and_numbers(english, locale):
    translation = english.parent / "locale" / locale / english.name
    assert list(rulebook_faults(english.read_text("utf-8"), translation.read_text("utf-8"))) == []


def test_a_catalogues_faults_are_found():
    template, translation = Catalog(), Catalog("fr")
    for english in ("Gone", "Unsure", "{who} wins", "{far:.1f} away", "{who:cap} loses"):
        template.add(english)
    translation.add("Unsure", "Pas sûr", flags=["fuzzy"])
    translation.add("{who} wins", "Gagné")
    translation.add("{far:.1f} away", "À {far}")
    translation.add("{who:cap} loses", "Défaite de {who}")
    translation.add("Old", "Vieux")
    assert list(catalogue_faults(template, translation)) == [
        "missing: Gone",
        "missing: Unsure",
        "other arguments: {who} wins",
        "other arguments: {far:.1f} away",
        "no longer used: Old",
    ]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("2人", "3人"),
        ("2人", "ふたり"),
        ("4", "5"),
        ("12", "13"),
        ("†", ""),
        ("- **XX-2**", "-"),
        ("XX-1を", "を"),
    ],
)
def test_a_rulebooks_faults_are_found(right, wrong):
    japanese = "2人で遊びます。\n\n- **XX-1** 4が出たら1体が{12 cm}進みます。†\n- **XX-2** XX-1を見ます。\n"
    assert not list(rulebook_faults(RULES, japanese))
    assert list(rulebook_faults(RULES, japanese.replace(right, wrong)))


def test_a_shared_link_is_previewed_in_the_sharers_language_and_opens_in_the_readers(site):
    host = Player(site)
    page = host.page(f"/tables/{host.open()['id']}?lang=ja")
    link = re.search(r'id="invite-link"[^>]* value="([^"]+)"', page)[1]
    previewed = site.http.get(link).text
    assert "スローターシップ" in re.search(r'og:title" content="([^"]+)"', previewed)[1]
    assert "picture.png?lang=ja" in previewed
    assert '<html lang="en-GB"' in site.http.get(link, headers={"Accept-Language": "en"}).text


def test_an_english_page_loads_nothing_for_other_languages(site):
    match, host, _ = sit_down(site, position=DUEL)
    for path in ("/", f"/tables/{match}"):
        assert "languages.css" not in host.page(path) and "languages.css" in host.page(f"{path}?lang=ja")


def test_lengths_are_in_centimetres_until_the_reader_chooses(site):
    def rules(cookies):
        return site.http.get("/games/cannonbelles/rules?lang=ja", headers={"Cookie": cookies}).text

    assert "15.24cm" in rules("a=b").replace(" ", "") and "15.24" not in rules("unit=in")


def test_a_key_typed_at_full_width_signs_in_and_nobody_is_called_the_computer(site):
    player = Player(site)
    key = player.post("/members", name="ひなた").json()["key"]
    assert (
        signed_in(site, "".join(chr(ord(one) + 0xFEE0) if one > " " else "　" for one in key)).id == player.id
    )
    player.headers["Accept-Language"] = "ja"
    assert player.call("PATCH", "/me", name="ｺﾝﾋﾟｭｰﾀｰ２").status_code == 422
