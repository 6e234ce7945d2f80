"""All that a table's menu shows. It seldom changes, so as one small value it is seldom drawn."""

from typing import NamedTuple

from app.web.render.table_view import TableView


class Menu(NamedTuple):
    requests: tuple[str, ...]
    holds_seat: bool
    lesson: bool
    over: bool
    pace: str
    days: int
    minutes: int | None
    listed: bool
    chosen_position: bool
    commitment: str


def menu_of(view: TableView) -> Menu:
    options = view.options
    requests = {
        "draw": True,
        "takeback": view.can_take_back,
        "pause": (options.pace != "untimed" or options.minutes) and not view.paused,
        "score": view.scene and view.scene.standing,
        "last-round": not view.time_called,
        "claim": not view.timed and not view.prompt,
    }
    return Menu(
        requests=tuple(
            name for name, open_ in requests.items() if open_ and view.playing and not view.lesson
        ),
        holds_seat=not (view.seat is None or view.outcome or view.lesson),
        lesson=view.lesson is not None,
        over=view.outcome is not None,
        pace=options.pace,
        days=options.days,
        minutes=options.minutes,
        listed=options.listed,
        chosen_position=options.position is not None,
        commitment=view.commitment,
    )
