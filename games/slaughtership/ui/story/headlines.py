"""A report's headline."""

from games.kit.text import Message, Text, msg
from games.slaughtership.rules.names import name_of
from games.slaughtership.ui.story.facts import Facts, Theme, across, leader

# For the themes that need no more than the players' names.
_BY_THEME: dict[Theme, tuple[Message, ...]] = {
    "wipe-out": (msg("{winner} clears the meadow"), msg("Not a tail left in sight for {loser}")),
    "luck": (msg("{winner} wins on luck alone"), msg("Only luck parts {winner} and {loser}")),
    "last-gasp": (
        msg("{winner} leaves it late"),
        msg("{winner} snatches it in the last round"),
        msg("Just in time for {winner}"),
    ),
    "comeback": (
        msg("{winner} bounces back"),
        msg("{winner} turns the tables on {loser}"),
        msg("{loser}'s lead slips away"),
    ),
    "outnumbered": (msg("{winner} wins with fewer rabbits"), msg("Outnumbered, but over the line")),
    "rout": (msg("{winner}'s rabbits pour over the line"), msg("{winner} romps home")),
    "see-saw": (msg("{winner} wins a see-saw battle"), msg("To and fro, and then to {winner}")),
    "peace": (msg("{winner} wins without a shot fired"),),
}


def headline(facts: Facts) -> Text:
    names = facts.tale.names
    return facts.tale.pick(*_wordings(facts)).given(winner=names[facts.winner], loser=names[facts.loser])


def _wordings(facts: Facts) -> tuple[Message, ...]:
    match facts.theme:
        case "draw" if facts.tale.played_out:
            return msg("Not a whisker between them"), msg("A dead heat in the meadow")
        case "draw":
            return msg("A truce in the meadow"), msg("The muskets are put away")
        case "cut-short":
            return _cut_short(facts)
        case "carrots":
            return _carrots(facts)
        case "narrow-escape" if shot := facts.narrow_escape:
            name, shooter = name_of(shot.target), name_of(shot.piece)
            return (
                msg("{name} hangs on by a whisker", name=name),
                msg("{name} will not run", name=name),
                msg("So near for {shooter}", shooter=shooter),
            )
        case "backfire" if backfire := facts.fatal_backfire:
            return (msg("{name}'s musket backfires", name=name_of(backfire[1].piece)),)
        case "rampage" if best := facts.top_shot:
            name = name_of(best.piece)
            return (
                msg("{name} sends them running", name=name),
                msg("Look out, it's {name}", name=name),
                msg("{name} is {winner}'s sharpshooter", name=name),
            )
    return _BY_THEME.get(facts.theme) or _plain(facts)


def _cut_short(facts: Facts) -> tuple[Message, ...]:
    ahead = None if facts.final.carrots else leader(facts.final)
    if ahead == facts.loser:
        return (msg("{winner} is behind, but wins all the same"),)
    if ahead == facts.winner:
        return msg("{winner} is ahead when the muskets stop"), msg("An early finish, with {winner} in front")
    return (msg("An early win for {winner}"),)


def _carrots(facts: Facts) -> tuple[Message, ...]:
    if bunny := facts.on_the_carrots:
        name = name_of(bunny)
        return msg("Carrots for tea, thanks to {name}", name=name), msg("{name} gets the carrots", name=name)
    return msg("No carrots for {loser}'s bunnies"), msg("{winner} guards the carrot patch")


def _plain(facts: Facts) -> tuple[Message, ...]:
    if facts.decided_by == "rabbits":
        return msg("{winner} wins on a count of tails"), msg("The tie-break goes to {winner}")
    if facts.loser not in facts.leaders:
        return msg("{winner} never falls behind"), msg("No way past {winner}")
    over = across(facts.final, facts.winner)
    if over == 1:
        return (msg("One rabbit across is enough for {winner}"),)
    close = over == across(facts.final, facts.loser) + 1
    by_margin = msg("{winner} is a hop ahead of {loser}") if close else msg("{winner} takes the meadow")
    if facts.winner == facts.final.big:
        return (by_margin, msg("{winner}'s big rabbits barge through"))
    return (by_margin, msg("{winner}'s bunnies nip across"))
