"""What the rabbits, the sides and the terrain are called."""

from games.kit.text import Text, msg, msg_in, plural
from games.slaughtership.rules.position import Size, Thing

# Set-up uses the first four of each side. The rest are for scenarios.
BIG_RABBITS = {
    "B1": msg("Thumps"),
    "B2": msg("Major Mop"),
    "B3": msg("Hazelnut"),
    "B4": msg("Bruno"),
    "B5": msg("Old Turnip"),
    "B6": msg("Grumbles"),
    "B7": msg("Captain Burdock"),
    "B8": msg("Barnaby"),
}
SMALL_BUNNIES = {
    "s1": msg("Butterpine"),
    "s2": msg_in("a bunny's name", "Radish"),
    "s3": msg_in("a bunny's name", "Pip"),
    "s4": msg_in("a bunny's name", "Clover"),
    "s5": msg_in("a bunny's name", "Sprout"),
    "s6": msg_in("a bunny's name", "Parsley"),
    "s7": msg_in("a bunny's name", "Thimble"),
    "s8": msg_in("a bunny's name", "Button"),
}
_RABBITS = BIG_RABBITS | SMALL_BUNNIES

THE_SIDE: dict[Size, Text] = {"big": msg("the big rabbits"), "small": msg("the small bunnies")}

THING_TITLES: dict[Thing, Text] = {
    "tree": msg("Tree"),
    "hedge": msg("Hedge"),
    "bramble": msg("Bramble"),
    "rock": msg("Rock"),
    "road": msg("Road"),
    "carrots": msg("Carrots"),
    "rabbit": msg("Rabbit"),
}
THE_THING: dict[Thing, Text] = {
    "tree": msg("the tree"),
    "hedge": msg("the hedge"),
    "bramble": msg("the bramble"),
    "rock": msg("the rock"),
    "road": msg("the road"),
    "carrots": msg("the carrots"),
}
A_THING: dict[Thing, Text] = {
    "tree": msg("a tree"),
    "hedge": msg("a hedge"),
    "bramble": msg("a bramble"),
    "rock": msg("a rock"),
    "road": msg("a road"),
    "carrots": msg("the carrots"),
}


def name_of(piece: str) -> Text:
    """A chosen position may have rabbits of its own, which go by their ids."""
    return _RABBITS.get(piece, piece)


def amount_of_luck(count: int) -> Text:
    return plural("{count} luck", "{count} luck", count)
