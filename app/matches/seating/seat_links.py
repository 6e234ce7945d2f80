"""A seat's private link, which lets another browser into it."""

import hmac

from app.matches.match import Match
from app.matches.storage.service import Tables
from app.people.codes import is_same
from app.people.person import Guest
from app.refusals import Refused

MOST_DEVICES = 8


def seat_token(match: Match, seat: int) -> str:
    """For the seat's private link. It names the holder, so a link dies if the seat changes hands."""
    return hmac.new(
        match.secret.encode(), f"seat:{seat}:{match.guests[seat][0]}".encode(), "sha256"
    ).hexdigest()[:32]


def seat_behind(match: Match, token: str) -> int:
    # Once the match is over its secret is public, and anyone could make the token.
    seats = [
        seat for seat in match.guests if match.status != "over" and is_same(token, seat_token(match, seat))
    ]
    if not seats:
        raise Refused(404, "This link opens no seat. The game may be over, or the link cut short.")
    return seats[0]


async def recover(tables: Tables, match_id: str, guest: Guest, token: str) -> Match:
    """The browser that held the seat keeps it too."""

    def let_in(match: Match) -> list[Match]:
        table, seat = match.table, seat_behind(match, token)
        if seat in match.seats_of(guest):
            return []
        if match.seats_of(guest):
            raise Refused(409, "You already have another seat at this table.")
        for held in match.shared_with(seat):
            table = table.changing(held, others=(*match.guests[held][1:], guest.id)[-MOST_DEVICES:])
        return [match.after({"type": "join"}, table)]

    return await tables.change(match_id, let_in)
