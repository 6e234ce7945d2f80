"""How each level thinks."""

from functools import partial

from games.kit.ai.styles import Style, Styles
from games.stampede.bot.candidates import agenda
from games.stampede.bot.evaluation import evaluate

styles: Styles = {
    "easy": Style(1000, throws=20, agenda=partial(agenda, gentle=True)),
    "normal": Style(1000, throws=20, agenda=agenda, overlooks=35),
    "strong": Style(
        1500, throws=30, agenda=partial(agenda, together=2), evaluate=partial(evaluate, wound=0.8)
    ),
}
