"""Names and chat, under the rules of any event that covers them, for pages and the API alike."""

from app.callers import Server
from app.club.arriving import note_name
from app.matches import seating
from app.matches.chat import READY_MADE, Remark
from app.matches.guests import Guest, welcome
from app.matches.match import Match
from app.matches.names import is_friendly, stand_in_name, tidy_name
from app.matches.refusals import Refused


async def new_guest(server: Server, name: str | None, *, token: str | None = None) -> tuple[Guest, str]:
    if name and name.strip():
        _check_name(server, None, name)
    return await welcome(server.tables.database, name, token=token)


async def rename(server: Server, guest: Guest, name: str) -> Guest:
    _check_name(server, guest, name)
    renamed = await seating.rename(server.tables, guest, name)
    await note_name(server.club, renamed)
    return renamed


async def say(server: Server, match: Match, guest: Guest, text: str, sent_id: str | None = None) -> Remark:
    day = next((day for day in server.club.days.values() if match.id in day.tables), None)
    if day and (number := day.number_of(guest)) is not None and day.members[number].removed:
        raise Refused(403, "The host has asked you to sit this one out.")
    if server.club.guarding(guest, match.id):
        if text not in READY_MADE:
            raise Refused(403, "Only the ready-made phrases can be used at this event.")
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
