"""Each house rule changes play, the odds and what a player is told."""

from fractions import Fraction

import pytest

from games.kit.dice import ScriptedDice, SeededDice
from games.kit.events import Roll
from games.kit.offers import Gesture
from games.kit.plans import Note
from games.kit.play import begin, odds, play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.text import ENGLISH
from games.squig_hunt.rules.names import name_of
from tests.games.squig_hunt.test_rules import END, GAME, LAST, cavern, said

NET = {"type": "net", "piece": "a1", "target": "q01"}
ATTACK = {"type": "attack", "piece": "a1", "target": "b1"}
CLOSE = cavern(a1=[0, 0], b1=[2.5, 0], q01=[-2.5, 0])
CORNERED = cavern(LAST, a1=[0, 0], b1=[0, 30], q01=[2.5, 0])
NETTED = cavern(LAST, a1=[0, -20], b1=[0, 30], q01="a1")


class ThenOnes(ScriptedDice):
    def __init__(self, *faces):
        super().__init__([*faces, *[1] * 20])


def opened(chosen, **rules):
    return begin(GAME, 2, {"rules": rules}, chosen, SeededDice(0)).position


def played(view, action, *faces):
    return play(GAME, view, view.turn, read_actions(GAME, action), ThenOnes(*faces))


def card(view, **aim):
    return GAME.plan(view, 0, Gesture(pieces=("a1",), **aim))


@pytest.mark.parametrize("seats", GAME.about.seats)
@pytest.mark.parametrize(("squigs", "goblins"), [(1, 2), (20, 8)])
def test_the_set_up_has_room_and_a_name_for_every_figure(seats, squigs, goblins):
    options = {"setup": "full", "rules": {"squigs": squigs, "goblins": goblins}}
    position = begin(GAME, seats, options, None, SeededDice(seats)).position
    assert (len(position.squigs()), len(position.goblins())) == (squigs, goblins * seats)
    assert len({str(name_of(piece)) for piece in position.pieces} - set(position.pieces)) == len(
        position.pieces
    )
    begin(GAME, seats, options, position.but(setting_up=()).as_json(), SeededDice(0))


@pytest.mark.parametrize(
    ("rule", "chosen", "action", "before", "kind", "fact", "chance"),
    [
        ("net", CLOSE, NET, (), "net", "caught", Fraction(5, 6)),
        ("hit", CLOSE, ATTACK, (), "attack", None, Fraction(5, 12)),
        ("wound", CLOSE, ATTACK, (6,), "attack", "wounded", Fraction(5, 12)),
        ("escape", NETTED, END, (), "struggle", "path", Fraction(5, 6)),
        ("bite", CORNERED, END, (), "react", "bites", Fraction(5, 6)),
        ("eat", CORNERED, END, (6,), "bite", "eaten", Fraction(5, 6)),
    ],
)
def test_a_two_succeeds_only_under_the_house_rule(rule, chosen, action, before, kind, fact, chance):
    def event(**rules):
        return next(
            one for one in played(opened(chosen, **rules), action, *before, 2).events if one.kind == kind
        )

    usual, changed = event(), event(**{rule: 2})
    succeeded = [bool(getattr(one, fact)) if fact else len(one.dice) == 2 for one in (usual, changed)]
    assert succeeded == [False, True]
    told = GAME.narrate(changed, "AB")
    roll = next(cue for cue in told.cues if isinstance(cue, Roll))
    assert roll.chance.share == chance and "needs 2 or more" in [str(need.text) for need in roll.needs]
    assert "2" in str(told.text)
    if action != END:
        assert odds(GAME, opened(chosen, **{rule: 2}), 0, read_actions(GAME, action)).good == chance


@pytest.mark.parametrize(("rule", "squig"), [("run", [20, 20]), ("carry", "a1")])
def test_a_longer_move_is_allowed_and_is_on_the_card(rule, squig):
    chosen, move = cavern(a1=[0, 0], b1=[0, 30], q01=squig), {"type": "move", "piece": "a1", "to": [20, 0]}
    with pytest.raises(IllegalAction):
        played(opened(chosen), move)
    view = opened(chosen, **{rule: 20})
    assert played(view, move).position.pieces["a1"].at == (2000, 0)
    assert "20 cm" in said(card(view), Note) and "20 cm" in str(GAME.scene(view, 0).pieces[0].about)


def test_the_cards_for_a_try_quote_the_house_rules_in_either_unit():
    view = opened(cavern(a1=[0, 0], b1=[12.5, 0], q01=[-12.5, 0]), run=20, carry=5, hit=2, wound=5)
    attack, net = card(view, target="b1"), card(view, target="q01")
    assert (
        said(attack, Note) == "Runs 10 cm of 20 cm, then needs a 2 or more to hit, and a 5 or more to wound."
    )
    assert ENGLISH.measuring_in("in")(net.all(Note)[0].text) == "Runs 3.9 in of 7.9 in, then throws the net."
    assert str(odds(GAME, view, 0, net.actions).rows[-1][0].note) == "carry it home, 5 cm a turn"


def test_a_squig_bounces_by_the_dice_that_it_is_given():
    view = opened(cavern(LAST, a1=[0, -30], b1=[0, 30], q01=[0, 0]), bounce=2)
    assert played(view, END, 90, 3, 4).position.pieces["q01"].at == (700, 0)
    assert "2 cm to 12 cm" in str(GAME.scene(view, 0).pieces[-1].about)
