"""The account: a sentence for each fact."""

from games.kit.text import Message, listed, msg, plural
from games.squig_hunt.rules.ending import standing
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.ui.story import facts
from games.squig_hunt.ui.story.facts import Hunt


def sentence(tale: Hunt, fact: facts.Fact) -> Message:
    match fact:
        case facts.CutShort():
            return _cut_short(tale, fact)
        case facts.Shared():
            return _shared(tale, fact)
        case facts.Stayed(leaver):
            return msg(
                "{who} left the hunt, and that cleared the way for {winner}.",
                who=tale.names[leaver],
                winner=tale.names[tale.winners[0]],
            )
        case facts.OnGoblins():
            return _on_goblins(tale, fact).given(winner=tale.names[tale.winners[0]])
        case facts.OnSquigs():
            return _on_squigs(tale, fact).given(winner=tale.names[tale.winners[0]])
    return _anecdote(tale, fact)


def _cut_short(tale: Hunt, finish: facts.CutShort) -> Message:
    final = tale.final
    if finish.ahead is None:
        return msg("Nobody was ahead on squigs when the hunt stopped in round {round}.", round=final.round)
    return msg(
        "{who} was ahead on squigs, {high} to {low}, when the hunt stopped in round {round}.",
        who=tale.names[finish.ahead],
        high=final.banked[finish.ahead],
        low=facts.best_rival(final, finish.ahead),
        round=final.round,
    )


def _shared(tale: Hunt, finish: facts.Shared) -> Message:
    if (deed := finish.last_led) is None:
        return msg("No tribe ever had the lead to itself.")
    who = tale.names[standing(deed.before).leaders[0]]
    return msg("{who} was out in front until round {round}.", who=who, round=deed.after.round)


def _on_goblins(tale: Hunt, finish: facts.OnGoblins) -> Message:
    if (fall := finish.fall) is None:
        if not any(tale.final.banked):
            return msg("Not one squig was brought home, so {winner} won by keeping goblins alive.")
        return msg("It came down to counting goblins, and that suited {winner}.")
    if fall.eaten:
        line = msg("{winner} went ahead for good in round {round}, when {by} ate {who}’s {goblin}.")
    else:
        line = msg("{winner} went ahead for good in round {round}, when {by} knocked out {who}’s {goblin}.")
    return line.given(
        round=fall.round, by=name_of(fall.by), who=tale.names[fall.seat], goblin=name_of(fall.goblin)
    )


def _on_squigs(tale: Hunt, win: facts.OnSquigs) -> Message:
    if win.bank is None:
        return msg("{winner} began with the most squigs, and nobody caught up.")
    final, winner = tale.final, win.bank.seat
    if win.last_gasp and win.round >= final.rounds:
        line = msg("In the very last round, {goblin} got {squig} home to win it for {winner}.")
    elif win.last_gasp:
        line = msg("It all hung on the last squig, {squig}, and {goblin} got it home for {winner}.")
    elif win.deficit > 0 and not (win.rout and win.deficit == 1):
        line = plural(
            "{winner} was a squig behind, but had the biggest catch once {goblin} got {squig} home in round "
            "{round}.",
            "{winner} was {count} squigs behind, but had the biggest catch once {goblin} got {squig} home in "
            "round {round}.",
            win.deficit,
        )
    elif win.rout and sum(final.banked) == final.banked[winner]:
        return msg("{winner} finished with {total} squigs, and nobody else got one.", total=sum(final.banked))
    elif win.rout:
        margin = final.banked[winner] - facts.best_rival(final, winner)
        return msg(
            "{winner} led from round {round}, and finished {margin} squigs clear.",
            round=win.round,
            margin=margin,
        )
    elif sum(final.banked) == 1:
        line = msg(
            "Only {squig} ever reached a tunnel, hauled there by {winner}’s {goblin} in round {round}."
        )
    else:
        line = tale.pick(
            msg("{goblin} got {squig} home in round {round}, and {winner} led from then on."),
            msg("Nobody caught {winner} once {goblin} had hauled {squig} home in round {round}."),
        )
    return line.given(goblin=name_of(win.bank.goblin), squig=name_of(win.bank.squig), round=win.round)


def _anecdote(tale: Hunt, fact: facts.Anecdote) -> Message:
    match fact:
        case facts.NobodyLeft(last):
            return msg(
                "{goblin} was the last goblin of all, until {by} ate him in round {round}.",
                goblin=name_of(last.goblin),
                by=name_of(last.by),
                round=last.round,
            )
        case facts.WipedOut(last, all_eaten):
            if all_eaten:
                line = msg("The squigs ate {who}’s whole tribe, finishing with {goblin} in round {round}.")
            elif last.eaten:
                line = msg("{who} had no goblins left once {goblin} was eaten in round {round}.")
            else:
                line = msg("{who}’s last goblin, {goblin}, was knocked out in round {round}.")
            return line.given(who=tale.names[last.seat], goblin=name_of(last.goblin), round=last.round)
        case facts.Feast(squig, goblins):
            return tale.pick(
                msg("{squig} the squig munched through {goblins}."),
                msg("{goblins} ended up inside the same squig, {squig}."),
            ).given(squig=name_of(squig), goblins=listed(map(name_of, goblins)))
        case facts.Revenge(fall):
            return tale.pick(
                msg("In round {round}, {by} burst out of {goblin}’s net and ate him."),
                msg("{goblin} had {by} in the net until round {round}, when it wriggled out and ate him."),
            ).given(round=fall.round, by=name_of(fall.by), goblin=name_of(fall.goblin))
        case facts.Slippery(squig, escapes):
            return tale.pick(
                msg("{squig} wriggled out of a net {times} times."),
                msg("The goblins could not keep hold of {squig}, who burst {times} nets."),
            ).given(squig=name_of(squig), times=escapes)
        case facts.Theft():
            return _theft(tale, fact)
        case facts.Stranded(goblin, seat, from_home):
            return msg(
                "{goblin} was left {length} from home, holding a squig that would have won it for {who}.",
                goblin=name_of(goblin),
                length=from_home,
                who=tale.names[seat],
            )
        case facts.Brawler(goblin, rivals):
            return msg(
                "{goblin} knocked out {rivals}.", goblin=name_of(goblin), rivals=listed(map(name_of, rivals))
            )
        case facts.Butterfingers(seat, misses):
            return msg("{who}’s tribe missed with {nets} nets in a row.", who=tale.names[seat], nets=misses)


def _theft(tale: Hunt, theft: facts.Theft) -> Message:
    if theft.at_the_door:
        line = tale.pick(
            msg("{rival} was only {length} from home when {who}’s {goblin} bonked him and took {squig}."),
            msg("{who}’s {goblin} snatched {squig} from {rival}, just {length} short of the tunnel."),
        )
    elif theft.banked:
        line = msg("{goblin} stole {squig} from {rival} in round {round}, and got it home for {who}.")
    else:
        line = msg("In round {round}, {who}’s {goblin} knocked out {rival} and made off with {squig}.")
    attack = theft.attack
    return line.given(
        who=tale.names[attack.seat],
        goblin=name_of(attack.goblin),
        rival=name_of(attack.rival),
        squig=name_of(attack.squig or ""),
        length=theft.from_home,
        round=theft.round,
    )
