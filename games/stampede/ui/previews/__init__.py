"""What a tap means, and what the player is shown before confirming it."""

from games.stampede.ui.previews.gestures import gesture_for, plan

__all__ = ["gesture_for", "plan"]
