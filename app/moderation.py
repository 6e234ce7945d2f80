"""Names and chat, under the rules of any event that covers them, for pages and the API alike."""

from app.chat.remarks import READY_MADE, Remark
from app.demo_days.arrivals import look_in
from app.demo_days.names import choose_name
from app.demo_days.places import SIT_OUT
from app.http.dependencies import Server
from app.matches.match import Match
from app.matches.seating import seats
from app.people.names import is_friendly, stand_in_name, tidy_name
from app.people.person import Guest, welcome
from app.refusals import Refused


async def new_guest(server: Server, name: str | None, *, token: str | None = None) -> tuple[Guest, str]:
    if name and name.strip():
        _check_name(server, None, name)
    return await welcome(server.tables.database, name, token=token)


async def rename(server: Server, guest: Guest, name: str) -> Guest:
    _check_name(server, guest, name)
    if (day := server.club.day_visited(guest)) and not day.closed:
        await choose_name(server.club, day.code, guest, tidy_name(name))
    return await seats.rename(server.tables, guest, name)


def typing_refusal(server: Server, match: Match, guest: Guest | None) -> Refused | None:
    """Why the guest has only the ready-made phrases at this table, if that is so."""
    if server.club.guarding(guest, match.id):
        return Refused(403, "Only the ready-made phrases can be used at this event.")
    # A player could read the spectators' advice in a second browser.
    day = server.club.day_holding(match.id)
    if day and day.is_fixture(match.id) and match.status != "over" and not match.seats_of(guest):
        return Refused(403, "Spectators have only the ready-made phrases until a tournament game is over.")
    return None


async def say(server: Server, match: Match, guest: Guest, text: str, sent_id: str | None = None) -> Remark:
    if day := server.club.day_holding(match.id):
        if (member := day.member_of(guest)) and member.removed:
            raise Refused(403, SIT_OUT)
        await look_in(server.club, day, guest)
    if refusal := typing_refusal(server, match, guest):
        if text not in READY_MADE:
            raise refusal
        guest = Guest(guest.id, stand_in_name(guest.id, guest.name))
    return await server.chat.say(match, guest, text, sent_id)


async def heard(server: Server, match: Match, guest: Guest | None) -> list[Remark]:
    remarks = await server.chat.heard(match, match.seat_of(guest))
    guarded = server.club.guarding(guest, match.id)
    return [remark for remark in remarks if not (guarded and remark.typed)]


def may_list(server: Server, guest: Guest | None, match: Match) -> bool:
    """A table from before an event may carry names that someone typed."""
    typed = match.terms.position or any(not is_friendly(match.names[seat]) for seat in match.guests)
    return not (typed and server.club.guarding(guest))


def check_position(server: Server, guest: Guest, position: object) -> None:
    """A chosen position names its pieces, which would be free text by another door."""
    if position is not None and server.club.guarding(guest):
        raise Refused(403, "A table cannot start from a chosen position during this event.")


def _check_name(server: Server, guest: Guest | None, name: str) -> None:
    if server.club.guarding(guest) and not is_friendly(tidy_name(name)):
        raise Refused(403, "Only made-up names can be used at this event. Roll another one instead.")
