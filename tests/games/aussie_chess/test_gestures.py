import pytest

from games.kit.hexes import CELLS
from games.kit.offers import Gesture
from games.kit.plans import Arrow, Button, Caution, Ghost, Hotspot, Note, Tag
from games.kit.refusal import IllegalAction
from tests.games.aussie_chess.positions import GAME, actions, after, facts, played, position, scrums, warning


def aim(view, piece, cell=None, **more):
    return GAME.plan(view, view.turn, Gesture(pieces=(piece,), point=cell and CELLS[cell], **more))


def hotspots(plan):
    return [mark for mark in plan.marks if isinstance(mark, Hotspot)]


def tap(view, plan, cell):
    return GAME.plan(view, view.turn, next(spot.gesture for spot in hotspots(plan) if spot.at == CELLS[cell]))


@pytest.mark.parametrize(
    ("animals", "cell", "turn"),
    [
        ("S3:e3 N8:a5", "e4", "S3-e4 end"),
        ("S3:e3 N8:a5", "e2", "S3-e2"),
        ("S3:e3 N8:a5", "e5", "S3-e4 S3-e5"),
        ("S3:e3 N8:e5", "e5", "S3-e4 S3xN8"),
        ("S3:e3 N2:e4 N8:a5", "e4", "S3-e4"),
        ("S3:e3 S4:e6 N7:e5 N8:a5", "e5", "S3-e4 end"),
    ],
)
def test_one_aim_means_a_whole_turn(animals, cell, turn):
    view = position(animals)
    assert list(aim(view, "S3", cell).actions) == actions(turn)
    assert list(tap(view, aim(view, "S3"), cell).actions) == actions(turn)


def test_a_first_move_on_show_decides_the_direction_of_the_kick():
    view = position("S3:e4 N8:e5")
    for first in ("d4", "f4"):
        kick = tap(view, aim(view, "S3", first), "e5")
        assert list(kick.actions) == actions(f"S3-{first} S3xN8")
        other = GAME.plan(view, 0, kick.all(Button)[0].gesture)
        assert {first, other.actions[0].to} == {"d4", "f4"}


def test_tapping_a_neighbouring_dot_changes_the_first_move_unless_that_would_lose_something():
    quiet, siege = position("S3:e3 N8:a5"), position("S3:e3 S4:e6 N7:e5 N8:a5")
    assert list(tap(quiet, aim(quiet, "S3", "e4"), "d3").actions) == actions("S3-d3 end")
    assert list(tap(siege, aim(siege, "S3", "e4"), "d3").actions) == actions("S3-e4 S3-d3")


def test_every_result_of_a_turn_can_be_reached_by_tapping():
    for view in scrums(6):
        wanted = {str(played(view, turn).pieces) for turn in GAME.candidates(view, view.turn, None)}
        pending, tried, reached = [offer.gesture for offer in GAME.offers(view, view.turn)], [], set()
        while pending:
            if (gesture := pending.pop()) not in tried:
                tried.append(gesture)
                plan = GAME.plan(view, view.turn, gesture)
                reached |= {str(played(view, plan.actions).pieces)} if plan.actions else set()
                pending += [lead.gesture for lead in (*hotspots(plan), *plan.all(Button))]
        assert reached == wanted


def test_a_preview_shows_everything_that_a_move_sets_off():
    view = position("S8:d5 S3:e4 S7:g3 N1:e5 N2:f4 N6:e6 N5:e7")
    plan = aim(view, "S8", "e5")
    assert facts(plan) == {
        "Capture": "Takes the platypus, 8 against 3",
        "Siege": "Takes the Tasmanian devil, 8 + 7 against 2",
        "Free kick": "Kangaroo hurt, but not pushed",
        "Kicked back": "Your crocodile hurt, but not pushed",
        "Strength there": "8 + 1 friend = 9",
    }


def test_a_push_is_drawn_and_a_dot_warns_of_being_kicked():
    view = position("S2:e3 N8:e5")
    assert Ghost("N8", CELLS["e6"]) in aim(view, "S2", "e5").marks
    signs = aim(position("S8:e3 N2:e5 N3:e6"), "S8").marks
    assert [(mark.at, str(mark.text)) for mark in signs if isinstance(mark, Tag)] == [(CELLS["e4"], "Ouch")]


@pytest.mark.parametrize(
    ("animals", "label"),
    [
        ("S8:e3 N1:e4 N2:e5 N3:e6", "Capture the platypus on e4"),
        ("S8:d3 S2:e3 N7:e5", "Kick the cassowary on e5"),
        ("S8:e3 S2:e6 N7:e5 N1:a5", "Besiege the cassowary on e5"),
    ],
)
def test_an_enemy_that_a_move_would_hit_is_bracketed(animals, label):
    assert label in [
        str(spot.label) for spot in hotspots(aim(position(animals), "S8")) if spot.look == "brackets"
    ]


def test_a_jump_arcs_in_the_preview_and_in_the_show():
    view = position("S7:d3 N8:a5")
    arrow = next(mark for mark in aim(view, "S7", "d6").marks if isinstance(mark, Arrow))
    jump = GAME.apply(view, 0, actions("S7-d6")[0], None).events[0]
    travel = GAME.narrate(jump, ["Ada", "Ben"]).cues[0]
    assert (travel.path[0], travel.path[-1]) == (CELLS["d3"], CELLS["d6"])
    for path in (arrow.path, travel.path):
        assert max(abs(x - CELLS["d3"][0]) for x, _ in path) > 0.3


def test_a_move_that_would_draw_carries_a_warning():
    view = after(position("S8:a1 N8:i5"), "S8-a2 N8-i4 S8-a1 N8-i5 S8-a2 N8-i4 S8-a1")
    assert "will end in a draw" in warning(aim(view, "N8", "i5"))
    assert warning(aim(view, "N8", "i3")) == ""
    assert "50 turns" in warning(aim(position("S8:a1 N8:i5", quiet=99), "S8", "a2"))


def test_an_enemy_out_of_reach_introduces_itself_and_an_empty_cell_is_refused():
    view = position("S3:e3 N8:a5")
    plan = aim(view, "S3", target="N8")
    assert (str(plan.title), plan.actions) == ("Blue crocodile", ())
    (about,), (caution,) = plan.all(Note), plan.all(Caution)
    assert "river" in str(about.text) and "real crocodile" in str(about.text)
    assert (str(caution.text), caution.rule) == ("That is out of the dingo's reach.", "AC-6")
    with pytest.raises(IllegalAction, match="reach"):
        aim(view, "S3", "e7")


def test_a_turn_left_half_played_can_be_finished():
    view = after(position("S3:e3 N8:e5"), "S3-e4")
    held = GAME.plan(view, 0, GAME.prompts(view)[0].start)
    assert list(tap(view, held, "e5").actions) == actions("S3xN8")
    assert list(tap(view, held, "d4").actions) == actions("S3-d4")
    assert list(GAME.plan(view, 0, GAME.openings(view, 0)[-1].gesture).actions) == actions("end")


def test_an_animal_shows_one_number_which_is_its_strength_now():
    scene = GAME.scene(position("S3:e3! S4:e4 S8:e2 N8:a5"), None)
    assert {piece.id: [badge.art for badge in piece.badges] for piece in scene.pieces} == {
        "S3": ["ac-strength-4", "ac-plaster"],
        "S4": ["ac-strength-5"],
        "S8": ["ac-strength-0"],
        "N8": ["ac-strength-8"],
    }


def test_a_seat_shows_the_animals_that_it_has_taken():
    sides = GAME.scene(after(position("S3:e3 N2:e4 N8:a5"), "S3-e4"), 0).sides
    assert [[str(piece.name) for piece in side.trophies] for side in sides] == [["Blue Tasmanian devil"], []]
