"""The headline, which is about the most remarkable fact."""

from games.kit.text import Message, Text, msg
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.ui.story import facts
from games.squig_hunt.ui.story.facts import Hunt


def headline(tale: Hunt, fact: facts.Fact) -> Text:
    if not isinstance(fact, facts.Finish):
        return _anecdote(tale, fact)
    if tale.winner is not None:
        return _win(tale, fact).given(winner=tale.names[tale.winner])
    if tale.played_out:
        return tale.pick(msg("Honours even in the cavern"), msg("A hunt too close to call"))
    return msg("The tribes go home early")


def _win(tale: Hunt, finish: facts.Finish) -> Message:
    match finish:
        case facts.CutShort(ahead) if ahead not in (None, tale.winner):
            return msg("{winner} wins with fewer squigs")
        case facts.Stayed():
            return msg("{winner} stays the course")
        case facts.OnGoblins(fall) if fall and fall.eaten:
            return msg("{squig}’s dinner wins it for {winner}", squig=name_of(fall.by))
        case facts.OnGoblins():
            return tale.pick(msg("{winner} wins on a head count"), msg("Every goblin counts for {winner}"))
        case facts.OnSquigs():
            return _on_squigs(tale, finish)
    return tale.pick(msg("{winner} wins a hunt cut short"), msg("An early night for {winner}"))


def _on_squigs(tale: Hunt, win: facts.OnSquigs) -> Message:
    if win.bank and win.last_gasp:
        return tale.pick(
            msg("{goblin} snatches it for {winner}", goblin=name_of(win.bank.goblin)),
            msg("{winner} leaves it late"),
        )
    if win.deficit > 0:
        return tale.pick(msg("{winner} comes from behind"), msg("{winner} turns the hunt around"))
    if win.rout and facts.best_rival(tale.final, tale.winners[0]) == 0:
        return msg("All the catch goes to {winner}")
    if win.rout:
        return msg("{winner} runs away with the hunt")
    if tale.final.banked[tale.winners[0]] == 1:
        return msg("One squig is enough for {winner}")
    return tale.pick(msg("{winner} brings home the supper"), msg("Good hunting for {winner}"))


def _anecdote(tale: Hunt, fact: facts.Anecdote) -> Message:
    match fact:
        case facts.NobodyLeft():
            return tale.pick(
                msg("Not a goblin left standing"), msg("The squigs have the cavern to themselves")
            )
        case facts.WipedOut(last) if last.seat == tale.winner:
            return msg("{winner} wins without a goblin left", winner=tale.names[last.seat])
        case facts.WipedOut(last, all_eaten=True):
            return msg("{who}’s whole tribe is eaten", who=tale.names[last.seat])
        case facts.WipedOut(last):
            return msg("{who} runs out of goblins", who=tale.names[last.seat])
        case facts.Feast(squig):
            wordings = msg("{squig} comes back for seconds"), msg("Goblin for dinner again, {squig}?")
            return tale.pick(*wordings).given(squig=name_of(squig))
        case facts.Revenge(fall):
            return msg("{squig} bites back", squig=name_of(fall.by))
        case facts.Slippery(squig):
            wordings = msg("{squig} keeps slipping the net"), msg("{squig} the escape artist")
            return tale.pick(*wordings).given(squig=name_of(squig))
        case facts.Theft(attack, at_the_door=True):
            return tale.pick(
                msg("{rival} is robbed on the doorstep", rival=name_of(attack.rival)),
                msg("{goblin} strikes at the tunnel mouth", goblin=name_of(attack.goblin)),
                msg("So near and yet so far for {rival}", rival=name_of(attack.rival)),
            )
        case facts.Theft(attack):
            return msg("{goblin} the squig thief", goblin=name_of(attack.goblin))
        case facts.Stranded(goblin):
            wordings = msg("{goblin} runs out of time"), msg("Too late home, {goblin}")
            return tale.pick(*wordings).given(goblin=name_of(goblin))
        case facts.Brawler(goblin):
            return msg("{goblin} came for a fight", goblin=name_of(goblin))
        case facts.Butterfingers(seat):
            return msg("Holes in {who}’s nets", who=tale.names[seat])
