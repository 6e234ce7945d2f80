"""The workshop's editor."""

from games.stampede.ui.editing.editor import FarmEditor

__all__ = ["FarmEditor"]
