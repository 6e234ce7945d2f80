"""The workshop's editor."""

from games.aussie_chess.ui.editing.drafts import OutbackEditor

editor = OutbackEditor()

__all__ = ["editor"]
