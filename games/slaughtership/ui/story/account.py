"""A report's account: the remarkable thing, how the lead was won, and one thing besides."""

from math import inf

from games.kit.story.tale import Deed
from games.kit.text import Message, Text, listed, msg, plural
from games.slaughtership.rules.events import Kicked, Moved, Shot
from games.slaughtership.rules.meadow import is_across
from games.slaughtership.rules.names import amount_of_luck, name_of
from games.slaughtership.rules.position import Position
from games.slaughtership.ui.story.facts import Facts, Record, across, leader, runaway

_BEST_SHOT = msg("In round {round} {name} knocked 5 luck off {target} with a single shot.")


def account(facts: Facts) -> list[Text]:
    opening, rest = _opening(facts), _lead_taken(facts)
    if asides := _asides(facts):
        rest.append(facts.tale.pick(*asides[:3]))
    if not opening:
        rest.sort(key=_round_of)
    return [*opening, *rest] or [_losses(facts)]


def _round_of(sentence: Message) -> float:
    """One that is about the whole game comes after any round."""
    number = dict(sentence.arguments).get("round")
    return number if isinstance(number, int) else inf


def _opening(facts: Facts) -> list[Text]:
    final, winner, loser = facts.final, facts.tale.names[facts.winner], facts.tale.names[facts.loser]
    match facts.theme:
        case "draw" if facts.tale.played_out:
            return [_lead_changes(facts)] if facts.lead_changes >= 2 else []
        case "draw" | "cut-short":
            return [_when_it_stopped(facts)]
        case "wipe-out" if facts.flights:
            deed, shot = facts.flights[-1]
            line = msg("{name} was the last of {loser}'s rabbits, and held out until round {round}.")
            return [line.given(name=name_of(runaway(shot)), loser=loser, round=deed.before.round)]
        case "carrots":
            return [_carrots(facts)]
        case "narrow-escape" if escape := facts.narrow_escape:
            return _narrow_escape(facts, escape)
        case "backfire" if backfire := facts.fatal_backfire:
            line = msg("In round {round} {name} rolled two 1s, lost a last scrap of luck and ran away.")
            return [line.given(round=backfire[0].before.round, name=name_of(backfire[1].piece))]
        case "comeback" if worst := facts.deficit:
            line = plural(
                "By round {round} {winner} was down to {count} rabbit against {theirs}.",
                "By round {round} {winner} was down to {count} rabbits against {theirs}.",
                worst.mine,
            )
            return [line.given(round=worst.round, winner=winner, theirs=worst.theirs)]
        case "comeback" | "last-gasp" if facts.rounds_behind >= 3:
            line = facts.tale.pick(
                msg("{loser} was in front at the end of {led} of the {rounds} rounds."),
                msg("Of the {rounds} rounds, {led} ended with {winner} behind."),
            )
            return [
                line.given(winner=winner, loser=loser, led=facts.rounds_behind, rounds=facts.rounds_played)
            ]
        case "outnumbered":
            line = plural(
                "{winner} finished with {count} rabbit against {theirs}, but the line counts first.",
                "{winner} finished with {count} rabbits against {theirs}, but the line counts first.",
                len(final.side(facts.winner)),
            )
            return [line.given(winner=winner, theirs=len(final.side(facts.loser)))]
        case "rout":
            over = [name_of(piece) for piece in final.side(facts.winner) if is_across(final.pieces[piece])]
            return [msg("{names} all finished in {loser}'s half.", names=listed(over), loser=loser)]
        case "rampage" if best := facts.top_shot:
            return [_rampage(facts, best)]
        case "see-saw":
            return [_lead_changes(facts)]
    return []


def _when_it_stopped(facts: Facts) -> Text:
    final, ahead = facts.final, leader(facts.final)
    if final.carrots:
        if bunny := facts.on_the_carrots:
            line = msg("{name} was on the carrots when play stopped in round {round}.", name=name_of(bunny))
        else:
            line = msg("No bunny was on the carrots when play stopped in round {round}.")
    elif ahead is None:
        line = msg("There was nothing between the sides when play stopped in round {round}.")
    elif facts.decided_by == "across":
        line = msg(
            "Play stopped in round {round}, with {who} leading {mine}–{theirs} across the line.",
            who=facts.tale.names[ahead],
            mine=across(final, ahead),
            theirs=across(final, 1 - ahead),
        )
    else:
        line = msg("Only the tie-break had {who} in front when play stopped in round {round}.")
        line = line.given(who=facts.tale.names[ahead])
    return line.given(round=facts.last_round)


def _carrots(facts: Facts) -> Text:
    if not facts.carrot_visit:
        if facts.began_on_the_carrots:
            return msg("The game began with a bunny already on the carrots.")
        return msg("Not one bunny got so much as a nibble.")
    bunny, number = facts.carrot_visit
    if facts.on_the_carrots:
        line = msg("{name} got onto the carrots in round {round}, and was never shifted.")
    else:
        line = msg("{name} got onto the carrots in round {round}, but was not there when it mattered.")
    return line.given(name=name_of(bunny), round=number)


def _narrow_escape(facts: Facts, shot: Shot) -> list[Text]:
    name = name_of(shot.target)
    if shot.lost and not shot.backfire:
        chance = msg("In the last round {shooter} hit {name}, but not quite hard enough.")
    elif shot.save:
        chance = msg("In the last round a tree stopped {shooter}'s shot at {name}.")
    else:
        chance = facts.tale.pick(
            msg("{shooter} had one last chance to chase {name} off, and missed."),
            msg("A good roll in the last round would have sent {name} running, but {shooter} missed."),
        )
    held = facts.tale.pick(
        msg("Without {name}, who finished with {luck}, {winner} would have lost."),
        msg("{name} stayed put with {luck} left, and that saved the game for {winner}."),
    )
    luck = amount_of_luck(facts.final.pieces[shot.target].luck)
    return [
        chance.given(shooter=name_of(shot.piece), name=name),
        held.given(name=name, luck=luck, winner=facts.tale.names[facts.winner]),
    ]


def _lead_taken(facts: Facts) -> list[Message]:
    deed = facts.decider
    if not deed or facts.final.carrots or facts.theme in ("draw", "wipe-out", "narrow-escape"):
        return []
    # A step may hold several actions, and then no one of them gets the credit.
    acts = [event for event in deed.events if isinstance(event, Moved | Shot | Kicked)]
    line = msg("{winner} went ahead for good in round {round}.")
    match acts if deed.seat == facts.winner else []:
        case [Moved() as move] if facts.tale.played_out and deed.before.round == facts.final.rounds:
            line = msg("In the very last round {name} hopped over the line, and put {winner} ahead.")
            line = line.given(name=name_of(move.piece))
        case [Moved() as move]:
            line = facts.tale.pick(
                msg("{name} hopped over the line in round {round}, and {winner} led from then on."),
                msg("It was {name}'s hop over the line in round {round} that put {winner} ahead for good."),
                msg("Once {name} had crossed the line in round {round}, there was no catching {winner}."),
            ).given(name=name_of(move.piece))
        case [Shot(fled=True) as shot]:
            line = facts.tale.pick(
                msg("{winner} went ahead for good in round {round}, when {name} chased {target} off."),
                msg("{name} sent {target} running in round {round}, and {winner} led from then on."),
            ).given(name=name_of(shot.piece), target=name_of(shot.target))
        case [Shot() as shot]:
            line = msg("A hit on {target} in round {round} gave {winner} a lead that lasted.")
            line = line.given(target=name_of(shot.target))
        case [Kicked() as kick]:
            line = msg("{name} kicked {target} back in round {round}, and {winner} led from then on.")
            line = line.given(name=name_of(kick.piece), target=name_of(kick.target))
    return [line.given(winner=facts.tale.names[facts.winner], round=deed.before.round)]


def _asides(facts: Facts) -> list[Message]:
    """One of each sort, the oddest first."""
    rabbits, best = facts.records.values(), facts.top_shot
    saves = sum(bool(shot.save and not shot.lost) for _, shot in facts.shots)
    sorts = (
        [_rampage(facts, best)] if best and facts.theme != "rampage" else [],
        [
            _dated(msg("{name} tripped over a hedge in round {round}."), deed, move.piece)
            for deed, move in facts.tale.all(Moved)
            if move.tripped
        ],
        [
            _dated(msg("{name}'s musket backfired in round {round}."), deed, shot.piece)
            for deed, shot in facts.shots
            if shot.backfire and not shot.fled
        ],
        [
            msg(
                "Poor {name} fired {shots} shots and hurt no enemy.", name=name_of(one.piece), shots=one.shots
            )
            for one in rabbits
            if one.shots >= 4 and not one.harm
        ],
        [
            msg(
                "{name} was hit {hits} times and still did not run.",
                name=name_of(one.piece),
                hits=one.hits_taken,
            )
            for one in rabbits
            if one.hits_taken >= 3 and not one.fled_in
        ],
        [
            msg("{name} landed {kicks} kicks.", name=name_of(one.piece), kicks=one.kicks_won)
            for one in rabbits
            if one.kicks_won >= 3
        ],
        [msg("The trees stopped {saves} musket balls.", saves=saves)] if saves >= 3 else [],
        [
            _dated(_BEST_SHOT, deed, shot.piece).given(target=name_of(shot.target))
            for deed, shot in facts.shots
            if shot.lost == 5
        ],
        [_losses(facts)] if len(facts.shots) >= 10 and not best and facts.theme != "wipe-out" else [],
    )
    return [found[0] for found in sorts if found]


def _dated(line: Message, deed: Deed[Position], piece: str) -> Message:
    return line.given(round=deed.before.round, name=name_of(piece))


def _rampage(facts: Facts, best: Record) -> Message:
    line = facts.tale.pick(msg("{name} chased off {targets}."), msg("{targets} ran from {name}'s musket."))
    return line.given(name=name_of(best.piece), targets=listed(map(name_of, best.chased)))


def _lead_changes(facts: Facts) -> Text:
    return msg("The lead changed hands {changes} times.", changes=facts.lead_changes)


def _losses(facts: Facts) -> Message:
    gone = [name_of(runaway(shot)) for _, shot in facts.flights]
    if len(gone) == 1:
        return msg("Only {name} ran away.", name=gone[0])
    if gone:
        line = facts.tale.pick(
            msg("Along the way, {names} ran out of luck."), msg("By the end, {names} had run away.")
        )
        return line.given(names=listed(gone))
    if not facts.shots:
        return msg("Nobody fired a musket.")
    return plural(
        "Just {count} shot was fired, and nobody ran away.",
        "The muskets fired {count} times, and not one rabbit ran away.",
        len(facts.shots),
    )
