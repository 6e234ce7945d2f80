"""All that decides a match."""

from games.kit.rounds import call_time, progress
from games.stampede.rules.ending import outcome, standing
from games.stampede.rules.setting_up import is_setting_up, setup
from games.stampede.rules.stored_events import upgraded_event
from games.stampede.rules.turns import apply, prompts
from games.stampede.rules.validation import validate

__all__ = [
    "apply",
    "call_time",
    "is_setting_up",
    "outcome",
    "progress",
    "prompts",
    "setup",
    "standing",
    "upgraded_event",
    "validate",
]
