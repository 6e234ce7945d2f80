"""Headings in words."""

from games.kit.text import Text, msg_in

_DIRECTIONS = (
    msg_in("which way an animal goes", "north"),
    msg_in("which way an animal goes", "north-east"),
    msg_in("which way an animal goes", "east"),
    msg_in("which way an animal goes", "south-east"),
    msg_in("which way an animal goes", "south"),
    msg_in("which way an animal goes", "south-west"),
    msg_in("which way an animal goes", "west"),
    msg_in("which way an animal goes", "north-west"),
)
_POINTS = (
    msg_in("a point of the compass", "North"),
    msg_in("a point of the compass", "North-east"),
    msg_in("a point of the compass", "East"),
    msg_in("a point of the compass", "South-east"),
    msg_in("a point of the compass", "South"),
    msg_in("a point of the compass", "South-west"),
    msg_in("a point of the compass", "West"),
    msg_in("a point of the compass", "North-west"),
)


def direction(heading: float) -> Text:
    """For inside a sentence, as in "drove the flock north"."""
    return _DIRECTIONS[_eighth(heading)]


def compass_point(heading: float) -> Text:
    """To stand alone."""
    return _POINTS[_eighth(heading)]


def _eighth(heading: float) -> int:
    return round(heading / 45) % 8
