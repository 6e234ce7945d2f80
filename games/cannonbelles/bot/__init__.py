"""The computer player."""

from games.cannonbelles.bot.candidates import candidates
from games.cannonbelles.bot.evaluation import evaluate
from games.cannonbelles.bot.styles import styles

__all__ = ["candidates", "evaluate", "styles"]
