"""Positions in shorthand: "S3:e4 N8:e6!" is seat 0's dingo on e4, and seat 1's crocodile, hurt, on e6."""

import random

from games.aussie_chess import AussieChess
from games.aussie_chess.rules.maps import map_of
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.hexes import CELLS, steps_between
from games.kit.model import Malformed
from games.kit.plans import Caution, Fact
from games.kit.play import begin, play, read_actions

GAME = AussieChess()
KINDS = ("platypus", "devil", "dingo", "monitor", "python", "kangaroo", "cassowary", "crocodile")


def written(animals, **fields):
    pieces = {
        word[:2]: {
            "seat": "SN".index(word[0]),
            "kind": KINDS[int(word[1]) - 1],
            "at": word[3:5],
            "hurt": "!" in word,
        }
        for word in animals.split()
    }
    return {"pieces": pieces, **fields}


def position(animals, **fields):
    return begin(GAME, 2, {}, written(animals, **fields), ScriptedDice([])).position


def shorthand(position):
    return {f"{piece}:{one.at}{'!' * one.hurt}" for piece, one in position.pieces.items()}


def action(word):
    """ "S3-e4" moves, "S3xN8" kicks, and "end" ends the turn."""
    if word == "end":
        return {"type": "end"}
    verb, field = ("move", "to") if word[2] == "-" else ("kick", "target")
    return {"type": verb, "piece": word[:2], field: word[3:]}


def actions(script):
    return read_actions(GAME, [action(word) for word in script.split()])


def played(position, turn):
    return play(GAME, position, position.turn, turn, ScriptedDice([])).position


def after(position, script):
    for word in script.split():
        position = played(position, actions(word))
    return position


def facts(plan):
    return {str(fact.label): str(fact.value) for fact in plan.all(Fact)}


def warning(plan):
    return " ".join(str(caution.text) for caution in plan.all(Caution))


def scrums(count):
    """Unfinished positions with the animals packed together, so that formations abound."""
    chance = random.Random(1)
    while count:
        middle = chance.choice(["e3", "c4", "e5", "g4", "e7"])
        cells = chance.sample(
            [c for c in CELLS if steps_between(c, middle) <= 2 and c not in ("e1", "e9")], 10
        )
        pieces = chance.sample([side + level for side in "SN" for level in "12345678"], 10)
        words = [
            f"{piece}:{cell}{'!' * (chance.random() < 0.2)}"
            for piece, cell in zip(pieces, cells, strict=True)
        ]
        found = position(" ".join(words), turn=chance.randrange(2))
        if GAME.outcome(found) is None:
            count -= 1
            yield found


def any_start(chance, options):
    while True:
        cells = chance.sample(list(CELLS), len(CELLS))
        signs = {cell: chance.choice("....~~~x-") for cell in cells} | {cells[0]: "R", cells[1]: "B"}
        free = [cell for cell in cells[2:] if signs[cell] != "-"]
        ids = [side + number for side in "SN" for number in chance.sample("12345678", 4)]
        chosen = written(" ".join(map(":".join, zip(ids, free, strict=False))), map=map_of(signs))
        try:
            return begin(GAME, 2, options, chosen, SeededDice(0)).position
        except Malformed:
            continue
