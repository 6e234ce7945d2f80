"""How hard each level thinks."""

from games.aussie_chess.bot.candidates import sharp_turns
from games.aussie_chess.bot.strong.thinking import think
from games.kit.ai.styles import Style, Styles

styles: Styles = {
    "easy": Style(overlooks=80),
    "normal": Style(300, widths=(4, 2), overlooks=25, replies=sharp_turns),
    # It plays by `think`. The positions and widths are for a report's better moves.
    "strong": Style(1400, widths=(7, 1), think=think),
}
