"""All that a table's menu shows. It seldom changes, so as one small value it is seldom drawn."""

from typing import NamedTuple

from app.web.render.table.table_view import TableView


class Menu(NamedTuple):
    holds_seat: bool
    lesson: bool
    over: bool
    pace: str
    days: int
    minutes: int | None
    listed: bool
    chosen_position: bool
    commitment: str


def requests_of(view: TableView) -> tuple[str, ...]:
    """What the viewer can ask of the table. These change with the turn, so they are a part of their own."""
    if not view.playing or view.lesson:
        return ()
    options = view.options
    can_ask = {
        "draw": True,
        "takeback": view.can_take_back,
        "pause": (options.pace != "untimed" or options.minutes) and not view.paused,
        "score": view.standing,
        "last-round": view.match.game.has_last_round and not view.time_called,
        "claim": not view.timed and not view.prompt,
    }
    return tuple(name for name, possible in can_ask.items() if possible)


def menu_of(view: TableView) -> Menu:
    options = view.options
    return Menu(
        holds_seat=view.seat is not None and not view.outcome and not view.lesson,
        lesson=view.lesson is not None,
        over=view.outcome is not None,
        pace=options.pace,
        days=options.days,
        minutes=options.minutes,
        listed=options.listed,
        chosen_position=options.position is not None,
        commitment=view.commitment,
    )
