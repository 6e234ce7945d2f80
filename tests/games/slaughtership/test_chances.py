"""The chances on the board, and the cautions, are held to playing the action out where it stands."""

import random

from games.kit.odds import branches, percent
from games.kit.offers import Gesture
from games.kit.plans import Caution, Tag
from games.kit.play import listed_actions, odds, play, read_actions
from games.kit.squares import SQUARES
from games.slaughtership.rules.house_rules import Rules
from games.slaughtership.rules.position import Hedge, Position, Rabbit
from tests.games.slaughtership.test_rules import GAME


def brawls(count):
    """Rabbits close together among hedges and trees, short of luck, under any house rules."""
    chance, squares = random.Random(1), [f"{file}{row}" for file in "bcde" for row in range(2, 7)]
    for _ in range(count):
        names = ["B1", "s1", "B2", "s2"][: chance.randint(2, 4)]
        yield Position(
            turn=chance.randrange(2),
            round=chance.choice([1, 10]),
            pieces={
                name: Rabbit(seat=int(name[0] == "s"), at=at, luck=chance.randint(1, 4))
                for name, at in zip(names, chance.sample(squares, 4), strict=False)
            },
            trees=tuple(chance.sample(squares, 2)),
            hedges=tuple(
                Hedge(at=at, runs=chance.choice(["east-west", "north-south"]))
                for at in chance.sample(squares, 3)
            ),
            rules=Rules(
                backfire=chance.randint(1, 3),
                tree_save=chance.randint(2, 6),
                hedge_trip=chance.randint(1, 5),
                hedge_cover=chance.randint(0, 2),
            ),
        )


def legal(view):
    listed = listed_actions(GAME, view, view.turn)
    return [read_actions(GAME, action)[0] for action in listed if action["type"] != "end"]


def afters(view, action):
    found = branches(lambda dice: play(GAME, view, view.turn, [action], dice).position)
    return [after for after, _ in found.endings]


def test_a_picked_rabbits_tags_give_the_odds_of_each_action():
    for view in brawls(40):
        expected = {piece: {} for piece in view.ready()}
        for action in legal(view):
            good, tags = odds(GAME, view, view.turn, [action]).good, expected[action.piece]
            if action.type != "move":
                text = percent(good) if action.type == "shoot" else f"{percent(good)} kick"
                tags.setdefault(SQUARES[view.pieces[action.target].at], text)
            elif good < 1:
                tags[SQUARES[action.to]] = f"{percent(1 - good)} trip"
        for piece, tags in expected.items():
            plan = GAME.plan(view, view.turn, Gesture(pieces=(piece,)))
            assert {tag.at: str(tag.text) for tag in plan.all(Tag)} == tags


def test_an_action_has_a_caution_if_it_must_end_the_game_or_may_lose_the_rabbit():
    for view in brawls(40):
        for action in legal(view):
            ends = afters(view, action)
            grave = all(map(GAME.outcome, ends)) or any(action.piece not in end.pieces for end in ends)
            plan = GAME.plan(view, view.turn, GAME.gesture_for(view, [action]))
            assert bool(plan.all(Caution)) == grave
