"""All that a table's menu shows. It seldom changes, so as one small value it is seldom drawn."""

from typing import NamedTuple

from app.web.render.table_view import Seen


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


def menu_of(seen: Seen) -> Menu:
    terms = seen.terms
    requests = {
        "draw": True,
        "takeback": seen.can_take_back,
        "pause": (terms.pace != "untimed" or terms.minutes) and not seen.paused,
        "score": seen.scene and seen.scene.standing,
        "last-round": not seen.time_called,
        "claim": not seen.timed and not seen.prompt,
    }
    return Menu(
        requests=tuple(
            name for name, open_ in requests.items() if open_ and seen.playing and not seen.lesson
        ),
        holds_seat=not (seen.seat is None or seen.outcome or seen.lesson),
        lesson=seen.lesson is not None,
        over=seen.outcome is not None,
        pace=terms.pace,
        days=terms.days,
        minutes=terms.minutes,
        listed=terms.listed,
        chosen_position=terms.position is not None,
        commitment=seen.commitment,
    )
