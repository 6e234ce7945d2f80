"""How the cavern and its figures are drawn."""

import math

import pytest

from games.kit.dice import SeededDice
from games.kit.play import begin
from tests.games.squig_hunt.test_rules import GAME, cavern


def drawn(position, viewer):
    view = begin(GAME, 2, {}, position, SeededDice(0)).position
    return {piece.id: piece for piece in GAME.scene(view, viewer).pieces}


@pytest.mark.parametrize("viewer", [0, 1])
@pytest.mark.parametrize("east", [-15, 15])
def test_a_carrier_hauls_his_netted_squig_on_the_side_away_from_home(viewer, east):
    pieces = drawn(cavern(a1=[east, -10], q01="a1", q02=[0, 0], b1=[0, 25]), viewer)
    arts = [pieces[piece].art for piece in ("a1", "q01", "b1", "q02")]
    assert arts == ["fig-goblin-hauling", "fig-squig-netted", "fig-goblin", "fig-squig"]
    assert abs(pieces["q01"].at[0]) > abs(east)


@pytest.mark.parametrize("viewer", [0, 1])
def test_goblins_in_their_tunnel_stand_apart_and_outside_the_cavern(viewer):
    pieces = drawn(cavern(a1=None, a2=None, q01=[0, 0], b1=[0, 25]), viewer)
    first, second = pieces["a1"].at, pieces["a2"].at
    assert math.dist(first, second) > 2.5
    assert min(math.hypot(*first), math.hypot(*second)) > 35
