"""What the table itself adds to the play-by-play. `telling` puts it into words."""

from games.kit.events import Event


def table_event(said: str, seat: int | None = None, wish: str = "") -> Event:
    return Event("table", seat, facts={"said": said, "wish": wish})


def said_by(event: Event) -> str | None:
    """None for an event of the game's own."""
    return event.facts["said"] if event.kind == "table" else None
