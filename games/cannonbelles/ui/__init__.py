"""What people see of Cannonbelles, and what their gestures mean."""

from games.cannonbelles.ui.endings import explain
from games.cannonbelles.ui.narration import narrate
from games.cannonbelles.ui.odds import result
from games.cannonbelles.ui.offers import offers
from games.cannonbelles.ui.previews import gesture_for, plan
from games.cannonbelles.ui.scene import scene
from games.cannonbelles.ui.story import highlight, story

__all__ = ["explain", "gesture_for", "highlight", "narrate", "offers", "plan", "result", "scene", "story"]
