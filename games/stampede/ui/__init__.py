"""What people see, and what their gestures mean."""

from games.stampede.ui.endings import explain
from games.stampede.ui.narration import narrate
from games.stampede.ui.odds import result
from games.stampede.ui.offers import offers, openings
from games.stampede.ui.previews import gesture_for, plan
from games.stampede.ui.scene import scene

__all__ = ["explain", "gesture_for", "narrate", "offers", "openings", "plan", "result", "scene"]
