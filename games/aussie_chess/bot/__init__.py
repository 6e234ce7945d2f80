"""What the computer player knows of Aussie Chess."""

from games.aussie_chess.bot.candidates import candidates
from games.aussie_chess.bot.evaluation import evaluate
from games.aussie_chess.bot.styles import styles

__all__ = ["candidates", "evaluate", "styles"]
