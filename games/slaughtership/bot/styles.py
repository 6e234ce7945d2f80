"""How the computer thinks at each level."""

from games.kit.ai.styles import Style, Styles
from games.slaughtership.bot.candidates import rest_of_turn
from games.slaughtership.bot.evaluation import evaluate_under_fire
from games.slaughtership.bot.planning import think

styles: Styles = {
    "easy": Style(overlooks=75),
    "normal": Style(),
    # It plays by `think`. The rest is for the kit's search, which looks for better moves in reports.
    "strong": Style(800, widths=(4, 2), evaluate=evaluate_under_fire, replies=rest_of_turn, think=think),
}
