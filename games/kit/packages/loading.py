"""Finding installed games by their entry points. One that fails in any way is reported and skipped."""

import logging
import multiprocessing
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from importlib.metadata import Distribution, EntryPoint, distributions

from games.kit.packages.vetting import Unfit, cause_of, vet
from games.kit.ruleset import About, Game, Ruleset

GROUP = "trestle.games"
LONGEST_ID = 32
_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def add_installed(games: dict[str, Game]) -> None:
    """In the order of their entry points' names, so that the same one gets a disputed id in every process."""
    for entry, package in sorted(_entry_points(), key=lambda found: (found[0].name, found[1])):
        # What a game prints as it loads must not get into a command's JSON.
        with _skipping(f"The game {entry.name!r} from the package {package}"), redirect_stdout(sys.stderr):
            game = _loaded(entry, games)
            games[game.about.id] = game


def _entry_points() -> list[tuple[EntryPoint, str]]:
    """Each with its distribution's name. `entry_points()` would fail whole if one of them were damaged."""
    found: dict[str, list[EntryPoint]] = {}
    for distribution in distributions():
        if _names_a_game(distribution):
            package = distribution.metadata["Name"] or "without a name"
            with _skipping(f"The package {package}"):
                # Of two copies, Python imports the first.
                found.setdefault(package, list(distribution.entry_points.select(group=GROUP)))
    return [(entry, package) for package, entries in found.items() for entry in entries]


def _names_a_game(distribution: Distribution) -> bool:
    try:
        return GROUP in (distribution.read_text("entry_points.txt") or "")
    except (OSError, ValueError):
        return False


def _loaded(entry: EntryPoint, games: Mapping[str, Game]) -> Game:
    ruleset = entry.load()
    if not (isinstance(ruleset, type) and Ruleset in ruleset.__mro__):
        raise Unfit(f"{entry.value} is not a subclass of Ruleset")
    game: Game = ruleset()
    if not isinstance(getattr(game, "about", None), About):
        raise Unfit("its `about` is not an About")
    if not _SLUG.fullmatch(game.about.id) or len(game.about.id) > LONGEST_ID:
        raise Unfit(f"its id {game.about.id!r} must be up to {LONGEST_ID} small letters, digits and hyphens")
    if game.about.id in games:
        raise Unfit(f"the id {game.about.id!r} is taken by another game")
    vet(game)
    return game


@contextmanager
def _skipping(subject: str) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # SystemExit too
        # Spawned processes load the games again. Their name is set before any import, unlike their parent.
        if multiprocessing.current_process().name == "MainProcess":
            logging.getLogger(__name__).error("%s was skipped: %s", subject, cause_of(error))
