"""What people see, and what their gestures mean."""

from games.slaughtership.ui.endings import explain
from games.slaughtership.ui.narration import narrate
from games.slaughtership.ui.odds import result
from games.slaughtership.ui.offers import offers, openings
from games.slaughtership.ui.previews import gesture_for, plan
from games.slaughtership.ui.scene import scene
from games.slaughtership.ui.story import highlight, story

__all__ = [
    "explain",
    "gesture_for",
    "highlight",
    "narrate",
    "offers",
    "openings",
    "plan",
    "result",
    "scene",
    "story",
]
