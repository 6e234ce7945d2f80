"""What people and computers are called: a name that was typed, or one that the server made up."""

import random
import secrets
import string
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, get_args

import regex

from app.people.made_up_names import CREATURES, MANNERS
from app.people.typed_text import Mistyped, skeleton, tidy_text
from games.kit.ai.styles import Level
from games.kit.model import Model
from games.kit.text import ENGLISH, Language, Text, msg, msg_in

LONGEST = 40
_ROLES = {
    "computer-random": msg("Random computer"),
    "computer-easy": msg("Computer"),
    "computer-normal": msg("Normal computer"),
    "computer-strong": msg("Strong computer"),
    "player": msg("Player"),
    "teacher": msg("Teacher"),
    "former": msg("Former player"),
}
_PASSES_FOR_COMPUTER = regex.compile(
    r"(the|easy|normal|strong|random)?computer(easy|normal|strong|random)?\d*"
)


class Name(Model):
    """It has one of the two. A made-up name is shown in each reader's own language."""

    typed: str = ""
    id: str = ""  # such as "brave-otter", "teacher" or "computer-easy-2"

    @property
    def shown(self) -> Text:
        return self.typed or _made_up(self.id)

    @property
    def look(self) -> str:
        """The same for two names that a reader could take for each other."""
        return _look(self.typed, self.id)

    def numbered(self, number: int) -> "Name":
        if not self.typed:
            return Name(id=f"{self.id}-{number}")
        stem = "".join(regex.findall(r"\X", self.typed)[: LONGEST - 4])
        return Name(typed=f"{stem} {number}")

    def __str__(self) -> str:
        return str(self.shown)


PLAYER, TEACHER, FORMER_PLAYER = Name(id="player"), Name(id="teacher"), Name(id="former")


def computer_name(level: Level) -> Name:
    return Name(id=f"computer-{level}")


def made_up_name() -> Name:
    return Name(id=f"{secrets.choice(list(MANNERS))}-{secrets.choice(list(CREATURES))}")


def stand_in_name(person_id: str, name: Name | None = None) -> Name:
    """The name if it is a made-up one, and otherwise one that is always the same for this person."""
    if name and not name.typed:
        return name
    chance = random.Random(person_id)
    return Name(id=f"{chance.choice(list(MANNERS))}-{chance.choice(list(CREATURES))}")


def read_name(typed: str, language: Language) -> Name:
    """A form may send back the made-up name that it was shown, and that stays a made-up one."""
    text = tidy_text(typed, "name", LONGEST)
    bare = regex.sub(r"\W", "", skeleton(text))
    computers = (skeleton(language(computer_name(level).shown)) for level in get_args(Level))
    if _PASSES_FOR_COMPUTER.fullmatch(bare) or bare.rstrip(string.digits) in computers:
        raise Mistyped(msg("That name is kept for the computer. Choose another."))
    return _made_up_by_words(language).get(text) or name_from_english(text)


def name_from_english(text: str) -> Name:
    return _made_up_by_words(ENGLISH).get(text) or Name(typed=text)


def role_from_english(text: str) -> Name | None:
    """For format 1, which stored such names as "Normal computer 2" in words."""
    return _roles_by_english().get(text)


def name_columns(name: Name) -> dict[str, str]:
    return {"name": name.typed, "name_id": name.id}


def name_in_row(row: Mapping[Any, Any]) -> Name:
    return Name(typed=row["name"], id=row["name_id"])


def usual_name_in_row(row: Mapping[Any, Any]) -> Name:
    """For a member, the one that they have kept, whatever a demo day is calling them."""
    return name_from_english(row["kept_name"]) if row["kept_name"] else name_in_row(row)


def told_apart(name: Name, taken: Iterable[Name]) -> Name:
    """The name, with a number after it if it could be taken for one of the others."""
    looks = {other.look for other in taken}
    choices = (name, *(name.numbered(number) for number in range(2, len(looks) + 2)))
    return next(one for one in choices if one.look not in looks)


@lru_cache(maxsize=4096)
def _look(typed: str, name_id: str) -> str:
    return skeleton(typed or str(_made_up(name_id)))


@cache
def _made_up(name_id: str) -> Text:
    stem, _, last = name_id.rpartition("-")
    if last.isdigit():
        return msg_in("numbered name", "{name} {number}", name=_made_up(stem), number=int(last))
    if name_id in _ROLES:
        return _ROLES[name_id]
    return msg_in("made-up name", "{manner} {creature}", manner=MANNERS[stem], creature=CREATURES[last])


@cache
def _made_up_by_words(language: Language) -> dict[str, Name]:
    names = [Name(id=f"{manner}-{creature}") for manner in MANNERS for creature in CREATURES]
    return {language(name.shown): name for name in names}


@cache
def _roles_by_english() -> dict[str, Name]:
    roles = [Name(id=role) for role in _ROLES]
    numbered = [role.numbered(number) for role in roles for number in range(7)]
    return {str(name): name for name in (*roles, *numbered)}
