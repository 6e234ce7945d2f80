"""A quick look at all that the shared pages need of a game, so that a faulty one cannot break them."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from xml.etree import ElementTree

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from games.kit.book.catalogues import add_translations, catalogues_in
from games.kit.book.rulebook import examples, lessons, package_of, rulebook, shelf
from games.kit.book.scenario import Scenario, referee
from games.kit.dice import SeededDice
from games.kit.narration import SEAT_COLOURS
from games.kit.options import option_schemas
from games.kit.play import begin
from games.kit.reserved import check_names_are_free
from games.kit.ruleset import Game
from games.kit.story.chances import fit_of
from games.kit.text import ENGLISH, Language, msg, msg_in, plural

SHARED_DRAWINGS = {"macros.html", "painting.svg"}  # the server's templates that a game's art may import


class Unfit(Exception):
    """Its message is the whole cause."""


def cause_of(error: BaseException) -> str:
    """On one line."""
    words = " ".join(str(error).split())
    return words if isinstance(error, Unfit) else f"{type(error).__name__}: {words}".removesuffix(": ")


def vet(game: Game) -> None:
    check_names_are_free(game)
    package_of(game)
    with _looking_at("about"):
        _vet_about(game)
    with _looking_at("its opening position"):
        _vet_opening(game)
    with _looking_at("art.svg"):
        _vet_art(game)
    with _looking_at("rulebook.md"):
        if not (package_of(game) / "rulebook.md").read_text(encoding="utf-8").strip():
            raise Unfit("it is empty")
        rulebook(game)
    with _looking_at("lessons.json"):
        if not all(one.lesson and one.script for one in lessons(game)):
            raise Unfit("each needs its `lesson` and its `script`")
        _vet_scenarios(game, *lessons(game))
    with _looking_at("examples.json"):
        _vet_scenarios(game, *examples(game))
    with _looking_at("scenarios/"):
        _vet_scenarios(game, *shelf(game).values())
    with _looking_at("chances.json"):
        fit_of(game)
    _vet_translations(game)


@contextmanager
def _looking_at(part: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise Unfit(f"{part}: {cause_of(error)}") from error


def _vet_about(game: Game) -> None:
    about = game.about
    if not about.seats or not 1 <= about.seats[0] <= about.seats[-1] <= len(SEAT_COLOURS):
        raise Unfit(f"its seats must be a range within 1 to {len(SEAT_COLOURS)}")
    if about.difficulty not in (1, 2, 3) or not all(
        isinstance(one, int) for one in (about.minutes, about.age)
    ):
        raise Unfit("its difficulty must be 1, 2 or 3, and its minutes and age whole numbers")
    for text in (about.title, about.blurb, about.goal, about.credit, about.key, about.note):
        ENGLISH(text)


def _vet_opening(game: Game) -> None:
    game.options.validate_python({})
    option_schemas(game)
    position = begin(game, game.about.seats[0], dict(game.about.first_game), None, SeededDice(0)).position
    game.positions.validate_json(position.model_dump_json())
    game.prompts(position)
    game.scene(game.view(position, None), None)


def _vet_art(game: Game) -> None:
    from jinja2 import Environment, StrictUndefined, meta  # slow to import, and most commands have no need

    source = (package_of(game) / "art.svg").read_text(encoding="utf-8")
    if not source.strip():
        raise Unfit("it is empty")
    jinja = Environment(autoescape=True, undefined=StrictUndefined)
    imported = set(meta.find_referenced_templates(jinja.parse(source)))
    if imported - SHARED_DRAWINGS:
        raise Unfit(f"it may import only {' and '.join(sorted(SHARED_DRAWINGS))}")
    template = jinja.from_string(source)
    if not imported:  # only the server can draw one that imports, as `trestle check` has it do
        drawn = template.render(_=msg, plural=plural, msg_in=msg_in)
        ElementTree.fromstring(f'<svg xmlns:xlink="xlink">{drawn}</svg>')


def _vet_scenarios(game: Game, *scenarios: Scenario) -> None:
    for scenario in scenarios:
        if error := referee(scenario.as_json(), {game.about.id: game}).get("error"):
            raise Unfit(f"{scenario.title!r}: {error}")


def _vet_translations(game: Game) -> None:
    folder = package_of(game) / "locale"
    for locale, file in catalogues_in(folder):
        with _looking_at(f"locale/{locale}/messages.po"):
            catalogue = Catalog(Locale.parse(locale), fuzzy=False)
            add_translations(catalogue, file)
            write_mo(BytesIO(), catalogue)
    for one in folder.iterdir() if folder.is_dir() else ():
        with _looking_at(f"locale/{one.name}/rulebook.md"):
            rulebook(game, Language(one.name, ENGLISH.catalogue))
