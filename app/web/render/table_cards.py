"""Tables as the cards of a list. Each is a part of its own, so that a move resends one."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from app.http.services import Services
from app.languages import READER
from app.live.pages import Drawing
from app.matches import topics
from app.matches.match import Match
from app.people.person import Person
from app.web.render.table.table_view import TableView
from app.web.render.templating import macro

CARDS = "lobby/cards.html"
WATCHERS_SECONDS, CLOCK_SECONDS = 10, 30  # how long a count of spectators, or the time left, may stand


class Cards(NamedTuple):
    places: list[Markup]  # for a template to hold, in order
    drawing: Drawing


def table_cards(
    services: Services, name: str, matches: Mapping[str, Match | None], player: Person | None = None
) -> Cards:
    """`name` is the list's. Without a player, they are the spectators' cards."""
    parts = {
        f".{name}-{one}": _card(services, f"{name}-{one}", match, player) for one, match in matches.items()
    }
    following = frozenset(map(topics.of_match, matches))
    playing = any(match and match.status == "playing" for match in matches.values())
    drawing = Drawing(parts, following, CLOCK_SECONDS if player else WATCHERS_SECONDS)
    return Cards(
        [Markup(f"<!--{part[1:]}-->") for part in parts], drawing if playing else Drawing(parts, following)
    )


def view_for(match: Match, person: Person | None) -> TableView:
    return view_of_seat(match, match.seat_of(person))


def view_of_seat(match: Match, seat: int | None) -> TableView:
    """Kept with the match, so that every list shares it until the next step."""
    return match.once(("view", seat), lambda: TableView(match, seat))


def thumbnail(view: TableView) -> Markup:
    return view.match.once(("thumbnail", view.seat, READER.get()), lambda: macro(CARDS, "thumbnail")(view))


def _card(services: Services, element_id: str, match: Match | None, player: Person | None) -> str:
    if match is None:
        return str(macro(CARDS, "unavailable_card")(element_id))
    view, root = view_for(match, player), services.settings.prefix
    watching, left = (
        services.rooms.watching(match.id),
        view.seconds_left(services.clock()) if view.own_seats else None,
    )
    return str(macro(CARDS, "table_card")(element_id, view, thumbnail(view), root, watching, left))
