"""All that decides a match."""

from games.kit.rounds import call_time, progress
from games.slaughtership.rules.ending import outcome, standing
from games.slaughtership.rules.setting_up import is_setting_up, setup, swapping_sides
from games.slaughtership.rules.stored_events import upgraded_event
from games.slaughtership.rules.turns import apply, prompts
from games.slaughtership.rules.validation import validate

__all__ = [
    "apply",
    "call_time",
    "is_setting_up",
    "outcome",
    "progress",
    "prompts",
    "setup",
    "standing",
    "swapping_sides",
    "upgraded_event",
    "validate",
]
