"""The workshop's editor."""

from games.slaughtership.ui.editing.editor import MeadowEditor

__all__ = ["MeadowEditor"]
