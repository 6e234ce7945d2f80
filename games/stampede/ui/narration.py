"""The play-by-play."""

from collections.abc import Sequence

from games.kit.events import Cue, Gait, Leave, Missile, Narration, Shout, Sound, Strike, Travel
from games.kit.geometry.points import measured
from games.kit.narration import roll_off, round_heading
from games.kit.text import Text, listed, msg, msg_in, plural
from games.stampede.rules import events
from games.stampede.rules.livestock.lanes import heading_of
from games.stampede.rules.names import group_name, name_of
from games.stampede.rules.position import SEATS
from games.stampede.rules.profiles import SOLDIER_WORTH
from games.stampede.ui import rolls
from games.stampede.ui.compass import direction

_RAN = {
    "": msg("{who:cap} ran {length}."),
    "soldier": msg("{who:cap} ran {length}, and met a soldier."),
    "haystack": msg("{who:cap} ran {length}, and stopped at a haystack."),
    "pond": msg("{who:cap} ran {length}, and stopped at a pond."),
    "copse": msg("{who:cap} ran {length}, and stopped at a copse."),
    "edge": msg("{who:cap} ran {length}, and stopped at the field's edge."),
    "crowded": msg("{who:cap} ran {length}, as far as there was room."),
    "fell-back": msg("{who:cap} found no room, and fell back {length}."),
}


def narrate(event: events.GameEvent, names: Sequence[Text]) -> Narration:
    if isinstance(event, events.SoldierEvent):
        return _soldier(event)
    if isinstance(event, events.LivestockEvent):
        return _livestock(event, names)
    if isinstance(event, events.Wounded):
        return _wounded(event)
    if isinstance(event, events.Removed):
        return _removed(event, names)
    return _match(event, names)


def _match(event: events.MatchEvent, names: Sequence[Text]) -> Narration:
    match event:
        case events.RolledOff():
            return _rolled_off(event, names)
        case events.Ready():
            return Narration(msg("{who} is ready.", who=names[event.seat]), weight="small")
        case events.TurnBegan():
            return round_heading(event.round, names[event.seat])
        case events.ProvostsCame():
            return Narration(msg("Here come the Provosts"), heading=True)
        case events.RolledForLamb():
            return _rolled_for_lamb(event, names)
        case events.FoundNoLamb():
            who = msg("The Provosts")
            return Narration(msg("{who} sniffed the air, found no roast lamb, and went home.", who=who))


def _soldier(event: events.SoldierEvent) -> Narration:
    who = name_of(event.piece)
    match event:
        case events.GotUp():
            return Narration(msg("{who} got up, which uses his move.", who=who), weight="small")
        case events.Marched():
            return _marched(event)
        case events.Herded():
            return _herded(event)
        case events.Driven():
            animals, way = group_name(event.group), direction(event.heading)
            text = msg("{who} drove {animals} {direction}.", who=who, animals=animals, direction=way)
            return Narration(text, (Shout(event.piece, msg("Yah!")),))
        case events.Fired():
            return _fired(event)
        case events.Reloaded():
            return Narration(
                msg("{who} reloaded.", who=who),
                (Shout(event.piece, msg_in("a musket", "Loaded")),),
                weight="small",
            )
        case events.Fought():
            return _fought(event)


def _livestock(event: events.LivestockEvent, names: Sequence[Text]) -> Narration:
    match event:
        case events.TookFright():
            who = listed(group_name(group) for group in event.groups)
            text = plural("{who:cap} took fright!", "{who:cap} took fright!", len(event.groups), who=who)
            return Narration(text, tuple(Shout(group[0], "!", _cry(group)) for group in event.groups))
        case events.BoltingBegan():
            return Narration(msg_in("a heading in the play-by-play", "Stampede!"), heading=True)
        case events.Bolted() | events.TurnedAside():
            return _rolled_for_direction(event)
        case events.Ran():
            return _ran(event)
        case events.Trampled():
            return _trampled(event)
        case events.WentIntoPen():
            return _penned(event, names)


def _rolled_off(event: events.RolledOff, names: Sequence[Text]) -> Narration:
    text = plural(
        "{who} won the roll-off and starts. {other} begins with {count} point.",
        "{who} won the roll-off and starts. {other} begins with {count} points.",
        event.head_start,
        who=names[event.seat],
        other=names[1 - event.seat],
    )
    if not event.head_start:
        text = msg("{who} won the roll-off and starts.", who=names[event.seat])
    return Narration(text, (roll_off(event.dice, SEATS, msg("{who} starts", who=names[event.seat])),))


def _rolled_for_lamb(event: events.RolledForLamb, names: Sequence[Text]) -> Narration:
    if event.points < 0:
        text = msg("{who} rolled {roll} for a roast lamb. The Provosts noticed, and it costs 1.")
    else:
        text = msg("{who} rolled {roll} for a roast lamb. Nobody noticed, and it scores 1.")
    return Narration(text.given(who=names[event.seat], roll=event.dice[0]), (rolls.for_lamb(event),))


def _marched(event: events.Marched) -> Narration:
    text = msg("{who} double-marched {length}.") if event.double else msg("{who} marched {length}.")
    return Narration(
        text.given(who=name_of(event.piece), length=measured(event.length, "cm")),
        (Travel(event.piece, event.path, "walk"),),
        weight="small",
    )


def _herded(event: events.Herded) -> Narration:
    if event.run:
        text = msg("{who} herded {animals} {length} at a run.")
    else:
        text = msg("{who} herded {animals} {length} at a trot.")
    return Narration(
        text.given(
            who=name_of(event.piece), animals=group_name(event.group), length=measured(event.length, "cm")
        ),
        _travels(event.legs, "gallop" if event.run else "walk"),
    )


def _fired(event: events.Fired) -> Narration:
    if event.hit:
        text = msg("{who} fired at {target} and hit, rolling {roll} for {chance} or under.")
    else:
        text = msg("{who} fired at {target} and missed, rolling {roll} for {chance} or under.")
    face = event.dice[0]
    return Narration(
        text.given(who=name_of(event.piece), target=name_of(event.target), roll=face, chance=event.chance),
        (rolls.for_musket(event), Missile(event.path, event.piece, hits=event.hit)),
    )


def _fought(event: events.Fought) -> Narration:
    own, other = event.totals
    if own > other:
        text = msg("{who} beat {target} in a fight, {own} to {other}.")
    elif own < other:
        text = msg("{who} lost to {target} in a fight, {own} to {other}.")
    else:
        text = msg("{who} tied with {target} in a fight, {own} to {other}.")
    winner, loser = (event.piece, event.target) if own >= other else (event.target, event.piece)
    return Narration(
        text.given(who=name_of(event.piece), target=name_of(event.target), own=own, other=other),
        (rolls.for_fight(event), Strike(winner, loser, "blow", hits=own != other)),
    )


def _wounded(event: events.Wounded) -> Narration:
    text = msg("{who} took a wound, and has {left} left.", who=name_of(event.piece), left=event.left)
    return Narration(text, (Shout(event.piece, msg("Ouch!")),))


def _removed(event: events.Removed, names: Sequence[Text]) -> Narration:
    who, leaves = name_of(event.piece), Leave(event.piece, sound="capture")
    if event.seat is not None:
        enemy, points = names[1 - event.seat], SOLDIER_WORTH
        text = msg(
            "{who} is out of the game. {player} scores {points}.", who=who, player=enemy, points=points
        )
        return Narration(text, (Shout(event.piece, msg("Out!")), leaves), weight="big")
    if event.figure == "sheep" and event.by is not None:
        text = msg("{who} is roast lamb for {player}. Mind the Provosts!", who=who, player=names[event.by])
        return Narration(text, (Shout(event.piece, msg("Roast lamb"), "bleat"), leaves), weight="big")
    return Narration(
        msg("{who} is out of the game, and scores for nobody.", who=who), (leaves,), weight="big"
    )


def _rolled_for_direction(event: events.Bolted | events.TurnedAside) -> Narration:
    if isinstance(event, events.Bolted):
        text = msg("{who:cap} rolled {roll} and bolted {direction}.")
    else:
        text = msg("{who:cap} rolled {roll} and turned aside, {direction}.")
    way = event.dice[0]
    text = text.given(who=group_name(event.group), roll=way, direction=direction(heading_of(way)))
    return Narration(text, (rolls.for_direction(event),), weight="small")


def _ran(event: events.Ran) -> Narration:
    who = group_name(event.group)
    if not event.length:
        return Narration(msg("{who:cap} had nowhere to run.", who=who), weight="small")
    return Narration(
        _RAN[event.stop].given(who=who, length=measured(event.length, "cm")),
        _travels(event.legs, "bolt"),
        weight="small",
    )


def _trampled(event: events.Trampled) -> Narration:
    own, other = event.totals
    if own > other:
        text, verdict = msg("{who} trampled {soldier}, scoring {own} against {other}."), msg("Trampled!")
    elif own == other:
        text, verdict = msg("{who} tied with {soldier}, scoring {own} against {other}."), msg("Dodged")
    else:
        text, verdict = msg("{who} was beaten by {soldier}, scoring {own} against {other}."), msg("Shoo!")
    soldier = name_of(event.target)
    if event.outnumbered:
        soldier = msg("{name} (outnumbered)", name=soldier)
    charge = Strike(event.piece, event.target, "kick", hits=own > other)
    return Narration(
        text.given(who=name_of(event.piece), soldier=soldier, own=own, other=other),
        (rolls.for_trampling(event, verdict), charge, Shout(event.target, verdict)),
    )


def _penned(event: events.WentIntoPen, names: Sequence[Text]) -> Narration:
    text = msg(
        "{who:cap} went into {player}'s pen, and scores {points}.",
        who=group_name(event.group),
        player=names[event.seat],
        points=event.points,
    )
    shout = Shout(event.group[0], msg("Penned! +{points}", points=event.points), _cry(event.group))
    going_in = (Leave(animal, "vanish", "capture", together=True) for animal in event.group)
    return Narration(text, (shout, *going_in), weight="big")


def _cry(group: Sequence[str]) -> Sound:
    """Only sheep go in groups. A lone one is known by its id."""
    return "bleat" if len(group) > 1 or group[0].startswith("sheep") else ""


def _travels(legs: Sequence[events.Leg], gait: Gait) -> tuple[Cue, ...]:
    """They all set off together, and the show waits for the last."""
    return tuple(
        Travel(leg.piece, (leg.start, leg.end), gait, together=number < len(legs))
        for number, leg in enumerate(legs, start=1)
    )
