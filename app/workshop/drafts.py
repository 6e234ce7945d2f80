"""A scenario that is being edited. The browser keeps it, and its undo, so the server holds nothing.

A draft may fail the checks on a finished scenario. So it is sealed, and only the server's own come back.
"""

import hmac
import json
import secrets
from dataclasses import dataclass, replace
from typing import Any

from app.refusals import Invalid, NotNow
from app.store.database import Database
from app.store.queries import notes
from app.workshop.files import read_scenario
from games.kit.book.scenario import Scenario, find_game
from games.kit.dice import SeededDice
from games.kit.model import Model, read
from games.kit.options import option_schemas
from games.kit.play import begin, check_seats
from games.kit.ruleset import Game
from games.kit.text import msg
from games.registry import GAMES


@dataclass(frozen=True)
class Draft:
    game: Game
    seats: int
    options: Model
    position: Any | None  # None if each game is set up afresh

    @property
    def board(self) -> Any:
        """Its position, or else one that set-up might give."""
        return self.position or self.set_up(SeededDice(0))

    def set_up(self, dice: SeededDice) -> Any:
        quick = {"setup": "quick"} if "setup" in option_schemas(self.game) else {}
        options = self.options.as_json() | quick | dict(self.game.about.uneven_sides)
        return begin(self.game, self.seats, options, None, dice).position

    def with_options(self, changes: dict[str, Any]) -> "Draft":
        options, editor = read(self.game.options, self.options.as_json() | changes, ""), self.game.editor
        return replace(
            self, options=options, position=editor and self.position and editor.under(self.position, options)
        )

    def finished(self, title: str = "", story: str = "") -> Scenario:
        """Raises IllegalAction, saying what it lacks."""
        if self.position and self.game.editor:
            self.game.editor.check_ready(self.position)
        return read_scenario(self._as_json() | {"title": title, "story": story})

    def sealed(self, key: str) -> str:
        text = json.dumps(self._as_json(), separators=(",", ":"))
        return f"{_seal(key, text)} {text}"

    def _as_json(self) -> dict[str, Any]:
        position = self.position and self.position.as_json()
        return {
            "game": self.game.about.id,
            "seats": self.seats,
            "options": self.options.as_json(),
            "position": position,
        }


def draft_of(game: Game, seats: int, options: dict[str, Any], position: Any | None) -> Draft:
    """With a position, the only options left are its house rules and those that it holds."""
    check_seats(game, seats)
    if position is None:
        return Draft(game, seats, read(game.options, options, "options"), None)
    if game.editor is None:
        raise NotNow(msg("This game's board cannot be edited."))
    position = game.editor.from_moment(position)
    kept = {name: value for name, value in options.items() if name == "rules"} | options_held(game, position)
    return Draft(game, seats, read(game.options, kept, "options"), position)


def options_held(game: Game, position: Any) -> dict[str, int]:
    """Such as the number of rounds."""
    return {
        name: value
        for name in option_schemas(game)
        if isinstance(value := getattr(position, name, None), int)
    }


def unsealed(key: str, sealed: str) -> Draft:
    seal, _, text = sealed.partition(" ")
    if not hmac.compare_digest(seal.encode(errors="replace"), _seal(key, text).encode()):
        raise Invalid(msg("That draft was not made on this server."))
    held = json.loads(text)
    game = find_game(GAMES, held["game"])
    try:
        position = held["position"] and game.positions.validate_json(json.dumps(held["position"]))
    except ValueError:
        raise Invalid(msg("That draft no longer fits its game.")) from None
    return Draft(game, held["seats"], read(game.options, held["options"], "options"), position)


async def sealing_key(database: Database) -> str:
    return await notes.get(database, "draft_key") or await notes.first(
        database, "draft_key", secrets.token_hex()
    )


def _seal(key: str, text: str) -> str:
    return hmac.new(key.encode(), text.encode(errors="replace"), "sha256").hexdigest()
