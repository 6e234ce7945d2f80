"""What follows the melees when a turn ends: CB-14, and CB-19 to CB-22."""

from collections.abc import Mapping

from games.cannonbelles.rules.combat.casualties import take_off
from games.cannonbelles.rules.deployment.back_lines import muster, on_line
from games.cannonbelles.rules.events import (
    CannonCaptured,
    PrisonersBroughtHome,
    QueenImprisoned,
    QueenRescued,
    QueenSeized,
    Rearmed,
    UnarmedCaught,
)
from games.cannonbelles.rules.marching import CREW, crew_near
from games.cannonbelles.rules.position import KINDS, Position, near
from games.kit.events import Event
from games.kit.geometry.discs import Disc, nearest
from games.kit.ruleset import Step


def captures(position: Position) -> Step[Position]:
    step = Step(position)
    for stage in (_cannons, _unarmed, _monarchs):
        step = step.then(stage(step.position))
    return step


def arrivals(position: Position) -> Step[Position]:
    """On every army's own back line."""
    step = Step(position)
    for seat in position.playing:
        home = [
            piece for piece, base in position.soldiers(seat).items() if on_line(position.edges[seat], base.at)
        ]
        escorts = position.escorts()
        for escort in (piece for piece in home if piece in escorts):
            step = step.then(_hand_over(step.position, seat, escort))
        if rearmed := {
            piece: position.pieces[piece].but(freed=False) for piece in home if position.pieces[piece].freed
        }:
            event = Rearmed(seat=seat, rule="CB-20", figures=position.census(rearmed))
            step = step.then(Step(step.position.with_figures(rearmed), (event,)))
    return step


def _any_near(soldiers: Mapping[str, Disc], base: Disc, inches: int) -> bool:
    return any(near(base, disc, inches) for disc in soldiers.values())


def _cannons(position: Position) -> Step[Position]:
    """CB-14."""
    seat, events = position.turn, []
    for gun, base in position.on_field("cannon").items():
        owner = position.pieces[gun].seat
        if (
            owner != seat
            and len(crew_near(position, gun, seat)) >= CREW
            and not _any_near(position.armed(owner), base, 6)
        ):
            position = position.with_figure(gun, seat=seat)
            events.append(CannonCaptured(seat=seat, rule="CB-14", also=("CB-7",), cannon=gun, enemy=owner))
    return Step(position, tuple(events))


def _unarmed(position: Position) -> Step[Position]:
    """CB-21."""
    seat, armed, ours = position.turn, position.armed(), position.armed(position.turn)
    taken = {
        piece: nearest(ours, [base])
        for piece, base in position.soldiers().items()
        if piece not in armed and position.pieces[piece].seat != seat and _any_near(ours, base, 1)
    }
    if not taken:
        return Step(position)
    unarmed_by = sorted({"CB-20" if position.pieces[piece].freed else "CB-23" for piece in taken})
    escort, figures = next(iter(taken.values())), position.census(taken)
    event = UnarmedCaught(seat=seat, rule="CB-21", also=tuple(unarmed_by), escort=escort, figures=figures)
    return Step(position, (event,)).then(take_off(position, {}, taken))


def _monarchs(position: Position) -> Step[Position]:
    """CB-22: seizing an enemy's, and rescuing one's own."""
    seat, ours, events = position.turn, position.armed(position.turn), list[Event]()
    for queen, base in position.on_field("monarch").items():
        figure = position.pieces[queen]
        if not _any_near(ours, base, 1):
            continue
        if figure.seat == seat:
            if figure.imprisoned_by is not None and not _any_near(
                position.armed(figure.imprisoned_by), base, 6
            ):
                position = position.with_figure(queen, imprisoned_by=None)
                events.append(QueenRescued(seat=seat, rule="CB-22", queen=queen))
        elif figure.imprisoned_by is None and not _any_near(position.armed(figure.seat), base, 6):
            position = position.with_figure(queen, at=None, held_by=nearest(ours, [base]))
            events.append(QueenSeized(seat=seat, rule="CB-22", queen=queen, enemy=figure.seat))
    return Step(position, tuple(events))


def _hand_over(position: Position, seat: int, escort: str) -> Step[Position]:
    held, events = position.prisoners_of(escort), list[Event]()
    if soldiers := [piece for piece in held if position.pieces[piece].is_soldier]:  # CB-19
        points = sum(KINDS[position.pieces[piece].kind].captured for piece in soldiers)
        figures = position.census(soldiers)
        events.append(
            PrisonersBroughtHome(
                seat=seat, rule="CB-19", also=("CB-3",), escort=escort, figures=figures, points=points
            )
        )
        position = position.without(soldiers).scoring(seat, points, "captured")
    for queen in (piece for piece in held if piece not in soldiers):  # CB-22
        for cell in muster(
            position.edges[seat], "monarch", 1, position.base(escort).at, position.crowd(), tidy=False
        ):
            position = position.with_figure(queen, at=cell, held_by=None, imprisoned_by=seat)
            events.append(
                QueenImprisoned(seat=seat, rule="CB-22", queen=queen, enemy=position.pieces[queen].seat)
            )
    return Step(position, tuple(events))
