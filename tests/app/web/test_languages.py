import re
from html.parser import HTMLParser

import pytest
from babel.messages import Catalog
from jinja2 import Environment

from app.http.language import accepted_languages
from app.languages import SCRIPT, Languages, script_messages
from app.paths import TEMPLATES
from games.kit.book import rulebook
from games.kit.book.catalogues import BadCatalogue
from games.kit.text import ENGLISH, Language, msg, plural
from games.registry import GAMES
from tests.support.players import DUEL, END, Player, hear, listen, sit_down
from tests.support.pseudo_language import write_catalogue
from tests.support.servers import Server

MARKUP = "<i onclick=x>"


def locale_folder(folder, locale, translations):
    catalogue = Catalog(locale)
    for english, translation in translations.items():
        catalogue.add(english, translation)
    return write_catalogue(folder, catalogue)


@pytest.fixture(scope="module")
def bilingual(tmp_path_factory):
    catalogue = Catalog("fr")
    catalogue.add("Copied", "Copié", context=SCRIPT)
    catalogue.add("Watching", "En spectateur")
    catalogue.add("{who} invites you to {game}", f"{MARKUP}{{game}} : {{who}} vous invite")
    catalogue.add("{who} asked for a draw.", "Nulle proposée par {who}.")
    catalogue.add("It is not your turn.", "Ce n’est pas à vous.")
    catalogue.add("A request may hold at most {size} KiB.", "Au plus {size} Kio.")
    folder = write_catalogue(tmp_path_factory.mktemp("locale"), catalogue)
    server = Server(tmp_path_factory.mktemp("server"), sources={"catalogues": (folder,)})
    yield server
    server.close()


@pytest.mark.parametrize(
    ("header", "locale"),
    [
        ("", "en_GB"),
        ("de", "en_GB"),
        ("FR-ca", "fr"),
        ("de, fr;q=0.5, en;q=0.4", "fr"),
        ("fr;q=0.5, en-US", "en_GB"),
        ("fr;q=0, *", "en_GB"),
        ("pt", "pt_BR"),
        ("pt-PT,pt;q=0.9", "pt_PT"),
        ("en;q=much,;;, fr", "fr"),
    ],
)
def test_the_most_wanted_language_that_there_is_gets_chosen(tmp_path, header, locale):
    for name in ("fr", "pt_PT", "pt_BR"):
        locale_folder(tmp_path, name, {})
    assert Languages([tmp_path]).first_of(accepted_languages(header)).locale == locale


def test_catalogues_are_merged_and_what_is_unfinished_stays_english(tmp_path):
    shots = ("{count} shot", "{count} shots")
    forms = ("{count} strzał", "{count} strzały", "{count} strzałów")
    game = locale_folder(tmp_path / "game", "pl", {shots: forms, "Back": "Plecy", "Hint": "Podpowiedź"})
    app = Catalog("pl")
    app.add("Back", "Wstecz")
    app.add("Hint", "")
    app.add("Undo", "Zgadnięte", flags=["fuzzy"])
    app.add("Copy", "", context=SCRIPT)
    polish = Languages([game, write_catalogue(tmp_path / "app", app), tmp_path / "none"]).named("pl")
    assert [polish(plural(*shots, count)) for count in (1, 3, 5)] == ["1 strzał", "3 strzały", "5 strzałów"]
    assert [polish(msg(one)) for one in ("Back", "Hint", "Undo")] == ["Wstecz", "Podpowiedź", "Undo"]
    assert not script_messages(polish)


@pytest.mark.parametrize("translation", ["{qui} gagne", "{who gagne", "{} gagne"])
def test_a_translation_with_a_wrong_argument_is_refused_with_its_place(tmp_path, translation):
    with pytest.raises(BadCatalogue, match=r"messages\.po, line \d+"):
        Languages([locale_folder(tmp_path, "fr", {"{who} wins": translation})])


def test_a_rulebook_is_translated_file_by_file(tmp_path, monkeypatch):
    game = GAMES["slaughtership"]
    (tmp_path / "locale/fr").mkdir(parents=True)
    (tmp_path / "rulebook.md").write_text("# The rules")
    (tmp_path / "locale/fr/rulebook.md").write_text("# Les règles", encoding="utf-8")
    monkeypatch.setattr(rulebook, "package_of", lambda game: tmp_path)
    english, french = rulebook.rulebook(game), rulebook.rulebook(game, Language("fr", ENGLISH.catalogue))
    assert "ALL-1" in french and french == english.replace("The rules", "Les règles")


def test_a_page_says_its_language_and_only_a_translated_one_carries_messages_for_scripts(bilingual):
    def page(path, header):
        return bilingual.http.get(path, headers={"Accept-Language": header}).text

    for french in (page("/about", "fr"), page("/about?lang=fr", "en"), page("/about?lang=xx", "fr")):
        assert '<html lang="fr"' in french and '"Copied": ' in french
    for english in (page("/about", "de"), page("/about?lang=en", "fr"), page("/docs", "fr")):
        assert '<html lang="en-GB"' in english and 'id="messages"' not in english


def test_neither_a_name_nor_a_translation_can_hold_markup(bilingual):
    host = Player(bilingual, MARKUP)
    page = Player(bilingual).page(f"/join/{host.open()['invite']}?lang=fr")
    escaped = "&lt;i onclick=x&gt;"
    assert f"{escaped}Slaughtership Down : <bdi>{escaped}</bdi> vous invite" in page and MARKUP not in page


def test_refusals_are_translated_even_before_a_route_is_reached(bilingual):
    match, _, friend = sit_down(bilingual, position=DUEL)
    friend.headers["Accept-Language"] = "fr"
    assert friend.act(match, END).json()["message"] == "Ce n’est pas à vous."
    assert friend.post("/guests", name="x" * 130 * 1024).json()["message"] == "Au plus 128 Kio."


@pytest.mark.parametrize("path", ["/tables", "/api/v1/matches"])
def test_spectators_of_one_table_each_get_their_own_language(bilingual, path):
    match, host, _ = sit_down(bilingual, position=DUEL)
    with (
        listen(bilingual, match, path) as english,
        listen(bilingual, match, path, additional_headers={"Accept-Language": "fr"}) as french,
    ):
        hear(english), hear(french)
        host.act(match, {"type": "propose", "what": "draw"}).raise_for_status()
        assert "asked for a draw." in str(hear(english))
        assert "Nulle proposée par " in str(hear(french))


class Prose(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts = []

    def handle_starttag(self, tag, attributes):
        read = ("aria-label", "title", "placeholder", "alt", "hx-confirm")
        self.texts += [value for name, value in attributes if name in read]

    def handle_data(self, text):
        self.texts.append(text)


def test_no_branch_of_a_template_has_words_of_its_own():
    """The browser's test of translation cannot reach every branch."""
    words = {}
    for file in set(TEMPLATES.rglob("*.html")) - {TEMPLATES / "api-docs.html"}:
        source, prose = re.sub(r"{% block \w+ %}[\w-]+{% endblock %}", "", file.read_text("utf-8")), Prose()
        prose.feed("".join(text if kind == "data" else " " for _, kind, text in Environment().lex(source)))
        if found := set(re.findall(r"[A-Za-z]{2,}", " ".join(prose.texts))) - {"Trestle"}:
            words[file.name] = found
    assert not words
