"""What a player is lining up, for the spectators of a player who lets them see it."""

from dataclasses import dataclass, field
from typing import Literal

from app.matches.match import Match
from games.kit.model import Model
from games.kit.offers import Gesture
from games.kit.text import Language

LONGEST = 6000  # bytes of a gesture, so that it can be passed to other workers


class AimMessage(Model):
    type: Literal["aim"]
    seq: int
    gesture: Gesture | None  # its point is in the player's drawing


@dataclass(frozen=True, eq=False)
class Aim:
    seq: int
    seat: int
    gesture: Gesture | None  # None once the player has put it down
    texts: dict[Language, str] = field(default_factory=dict)  # its message, written once for each language


def may_be_shown(match: Match, seat: int) -> bool:
    """Never during a set-up, or while the player knows anything else that spectators do not."""
    return seat in match.prompts and not match.setting_up and match.view(seat) == match.view(None)
