"""The account: a sentence for each fact."""

from games.kit.text import Message, listed, msg, plural
from games.stampede.rules.names import group_name, name_of
from games.stampede.ui.story import facts
from games.stampede.ui.story.facts import Forage


def sentence(tale: Forage, fact: facts.Fact) -> Message:
    match fact:
        case facts.CutShort():
            return _cut_short(tale, fact)
        case facts.Provosts(None):
            return msg("The scores were level until the Provosts came sniffing for roast lamb.")
        case facts.Provosts(int(ahead)):
            return msg(
                "{who} was winning until the Provosts came sniffing for roast lamb.", who=tale.names[ahead]
            )
        case facts.Drawn(seat, lead) if lead > 0:
            return plural(
                "{who} was once a point ahead, but could not stay there.",
                "{who} was once {count} points ahead, but could not stay there.",
                lead,
                who=tale.names[seat],
            )
        case facts.Drawn() | facts.Provosts():
            return msg("Neither side ever got ahead.")
        case facts.Won():
            return _won(tale, fact).given(winner=tale.names[tale.winners[0]])
    return _anecdote(tale, fact)


def _cut_short(tale: Forage, finish: facts.CutShort) -> Message:
    final = tale.final
    if finish.ahead is None:
        return msg("The scores were level when play stopped in round {round}.", round=final.round)
    return msg(
        "{who} was ahead, {high} to {low}, when play stopped in round {round}.",
        who=tale.names[finish.ahead],
        high=max(final.scores),
        low=min(final.scores),
        round=final.round,
    )


def _won(tale: Forage, win: facts.Won) -> Message:
    if isinstance(win.by, facts.Penning):
        line = _won_by_penning(tale, win, win.by)
        return line.given(animals=group_name(win.by.group), round=win.round, deficit=win.deficit)
    if win.by:
        return msg(
            "{winner} went ahead for good in round {round}, when {by} put {soldier} out of the game.",
            round=win.round,
            by=name_of(win.by.by),
            soldier=name_of(win.by.piece),
        )
    if win.deficit >= 0:
        return msg("{winner} went ahead for good in round {round}.", round=win.round)
    all_the_way = plural(
        "{winner} led from start to finish, and won by a point.",
        "{winner} led from start to finish, and won by {count} points.",
        win.margin,
    )
    who = tale.names[1 - tale.winners[0]]
    if win.margin >= facts.ROUT:
        line = msg("{who} was never in front, and ended {margin} points behind {winner}.")
        return tale.pick(all_the_way, line.given(who=who, margin=win.margin))
    return tale.pick(all_the_way, msg("{who} never once caught up with {winner}.", who=who))


def _won_by_penning(tale: Forage, win: facts.Won, penning: facts.Penning) -> Message:
    if penning.how == "bolted":
        if win.last_gasp:
            return msg("At the very end, {animals} bolted into the pen and won the game for {winner}.")
        return msg("{animals:cap} bolted into the pen in round {round}, and {winner} led from then on.")
    if win.last_gasp:
        line = msg("With the last move of the game, {soldier} penned {animals} and won it for {winner}.")
    elif win.deficit >= facts.COMEBACK:
        line = msg(
            "{winner} was {deficit} points down, but went ahead for good when {soldier} penned {animals} in "
            "round {round}."
        )
    else:
        line = tale.pick(
            msg("{soldier} penned {animals} in round {round}, and {winner} led from then on."),
            msg("There was no catching {winner} once {soldier} had penned {animals} in round {round}."),
        )
    return line.given(soldier=name_of(penning.soldier))


def _anecdote(tale: Forage, fact: facts.Anecdote) -> Message:
    match fact:
        case facts.WipedOut(seat, soldier, number):
            line = msg("{soldier} was the last of {who}’s soldiers, and held out until round {round}.")
            return line.given(soldier=name_of(soldier), who=tale.names[seat], round=number)
        case facts.OwnGoal(penning):
            return plural(
                "{soldier} sent {animals} into the wrong pen, and handed {who} a point.",
                "{soldier} sent {animals} into the wrong pen, and handed {who} {count} points.",
                penning.points,
                soldier=name_of(penning.soldier),
                animals=group_name(penning.group),
                who=tale.names[penning.seat],
            )
        case facts.Windfall(penning, number):
            return tale.pick(
                msg("In round {round}, {animals} bolted into {who}’s pen with nobody steering."),
                msg("{who} had a stroke of luck in round {round}, when {animals} bolted into the pen."),
            ).given(round=number, animals=group_name(penning.group), who=tale.names[penning.seat])
        case facts.Backfire():
            return _backfire(fact)
        case facts.Rampage(group, soldiers):
            return msg(
                "{animals:cap} trampled {soldiers} right out of the game.",
                animals=group_name(group),
                soldiers=listed(map(name_of, soldiers)),
            )
        case facts.Skittles(group, times):
            return tale.pick(
                msg("{animals:cap} bowled soldiers over {times} times."),
                msg("Soldiers got in the way of {animals}, and were sent flying {times} times."),
            ).given(animals=group_name(group), times=times)
        case facts.Doormat(soldier, times):
            return msg("Poor {soldier} was trampled {times} times.", soldier=name_of(soldier), times=times)
        case facts.Drover(soldier, pennings):
            return msg(
                "{soldier} brought in {animals}, worth {points} points to {who}.",
                soldier=name_of(soldier),
                animals=listed(group_name(penning.group) for penning in pennings),
                points=sum(penning.points for penning in pennings),
                who=tale.names[pennings[0].seat],
            )
        case facts.Roast(seat, sheep):
            return msg(
                "{who}’s side turned {sheep} sheep into roast lamb.", who=tale.names[seat], sheep=sheep
            )
        case facts.WildShots(seat, shots):
            line = msg("{who}’s soldiers fired {shots} shots, and missed with every one.")
            return line.given(who=tale.names[seat], shots=shots)


def _backfire(fact: facts.Backfire) -> Message:
    driver = fact.drive.piece
    friends = [friend for friend in fact.friends if friend != driver]
    if not friends:
        line = msg("{soldier} drove {animals}, and was trampled for his trouble.")
    elif driver in fact.friends:
        line = msg("When {soldier} drove {animals}, it flattened both him and his own side’s {friends}.")
    else:
        line = msg("{soldier} drove {animals} straight over his own side’s {friends}.")
    return line.given(
        soldier=name_of(driver), animals=group_name(fact.drive.group), friends=listed(map(name_of, friends))
    )
