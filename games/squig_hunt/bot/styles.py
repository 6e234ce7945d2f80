"""How each level thinks."""

from functools import partial

from games.kit.ai.styles import Style, Styles
from games.squig_hunt.bot.candidates import agenda
from games.squig_hunt.bot.evaluation import evaluate

styles: Styles = {
    "easy": Style(1000, agenda=partial(agenda, gentle=True)),
    "normal": Style(1000, agenda=agenda),
    "strong": Style(1500, agenda=partial(agenda, thorough=True), evaluate=partial(evaluate, wary=True)),
}
