"""The rolls, as they are staged: what each needs, and its chance."""

from fractions import Fraction

from games.kit.events import Die, Need, Roll
from games.kit.narration import at_least, chance_of, d6_reaches
from games.kit.text import Message, Text, msg, msg_in
from games.stampede.rules import events
from games.stampede.rules.ending import NOTICED
from games.stampede.rules.livestock.lanes import heading_of
from games.stampede.rules.melee import WOUNDING_MARGIN
from games.stampede.rules.names import group_name
from games.stampede.ui.compass import compass_point


def for_musket(event: events.Fired) -> Roll:
    return Roll(
        msg("Musket: {chance} or under", chance=event.chance),
        msg_in("a shot", "Hit!") if event.hit else msg_in("a shot", "Missed"),
        (Die(event.dice[0], event.seat, 100),),
        (Need(msg("Musket"), msg("needs {most} or less", most=event.chance)),),
        chance_of(Fraction(max(0, event.chance), 100), msg("{chance} to hit")),
        path=event.path,
    )


def for_fight(event: events.Fought) -> Roll:
    title, (own, other) = msg_in("the title of a roll", "Fight"), event.totals
    verdict = msg("{own} to {other}", own=own, other=other)
    seats = event.seat, 1 - event.seat
    return _melee(event, title, verdict, seats, WOUNDING_MARGIN, msg("{chance} to wound"))


def for_trampling(event: events.Trampled, verdict: Text) -> Roll:
    return _melee(event, msg("Trampling"), verdict, (None, event.seat), 1, msg("{chance} to knock him down"))


def for_direction(event: events.Bolted | events.TurnedAside) -> Roll:
    title = (
        msg("{animals:cap} bolts") if isinstance(event, events.Bolted) else msg("{animals:cap} turns aside")
    )
    title, way = title.given(animals=group_name(event.group)), event.dice[0]
    return Roll(
        title,
        compass_point(heading_of(way)),
        (Die(way, sides=8, bearing=heading_of(way)),),
        (Need(title, msg("any of eight ways")),),
        pieces=event.group,
    )


def for_lamb(event: events.RolledForLamb) -> Roll:
    return Roll(
        msg("Roast lamb"),
        msg("Noticed! −1") if event.points < 0 else msg("Not noticed: +1"),
        (Die(event.dice[0], event.seat),),
        (at_least(NOTICED + 1, msg("Roast lamb")),),
        chance_of(d6_reaches(NOTICED + 1), msg("{chance} to go unnoticed")),
    )


def _melee(
    event: events.Fought | events.Trampled,
    title: Text,
    verdict: Text,
    seats: tuple[int | None, int | None],
    margin: int,
    chance: Message,
) -> Roll:
    """Two d10, of which the attacker's total must be the higher by `margin`."""
    (own, other), (own_face, other_face) = event.totals, event.dice
    own_adds, other_adds = own - own_face, other - other_face
    gap = margin - own_adds + other_adds
    ways = sum(min(10, max(0, face - gap)) for face in range(1, 11))
    need = Need(
        msg("Adding {own} against {other}", own=own_adds, other=other_adds),
        msg("highest wins") if margin == 1 else msg("needs to win by {margin}", margin=margin),
        dice=2,
        landed=msg("{own} against {other}", own=own, other=other),
    )
    return Roll(
        title,
        verdict,
        (Die(own_face, seats[0], 10), Die(other_face, seats[1], 10)),
        (need,),
        chance_of(Fraction(ways, 100), chance),
        pieces=(event.piece, event.target),
    )
