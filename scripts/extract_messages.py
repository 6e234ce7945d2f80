"""Gathers every message into template catalogues: one for the app and the kit, and one for each game."""

from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from app.languages import SCRIPT
from games.kit.book.rulebook import examples, lessons, package_of, rule_and_caption, shelf
from games.kit.ruleset import Game
from games.registry import BUILT_IN

ROOT = Path(__file__).parents[1]
# For each function, which of its arguments are the English, and which is the context.
KEYWORDS = {"_": None, "msg": None, "marked": None, "plural": (1, 2), "msg_in": ((1, "c"), 2)}
JINJA = "jinja2.ext:babel_extract"
EXTRACTORS = {".py": "python", ".html": JINJA, ".svg": JINJA, ".js": "javascript"}
OPTIONS = {
    "silent": "false",  # Jinja would pass over a template that it cannot read
    "template_string": True,
    "parse_template_string": True,
    "jsx": False,
}


def templates() -> dict[Path, Catalog]:
    """By the file that each belongs in."""
    app = _catalogue("Trestle", ROOT / "app", ROOT / "games/kit", ROOT / "templates", ROOT / "static/js")
    found = {ROOT / "app/locale/messages.pot": app}
    for game in BUILT_IN.values():
        package = Path(str(package_of(game)))
        catalogue = _catalogue(game.about.id, package)
        for name, english in _scenario_messages(game):
            if english:
                catalogue.add(english, locations=[(_shown(package / name), None)])
        found[package / "locale/messages.pot"] = catalogue
    return found


def _catalogue(project: str, *folders: Path) -> Catalog:
    catalogue = Catalog(project=project)
    files = [file for folder in folders for file in sorted(folder.rglob("*")) if file.suffix in EXTRACTORS]
    for file in files:
        for line, english, _, context in extract_from_file(
            EXTRACTORS[file.suffix], file, KEYWORDS, options=OPTIONS
        ):
            context = SCRIPT if file.suffix == ".js" else context
            catalogue.add(english, locations=[(_shown(file), line)], context=context)
    return catalogue


def _scenario_messages(game: Game) -> Iterator[tuple[str, str]]:
    """Each with the name of its file."""
    for lesson in lessons(game):
        words = lesson.lesson.model_dump().values() if lesson.lesson else ()
        for english in (lesson.title, *words, *(step.goal for step in lesson.script)):
            yield "lessons.json", english
    for name, scenario in shelf(game).items():
        yield from ((f"scenarios/{name}.json", english) for english in (scenario.title, scenario.story))
    for example in examples(game):
        if example.diagram:
            _, caption = rule_and_caption(example)
            yield "examples.json", caption


def _shown(file: Path) -> str:
    return file.relative_to(ROOT).as_posix()


def main() -> None:
    for file, catalogue in templates().items():
        file.parent.mkdir(exist_ok=True)
        with file.open("wb") as output:
            write_po(output, catalogue)
        print(f"{_shown(file)}: {len(catalogue)} messages")


if __name__ == "__main__":
    main()
