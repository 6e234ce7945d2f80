"""The play-by-play."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, assert_never

from games.cannonbelles.rules import events
from games.cannonbelles.rules.combat.melee import isolates
from games.cannonbelles.rules.names import INCHES, counted
from games.cannonbelles.rules.position import FULL, Edge
from games.cannonbelles.ui.shots import flight, roll_for
from games.cannonbelles.ui.story.facts import BIG_MELEE, BIG_SHOT, heads
from games.kit.events import Cloud, Cue, Die, Gait, Leave, Narration, Need, Roll, Shout, Travel
from games.kit.geometry.points import measured
from games.kit.narration import chance_of, roll_off, round_heading
from games.kit.text import Message, Text, msg, msg_in, plural, sentences, with_commas

_TOOK_EDGE: dict[Edge, Message] = {
    "south": msg("{who} took the south edge."),
    "north": msg("{who} took the north edge."),
    "west": msg("{who} took the west edge."),
    "east": msg("{who} took the east edge."),
}
_WON_ROLL_OFF: dict[events.Prize, Message] = {
    "arranging": msg("{who} won the roll-off and arranges the field."),
    "first-turn": msg("{who} won the roll-off and goes first."),
}


def narrate(event: events.GameEvent, names: Sequence[Text]) -> Narration:
    if isinstance(event, events.ArmiesRevealed):
        return Narration(msg("The armies are revealed."))
    if isinstance(event, events.PrisonersFreed):
        return Narration(msg("{who:cap} broke free when the escort was lost.", who=counted(event.figures)))
    who = names[event.seat]
    match event:
        case events.RolledOff():
            roll = roll_off(event.dice, event.seats, msg("{who} wins", who=who))
            return Narration(_WON_ROLL_OFF[event.prize].given(who=who), (roll,))
        case events.FieldArranged():
            return Narration(msg("{who} arranged the field.", who=who), weight="small")
        case events.EdgeChosen():
            return Narration(_TOOK_EDGE[event.edge].given(who=who), weight="small")
        case events.ArmyBought():
            army = counted(event.figures)
            return Narration(
                msg("{who} bought {figures}. Nobody else can see that yet.", who=who, figures=army),
                weight="small",
            )
        case events.ArmyDeployed():
            return Narration(msg("{who} is ready.", who=who), weight="small")
        case events.TurnBegun():
            return round_heading(event.round, who)
        case events.Marched() | events.Hauled():
            return _move(event, who)
        case events.Misfired():
            return _misfire(event, who)
        case events.Fired():
            return _shot(event, who)
        case events.MeleeFought():
            return _melee(event, who, names[event.enemy])
        case events.LossesTaken():
            return _losses(event, names)
        case events.CannonCaptured():
            line = msg("{who} captured a cannon from {enemy}.", who=who, enemy=names[event.enemy])
            return Narration(line, (Shout(event.cannon, msg("Captured!"), "capture"),), weight="big")
        case events.UnarmedCaught():
            line = msg(
                "{who} took {figures} prisoner without a fight.", who=who, figures=counted(event.figures)
            )
            return Narration(line, (Shout(event.escort, msg("Got you!"), "capture"),))
        case events.PrisonersBroughtHome():
            line = plural(
                "{who} brought {figures} home captive, for {count} point.",
                "{who} brought {figures} home captive, for {count} points.",
                event.points,
                who=who,
                figures=counted(event.figures),
            )
            return Narration(
                line, (Shout(event.escort, f"+{event.points}"),), weight=_big_if(event.points >= 10)
            )
        case events.Rearmed():
            return Narration(
                msg("{who} armed {figures} again.", who=who, figures=counted(event.figures)), weight="small"
            )
        case events.QueenSeized():
            line = msg("{who} seized {enemy}'s queen!", who=who, enemy=names[event.enemy])
            return Narration(line, (Shout(event.queen, msg("Seized!"), "capture"),), weight="big")
        case events.QueenImprisoned():
            line = msg(
                "{who} locked up {enemy}'s queen, who can revive nobody now.",
                who=who,
                enemy=names[event.enemy],
            )
            return Narration(line, weight="big")
        case events.QueenRescued():
            return Narration(
                msg("{who} rescued the queen!", who=who),
                (Shout(event.queen, msg_in("rescued queen", "Free!")),),
                weight="big",
            )
        case events.FoodTaken():
            return Narration(
                msg("{who} picked up some food.", who=who),
                (Shout(event.carrier, msg("Pie!")),),
                weight="small",
            )
        case events.QueenFed():
            return _meal(event, who, names[event.owner])
        case events.MealsDigested():
            line = msg("{who} has a hungry queen again.", who=who)
            return Narration(line, (Shout(event.queen, msg("Hungry!")),), weight="small")
    assert_never(event)


def _move(event: events.Moved, who: Text) -> Narration:
    figures, hauled = counted(event.figures), isinstance(event, events.Hauled)
    if event.length < 10:
        return Narration(msg("{who} had {figures} stay put.", who=who, figures=figures), weight="small")
    if hauled and event.halted:
        line = msg("{who} hauled {figures} {distance}, up to the enemy.")
    elif hauled:
        line = msg("{who} hauled {figures} {distance}.")
    elif event.halted:
        line = msg("{who} marched {figures} {distance}, up to the enemy.")
    else:
        line = msg("{who} marched {figures} {distance}.")
    cues = tuple(
        Travel(piece, path, _gait(event), together=True) for piece, path in sorted(event.paths.items())
    )
    line = line.given(who=who, figures=figures, distance=measured(event.length, INCHES))
    return Narration(line, cues, weight="plain" if event.halted else "small")


def _gait(event: events.Moved) -> Gait:
    if isinstance(event, events.Hauled):
        return "glide"
    return "gallop" if event.figures.keys() == {"cavalry"} else "walk"


def _misfire(event: events.Misfired, who: Text) -> Narration:
    return Narration(
        msg("{who} rolled {total} for line: a misfire.", who=who, total=sum(event.dice)),
        (roll_for(event, msg("Misfire")), Cloud(event.cannon, "smoke"), Shout(event.cannon, msg("Pfft!"))),
    )


def _shot(event: events.Fired, who: Text) -> Narration:
    enemies, friends = counted(event.enemies), counted(event.friends)
    if event.blown_up:
        line = msg("{who} fired ({error}) and blew up {enemies}.", enemies=enemies)
    elif event.enemies and event.friends:
        line = msg(
            "{who} fired ({error}) and knocked over {enemies}, and {friends} of their own.",
            enemies=enemies,
            friends=friends,
        )
    elif event.enemies:
        line = msg("{who} fired ({error}) and knocked over {enemies}.", enemies=enemies)
    elif event.friends:
        line = msg("{who} fired ({error}) and knocked over {friends} of their own.", friends=friends)
    else:
        line = msg("{who} fired ({error}) and knocked over nobody.")
    verdict = msg("{enemies:cap} down", enemies=enemies) if event.enemies else msg("No enemy hit")
    weight = _big_if(bool(event.blown_up or event.friends) or len(event.fallen) >= BIG_SHOT)
    return Narration(
        line.given(who=who, error=_error(event)), (roll_for(event, verdict), *flight(event)), weight=weight
    )


def _error(shot: events.Fired) -> Text:
    """CB-10: how far from its aim the ball landed."""
    degrees, percent = (sum(shot.dice[:2]) - 7) * 2, (sum(shot.dice[2:]) - 7) * 4
    errors = []
    if degrees > 0:
        errors.append(msg("{degrees}° right", degrees=degrees))
    elif degrees < 0:
        errors.append(msg("{degrees}° left", degrees=-degrees))
    share = f"{abs(percent)}%"
    if percent > 0:
        errors.append(msg("{share} long", share=share))
    elif percent < 0:
        errors.append(msg("{share} short", share=share))
    return with_commas(errors) or msg("dead on")


def _melee(event: events.MeleeFought, who: Text, enemy: Text) -> Narration:
    cues: list[Cue] = [Shout(event.first_charger, msg("Charge!"), "hooves")]
    if not event.dice:
        line = msg("{who} fought {enemy}, {chargers} against {defenders}, so everyone fell.")
    elif isolates(event.dice[0], event.isolation):
        line = msg(
            "{who} fought {enemy}, {chargers} against {defenders}, and rolled {die}: "
            "the weaker side is isolated.",
            die=event.dice[0],
        )
        cues.append(_melee_roll(event, msg("The weaker side is isolated")))
    else:
        line = msg(
            "{who} fought {enemy}, {chargers} against {defenders}, and rolled {die}: no prisoners.",
            die=event.dice[0],
        )
        cues.append(_melee_roll(event, msg("No prisoners")))
    line = line.given(who=who, enemy=enemy, chargers=event.chargers_worth, defenders=event.defenders_worth)
    return Narration(line, (*cues, Cloud(event.first_charger, "dust", "kick")))


def _melee_roll(event: events.MeleeFought, verdict: Text) -> Roll:
    return Roll(
        msg("Melee"),
        verdict,
        (Die(event.dice[0], event.seat),),
        (Need(msg("Melee"), msg("needs {most} or less", most=event.isolation)),),
        chance_of(Fraction(event.isolation, 6), msg("{chance} to isolate the weaker side")),
        pieces=(event.first_charger,),
    )


def _losses(event: events.LossesTaken, names: Sequence[Text]) -> Narration:
    line: Text = msg(
        "{who} lost {chargers}, and {enemy} lost {defenders}.",
        who=names[event.seat],
        chargers=counted(event.chargers_fallen),
        enemy=names[event.enemy],
        defenders=counted(event.defenders_fallen),
    )
    if event.captor is not None:
        prisoners, captor = counted(event.prisoners), names[event.captor]
        if event.fallen:
            line = sentences(
                line, msg("Then {figures} surrendered to {captor}.", figures=prisoners, captor=captor)
            )
        else:
            line = msg("{who:cap} surrendered to {captor}, and nobody fell.", who=prisoners, captor=captor)
    cues = tuple(Leave(piece, sound="capture", together=True) for piece in event.fallen)
    return Narration(line, cues, weight=_big_if(len(event.fallen) + heads(event.prisoners) >= BIG_MELEE))


def _meal(event: events.QueenFed, who: Text, owner: Text) -> Narration:
    if event.owner == event.seat:
        fed = msg("{who} fed the queen meal {number} of {most}.")
    else:
        fed = msg("{who} fed {owner}'s queen meal {number} of {most}.", owner=owner)
    said = [fed.given(who=who, number=event.eaten, most=FULL)]
    if event.revived:
        said.append(msg("That brought back {figures}.", figures=counted(event.revived)))
    if event.points:
        said.append(
            plural("She is stuffed, for {count} point!", "She is stuffed, for {count} points!", event.points)
        )
    shout = Shout(event.queen, msg("Burp!") if event.points else msg("Yum!"), "bite")
    return Narration(
        sentences(*said), (shout,), weight="big" if event.points else "plain" if event.revived else "small"
    )


def _big_if(is_memorable: bool) -> Literal["plain", "big"]:
    return "big" if is_memorable else "plain"
