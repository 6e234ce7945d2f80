"""A report's headline."""

from games.aussie_chess.rules.animals import Kind
from games.aussie_chess.rules.names import NAMES
from games.aussie_chess.ui.story.facts import Facts, Theme
from games.kit.text import Message, Text, msg

# For the themes that need no more than the players' names.
_BY_THEME: dict[Theme, tuple[Message, ...]] = {
    "boxed-in": (msg("{winner} leaves {loser} nowhere to go"),),
    "time": (msg("{winner} is on top when time runs out"),),
    "race": (msg("{winner} wins the race to the den"), msg("{winner} gets there first")),
    "comeback": (msg("{winner} fights back"), msg("{winner} turns the tables on {loser}")),
    "wipe-out": (msg("{winner} empties the outback"), msg("{winner} rounds up every last one")),
    "unscathed": (msg("{winner} wins without losing an animal"), msg("All home safe for {winner}")),
    "marathon": (msg("{winner} wins the long way round"),),
}
_INTO_THE_DEN: dict[Kind, Message] = {
    "platypus": msg("{winner}'s platypus waddles in"),
    "devil": msg("A Tasmanian devil in {loser}'s den"),
    "dingo": msg("{winner}'s dingo trots in"),
    "monitor": msg("{winner}'s monitor lizard scuttles in"),
    "python": msg("{winner}'s python slithers in"),
    "kangaroo": msg("{winner}'s kangaroo bounds in"),
    "cassowary": msg("{winner}'s cassowary struts in"),
    "crocodile": msg("A crocodile comes to call on {loser}"),
}


def headline(facts: Facts) -> Text:
    names = facts.tale.names
    return facts.tale.pick(*_wordings(facts)).given(winner=names[facts.winner], loser=names[facts.loser])


def _wordings(facts: Facts) -> tuple[Message, ...]:
    match facts.theme:
        case "draw":
            return _draw(facts)
        case "cut-short" if facts.margin(facts.final) < 0:
            return (msg("{winner} wins with the weaker team"),)
        case "cut-short" if facts.margin(facts.final) > 0:
            return msg("{winner} is on top when play stops"), msg("An early finish, with {winner} in front")
        case "sneak" if runner := facts.runner:
            animal = NAMES[runner.kind].bare
            return (
                msg("{winner}'s {animal} slips through", animal=animal),
                msg("Brains beat brawn for {winner}"),
                msg("{loser} leaves the door open"),
            )
        case "rampage" if hunter := facts.hunter:
            names = NAMES[hunter.kind]
            return (
                msg("{winner}'s {animal} runs riot", animal=names.bare),
                msg("Beware of {animal}", animal=names.the),
                msg("A big day for {winner}'s {animal}", animal=names.bare),
            )
        case "giant-killer" if upset := facts.upset:
            small, big = NAMES[upset.attack.animal], NAMES[upset.attack.victim]
            return (
                msg("{small:cap} topples {big}", small=small.the, big=big.the),
                msg("{winner}'s {small} thinks big", small=small.bare),
            )
        case "den" if runner := facts.runner:
            return _INTO_THE_DEN[runner.kind], msg("{winner} finds a way in")
    return _BY_THEME.get(facts.theme, (msg("An early win for {winner}"),))


def _draw(facts: Facts) -> tuple[Message, ...]:
    margin = facts.margin(facts.final)
    if abs(margin) >= 5:
        weaker = facts.loser if margin > 0 else facts.winner
        return (msg("{who} gets away with a draw", who=facts.tale.names[weaker]),)
    if facts.tale.cause == "repetition":
        return (msg("Round and round the outback"),)
    return msg("Both dens stay safe"), msg("Honours even in the outback")
