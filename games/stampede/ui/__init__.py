"""What people see, and what their gestures mean."""

from games.stampede.ui.endings import explain
from games.stampede.ui.narration import narrate
from games.stampede.ui.odds import result
from games.stampede.ui.offers import offers, openings
from games.stampede.ui.previews import gesture_for, plan
from games.stampede.ui.scene import scene
from games.stampede.ui.story import highlight, story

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
