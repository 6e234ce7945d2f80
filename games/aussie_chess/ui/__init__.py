"""What people see, and what their gestures mean. No action rolls dice, so there are no odds."""

from games.aussie_chess.ui.editing import editor
from games.aussie_chess.ui.endings import explain
from games.aussie_chess.ui.narration import narrate
from games.aussie_chess.ui.offers import offers
from games.aussie_chess.ui.previews import gesture_for, plan
from games.aussie_chess.ui.scene import scene
from games.aussie_chess.ui.story import highlight, story

__all__ = ["editor", "explain", "gesture_for", "highlight", "narrate", "offers", "plan", "scene", "story"]
