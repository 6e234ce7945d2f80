"""What the cards say of the terrain, under the house rules in force."""

from fractions import Fraction
from functools import lru_cache

from games.kit.odds import percent
from games.kit.text import Message, Text, msg, msg_in
from games.slaughtership.rules.house_rules import Rules
from games.slaughtership.rules.position import Runs, Thing

RUNS = msg_in("which way a hedge or road lies", "Runs")
WAYS: dict[Runs, Text] = {
    "east-west": msg_in("which way a hedge or road lies", "Across"),
    "north-south": msg("Up and down"),
}
_WHATEVER_THE_RULES = {
    "bramble": msg("Nobody can shoot at a rabbit hiding in it."),
    "rock": msg("Nothing enters its square, and no shot passes over it."),
    "road": msg("A rabbit can dash from one end to the other in one move."),
    "carrots": msg("The bunnies win only if one of them is here at the end."),
    "rabbit": msg("Rabbits start on your nearest row."),
}


def what_it_does(rules: Rules, what: Thing) -> Text:
    if what == "tree":
        return _by_share(
            rules,
            msg("It stops half the shots at the four squares round it."),
            msg("It stops {share} of the shots at the four squares round it."),
        )
    if what != "hedge":
        return _WHATEVER_THE_RULES[what]
    if not rules.hedge_cover:
        return msg("It stops bunnies, and may trip big rabbits.")
    return msg(
        "It stops bunnies, may trip big rabbits, and adds {extra} to a shot's distance.",
        extra=rules.hedge_cover,
    )


def tree_shields_target(rules: Rules) -> Message:
    return _by_share(rules, msg("The tree stops half the hits."), msg("The tree stops {share} of the hits."))


@lru_cache(maxsize=64)
def tree_shields_mover(rules: Rules) -> Message:
    return _by_share(
        rules,
        msg("The tree stops half the shots at him."),
        msg("The tree stops {share} of the shots at him."),
    )


def _by_share(rules: Rules, half: Message, otherwise: Message) -> Message:
    return half if rules.share_saved == Fraction(1, 2) else otherwise.given(share=percent(rules.share_saved))
