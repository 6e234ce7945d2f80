"""How each level thinks."""

from functools import partial

from games.kit.ai.styles import Style, Styles
from games.squig_hunt.bot.candidates import agenda
from games.squig_hunt.bot.outlook import outlook
from games.squig_hunt.bot.planning import think

styles: Styles = {
    "easy": Style(1000, agenda=partial(agenda, gentle=True)),
    "normal": Style(1000, agenda=agenda),
    # Reports judge a better move by `evaluate` and `positions`.
    "strong": Style(1500, evaluate=outlook, think=think),
}
