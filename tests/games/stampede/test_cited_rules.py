"""Each line and refusal names the rules that decided it, and first the one that explains it."""

import pytest

from games.kit.dice import SeededDice
from games.kit.offers import Gesture
from games.kit.plans import Caution
from games.kit.play import begin
from games.kit.refusal import IllegalAction
from tests.games.stampede.farm import END, GAME, animal, do, field, flock, hay, soldier, step

ME, OX, FLOCK = {"a1": soldier(0, 45, 30)}, {"ox1": animal("ox", 45, 36)}, flock((45, 36), (48, 36))
FOE, FRAIL = {"b1": soldier(1, 45, 40)}, {"b1": soldier(1, 45, 32.5, wounds=1)}
IN_THE_LANE = {"b1": soldier(1, 45, 50)}
BY_THE_FOE = {"ox1": animal("ox", 50, 42, bolts_in=1)}
HAY = [hay(45, 35, 2)]
DRIVE, FIRE = do("drive", target="ox1", bearing=0), do("fire", target="b1")
DRIVEN = ["drive ST-12", "run ST-16 ST-15"]
LINES = {
    "a march": (field(ME), do("march", to=[45, 40]), [], ["march ST-3"]),
    "a detour": (field(ME, haystacks=HAY), do("march", to=[45, 39]), [], ["march ST-3 FM-3"]),
    "a double march past the flock": (
        field(ME | FLOCK),
        do("march", to=[40, 50], double=True),
        [],
        ["march ST-3", "fright ST-13 ST-11"],
    ),
    "a trot": (field(ME | OX), do("herd", target="ox1", to=[50, 36]), [], ["herd ST-10"]),
    "the flock run into a pen": (
        field(ME | flock((45, 26), (48, 26))),
        do("herd", target="sheep1", to=[45, 12], run=True),
        [],
        ["herd ST-10 ST-3 ST-11", "penned ST-6 ST-11"],
    ),
    "a reload": (field({"a1": soldier(0, 45, 30, loaded=False)}), do("reload"), [], ["reload ST-4"]),
    "a hit": (field(ME | FOE), FIRE, [60], ["fire ST-4", "wound ST-4"]),
    "a miss only because of an animal": (field(ME | FOE | BY_THE_FOE), FIRE, [51], ["fire ST-20 ST-4"]),
    "a miss in any case": (field(ME | FOE | BY_THE_FOE), FIRE, [61], ["fire ST-4 ST-20"]),
    "a sheep shot": (
        field(ME | FLOCK),
        do("fire", target="sheep1"),
        [1],
        ["fire ST-4", "removed ST-7 ST-6 ST-4", "fright ST-13 ST-11"],
    ),
    "a last wound": (
        field(ME | FRAIL),
        do("fight", target="b1"),
        [9, 1],
        ["fight ST-5", "removed ST-6 ST-5 ST-4"],
    ),
    "no room at the end": (
        field(ME | OX | {"donkey1": animal("donkey", 45, 53)}),
        DRIVE,
        [],
        ["drive ST-12", "run FM-4 ST-15"],
    ),
    "a haystack": (field(ME | OX, haystacks=[hay(45, 50, 3)]), DRIVE, [], ["drive ST-12", "run ST-15"]),
    "a trampling": (
        field(ME | OX | {"b1": soldier(1, 49, 50)}),
        DRIVE,
        [9, 1],
        [*DRIVEN, "trample ST-16 ST-5 ST-18", "wound ST-5 ST-16", "run ST-15 ST-18"],
    ),
    "turned aside": (
        field(ME | OX | IN_THE_LANE),
        DRIVE,
        [1, 4, 3],
        [*DRIVEN, "trample ST-16 ST-5 ST-18", "turn-aside ST-18 ST-14", "run ST-15 ST-18"],
    ),
    "outnumbered": (
        field(ME | FLOCK | {"b1": soldier(1, 41, 48)}),
        do("drive", target="sheep1", bearing=0),
        [5, 5],
        [
            "drive ST-12 ST-11",
            "run ST-16 ST-15 ST-11",
            "trample ST-16 ST-5 ST-17 ST-18",
            "run ST-15 ST-18 ST-11",
        ],
    ),
    "a bolt, and getting up": (
        field({"ox1": animal("ox", 45, 45, bolts_in=1), "b1": soldier(1, 20, 20, down=True)}),
        END,
        [1],
        ["bolt ST-14 ST-12", "run ST-15", "up ST-18"],
    ),
    "roast lamb": (field({}, round=10, first=1, lamb=[1, 0]), END, [3], ["lamb ST-7"]),
    "left alone": (
        field(ME | FRAIL | {"ox1": animal("ox", 80, 80)}, {}),
        FIRE,
        [1],
        ["fire ST-4", "removed ST-6 ST-4", "penned ST-8 ST-6", "no-lamb ST-7"],
    ),
}


def cited(events):
    return [" ".join([one.kind, *one.rules]) for one in events if not GAME.narrate(one, "AB").heading]


@pytest.mark.parametrize(("position", "action", "faces", "expected"), LINES.values(), ids=LINES)
def test_a_line_cites_every_rule_that_decided_it(position, action, faces, expected):
    assert cited(step(position, action, *faces).events) == expected


def test_the_lines_of_set_up_cite_its_rule():
    opening = begin(GAME, 2, {"setup": "full"}, None, SeededDice(0))
    assert cited(opening.then(step(opening.position, END)).events) == ["roll-off ST-2", "ready ST-2"]


REFUSALS = {
    "another's soldier": (field(FOE), do("reload", "b1"), "ST-2"),
    "a second move": (field({"a1": soldier(0, 45, 30, moved=True)}), do("march", to=[45, 31]), "ST-3"),
    "a second deed": (field({"a1": soldier(0, 45, 30, acted=True)} | FOE), FIRE, "ST-3"),
    "knocked down": (field({"a1": soldier(0, 45, 30, down=True)}), do("march", to=[45, 31]), "ST-18"),
    "too far": (field(ME), do("march", to=[45, 43]), "FM-3 ST-3"),
    "an empty musket": (field({"a1": soldier(0, 45, 30, loaded=False)} | FOE), FIRE, "ST-4"),
    "a loaded musket": (field(ME), do("reload"), "ST-4"),
    "out of range": (field(ME | {"b1": soldier(1, 45, 63)}), FIRE, "ST-4"),
    "a haystack in the way": (field(ME | FOE, haystacks=HAY), FIRE, "ST-4"),
    "an animal in the way": (field(ME | FOE | OX), FIRE, "ST-19"),
    "an animal and a haystack in the way": (
        field(ME | OX | {"b1": soldier(1, 45, 50)}, haystacks=[hay(45, 43, 3)]),
        FIRE,
        "ST-19 ST-4",
    ),
    "a flock guarded by its far sheep": (
        field(ME | FLOCK | {"b1": soldier(1, 55, 36)}),
        do("herd", target="sheep1", to=[40, 36]),
        "ST-9 ST-11",
    ),
    "not touching": (field(ME | FOE), do("fight", target="b1"), "ST-5"),
    "guarded": (field(ME | OX | FOE), do("herd", target="ox1", to=[50, 36]), "ST-9"),
    "stampeding": (field(ME | {"ox1": animal("ox", 45, 36, bolts_in=1)}), DRIVE, "ST-9"),
    "past a trot": (field(ME | OX), do("herd", target="ox1", to=[56, 36]), "ST-10 ST-2"),
    "herded off the field": (
        field({"a1": soldier(0, 80, 30), "ox1": animal("ox", 85, 30)}),
        do("herd", target="ox1", to=[89, 30]),
        "FM-3",
    ),
}


@pytest.mark.parametrize(("position", "action", "rules"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_cites_every_rule_that_decided_it(position, action, rules):
    with pytest.raises(IllegalAction) as refused:
        step(position, action)
    assert " ".join(refused.value.rules) == rules


@pytest.mark.parametrize(
    ("state", "aim", "rule"),
    [
        ({"down": True}, {"point": (45, 20)}, "ST-18"),
        ({"acted": True}, {"target": "ox1"}, "ST-3"),
        ({"moved": True, "loaded": False}, {"target": "b6"}, "ST-4"),
        ({"moved": True, "loaded": False}, {"target": "ox2"}, "ST-9"),
    ],
)
def test_a_refused_tap_opens_the_rule_that_explains_it(state, aim, rule):
    with pytest.raises(IllegalAction) as refused:
        GAME.plan(field({"a1": soldier(0, 45, 30, **state)} | OX), 0, Gesture(pieces=("a1",), **aim))
    assert refused.value.rule == rule


def test_the_card_of_a_shot_that_an_animal_blocks_cites_its_rule():
    aimed = Gesture(pieces=("a1",), target="b1", choices={"deed": "fire"})
    (caution,) = GAME.plan(field(ME | FOE | OX), 0, aimed).all(Caution)
    assert (str(caution.text), caution.rule) == ("Bruno the ox is in the way.", "ST-19")
