"""Names and chat, under the rules of any demo day that covers them, for pages and the API alike."""

from collections.abc import Mapping
from dataclasses import replace

from app.chat.phrases import phrase_for
from app.chat.remarks import Chat, Remark
from app.demo_days.arrivals import look_in
from app.demo_days.names import choose_name
from app.demo_days.places import SIT_OUT
from app.demo_days.registry import DemoDays
from app.matches import figure_names
from app.matches.match import Match
from app.matches.seating import renaming
from app.people import members
from app.people.names import Name, read_name, stand_in_name
from app.people.person import Person, create_person
from app.people.typed_text import optional_text
from app.refusals import Forbidden, Refused
from games.kit.text import Language, msg


async def new_person(
    demo_days: DemoDays,
    typed: str | None,
    language: Language,
    *,
    otherwise: Name | None = None,
    token: str | None = None,
    label: str = "",
) -> tuple[Person, str]:
    name = otherwise
    if typed and typed.strip() and not (otherwise and typed == language(otherwise.shown)):
        name = await allowed_name(demo_days, None, typed, language)
    return await create_person(demo_days.database, demo_days.clock(), name, token=token, label=label)


async def rename(demo_days: DemoDays, person: Person, typed: str, language: Language) -> Person:
    name = await allowed_name(demo_days, person, typed, language)
    if (day := demo_days.day_visited(person)) and not day.closed:
        await choose_name(demo_days, day.code, person, name)
    elif person.member:  # a name for the day does not cost them their own
        await members.move_reservation(demo_days.database, person, name)
    return await renaming.rename(demo_days.matches, person, name)


async def rename_seat(
    demo_days: DemoDays, person: Person, match: Match, seat: int, typed: str, language: Language
) -> None:
    """One that the person holds. It need not go by their name, as on a shared device."""
    day = demo_days.day_holding(match.id)
    if (day and day.member_of(person)) or seat == renaming.own_seat(match, person):
        await rename(demo_days, person, typed, language)
        return
    name = await _own_or_free(demo_days, person, read_name(typed, language))
    if name.typed and (day or demo_days.guarding(person, match.id)):
        raise Forbidden(msg("Only made-up names can be used at this event."))
    await demo_days.matches.change(
        match.id, lambda latest, now: renaming.seat_renamed(latest, seat, name, now)
    )


async def name_figures(demo_days: DemoDays, person: Person, match: Match, typed: Mapping[str, str]) -> None:
    """Those of the person's seats, by piece."""
    names = {piece: optional_text(name, "name", figure_names.LONGEST) for piece, name in typed.items()}
    if any(names.values()):
        if demo_days.day_holding(match.id) or demo_days.day_of(
            person
        ):  # its host has no list of them to check
            raise Forbidden(msg("Figures keep their usual names at a demo day."))
        check_may_type(demo_days, person, match.id)
    await demo_days.matches.change(
        match.id, lambda latest, now: renaming.figures_renamed(latest, latest.seats_of(person), names, now)
    )


def check_may_type(demo_days: DemoDays, person: Person | None, match_id: str = "") -> None:
    """For any text of their own that others will read."""
    if demo_days.guarding(person, match_id):
        raise Forbidden(msg("Only made-up names and ready-made phrases can be used at this event."))
    if person and person.muted:
        raise Forbidden(msg("An owner of this club has stopped you from typing names."))


def typing_refusal(demo_days: DemoDays, match: Match, person: Person | None) -> Refused | None:
    """Why the person has only the ready-made phrases at this table, if that is so."""
    if demo_days.guarding(person, match.id):
        return Forbidden(msg("Only the ready-made phrases can be used at this event."))
    # A player could read the spectators' advice in a second browser.
    day = demo_days.day_holding(match.id)
    if day and day.is_fixture(match.id) and match.status != "over" and not match.seats_of(person):
        return Forbidden(msg("Spectators have only the ready-made phrases until a tournament game is over."))
    return None


async def say(
    demo_days: DemoDays,
    chat: Chat,
    match: Match,
    person: Person,
    text: str,
    sent_id: str | None,
    language: Language,
) -> Remark:
    if day := demo_days.day_holding(match.id):
        if (member := day.member_of(person)) and member.removed:
            raise Forbidden(SIT_OUT)
        await look_in(demo_days, day, person)
    phrase = phrase_for(text, language)
    if refusal := typing_refusal(demo_days, match, person):
        if not phrase:
            raise refusal
        person = replace(person, name=stand_in_name(person.id, person.name))
    return await chat.say(match, person, text, phrase, sent_id)


async def heard(demo_days: DemoDays, chat: Chat, match: Match, person: Person | None) -> list[Remark]:
    remarks = await chat.heard(match, match.seat_of(person))
    guarded = demo_days.guarding(person, match.id)
    return [remark for remark in remarks if not (guarded and remark.typed) and not remark.hidden_from(person)]


def may_list(demo_days: DemoDays, person: Person | None, match: Match) -> bool:
    """A table from before a demo day may carry names that someone typed."""
    typed = (
        match.options.position
        or match.figure_names
        or any(match.sitter(seat).name.typed for seat in match.people)
    )
    return not (typed and demo_days.guarding(person))


def check_position(demo_days: DemoDays, person: Person, position: object) -> None:
    """A chosen position names its pieces, which would be free text by another door."""
    if position is not None and demo_days.guarding(person):
        raise Forbidden(msg("A table cannot start from a chosen position during this event."))


async def allowed_name(demo_days: DemoDays, person: Person | None, typed: str, language: Language) -> Name:
    name = read_name(typed, language)
    if name.typed and demo_days.guarding(person):
        raise Forbidden(msg("Only made-up names can be used at this event. Roll another one instead."))
    return await _own_or_free(demo_days, person, name)


async def _own_or_free(demo_days: DemoDays, person: Person | None, name: Name) -> Name:
    if name.typed and person and person.muted:
        raise Forbidden(msg("An owner of this club has stopped you from typing names."))
    if name.typed or not demo_days.day_visited(person):  # a demo day deals out made-up ones itself
        await members.check_free(demo_days.database, person, name)
    return name
