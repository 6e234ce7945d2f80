"""The computer's tribe."""

from games.squig_hunt.bot.candidates import candidates
from games.squig_hunt.bot.evaluation import evaluate
from games.squig_hunt.bot.styles import styles

__all__ = ["candidates", "evaluate", "styles"]
