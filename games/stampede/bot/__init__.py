"""What the computer player needs to know of the game."""

from games.stampede.bot.candidates import candidates
from games.stampede.bot.evaluation import evaluate
from games.stampede.bot.styles import styles

__all__ = ["candidates", "evaluate", "styles"]
