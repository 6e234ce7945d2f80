"""How the valley and its armies are drawn."""

import pytest

from games.kit.dice import SeededDice
from games.kit.play import begin
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field, rank

GAME = GAMES["cannonbelles"]
HERE = {"at": [36, 30]}


def scene_of(position):
    return GAME.scene(begin(GAME, 2, {}, position, SeededDice(0)).position, 0)


def art_of(scene, piece):
    return next(one.art for one in scene.pieces if one.id == piece)


@pytest.mark.parametrize(
    ("piece", "figure", "art"),
    [
        ("a01", HERE, "fig-infantry"),
        ("a01", HERE | {"freed": True}, "fig-infantry-unarmed"),
        ("a01", "b99", "fig-infantry-prisoner"),
        ("aK1", HERE | {"freed": True}, "fig-cavalry-unarmed"),
        ("aK1", "b99", "fig-cavalry-prisoner"),
        ("aC1", HERE | {"fired": True}, "fig-cannon-fired"),
        ("aM", HERE | {"eaten": 4}, "fig-queen"),
        ("aM", HERE | {"eaten": 5}, "fig-queen-full"),
        ("aM", "b99", "fig-queen-prisoner"),
        ("aM", {"at": [36, 69], "imprisoned_by": 1}, "fig-queen-caged"),
    ],
)
def test_a_figure_shows_its_state_in_its_pose(piece, figure, art):
    assert art_of(scene_of(field(**{piece: figure})), piece) == art


def test_a_carried_pie_is_in_its_carriers_hands_and_not_on_the_ground():
    food = {"f1": {"at": [20, 20], "carried_by": "a01"}, "f2": {"at": [52, 20]}}
    scene = scene_of(field({"food": food}, a01=HERE))
    assert art_of(scene, "a01") == "fig-infantry-carrying"
    assert [piece.id for piece in scene.pieces if piece.art == "fig-pie"] == ["f2"]


@pytest.mark.parametrize(("figures", "art"), [({}, "fig-flag"), ({"b01": [36, 39]}, "fig-flag-1")])
def test_a_flag_bears_the_shape_of_the_army_that_holds_it(figures, art):
    ground = scene_of(field({"objectives": [[36, 36]]}, **figures)).ground
    assert [sprite.art for sprite in ground if sprite.art.startswith("fig-flag")] == [art]


def test_an_armys_card_counts_its_figures_in_the_field_but_not_its_prisoners():
    side = scene_of(field(**GUN, **rank("a", 2, 30, 20, first=10), aK1="b99")).sides[0]
    assert [(force.art, force.number) for force in side.forces] == [("fig-infantry", 7), ("fig-cannon", 1)]
