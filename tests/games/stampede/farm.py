"""Short ways to write a Stampede! position, and to play on from it."""

from games.kit.dice import ScriptedDice
from games.kit.play import begin, play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.text import sentences
from games.stampede import Stampede

GAME = Stampede()
END = {"type": "end"}


def soldier(seat, x, y, **state):
    return {"kind": "soldier", "seat": seat, "at": [x, y], **state}


def animal(kind, x, y, **state):
    return {"kind": kind, "at": [x, y], **state}


def flock(*spots, **state):
    return {f"sheep{number}": animal("sheep", *spot, **state) for number, spot in enumerate(spots, start=1)}


def hay(x, y, radius):
    return {"at": [x, y], "radius": radius}


# Out of the way in the corners, so that the game goes on whatever happens in the middle.
BYSTANDERS = {"a6": soldier(0, 3, 3), "b6": soldier(1, 87, 87), "ox2": animal("ox", 4, 86)}


def field(pieces, bystanders=BYSTANDERS, **rest):
    return begin(GAME, 2, {}, {"pieces": bystanders | pieces, **rest}, ScriptedDice([])).position


def do(verb, piece="a1", target=None, **rest):
    return {"type": verb, "piece": piece, **({"target": target} if target else {}), **rest}


def step(position, action, *faces):
    """The seat to move plays it, and must roll exactly these dice."""
    dice = ScriptedDice(faces)
    played = play(GAME, position, position.turn, read_actions(GAME, action), dice)
    dice.ensure_spent()
    return played


def after(position, action, *faces):
    return step(position, action, *faces).position


def refusal(position, action):
    try:
        after(position, action)
    except IllegalAction as refused:
        return refused.rule
    return None


def said(plan, kind):
    """The English of a card's notes or cautions."""
    return str(sentences(*(row.text for row in plan.all(kind))))


def at(position, piece):
    return position.as_json()["pieces"][piece]["at"]
