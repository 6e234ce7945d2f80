"""The scenarios that come with the games, and those that people have made."""

import hashlib
import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from app.club.club import Club
from app.club.joining import belongs, is_guarded
from app.demo_days import moderation
from app.matches.options import ChosenScenario
from app.people.names import Name, usual_name_in_row
from app.people.person import Person
from app.people.typed_text import skeleton
from app.refusals import Forbidden, Invalid, NotFound, TooMany
from app.store.queries import scenarios as stored
from app.workshop.files import as_json
from games.kit.book.rulebook import shelf
from games.kit.book.scenario import Scenario
from games.kit.dice import SeededDice
from games.kit.model import ensure
from games.kit.play import begin
from games.kit.ruleset import Game
from games.kit.text import Message, Text, msg
from games.registry import GAMES

MOST_OWN, MOST_SAVED, MOST_UNSAVED = 20, 200, 50


class Shelved(NamedTuple):
    id: str
    scenario: Scenario
    author_id: str | None = None  # None if it comes with its game
    author: Name | None = None
    saved: bool = False

    @property
    def game(self) -> Game:
        return GAMES[self.scenario.game]

    @property
    def title(self) -> Text:
        return self._worded(self.scenario.title) or msg("An untitled scenario")

    @property
    def story(self) -> Text:
        return self._worded(self.scenario.story)

    @property
    def chosen(self) -> ChosenScenario:
        return ChosenScenario(
            id=self.id, **self.scenario.model_dump(include={"seats", "options", "position", "puzzle"})
        )

    def opening(self) -> Any:
        """One way that it may begin."""
        one = self.scenario
        return begin(self.game, one.seats, one.options, one.position, SeededDice(self.id)).position

    def _worded(self, text: str) -> Text:
        return Message(text) if text and self.author_id is None else text


def built_in() -> dict[str, Shelved]:
    found = [
        Shelved(f"{game_id}.{name}", one)
        for game_id, game in GAMES.items()
        for name, one in shelf(game).items()
    ]
    return {one.id: one for one in found}


async def saved(club: Club, person: Person | None) -> list[Shelved]:
    found = [one for row in await stored.saved(club.database) if (one := _in_row(row))]
    return [one for one in found if may_read(club, person, one)]


async def look_up(club: Club, scenario_id: str) -> Shelved | None:
    if not re.fullmatch(r"[0-9a-f]{20}", scenario_id):
        return built_in().get(scenario_id)
    row = await stored.get(club.database, scenario_id)
    return _in_row(row) if row else None


async def find(club: Club, person: Person | None, scenario_id: str) -> Shelved:
    found = await look_up(club, scenario_id)
    if found is None:
        raise NotFound(msg("There is no such scenario. Its author may have removed it."))
    if not may_read(club, person, found):
        raise Forbidden(msg("During the demo day, people's own scenarios are for the club's members."))
    return found


async def on_offer(club: Club, person: Person | None) -> list[Shelved]:
    """Those that a demo day or a league can be played with."""
    found = [*built_in().values(), *await saved(club, person)]
    return [one for one in found if one.scenario.seats == 2 and not one.scenario.puzzle]


async def chosen_for(club: Club, person: Person | None, game_id: str, scenario_id: str) -> ChosenScenario:
    one = await find(club, person, scenario_id)
    fits = one.scenario.game == game_id and one.scenario.seats == 2 and not one.scenario.puzzle
    ensure(fits, "scenario", msg("choose one of that game's scenarios for two players"))
    return one.chosen


async def chosen_for_a_day(
    club: Club, person: Person | None, ids: Mapping[str, str]
) -> dict[str, ChosenScenario]:
    """`ids` is by game, and an empty one means the standard game. A game that is left out gets its usual."""
    usual = {
        one: f"{one}.{game.about.demo_day_scenario}"
        for one, game in GAMES.items()
        if game.about.demo_day_scenario
    }
    return {
        game: await chosen_for(club, person, game, one) for game, one in (usual | dict(ids)).items() if one
    }


def may_read(club: Club, person: Person | None, one: Shelved) -> bool:
    return one.author_id is None or not is_guarded(club, person)


def may_remove(person: Person | None, one: Shelved) -> bool:
    return (
        person is not None
        and one.author_id is not None
        and (person.id == one.author_id or person.role == "owner")
    )


async def keep(club: Club, person: Person, scenario: Scenario) -> str:
    """So that it has a page, and can be played. Gives its id, which is the same however often it is kept."""
    moderation.check_position(club.demo_days, person, scenario.position)
    if scenario.title or scenario.story:
        moderation.check_may_type(club.demo_days, person)
    _check_piece_ids(Shelved("", scenario))
    body = as_json(scenario)
    scenario_id = hashlib.sha256(json.dumps([person.id, body], sort_keys=True).encode()).hexdigest()[:20]
    row = {"id": scenario_id, "author_id": person.id, "game": scenario.game, "body": body}
    await stored.add(club.database, row | {"saved": False, "created_at": club.clock()}, MOST_UNSAVED)
    return scenario_id


async def save(club: Club, person: Person, scenario: Scenario) -> str:
    """To the club's shelf, in place of any of the author's own with that title."""
    if not belongs(person):
        raise Forbidden(
            msg("Only members can save to the club. Keep your name to become one, or download it.")
        )
    if not scenario.title:
        raise Invalid(msg("Give it a title first."))
    shelved = await saved(club, person)
    own = [one for one in shelved if one.author_id == person.id]
    replaced = [
        one.id
        for one in own
        if one.scenario.game == scenario.game and skeleton(one.scenario.title) == skeleton(scenario.title)
    ]
    if not replaced and len(own) >= MOST_OWN:
        raise TooMany(msg("You have {most} scenarios on the club's shelf. Remove one first.", most=MOST_OWN))
    if not replaced and len(shelved) >= MOST_SAVED:
        raise TooMany(msg("The club's shelf is full. It holds {most} scenarios.", most=MOST_SAVED))
    scenario_id = await keep(club, person, scenario)
    await stored.save(club.database, scenario_id, replaced)
    return scenario_id


async def remove(club: Club, person: Person, scenario_id: str) -> None:
    """Tables, leagues and demo days that use it play on, without its title and story."""
    if found := await look_up(club, scenario_id):
        if not may_remove(person, found):
            raise Forbidden(msg("Only its author, or an owner, can remove a scenario."))
        await stored.remove(club.database, scenario_id)


def _check_piece_ids(one: Shelved) -> None:
    """A piece with no name goes by its id, which would be typed text that no erasing reaches."""
    for piece in one.game.scene(one.opening(), None).pieces:
        spells_a_word = piece.id in str(piece.name) and len(re.findall("[A-Za-z]", piece.id)) > 2
        problem = msg("give it an id with at most two letters, such as X1. Figures are named at the table")
        ensure(not spells_a_word, f"position.pieces.{piece.id}", problem)


def _in_row(row: Mapping[Any, Any]) -> Shelved | None:
    """None if its game has been removed."""
    if row["game"] not in GAMES:
        return None
    return Shelved(row["id"], Scenario(**row["body"]), row["author_id"], usual_name_in_row(row), row["saved"])
