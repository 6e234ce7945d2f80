"""The headline, which is about the most remarkable fact."""

from games.kit.text import Message, Text, msg
from games.stampede.rules.names import group_name, name_of
from games.stampede.ui.story import facts
from games.stampede.ui.story.facts import Forage


def headline(tale: Forage, fact: facts.Fact) -> Text:
    if not isinstance(fact, facts.Finish):
        return _anecdote(tale, fact)
    if tale.winner is not None:
        return _win(tale, fact).given(winner=tale.names[tale.winner])
    if isinstance(fact, facts.Provosts):
        return msg("Roast lamb makes it a draw")
    if tale.played_out:
        return tale.pick(msg("Fair shares on the farm"), msg("All that chasing for a draw"))
    return msg("A truce on the farm")


def _win(tale: Forage, finish: facts.Finish) -> Message:
    match finish:
        case facts.CutShort(ahead) if ahead not in (None, tale.winner):
            return msg("{winner} wins with fewer points")
        case facts.Provosts():
            return msg("Roast lamb settles it for {winner}")
        case facts.Won(by=facts.Penning(group, how="bolted"), last_gasp=True):
            return msg("{animals:cap} picks {winner} to win", animals=group_name(group))
        case facts.Won(last_gasp=True):
            return tale.pick(msg("{winner} wins at the last gasp"), msg("{winner} leaves it late"))
        case facts.Won(deficit=deficit) if deficit >= facts.COMEBACK:
            return tale.pick(
                msg("{winner} comes back from {deficit} points down", deficit=deficit),
                msg("{winner} turns the tables"),
            )
        case facts.Won(margin=margin) if margin >= facts.ROUT:
            return tale.pick(msg("{winner} runs off with the farm"), msg("{winner} wins by a country mile"))
        case facts.Won(margin=1):
            return msg("{winner} wins by a whisker")
        case facts.Won():
            return tale.pick(msg("A good day’s rustling for {winner}"), msg("{winner} rules the farmyard"))
    return tale.pick(msg("{winner} wins a raid cut short"), msg("An early supper for {winner}"))


def _anecdote(tale: Forage, fact: facts.Anecdote) -> Message:
    match fact:
        case facts.WipedOut(seat):
            return msg("{who} runs out of soldiers", who=tale.names[seat])
        case facts.OwnGoal(penning):
            return msg("Wrong pen, {soldier}!", soldier=name_of(penning.soldier))
        case facts.Windfall(penning):
            return tale.pick(
                msg("{animals:cap} moves in with {who}"),
                msg("{animals:cap} bolts into {who}’s pen"),
            ).given(animals=group_name(penning.group), who=tale.names[penning.seat])
        case facts.Backfire(drive):
            wordings = msg("{soldier} flattens his own side"), msg("Mind where they go, {soldier}!")
            return tale.pick(*wordings).given(soldier=name_of(drive.piece))
        case facts.Rampage(group) | facts.Skittles(group):
            return tale.pick(
                msg("{animals:cap} runs riot"),
                msg("{animals:cap} plays skittles"),
                msg("Make way for {animals}"),
            ).given(animals=group_name(group))
        case facts.Doormat(soldier):
            wordings = msg("A day in the mud for {soldier}"), msg("{soldier} is always in the way")
            return tale.pick(*wordings).given(soldier=name_of(soldier))
        case facts.Drover(soldier):
            wordings = msg("{soldier} has a way with animals"), msg("{soldier} goes back for more")
            return tale.pick(*wordings).given(soldier=name_of(soldier))
        case facts.Roast(seat):
            return msg("Roast lamb all round for {who}", who=tale.names[seat])
        case facts.WildShots(seat):
            return msg("{who}’s muskets hit nothing at all", who=tale.names[seat])
