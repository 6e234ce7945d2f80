"""What people see of a hunt, and what their gestures mean."""

from games.squig_hunt.ui.endings import explain
from games.squig_hunt.ui.narration import narrate
from games.squig_hunt.ui.odds import result
from games.squig_hunt.ui.offers import offers
from games.squig_hunt.ui.previews import gesture_for, plan
from games.squig_hunt.ui.scene import scene
from games.squig_hunt.ui.story import highlight, story

__all__ = ["explain", "gesture_for", "highlight", "narrate", "offers", "plan", "result", "scene", "story"]
