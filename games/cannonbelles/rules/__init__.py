"""All that decides a match of Cannonbelles."""

from games.cannonbelles.rules.ending import outcome, standing
from games.cannonbelles.rules.setting_up import is_setting_up, setup, view
from games.cannonbelles.rules.stored_events import upgraded_event
from games.cannonbelles.rules.turns import apply, default_action, prompts, resign, time_allowed
from games.cannonbelles.rules.validation import validate
from games.kit.rounds import call_time, progress

__all__ = [
    "apply",
    "call_time",
    "default_action",
    "is_setting_up",
    "outcome",
    "progress",
    "prompts",
    "resign",
    "setup",
    "standing",
    "time_allowed",
    "upgraded_event",
    "validate",
    "view",
]
