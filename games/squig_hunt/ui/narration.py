"""The play-by-play."""

from collections.abc import Sequence

from games.kit.events import Die, Leave, Narration, Need, Roll, Shout, Strike, Travel
from games.kit.geometry.points import UNIT, measured
from games.kit.narration import at_least, chance_of, d6_reaches, round_heading
from games.kit.text import Message, Text, length, msg, msg_in, sentences
from games.squig_hunt.rules.events import (
    Attacked,
    Banked,
    Bitten,
    Bounced,
    CardsDealt,
    GameEvent,
    Moved,
    NetThrown,
    Reacted,
    RoundStarted,
    Struggled,
    TribeReady,
    TurnStarted,
)
from games.squig_hunt.rules.names import name_of

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")
_DEALS = {  # by the number of cards
    1: msg("The cards were dealt: {first}."),
    2: msg("The cards were dealt: {first}, then {second}."),
    3: msg("The cards were dealt: {first}, then {second}, then {third}."),
    4: msg("The cards were dealt: {first}, then {second}, then {third}, then {fourth}."),
    5: msg("The cards were dealt: {first}, then {second}, then {third}, then {fourth}, then {fifth}."),
    6: msg(
        "The cards were dealt: {first}, then {second}, then {third}, then {fourth}, then {fifth}, "
        "then {sixth}."
    ),
}


def narrate(event: GameEvent, names: Sequence[Text]) -> Narration:
    match event:
        case TribeReady():
            return Narration(msg("{who} is ready.", who=names[event.seat]), weight="small")
        case RoundStarted():
            return round_heading(event.round, msg("The squigs"))
        case CardsDealt():
            return _cards(event, names)
        case TurnStarted():
            return round_heading(event.round, names[event.seat])
        case Moved():
            return _move(event)
        case NetThrown():
            return _net(event)
        case Attacked():
            return _knockout(event) if event.wounded else _failed_attack(event)
        case Banked():
            return _bank(event)
        case Struggled():
            return _struggle(event)
        case Reacted():
            return _reaction(event)
        case Bounced():
            return _bounce(event)
        case Bitten():
            return _bite(event)


def _cards(event: CardsDealt, names: Sequence[Text]) -> Narration:
    players = {place: names[seat] for place, seat in zip(_PLACES, event.order, strict=False)}
    cards = tuple(Die(number, seat) for number, seat in enumerate(event.order, start=1))
    deal = Roll(msg("Number cards"), msg("{who} starts", who=names[event.order[0]]), cards, cards=True)
    return Narration(_DEALS[len(cards)].given(**players), (deal,), weight="small")


def _move(event: Moved) -> Narration:
    if event.carrying:
        line = msg("{who} hauled {squig} {length}.", squig=name_of(event.carrying))
    elif event.from_tunnel:
        line = msg("{who} came out of the tunnel and ran {length}.")
    else:
        line = msg("{who} ran {length}.")
    line = line.given(who=name_of(event.goblin), length=measured(event.length, "cm"))
    return Narration(line, (Travel(event.goblin, event.path, "walk"),), weight="small")


def _net(event: NetThrown) -> Narration:
    if event.caught:
        line, verdict = msg("{who} rolled {roll} and netted {squig}."), msg("Caught!")
    else:
        line, verdict = msg("{who} rolled {roll} and missed {squig}."), msg("Missed")
    line = line.given(who=name_of(event.goblin), roll=event.dice[0], squig=name_of(event.squig))
    roll = _one_die(event, msg_in("a roll's title", "Net"), verdict, msg("{chance} to catch it"))
    throw = Strike(event.goblin, event.squig, "net", hits=event.caught)
    return Narration(line, (roll, throw, Shout(event.squig, verdict)))


def _failed_attack(event: Attacked) -> Narration:
    if len(event.dice) == 1:
        line, verdict = msg("{who} attacked {rival}, but rolled {to_hit} and missed."), msg("Missed")
    else:
        line = msg(
            "{who} hit {rival} with a {to_hit}, but a {to_wound} did not hurt him.", to_wound=event.dice[1]
        )
        verdict = msg("Not hurt")
    line = line.given(who=name_of(event.goblin), rival=name_of(event.rival), to_hit=event.dice[0])
    return Narration(line, (*_attack(event, verdict), Shout(event.rival, verdict)))


def _knockout(event: Attacked) -> Narration:
    if event.squig:
        line = msg(
            "{who} knocked out {rival}, rolling {to_hit} and {to_wound}, and took {squig}.",
            squig=name_of(event.squig),
        )
    else:
        line = msg("{who} knocked out {rival}, rolling {to_hit} and {to_wound}.")
    to_hit, to_wound = event.dice
    line = line.given(who=name_of(event.goblin), rival=name_of(event.rival), to_hit=to_hit, to_wound=to_wound)
    falls = Shout(event.rival, msg("Bonk!")), Leave(event.rival, sound="capture")
    return Narration(line, (*_attack(event, msg("Knocked out!")), *falls), weight="big")


def _attack(event: Attacked, verdict: Text) -> tuple[Roll, Strike]:
    needs = at_least(event.to_hit, msg("To hit")), at_least(event.to_wound, msg("To hurt"))
    roll = Roll(
        msg_in("a roll's title", "Attack"),
        verdict,
        _dice(event),
        needs[: len(event.dice)],
        chance_of(d6_reaches(event.to_hit) * d6_reaches(event.to_wound), msg("{chance} to knock him out")),
        pieces=(event.goblin, event.rival),
    )
    return roll, Strike(event.goblin, event.rival, "blow", hits=event.dice[0] >= event.to_hit)


def _bank(event: Banked) -> Narration:
    line = msg(
        "{who} got {squig} home. That makes {total}.",
        who=name_of(event.goblin),
        squig=name_of(event.squig),
        total=event.total,
    )
    return Narration(
        line, (Shout(event.goblin, msg("+1 squig!")), Leave(event.squig, "vanish", "capture")), weight="big"
    )


def _struggle(event: Struggled) -> Narration:
    squig, goblin, face = name_of(event.squig), name_of(event.goblin), event.dice[0]
    title = msg("{squig} struggles", squig=squig)
    verdict = msg("Breaks free!") if event.path else msg("The net holds")
    roll = _one_die(event, title, verdict, msg("{chance} to burst the net"))
    if event.path:
        line = msg(
            "{who} rolled a {roll} and burst out of {goblin}'s net!", who=squig, roll=face, goblin=goblin
        )
        return Narration(
            line, (roll, Travel(event.squig, event.path, "hop"), Shout(event.squig, msg("Free!")))
        )
    if face >= event.needs:
        line = msg("{who} rolled a {roll}, but had no room to land and stayed in {goblin}'s net.")
    else:
        line = msg("{who} rolled {roll} and stayed in {goblin}'s net.")
    return Narration(line.given(who=squig, goblin=goblin, roll=face), (roll,), weight="small")


def _reaction(event: Reacted) -> Narration:
    if event.bites:
        line, verdict = msg("{who} rolled {roll} and turned on {goblin}."), msg("Bites!")
    else:
        line, verdict = msg("{who} rolled {roll} and fled from {goblin}."), msg("Flees")
    squig = name_of(event.squig)
    line = line.given(who=squig, roll=event.dice[0], goblin=name_of(event.goblin))
    title = msg("{squig} is cornered", squig=squig)
    roll = _one_die(event, title, verdict, msg("{chance} to bite"))
    return Narration(line, (roll,), weight="plain" if event.bites else "small")


def _bounce(event: Bounced) -> Narration:
    heading, *throw = event.dice
    squig, rolled = name_of(event.squig), sum(throw)
    fell_short = round(event.length / UNIT, 1) != rolled
    if event.goblin and fell_short:
        line = msg("{who} bounced {length} of {rolled} and ran into {goblin}.", goblin=name_of(event.goblin))
    elif event.goblin:
        line = msg("{who} bounced {length} and ran into {goblin}.", goblin=name_of(event.goblin))
    elif fell_short:
        line = msg("{who} bounced {length} of {rolled}.")
    else:
        line = msg("{who} bounced {length}.")
    line = line.given(who=squig, length=measured(event.length, "cm"), rolled=length(rolled, "cm"))
    title, dice = (
        msg("{squig} bounces", squig=squig),
        (Die(heading, sides=360, bearing=heading), *map(Die, throw)),
    )
    need = Need(title, msg("which way, and how far"), len(dice))
    roll = Roll(title, length(rolled, "cm"), dice, (need,), path=event.path)
    return Narration(
        line, (roll, Travel(event.squig, event.path, "bounce")), weight="plain" if event.goblin else "small"
    )


def _bite(event: Bitten) -> Narration:
    squig, goblin, face = name_of(event.squig), name_of(event.goblin), event.dice[0]
    verdict = msg("Gulp!") if event.eaten else msg("Missed")
    roll = _one_die(event, msg("{squig} bites", squig=squig), verdict, msg("{chance} to eat him"))
    snap = Strike(event.squig, event.goblin, "bite", hits=event.eaten)
    if not event.eaten:
        line = msg(
            "{who} snapped at {goblin}, but rolled {roll} and missed.", who=squig, goblin=goblin, roll=face
        )
        return Narration(line, (roll, snap, Shout(event.goblin, msg("Phew!"))))
    line = msg("{who} rolled {roll} and ate {goblin}.", who=squig, roll=face, goblin=goblin)
    freed = msg("{squig} is free again.", squig=name_of(event.carrying)) if event.carrying else None
    cues = (roll, snap, Shout(event.goblin, verdict), Leave(event.goblin, "vanish"))
    return Narration(sentences(line, freed), cues, weight="big")


def _one_die(
    event: NetThrown | Struggled | Reacted | Bitten, title: Text, verdict: Text, chance: Message
) -> Roll:
    return Roll(
        title,
        verdict,
        _dice(event),
        (at_least(event.needs, title),),
        chance_of(d6_reaches(event.needs), chance),
        pieces=(event.squig, event.goblin),
    )


def _dice(event: GameEvent) -> tuple[Die, ...]:
    return tuple(Die(face, event.seat) for face in event.dice)
