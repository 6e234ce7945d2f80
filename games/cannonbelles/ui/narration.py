"""The play-by-play."""

from collections.abc import Sequence

from games.kit.words import opening

from games.cannonbelles.rules.combat.melee import isolates
from games.cannonbelles.rules.names import counted, inches
from games.cannonbelles.rules.position import FULL
from games.kit.events import Blast, Cue, Die, Event, Leave, Missile, Roll, Shout, Telling, Travel
from games.kit.narration import roll_off, round_heading

# By kind: the rest of a sentence that starts with the player's name, and a word to pop up over the piece.
_SENTENCES = {
    "arranged": ("arranged the field.", ""),
    "edge": ("took the {edge} edge.", ""),
    "bought": ("bought {who}. Nobody else can see that yet.", ""),
    "deployed": ("is ready.", ""),
    "take": ("picked up some food.", "Pie!"),
    "rearmed": ("armed {who} again.", ""),
    "gun-taken": ("captured a cannon from {enemy}.", "Captured!"),
    "caught": ("took {who} prisoner without a fight.", "Got you!"),
    "captured": ("brought {who} home captive, for {points} points.", "+{points}"),
    "seized": ("seized {enemy}'s queen!", "Seized!"),
    "imprisoned": ("locked up {enemy}'s queen, who can revive nobody now.", ""),
    "rescued": ("rescued the queen!", "Free!"),
    "digested": ("has a hungry queen again.", "Hungry!"),
}


def tell(event: Event, names: Sequence[str]) -> Telling:
    player, facts = names[event.seat or 0], event.facts
    match event.kind:
        case "turn":
            return round_heading(event, player)
        case "revealed":
            return Telling("The armies", "are revealed.")
        case "freed":
            return Telling(opening(counted(facts["who"])), "broke free when the escort was lost.")
        case "roll-off":
            roll = roll_off(event, f"{player} wins")
            return Telling(player, f"won the roll-off and {facts['prize']}.", (roll,))
        case "march" | "haul":
            return _march(event, player)
        case "fire" | "misfire":
            return _shot(event, player)
        case "melee" | "losses":
            return _melee(event, names)
        case "feed":
            return _meal(event, player, names[facts["owner"]])
    words, shout = _SENTENCES[event.kind]
    values = {**facts, "who": counted(facts.get("who", {})), "enemy": names[facts.get("enemy", 0)]}
    return Telling(
        player, words.format(**values), (Shout(event.piece, shout.format(**values)),) if shout else ()
    )


def _march(event: Event, player: str) -> Telling:
    facts = event.facts
    cues = tuple(
        Travel(piece, tuple((x, y) for x, y in path), together=True)
        for piece, path in sorted(facts["paths"].items())
    )
    if facts["length"] < 10:
        return Telling(player, f"had {counted(facts['who'])} stay put.")
    verb = "hauled" if event.kind == "haul" else "marched"
    words = f"{verb} {counted(facts['who'])} {inches(facts['length'])}"
    return Telling(player, words + (", up to the enemy." if facts["halted"] else "."), cues)


def _shot(event: Event, player: str) -> Telling:
    dice, line = tuple(Die(face, event.seat) for face in event.dice), sum(event.dice[:2]) - 7
    if event.kind == "misfire":
        return Telling(
            player,
            f"rolled {line + 7} for line: a misfire.",
            (Roll("Shot", "Misfire", dice), Shout(event.piece, "Pfft!")),
        )
    facts, reach = event.facts, sum(event.dice[2:]) - 7
    errors = [f"{abs(line) * 2}° {'right' if line > 0 else 'left'}"] * bool(line)
    errors += [f"{abs(reach) * 4}% {'long' if reach > 0 else 'short'}"] * bool(reach)
    flight = ", ".join(errors) or "dead on"
    hit = f"{opening(counted(facts['enemies']))} down" if facts["enemies"] else "No enemy hit"
    cues: list[Cue] = [Roll("Shot", hit, dice), Missile(event.path[:2], lobbed=True)]
    cues += [Blast(event.path[1:2], 5)] * bool(event.target)
    # The ball rolls on to each soldier in turn, who topples as it passes.
    reached = 1
    for piece, index in sorted(facts["fallen"], key=lambda fall: fall[1]):
        cues += [Missile(event.path[reached : index + 2])] * (index + 1 > reached)
        cues.append(Leave(piece, together=True))
        reached = index + 1
    cues += [Missile(event.path[reached:])] * (reached < len(event.path) - 1)
    fell = [counted(facts["enemies"])] if facts["enemies"] or not facts["friends"] else []
    fell += [f"{counted(facts['friends'])} of their own"] if facts["friends"] else []
    verb = "blew up" if event.target else "knocked over"
    return Telling(player, f"fired ({flight}) and {verb} {', and '.join(fell)}.", tuple(cues))


def _melee(event: Event, names: Sequence[str]) -> Telling:
    facts, player, enemy = event.facts, names[event.seat or 0], names[event.facts["enemy"]]
    if event.kind == "losses":
        captor = facts.get("captor")  # stored matches may not say
        to = "" if captor is None else f" to {names[captor]}"
        if not facts["fallen"]:
            return Telling(opening(counted(facts["taken"])), f"surrendered{to}, and nobody fell.")
        taken = f" Then {counted(facts['taken'])} surrendered{to}." if facts["taken"] else ""
        words = f"lost {counted(facts['ours'])}, and {enemy} lost {counted(facts['theirs'])}.{taken}"
        return Telling(player, words, tuple(Leave(piece, together=True) for piece in facts["fallen"]))
    words, shout = f"fought {enemy}, {facts['ours']} against {facts['theirs']}", Shout(event.piece, "Charge!")
    if not event.dice:
        return Telling(player, f"{words}, so everyone fell.", (shout,))
    verdict = "the weaker side is isolated" if isolates(event.dice[0]) else "no prisoners"
    roll = Roll("Melee", opening(verdict), (Die(event.dice[0], event.seat),))
    return Telling(player, f"{words}, and rolled {event.dice[0]}: {verdict}.", (shout, roll))


def _meal(event: Event, player: str, owner: str) -> Telling:
    facts = event.facts
    whose = "the" if facts["owner"] == event.seat else f"{owner}'s"
    words = f"fed {whose} queen meal {facts['eaten']} of {FULL}."
    words += f" That brought back {counted(facts['who'])}." if facts["who"] else ""
    words += f" She is stuffed, for {facts['points']} points!" if facts["points"] else ""
    return Telling(player, words, (Shout(event.target, "Burp!" if facts["points"] else "Yum!"),))
