"""The computer's levels. Each follows `tactics` through a turn, with more or fewer of its habits."""

from functools import partial

from games.cannonbelles.bot.tactics import Habits, think
from games.kit.ai.styles import Style, Styles

EASY = Habits(wary=False, exact=False, charges=False, raids=False, early=0)
NORMAL = Habits(wary=True, exact=False, charges=False, raids=False, early=3)
STRONG = Habits(wary=True, exact=True, charges=True, raids=True, early=1)

styles: Styles = {
    "easy": Style(think=partial(think, EASY)),
    "normal": Style(think=partial(think, NORMAL)),
    # A report weighs shots with the strong style, and a shot can fall in 101 ways.
    "strong": Style(throws=101, think=partial(think, STRONG)),
}
