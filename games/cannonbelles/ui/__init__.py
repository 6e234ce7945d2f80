"""What people see of Cannonbelles, and what their gestures mean."""

from games.cannonbelles.ui.endings import explain
from games.cannonbelles.ui.narration import narrate
from games.cannonbelles.ui.odds import result
from games.cannonbelles.ui.offers import offers
from games.cannonbelles.ui.previews import gesture_for, plan
from games.cannonbelles.ui.scene import scene

__all__ = ["explain", "gesture_for", "narrate", "offers", "plan", "result", "scene"]
