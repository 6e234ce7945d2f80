"""What the computer player needs to know of the game."""

from games.slaughtership.bot.candidates import candidates
from games.slaughtership.bot.evaluation import evaluate
from games.slaughtership.bot.styles import styles

__all__ = ["candidates", "evaluate", "styles"]
