"""All that decides a hunt."""

from games.kit.rounds import call_time, progress
from games.squig_hunt.rules.ending import outcome, standing
from games.squig_hunt.rules.setting_up import is_setting_up, setup
from games.squig_hunt.rules.stored_events import upgraded_event
from games.squig_hunt.rules.turns import apply, prompts, resign
from games.squig_hunt.rules.validation import validate

__all__ = [
    "apply",
    "call_time",
    "is_setting_up",
    "outcome",
    "progress",
    "prompts",
    "resign",
    "setup",
    "standing",
    "upgraded_event",
    "validate",
]
