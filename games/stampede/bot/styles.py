"""How each level thinks."""

from functools import partial

from games.kit.ai.styles import Style, Styles
from games.stampede.bot.candidates import agenda
from games.stampede.bot.evaluation import evaluate
from games.stampede.bot.strong.turn import think

styles: Styles = {
    "easy": Style(1000, throws=20, agenda=partial(agenda, gentle=True)),
    "normal": Style(1000, throws=20, agenda=agenda, overlooks=35),
    # It plays by `think`. The rest is for judging a player's moves in a report.
    "strong": Style(1500, throws=30, evaluate=partial(evaluate, wound=0.8), think=think),
}
