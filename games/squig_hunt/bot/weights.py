"""The numbers in the strong computer's judgement. `scripts/tune_squig_hunt.py` fits them."""

import json
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    attacks: float  # how much an attack counts, if a rival could still make it in this round
    brawl: float  # and if either side could make it in the next
    carrier: float  # his worth, in goblins with their hands free
    numbers: float  # the power to which a side's goblins count in a contest for a squig
    time: float  # and to which its spare rounds count
    far: float  # how much each move from home weakens its claim
    nearness: float  # a goblin near a free squig counts this many more in the contest for it
    grab: float  # and so does one who can still net it in this round
    nobody: float  # the claim that a free squig is never banked
    nobody_again: float  # the claim that a squig is never banked once its carrier has lost it
    recapture: float  # multiplies the claim of the side that lost it
    distance: float  # the power to which the chance that a net holds is raised
    pursuit: float  # how much an attack counts, if a carrier could meet it on his way
    escort: float  # the cover that he gets from a friend nearby
    decoy: float  # and from another carrier
    tie_break: float  # the most that having more goblins is worth for SH-18, in squigs
    attrition: float  # how much each round to come blurs that
    goblin: float  # what each is worth besides, in squigs
    tempo: float  # the cost of a rival's being still to play, in squigs
    doubt: float  # how much the squigs that could go either way blur a lead


WEIGHTS = Weights(**json.loads(FILE.read_text()))
