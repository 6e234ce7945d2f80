"""The goal, the figures and the ground in words, under the rules of the match."""

from functools import cache

from games.kit.geometry.discs import Disc
from games.kit.geometry.points import measured
from games.kit.text import Text, msg, sentences
from games.stampede.rules.ground import GroundKind
from games.stampede.rules.house_rules import STANDARD, Rules
from games.stampede.rules.position import Position
from games.stampede.rules.profiles import Profile, profiles
from games.stampede.rules.soldiers import allowance

_OTHER_LIVESTOCK = {"horse": msg("A horse scores {points}."), "mule": msg("A mule scores {points}.")}
_GROUND = {
    "haystack": msg("Haystack, {width} wide"),
    "pond": msg("Pond, {width} wide"),
    "copse": msg("Copse, {width} wide"),
}


def goal(rules: Rules) -> Text:
    return msg(
        "Herd the animals into your pen. An ox scores {ox}, a donkey {donkey} and each sheep {sheep}.",
        ox=rules.ox_worth,
        donkey=rules.donkey_worth,
        sheep=rules.sheep_worth,
    )


def own_goal(view: Position) -> Text:
    """Empty where the standard one says it all."""
    kinds = {one.kind for one in view.pieces.values()} | {one.kind for one in view.penned}
    others = [
        line.given(points=profiles(view.rules)[kind].worth)
        for kind, line in _OTHER_LIVESTOCK.items()
        if kind in kinds
    ]
    whole = sentences(goal(view.rules), *others)
    return "" if whole == goal(STANDARD) else whole


def about_soldiers(view: Position) -> Text:
    return msg(
        "Each turn he has a move of {march} and one deed: herd, drive, fire, reload or fight.",
        march=measured(allowance(view), "cm"),
    )


@cache
def about_animal(profile: Profile) -> Text:
    numbers = msg(
        "Worth {points} in a pen. It trots {trot}, runs {run}, and adds {might} in a melee.",
        points=profile.worth,
        trot=measured(profile.trot, "cm"),
        run=measured(profile.run, "cm"),
        might=profile.might,
    )
    return sentences(numbers, None if profile.minds_bangs else msg("It minds no shot but one aimed at it."))


def about_ground(kind: GroundKind, disc: Disc) -> Text:
    return _GROUND[kind].given(width=measured(2 * disc.radius, "cm", 2))
