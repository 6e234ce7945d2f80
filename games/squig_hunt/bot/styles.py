"""How each level thinks."""

from functools import partial

from games.kit.ai.styles import Style, Styles
from games.squig_hunt.bot.candidates import agenda
from games.squig_hunt.bot.evaluation import evaluate
from games.squig_hunt.bot.planning import think

styles: Styles = {
    "easy": Style(1000, overlooks=20, agenda=partial(agenda, gentle=True)),
    "normal": Style(1000, agenda=agenda),
    # Only reports use its `evaluate`, which is quicker than the outlook that it plays by.
    "strong": Style(1500, evaluate=partial(evaluate, wary=True), think=think),
}
