"""What a gesture means, and what its card says will come of it."""

import pytest

from games.cannonbelles.rules.position import Setup
from games.kit.book.lessons import is_on_course
from games.kit.book.rulebook import lessons
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.offers import Gesture
from games.kit.plans import Button, Caution, Fact, Holding, Hotspot, Note, Sling
from games.kit.play import begin
from games.kit.refusal import IllegalAction
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field, rank

GAME = GAMES["cannonbelles"]
CENTRE = {"objectives": [[36, 36]], "food": {"f1": {"at": [36, 36]}}}
CARRIED = {"food": {"f1": {"at": [20, 20], "carried_by": "a01"}}}


def opened(position):
    return begin(GAME, 2, {}, position, ScriptedDice([])).position


def plan(position, *pieces, **gesture):
    return GAME.plan(opened(position), 0, Gesture(pieces=pieces, **gesture))


def hotspots(shown):
    return {str(mark.label): mark for mark in shown.all(Hotspot)}


def facts(shown):
    return [str(fact.label) for fact in shown.all(Fact)]


def notes(shown):
    return " ".join(str(note.text) for note in shown.all(Note))


def cautions(shown):
    return " ".join(str(caution.text) for caution in shown.all(Caution))


def setting_up(stage, points=75, chosen=(None, None)):
    position = begin(GAME, 2, {"setup": "full"}, None, SeededDice(1)).position
    return position.but(
        turn=0, setup=Setup(stage=stage, arranger=0, points=points, chosen=chosen, waiting=(0, 1))
    )


def builder(points=75, **choices):
    return GAME.plan(setting_up("armies", points), 0, Gesture(verb="deploy", choices=choices))


CARDS = {
    "army": (setting_up("armies"), Gesture(verb="deploy")),
    "places": (setting_up("armies"), Gesture(verb="deploy", choices={"body": "monarch"})),
    "field done": (setting_up("field"), Gesture(verb="end")),
    "scenery away": (setting_up("field"), Gesture(verb="clear", pieces=("s1",))),
    "losses": (opened(field({"die": 4}, **rank("a", 3, 30, 30), b01=[30, 32])), Gesture(verb="losses")),
    "end": (opened(field(CENTRE, bM=[36, 68])), Gesture(verb="end")),
}


@pytest.mark.parametrize(("view", "gesture"), CARDS.values(), ids=CARDS)
def test_a_card_that_needs_no_aim_is_not_played_by_aiming_at_anything(view, gesture):
    assert GAME.plan(view, 0, gesture).actions
    for aim in [{"point": (30, 40)}, *({"target": piece.id} for piece in GAME.scene(view, 0).pieces)]:
        with pytest.raises(IllegalAction):
            GAME.plan(view, 0, gesture.but(**aim))


@pytest.mark.parametrize(
    ("figures", "aim", "doubt"),
    [
        ({}, (36, -10), "backwards"),
        ({"b01": [36, 1]}, (36, 1), "backwards"),
        ({}, (36, 30), "cannot hit the enemy"),
        ({**rank("a", 9, 30, 31, first=5), "b01": [38, 34]}, (36, 30), "your own side"),
    ],
)
def test_a_doubtful_shot_has_no_actions_until_it_is_asked_for_again(figures, aim, doubt):
    view = opened(field(**GUN, **figures))
    shown = GAME.plan(view, 0, Gesture(pieces=("aC1",), point=aim))
    assert doubt in str(shown.title) and "pull back" in notes(shown)
    assert not shown.actions and shown.all(Sling)
    anyway, haul = (button.gesture for button in shown.all(Button))
    assert GAME.plan(view, 0, anyway).actions[0].as_json()["at"] == list(aim)
    assert not GAME.plan(view, 0, anyway.but(cell=None, point=aim)).actions
    assert GAME.plan(view, 0, haul.but(point=(36, 20))).actions[0].type == "haul"


def test_a_shot_at_the_enemy_needs_no_second_asking():
    assert plan(field(**GUN, b01=[36, 32]), "aC1", point=(36, 30)).actions
    assert plan(field(**GUN, b01=[36, 1]), "aC1", target="b01").actions


def test_a_body_sent_to_the_flag_marches_and_is_offered_the_pie():
    position = field(CENTRE, **rank("a", 10, 29, 26))
    assert not hotspots(plan(position, "a01"))
    for aim in ({"target": "f1"}, {"point": (36, 37.5)}):
        shown = plan(position, "a01", **aim)
        assert [len(action.to) for action in shown.actions] == [10]
        fetch = GAME.plan(opened(position), 0, shown.all(Button)[0].gesture)
        assert [action.type for action in fetch.actions] == ["move", "take"]


def test_one_soldier_can_tell_the_flag_from_the_pie_under_it():
    view = opened(field(CENTRE, a01=[36, 26]))
    marks = hotspots(GAME.plan(view, 0, Gesture(pieces=("a01",))))
    flag = next(sprite for sprite in GAME.scene(view, 0).ground if getattr(sprite, "art", "") == "fig-flag")
    assert flag.size / 2 < marks["March to the flag"].at[1] - flag.at[1] < flag.size  # on its cloth
    march, fetch = (
        GAME.plan(view, 0, marks[label].gesture) for label in ("March to the flag", "Fetch the food")
    )
    assert [action.type for action in march.actions] == ["move"]
    assert facts(march) == ["Holds a flag"]
    assert fetch.actions[-1].type == "take" and not facts(fetch)  # a carrier is unarmed, and holds nothing


def test_infantry_means_those_with_no_errand():
    busy = {"a01": [30, 20], "a02": [32, 20], "b01": "a02", "a03": {"at": [34, 20], "freed": True}}
    assert plan(field(CARRIED, **busy, a04=[36, 20]), verb="infantry").all(Holding) == [
        Holding(["a04", "a99"])
    ]
    only_busy = opened(field(CARRIED, **busy, a99={"at": [3, 14], "moved": True}))
    assert "infantry" not in [offer.verb for offer in GAME.offers(only_busy, 0)]


def test_a_carrier_walks_towards_a_distant_queen():
    position = field(CARRIED, a01=[36, 40], aM=[36, 4])
    mark = hotspots(plan(position, "a01"))["Walk towards the queen"]
    shown = GAME.plan(opened(position), 0, mark.gesture)
    assert mark.at == (36, 4) and shown.actions[0].as_json()["to"] == {"a01": [36, 28]}
    assert notes(shown) == "He cannot reach her this turn."


RAIDERS = rank("aK", 6, 30, 60, step=2)


@pytest.mark.parametrize(
    ("position", "aim", "says"),
    [
        (field(a01=[30, 20], bM=[30, 30]), (30, 28), ["Seizes a queen"]),
        (field(a01=[30, 20], bM=[30, 30], b01=[30, 36]), (30, 28), []),
        (field(a01=[30, 60], aM={"at": [30, 68], "imprisoned_by": 1}), (30, 66), ["Rescues your queen"]),
        (field(**rank("a", 4, 28, 20), bC1=[30, 32]), (30, 29), ["Captures a cannon"]),
        (field(**rank("a", 3, 28, 20), bC1=[30, 32]), (30, 29), []),
        (
            field(a01=[30, 20], b01={"at": [30, 30], "freed": True}),
            (30, 28.5),
            ["Takes a foot soldier prisoner"],
        ),
        (
            field(a01=[30, 12], b01="a01", bM="a01"),
            (30, 4),
            ["Brings prisoners home", "Locks up a queen", "Escorts"],
        ),
        (field(a01={"at": [30, 12], "freed": True}), (30, 4), ["Arms a foot soldier again"]),
        (field(**RAIDERS), (35, 68), ["Takes a back line"]),
        (field({"rounds": 2}, **RAIDERS), (35, 68), []),
        (field(CENTRE, a01=[36, 33]), (36, 22), ["Gives up a flag"]),
        (field(**GUN), (50, 7), ["Leaves a cannon short of crew"]),
        # He falls in the melee, which comes before any capture.
        (field(a01=[30, 20], b01=[31.5, 29], bM=[29, 30]), (30, 28), ["Melee with Kartoffel"]),
    ],
)
def test_a_march_says_what_will_come_of_it(position, aim, says):
    shown = plan(position, "a01" if "a01" in position["pieces"] else "aK01", point=aim)
    assert facts(shown) == says


def test_a_haul_says_what_will_come_of_it():
    shown = plan(field(**GUN, bC1=[42, 20]), "aC1", point=(38.5, 20), choices={"deed": "haul"})
    assert facts(shown) == ["Captures a cannon"]
    assert "cannot fire" in cautions(shown)


SPENT = {"a99": {"at": [3, 14], "moved": True}}


@pytest.mark.parametrize(
    ("position", "says"),
    [
        (field({"rounds": 2, "first": 1}, **SPENT), "The game ends"),
        (field(**SPENT, **rank("bK", 6, 30, 3, step=2)), "The game ends"),
        (field({"round": 1}, **SPENT, **GUN), "haul a cannon"),
        (field(CARRIED, **SPENT, a01={"at": [36, 6], "moved": True}, aM=[36, 4]), "feed a queen"),
        (field(**SPENT, bM=[3, 16]), "Seizes a queen"),
    ],
)
def test_a_turn_ends_at_once_only_when_there_is_nothing_to_say(position, says):
    assert plan(field(**SPENT), verb="end").at_once
    shown = plan(position, verb="end")
    assert not shown.at_once and says in f"{cautions(shown)} {notes(shown)} {facts(shown)}"


def test_an_escort_says_whom_he_escorts():
    assert str(plan(field(a01=[30, 20], b01="a01", b02="a01"), "a01").kicker) == "escorting 2 infantry"


def test_the_builder_says_when_cannons_are_short_of_crew():
    assert not cautions(builder())
    assert cautions(builder(cannon="1", infantry="3", cavalry="0")).startswith("A cannon is short of crew.")
    assert cautions(builder(cannon="3", cavalry="9")).endswith("to fire or move.")
    assert "no soldiers" in cautions(builder(infantry="0", cavalry="0"))


@pytest.mark.parametrize(("points", "different"), [(75, 3), (40, 1), (10, 2)])
def test_the_builder_offers_each_ready_made_army_once(points, different):
    *armies, _place_them = builder(points, infantry="1").all(Button)
    assert len(armies) == len({str(army.gesture.choices) for army in armies}) == different


def test_a_seat_that_has_chosen_an_edge_shows_its_army():
    sides = GAME.scene(setting_up("edges", chosen=(None, "west")), None).sides
    assert [str(side.title) for side in sides] == ["No edge yet", "Oignon"]


def test_one_point_is_singular():
    sides = GAME.scene(opened(field({"scores": [1, 2]})), None).sides
    assert [f"{side.tally} {side.tally_label!s}" for side in sides] == ["1 point", "2 points"]


@pytest.mark.parametrize(("aim", "praised"), [((36, 37.5), True), ((36, 8), False), ((60, 20), False)])
def test_the_first_lesson_praises_only_a_march_to_the_flag(aim, praised):
    lesson = lessons(GAME)[0]
    actions = plan(lesson.position, "a01", point=aim).actions
    assert is_on_course(GAME, lesson, 0, opened(lesson.position), actions) == praised
