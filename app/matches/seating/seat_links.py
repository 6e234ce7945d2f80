"""A seat's private link, which lets another browser into it."""

import hmac

from app.matches.match import Match
from app.matches.steps import SeatsChanged
from app.matches.storage.matches import Matches
from app.people.codes import is_same
from app.people.person import Person
from app.refusals import NotFound, NotNow
from games.kit.text import msg

MOST_HOLDERS = 8


def seat_token(match: Match, seat: int) -> str:
    """For the seat's private link. It names the holder, so a link dies if the seat changes hands."""
    return hmac.new(
        match.secret.encode(), f"seat:{seat}:{match.people[seat][0]}".encode(), "sha256"
    ).hexdigest()[:32]


def seat_behind(match: Match, token: str) -> int:
    # Once the match is over its secret is public, and anyone could make the token.
    seats = [
        seat for seat in match.people if match.status != "over" and is_same(token, seat_token(match, seat))
    ]
    if not seats:
        raise NotFound(msg("This link opens no seat. The game may be over, or the link cut short."))
    return seats[0]


async def recover(matches: Matches, match_id: str, person: Person, token: str) -> Match:
    """The browser that held the seat keeps it too."""

    def let_in(match: Match, now: float) -> list[Match]:
        table, seat = match.table, seat_behind(match, token)
        if seat in match.seats_of(person):
            return []
        if match.seats_of(person):
            raise NotNow(msg("You already have another seat at this table."))
        for held in match.shared_with(seat):
            table = table.changing(held, others=(*match.people[held][1:], person.id)[-MOST_HOLDERS:])
        return [match.after(SeatsChanged(type="join"), table, now)]

    return await matches.change(match_id, let_in)
