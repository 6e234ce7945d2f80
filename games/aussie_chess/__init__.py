"""Aussie Chess: jungle chess on a honeycomb, with kicks and formations."""

from pydantic import TypeAdapter

from games.aussie_chess import bot, rules, ui
from games.aussie_chess.rules.actions import Action
from games.aussie_chess.rules.events import GameEvent
from games.aussie_chess.rules.position import Options, Position
from games.kit.ruleset import About, Ruleset
from games.kit.text import msg


class AussieChess(Ruleset[Position, Action, Options], rules=rules, ui=ui, bot=bot):
    about = About(
        id="aussie-chess",
        title=msg("Aussie Chess"),
        blurb=msg("Eight animals, one river. Sneak into the other den."),
        goal=msg("Get any animal into the other side's den. Big numbers capture small ones."),
        key=msg(
            "An animal's number is its strength now: friends beside it can add to it, and a trap makes it 0."
        ),
        credit=msg("Dreams Dean Studio"),
        seats=range(2, 3),
        minutes=25,
        difficulty=3,
        age=8,
        over_rule="AC-19",
        lists_actions=True,
        endings={
            "den": msg("Into the den"),
            "last-animal": msg("Every animal taken"),
            "no-move": msg("No move left"),
            "repetition": msg("Drawn by repeats"),
            "too-quiet": msg("Drawn by quiet turns"),
            "turn-missed": msg("No win in one turn"),
            "time-called": msg("Time was called"),
        },
        named_figures=True,
    )
    options = TypeAdapter(Options)
    positions = TypeAdapter(Position)
    actions: TypeAdapter[Action] = TypeAdapter(Action)
    events: TypeAdapter[GameEvent] = TypeAdapter(GameEvent)
