"""Changing the name at a seat, or its figures' names."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from app.matches.figure_names import FigureName, nameable
from app.matches.match import Match
from app.matches.steps import SeatsChanged
from app.matches.storage.matches import Matches
from app.matches.storage.rows import Unreadable
from app.people.names import Name, told_apart
from app.people.person import Person, set_name
from app.store.queries import matches as stored
from games.kit.scene import Piece


async def rename(matches: Matches, person: Person, name: Name) -> Person:
    """At their unfinished tables too."""

    def relabel(match: Match, now: float) -> list[Match]:
        seat = own_seat(match, person)
        return [] if seat is None else seat_renamed(match, seat, name, now)

    await set_name(matches.database, person.id, name)
    for row in await stored.of_person(matches.database, person.id):
        if row["status"] != "over":
            with suppress(Unreadable):
                await matches.change(row["id"], relabel)
    return replace(person, name=name)


def own_seat(match: Match, person: Person) -> int | None:
    """The seat that goes by their name: not one reached by its link, nor a friend's on their device."""
    taken = [seat for seat in match.seats_of(person) if match.people[seat][0] == person.id]
    if len(taken) > 1:
        taken = [seat for seat in taken if match.sitter(seat).name == person.name]
    return taken[0] if taken else None


def seat_renamed(match: Match, seat: int, name: Name, now: float) -> list[Match]:
    others = [sitter.name for other, sitter in enumerate(match.table.sitters) if sitter and other != seat]
    name = told_apart(name, others)
    if match.status == "over" or name == match.sitter(seat).name:
        return []
    return [match.after(SeatsChanged(type="rename"), match.table.changing(seat, name=name), now)]


def own_figures(match: Match, seat: int) -> list[Piece]:
    """With their usual names. Only those that everyone can see, since a name would give a secret away."""
    if not (match.game.about.named_figures and match.status == "playing"):
        return []
    return nameable(match.game.scene(match.view(None), None), seat)


def figures_renamed(match: Match, seats: Sequence[int], typed: Mapping[str, str], now: float) -> list[Match]:
    """`typed` has tidy names by piece. An empty one goes back to the usual."""
    table = match.table
    for seat in seats:
        figures = {piece.id: piece.name for piece in own_figures(match, seat) if piece.id in typed}
        kept = [one for one in match.sitter(seat).figures if one.piece not in figures]
        given = [
            FigureName(piece=piece, usual=usual, typed=typed[piece])
            for piece, usual in figures.items()
            if typed[piece]
        ]
        table = table.changing(seat, figures=(*kept, *given))
    return [] if table == match.table else [match.after(SeatsChanged(type="rename"), table, now)]
