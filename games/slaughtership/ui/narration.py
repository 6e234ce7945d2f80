"""The play-by-play."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from games.kit.events import (
    Chance,
    Cloud,
    Cue,
    Die,
    Leave,
    Missile,
    Narration,
    Need,
    Roll,
    Shout,
    Strike,
    Travel,
)
from games.kit.narration import at_least, chance_of, d6_reaches, roll_off, round_heading
from games.kit.text import Message, Text, msg, msg_in, sentences
from games.slaughtership.rules.events import (
    GameEvent,
    Kicked,
    Moved,
    Placed,
    RolledOff,
    Shot,
    SideChosen,
    SideGiven,
    StoodUp,
    TurnBegan,
    TurnEnded,
)
from games.slaughtership.rules.names import A_THING, THE_SIDE, amount_of_luck, name_of
from games.slaughtership.ui.story.facts import crosses_the_line

_ARRIVALS = {
    None: msg("{who} hopped to {square}."),
    "bramble": msg("{who} hid in the bramble on {square}."),
    "tree": msg("{who} hopped under the tree on {square}."),
    "carrots": msg("{who} hopped onto the carrots on {square}."),
}
_ROLL_OFFS = {
    "choice-of-side": msg("{who} won the roll-off ({high} beats {low}) and chooses a side."),
    "first-turn": msg("{who} won the roll-off ({high} beats {low}) and starts."),
}


def narrate(event: GameEvent, names: Sequence[Text]) -> Narration:
    player = names[event.seat]
    match event:  # the commonest first, since each case that fails takes time
        case Moved():
            return _move(event)
        case TurnBegan():
            return round_heading(event.round, player)
        case Shot():
            return _shot(event)
        case Placed():
            thing = name_of(event.piece) if event.what == "rabbit" else A_THING[event.what]
            line = msg("{who} placed {thing} at {square}.", who=player, thing=thing, square=event.at)
            return Narration(line, weight="small")
        case RolledOff():
            line = _ROLL_OFFS[event.prize].given(who=player, high=max(event.dice), low=min(event.dice))
            return Narration(line, (roll_off(event.dice, (0, 1), _higher_wins(event.dice)),))
        case SideChosen():
            return Narration(msg("{who} chose {side}.", who=player, side=THE_SIDE[event.side]))
        case SideGiven():
            return Narration(msg("{who} plays {side}.", who=player, side=THE_SIDE[event.side]))
        case Kicked():
            return _kick(event)
        case StoodUp():
            return Narration(msg("{who} stood up.", who=name_of(event.piece)), weight="small")
        case TurnEnded():
            return Narration(msg("{who} ended the turn.", who=player), weight="small")


def _move(move: Moved) -> Narration:
    who, hop = name_of(move.piece), Travel(move.piece, move.path, "hop")
    if not move.dice:
        line = msg("{who} dashed down the road to {square}.") if len(move.path) == 3 else _ARRIVALS[move.into]
        routine = move.into != "carrots" and not crosses_the_line(move)
        return Narration(line.given(who=who, square=move.to), (hop,), weight="small" if routine else "plain")
    (face,), to_clear = move.dice, move.hedge_trip + 1
    roll = Roll(
        msg("Hedge"),
        msg("Tripped!") if move.tripped else msg("Over safely"),
        (Die(face, move.seat),),
        (at_least(to_clear, msg("Hedge")),),
        _chance_to_clear(to_clear),
        path=move.path,
    )
    if move.tripped:
        line = msg(
            "{who} rolled a {roll}, tripped over the hedge and landed on {square}, knocked down.",
            roll=face,
            who=who,
            square=move.to,
        )
        return Narration(line, (roll, hop, Shout(move.piece, msg("Oof!"), "kick")))
    line = msg("{who} rolled {roll} and cleared the hedge to {square}.", who=who, roll=face, square=move.to)
    return Narration(line, (roll, hop))


@cache
def _chance_to_clear(least: int) -> Chance:
    return chance_of(d6_reaches(least), msg("{chance} to clear it"))


def _shot(shot: Shot) -> Narration:
    shooter, target = name_of(shot.piece), name_of(shot.target)
    lines = [_firing(shot).given(who=shooter, target=target, roll=shot.dice[-1], distance=shot.distance)]
    if shot.backfire:
        verdict = msg("Backfire!")
        lines.append(
            msg("The musket backfired, and {name} lost {luck}.", name=shooter, luck=amount_of_luck(shot.lost))
        )
    elif shot.lost:
        verdict = msg("−{luck}", luck=amount_of_luck(shot.lost))
        if shot.save:
            lines.append(msg("The tree was no help ({save}).", save=shot.save))
        lines.append(msg("{name} lost {luck}.", name=target, luck=amount_of_luck(shot.lost)))
    elif shot.save:
        verdict = msg("Hit the tree")
    else:
        verdict = msg_in("a shot's result", "Miss")

    loser = shot.piece if shot.backfire else shot.target
    cues: list[Cue] = [_roll_to_hit(shot, verdict)]
    if shot.backfire:
        cues.append(Cloud(shot.piece, "smoke", "musket"))
    else:
        cues.append(Missile(shot.path, shot.piece, hits=bool(shot.lost)))
    cues.append(Shout(loser, verdict))
    if shot.fled:
        lines.append(msg("{name} is out of luck, and ran away.", name=name_of(loser)))
        cues.append(Leave(loser, "flee", "capture"))
    return Narration(sentences(*lines), tuple(cues), weight="big" if shot.fled else "plain")


def _roll_to_hit(shot: Shot, verdict: Text) -> Roll:
    title, least = msg_in("a roll's title", "Shot"), shot.distance + 1
    dice, needs = [Die(face, shot.seat) for face in shot.dice], [at_least(least, title)]
    if len(dice) == 2:
        needs.append(at_least(least, msg("Second try")))
    if shot.save:
        dice.append(Die(shot.save, 1 - shot.seat))
        needs.append(Need(msg("Tree"), msg("saves on {least} or more", least=shot.tree_save)))
    saves_on = shot.tree_save if shot.sheltered else None
    chance = None if shot.may_reroll is None else _chance_to_hit(least, shot.may_reroll, saves_on)
    return Roll(title, verdict, tuple(dice), tuple(needs), chance, path=shot.path)


@cache  # fractions are slow
def _chance_to_hit(least: int, may_reroll: bool, tree_saves_on: int | None) -> Chance:
    share = d6_reaches(least)
    if may_reroll:
        share += share / 6
    if tree_saves_on:
        share *= 1 - d6_reaches(tree_saves_on)
    return chance_of(share, msg("{chance} to hit"))


def _firing(shot: Shot) -> Message:
    """The first sentence of a shot's line. Only a 1 is ever rolled again."""
    rerolled = len(shot.dice) == 2
    if shot.lost:
        if rerolled:
            return msg("{who} shot at {target}, rolling 1 and then {roll} at distance {distance}.")
        return msg("{who} shot at {target}, rolling {roll} at distance {distance}.")
    if shot.save:
        if rerolled:
            return msg(
                "{who} shot at {target}, rolling 1 and then {roll} at distance {distance},"
                " but the tree stopped the ball ({save}).",
                save=shot.save,
            )
        return msg(
            "{who} shot at {target}, rolling {roll} at distance {distance},"
            " but the tree stopped the ball ({save}).",
            save=shot.save,
        )
    if rerolled:
        return msg("{who} shot at {target}, rolling 1 and then {roll} at distance {distance}: no luck lost.")
    return msg("{who} shot at {target}, rolling {roll} at distance {distance}: no luck lost.")


def _kick(kick: Kicked) -> Narration:
    (mine, theirs), target = kick.dice, name_of(kick.target)
    cues = (
        _roll_to_kick(kick),
        Strike(kick.piece, kick.target, "kick", hits=kick.won),
        Travel(kick.target, kick.path[1:], "hop") if kick.won else Shout(kick.target, msg("Stands firm")),
    )
    kicked = msg(
        "{who} kicked {target}, {mine} against {theirs}.",
        who=name_of(kick.piece),
        target=target,
        mine=mine,
        theirs=theirs,
    )
    if kick.felled:
        ending = msg(
            "{name} tumbled over the hedge to {square} and was knocked down.", name=target, square=kick.to
        )
    elif kick.won:
        ending = msg("{name} was pushed back to {square}.", name=target, square=kick.to)
    else:
        ending = msg("{name} stood firm.", name=target)
    return Narration(sentences(kicked, ending), cues)


def _roll_to_kick(kick: Kicked) -> Roll:
    (mine, theirs), title = kick.dice, msg_in("a roll's title", "Kick")
    need = msg("needs to tie or win") if kick.wins_ties else msg("highest wins")
    return Roll(
        title,
        msg("Big wins the tie") if mine == theirs else _higher_wins(kick.dice),
        (Die(mine, kick.seat), Die(theirs, 1 - kick.seat)),
        (Need(title, need, dice=2),),
        None if kick.wins_ties is None else _chance_to_push(kick.wins_ties),
        path=kick.path,
    )


@cache
def _chance_to_push(wins_ties: bool) -> Chance:
    return chance_of(Fraction(21 if wins_ties else 15, 36), msg("{chance} to push back"))


def _higher_wins(faces: Sequence[int]) -> Text:
    return msg("{high} beats {low}", high=max(faces), low=min(faces))
