"""A report's account: the remarkable thing, one thing besides, and the run to the den."""

from games.aussie_chess.rules.ending import total_levels
from games.aussie_chess.rules.events import Besieged, Captured
from games.aussie_chess.rules.names import NAMES
from games.aussie_chess.ui.story.facts import Facts, Fall, Record, owned, parties, steps_to_den
from games.kit.text import Message, Text, msg, plural


def account(facts: Facts) -> list[Text]:
    opening = _opening(facts)
    asides = [aside for aside in _asides(facts) if aside not in opening]
    rest = [facts.tale.pick(*asides[:3])] if asides else []
    if not opening:
        rest = sorted(dict.fromkeys(rest + _lead_taken(facts)), key=_round_of)
    return [*opening, *rest, *_dash(facts)] or [_toll(facts)]


def _round_of(sentence: Message) -> int:
    """One that is about the whole game comes before any round."""
    number = dict(sentence.arguments).get("round")
    return number if isinstance(number, int) else 0


def _dash(facts: Facts) -> list[Message]:
    runner, dash, winner = facts.runner, facts.dash, facts.tale.names[facts.winner]
    if not (runner and dash):
        return []
    line = facts.tale.pick(
        msg("The winning run began on {cell}, and took {turns} turns in a row.", cell=dash.start),
        msg("For the last {turns} turns {winner} moved nothing but {the}.", the=NAMES[runner.kind].the),
    )
    return [line.given(winner=winner, turns=dash.turns)]


def _opening(facts: Facts) -> list[Text]:
    winner, loser = facts.tale.names[facts.winner], facts.tale.names[facts.loser]
    match facts.theme:
        case "draw" | "cut-short":
            return [_when_it_stopped(facts)]
        case "race" if rival := facts.rival:
            line = plural(
                "It was a close thing: {animal} was only {count} step from the other den.",
                "It was a close thing: {animal} was only {count} steps from the other den.",
                rival[1],
            )
            return [line.given(animal=owned(loser, rival[0]))]
        case "sneak":
            levels = total_levels(facts.final)
            line = facts.tale.pick(
                msg("{loser} had the stronger team, {theirs} levels to {mine}, and it made no difference."),
                msg("{loser} was winning the fight, {theirs} levels to {mine}, but could not guard the den."),
            )
            return [line.given(loser=loser, theirs=levels[facts.loser], mine=levels[facts.winner])]
        case "comeback" if low := facts.low_point:
            line = plural(
                "By round {round} {winner} was down to {count} animal against {theirs}.",
                "By round {round} {winner} was down to {count} animals against {theirs}.",
                len(low.after.side(facts.winner)),
            )
            return [line.given(round=low.round, winner=winner, theirs=len(low.after.side(facts.loser)))]
        case "rampage" if hunter := facts.hunter:
            return [_rampage(facts, hunter)]
        case "giant-killer" if upset := facts.upset:
            return [_upset(facts, upset)]
        case "marathon":
            return [msg("It took {rounds} rounds to find a way in.", rounds=facts.rounds_played)]
        case "wipe-out" | "unscathed" | "boxed-in" | "time":
            return [_toll(facts)]
    return []


def _when_it_stopped(facts: Facts) -> Text:
    levels = total_levels(facts.final)
    if levels[0] == levels[1]:
        line = msg("The two teams were equally strong when play stopped in round {round}.")
    else:
        line = msg(
            "When play stopped in round {round}, {who} had the stronger team, {high} levels to {low}.",
            who=facts.tale.names[levels.index(max(levels))],
            high=max(levels),
            low=min(levels),
        )
    # The rules stop a game between turns, when the next round may already be showing.
    ended = facts.tale.deeds[-1].before if facts.tale.played_out and facts.tale.deeds else facts.final
    return line.given(round=ended.round)


def _asides(facts: Facts) -> list[Message]:
    """One of each sort, the oddest first."""
    upset, hunter = facts.upset, facts.hunter
    animals = sorted(facts.records.values(), key=lambda one: -one.kicks)

    def named(one: Record) -> Text:
        return owned(facts.tale.names[one.seat], one.kind)

    sorts = (
        [_upset(facts, upset)] if upset else [],
        [_rampage(facts, hunter)] if hunter else [],
        [
            _of(facts, fall, msg("In round {round} {victim} was taken just one step from the den."))
            for fall in reversed(facts.falls)
            if fall not in (upset, facts.decider)
            and steps_to_den(fall.after, 1 - fall.attack.seat, fall.attack.at) == 1
        ],
        [
            msg("{animal} gave {kicks} kicks.", animal=named(one), kicks=one.kicks)
            for one in animals
            if one.kicks >= 8
        ],
        [
            msg("{animal} sat through the whole game without moving.", animal=named(one))
            for one in animals
            if facts.rounds_played >= 40 and not (one.stirred or one.lost_in)
        ],
        _lead_taken(facts),
    )
    return [found[0] for found in sorts if found]


def _lead_taken(facts: Facts) -> list[Message]:
    fall = facts.decider
    if not fall or facts.theme == "draw":
        return []
    if fall == facts.upset:
        return [_upset(facts, fall)]
    line = facts.tale.pick(
        msg("{animal} took {prey} in round {round}, and {who} had the stronger team from then on."),
        msg("Losing {the} in round {round} left {other} with the weaker team for good."),
    )
    return [_of(facts, fall, line)]


def _upset(facts: Facts, fall: Fall) -> Message:
    match fall.attack:
        case Captured():  # only a trap lets a small animal capture a big one
            line = msg("In round {round} {animal} caught {prey} in a trap, where size counts for nothing.")
        case Besieged():
            line = msg("With a friend on the far side, {animal} brought down {prey} in round {round}.")
        case _:
            line = facts.tale.pick(
                msg("Small as it is, {animal} kicked {prey} off the board in round {round}."),
                msg("{victim} was kicked out in round {round}, by {hunter} of all animals."),
                msg("Size was no help to {victim} in round {round}, when {hunter} kicked it out."),
            )
    return _of(facts, fall, line)


def _of(facts: Facts, fall: Fall, line: Message) -> Message:
    return line.given(round=fall.round, **parties(fall.attack, facts.tale.names))


def _rampage(facts: Facts, hunter: Record) -> Message:
    names = facts.tale.names
    line = facts.tale.pick(
        msg("{animal} took {taken} of {loser}'s animals."),
        msg("{loser} lost {taken} animals to one {bare}."),
    )
    return line.given(
        animal=owned(names[hunter.seat], hunter.kind),
        bare=NAMES[hunter.kind].bare,
        taken=len(hunter.victims),
        loser=names[facts.loser],
    )


def _toll(facts: Facts) -> Text:
    if not facts.falls:
        return msg("Not one animal was taken.")
    winner, lost = facts.tale.names[facts.winner], facts.taken_by(facts.loser)
    if not lost:
        line = plural(
            "{winner} took {count} animal, and lost none.",
            "{winner} took {count} animals, and lost none.",
            len(facts.falls),
        )
    else:
        line = plural(
            "{winner} took {count} animal, and lost {lost}.",
            "{winner} took {count} animals, and lost {lost}.",
            facts.taken_by(facts.winner),
            lost=lost,
        )
    return line.given(winner=winner)
