"""How the pasture and its figures are drawn."""

import pytest

from tests.games.stampede.farm import GAME, animal, field, soldier


@pytest.mark.parametrize(
    ("piece", "figure", "art"),
    [
        ("a1", soldier(0, 45, 30), "fig-musketeer"),
        ("a1", soldier(0, 45, 30, loaded=False), "fig-musketeer-empty"),
        ("ox1", animal("ox", 45, 45), "fig-ox"),
        ("ox1", animal("ox", 45, 45, bolts_in=1), "fig-ox-frightened"),
    ],
)
def test_a_figure_shows_its_state_in_its_pose(piece, figure, art):
    pieces = GAME.scene(field({piece: figure}), 0).pieces
    assert [one.art for one in pieces if one.id == piece] == [art]


@pytest.mark.parametrize(("viewer", "near"), [(0, 0), (1, 1), (None, 0)])
def test_the_fence_that_opens_up_the_screen_is_the_viewers_own(viewer, near):
    ground = GAME.scene(field({}), viewer).ground
    fences = {sprite.art: sprite.seat for sprite in ground if sprite.art.startswith("st-fence")}
    assert fences == {"st-fence-near": near, "st-fence-far": 1 - near}
