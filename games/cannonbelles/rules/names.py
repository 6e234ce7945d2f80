"""What the figures and the armies are called."""

from functools import cache

from games.cannonbelles.rules.position import Census, Edge, Kind
from games.kit.text import Text, Unit, length, listed, msg, msg_in, plural

INCHES: Unit = "in"
ARMIES: dict[Edge, Text] = {
    "south": msg("Pomodoro & Aglio"),
    "north": msg("Kartoffel"),
    "west": msg("Oignon"),
    "east": msg("Mrkev"),
}
FIGURE_TITLES: dict[Kind, Text] = {
    "infantry": msg("Foot soldier"),
    "cavalry": msg_in("cavalry", "Rider"),
    "cannon": msg("Cannon"),
    "monarch": msg_in("monarch", "Queen"),
}
# For all of a kind together.
TROOP_TITLES: dict[Kind, Text] = FIGURE_TITLES | {"infantry": msg("Infantry"), "cavalry": msg("Cavalry")}
IN_A_SENTENCE: dict[Kind, Text] = {
    "infantry": msg_in("infantry", "a foot soldier"),
    "cavalry": msg_in("cavalry", "a rider"),
    "cannon": msg("the cannon"),
    "monarch": msg_in("monarch", "the queen"),
}


@cache
def inches(count: int) -> Text:
    """A length that a rule gives."""
    return length(count, INCHES)


def queen_of(edge: Edge) -> Text:
    """The same value wherever she is named, so that her player's own name for her can replace it."""
    return msg("The Queen of {army}", army=ARMIES[edge])


def counted(census: Census) -> Text:
    """As in "a cannon and 3 infantry"."""
    kinds = []
    if queens := census.get("monarch"):
        kinds.append(
            msg_in("monarch", "the queen")
            if queens == 1
            else plural("{count} queen", "{count} queens", queens)
        )
    if cannons := census.get("cannon"):
        kinds.append(plural("a cannon", "{count} cannons", cannons))
    if cavalry := census.get("cavalry"):
        kinds.append(plural("a rider", "{count} cavalry", cavalry))
    if infantry := census.get("infantry"):
        kinds.append(plural("a foot soldier", "{count} infantry", infantry))
    return listed(kinds) or msg("nobody")


def counted_as_title(census: Census) -> Text:
    return msg("{figures:cap}", figures=counted(census))
