"""All that decides a match of Aussie Chess."""

from games.aussie_chess.rules.ending import call_time, outcome, standing
from games.aussie_chess.rules.setting_up import is_setting_up, setup, view
from games.aussie_chess.rules.stored_events import upgraded_event
from games.aussie_chess.rules.turns import apply, prompts
from games.aussie_chess.rules.validation import validate

__all__ = [
    "apply",
    "call_time",
    "is_setting_up",
    "outcome",
    "prompts",
    "setup",
    "standing",
    "upgraded_event",
    "validate",
    "view",
]
