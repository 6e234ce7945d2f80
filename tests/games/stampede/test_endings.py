"""Who leads, and why the game ended."""

import pytest

from tests.games.stampede.farm import END, GAME, after, animal, do, field, soldier

OX = {"ox1": animal("ox", 80, 80)}
ENDINGS = {
    "last-round": (
        field({}, round=10, first=1, scores=[5, 3], lamb=[2, 0]),
        END,
        [2, 3],
        "The last round is over. The Provosts noticed 1 of 2 roast lamb. The higher score wins, 5 to 3.",
    ),
    "no-animals": (
        field(
            {"a1": soldier(0, 45, 28), "b1": soldier(1, 80, 80), "ox1": animal("ox", 45, 22)},
            {},
            scores=[0, 4],
        ),
        do("herd", target="ox1", to=[45, 15]),
        [],
        "No animals are left on the field. Level on points, 4 each.",
    ),
    "left-alone": (
        field({"a1": soldier(0, 45, 30), "b1": soldier(1, 45, 40, wounds=1)}, OX),
        do("fire", target="b1"),
        [1],
        "One side was left alone on the field. The higher score wins, 6 to 0.",
    ),
    "no-soldiers": (
        field(
            {"a1": soldier(0, 41, 52, wounds=1), "b1": soldier(1, 49, 56, wounds=1)},
            {"ox1": animal("ox", 45, 40, bolts_in=1)},
        ),
        END,
        [1, 9, 1, 9, 1],
        "No soldiers are left. Level on points, 2 each.",
    ),
}


@pytest.mark.parametrize("cause", ENDINGS)
def test_each_ending_has_its_cause_and_is_explained(cause):
    position, action, faces, words = ENDINGS[cause]
    final = after(position, action, *faces)
    outcome = GAME.outcome(final)
    assert (outcome.cause, str(GAME.explain(final, outcome, ["Ada", "Ben"]))) == (cause, words)


def test_roast_lamb_is_not_shown_as_a_tie_break():
    standing = GAME.standing(field({}, scores=[3, 3], lamb=[2, 0]))
    assert ([row.id for row in standing.rows], standing.leaders) == (["points"], (0, 1))
