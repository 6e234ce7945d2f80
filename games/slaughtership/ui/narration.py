"""The play-by-play."""

from collections.abc import Sequence

from games.kit.events import Cue, Die, Event, Leave, Missile, Roll, Shout, Telling, Travel
from games.kit.narration import lunge, roll_off, round_heading
from games.slaughtership.rules.position import name_of

_ARRIVALS = {
    None: "hopped to {to}.",
    "bramble": "hid in the bramble on {to}.",
    "tree": "hopped under the tree on {to}.",
    "carrots": "hopped onto the carrots on {to}.",
}


def tell(event: Event, names: Sequence[str]) -> Telling:
    player, facts = names[event.seat or 0], event.facts
    match event.kind:
        case "turn":
            return round_heading(event, player)
        case "move":
            return _move(event)
        case "shoot":
            return _shot(event)
        case "kick":
            return _kick(event)
        case "stand":
            return Telling(name_of(event.piece), "stood up.")
        case "end":
            return Telling(player, "ended the turn.")
        case "place":
            thing = name_of(event.piece) or (
                "the carrots" if facts["what"] == "carrots" else f"a {facts['what']}"
            )
            return Telling(player, f"placed {thing} at {facts['at']}.")
        case "roll-off":
            score = f"{max(event.dice)} beats {min(event.dice)}"
            return Telling(
                player, f"won the roll-off ({score}) and {facts['prize']}.", (roll_off(event, score),)
            )
        case _:
            return Telling(player, f"{'chose' if event.kind == 'choose' else 'plays'} the {facts['side']}.")


def _move(event: Event) -> Telling:
    name, to, hop = name_of(event.piece), event.facts["to"], Travel(event.piece, event.path, "hop")
    if not event.dice:
        words = "dashed down the road to {to}." if len(event.path) == 3 else _ARRIVALS[event.facts["into"]]
        return Telling(name, words.format(to=to), (hop,))
    face = event.dice[0]
    roll = Roll("Hedge", "Tripped!" if event.facts["tripped"] else "Over safely", (Die(face, event.seat),))
    if event.facts["tripped"]:
        words = f"rolled a 1, tripped over the hedge and landed on {to}, knocked down."
        return Telling(name, words, (roll, hop, Shout(event.piece, "Oof!")))
    return Telling(name, f"rolled {face} and cleared the hedge to {to}.", (roll, hop))


def _shot(event: Event) -> Telling:
    facts, name, target = event.facts, name_of(event.piece), name_of(event.target)
    loser = event.piece if facts["backfire"] else event.target
    rolled = " and then ".join(map(str, event.dice))
    words = f"shot at {target}, rolling {rolled} at distance {facts['distance']}"
    dice = [Die(face, event.seat) for face in event.dice]
    if facts["save"]:
        dice.append(Die(facts["save"], 1 - (event.seat or 0)))
    if facts["backfire"]:
        verdict, words = "Backfire!", f"{words}. The musket backfired, and {name} lost 1 luck."
    elif facts["lost"]:
        tree = f"The tree was no help ({facts['save']}). " if facts["save"] else ""
        verdict, words = f"−{facts['lost']} luck", f"{words}. {tree}{target} lost {facts['lost']} luck."
    elif facts["save"]:
        verdict, words = "Hit the tree", f"{words}, but the tree stopped the ball ({facts['save']})."
    else:
        verdict, words = "Miss", f"{words}: no luck lost."
    cues: list[Cue] = [Roll("Shot", verdict, tuple(dice))]
    cues += [] if facts["backfire"] else [Missile(event.path)]
    cues.append(Shout(loser, verdict))
    if facts["fled"]:
        words += f" {name_of(loser)} is out of luck, and ran away."
        cues.append(Leave(loser))
    return Telling(name, words, tuple(cues))


def _kick(event: Event) -> Telling:
    (mine, theirs), facts, target = event.dice, event.facts, name_of(event.target)
    score = "Big wins the tie" if mine == theirs else f"{max(event.dice)} beats {min(event.dice)}"
    cues: list[Cue] = [
        Roll("Kick", score, (Die(mine, event.seat), Die(theirs, 1 - (event.seat or 0)))),
        lunge(event.piece, event.path[0], event.path[1], 0.5),
        Travel(event.target, event.path[1:], "hop") if facts["won"] else Shout(event.target, "Stands firm"),
    ]
    if facts["felled"]:
        ending = f"tumbled over the hedge to {facts['to']} and was knocked down"
    else:
        ending = f"was pushed back to {facts['to']}" if facts["won"] else "stood firm"
    return Telling(
        name_of(event.piece), f"kicked {target}, {mine} against {theirs}. {target} {ending}.", tuple(cues)
    )
