"""What a player is shown before committing."""

from fractions import Fraction

import pytest

from games.kit.book.lessons import is_on_course
from games.kit.book.rulebook import lessons
from games.kit.dice import SeededDice
from games.kit.events import Roll, Travel
from games.kit.offers import Gesture
from games.kit.plans import Button, Caution, Choice, Fact, Ghost, Hotspot, Note, Tag
from games.kit.play import begin, odds, play, write_actions
from games.kit.refusal import IllegalAction
from games.kit.scene import Piece
from tests.games.stampede.farm import END, GAME, after, animal, at, field, flock, hay, said, soldier, step


def plan(position, *pieces, target=None, point=None, **choices):
    return GAME.plan(position, 0, Gesture(pieces=pieces, target=target, point=point, choices=choices))


def chances(position, shown):
    found = odds(GAME, position, 0, shown.actions)
    assert found.exact
    return [chance for _, chance in found.rows]


def test_aiming_shows_each_modifier_and_whom_the_bang_frightens():
    animals = {"ox1": animal("ox", 52, 45), "donkey1": animal("donkey", 75, 30)}
    position = field({"a1": soldier(0, 45, 30), "b1": soldier(1, 45, 45), **animals})
    shown = plan(position, "a1", target="b1", deed="fire")
    assert [(str(fact.label), fact.value) for fact in shown.all(Fact)] == [
        ("Range 12.5 cm, animal near him", "40% − 10%")
    ]
    assert chances(position, shown) == [Fraction(7, 10), Fraction(3, 10)]
    assert [piece.id for piece in shown.all(Piece)] == ["ox1"]


def test_a_blocked_shot_shows_what_blocks_it_and_closing_in_finds_a_clear_one():
    position = field({"a1": soldier(0, 45, 30), "b1": soldier(1, 45, 48)}, haystacks=[hay(45, 38, 3)])
    blocked = plan(position, "a1", target="b1", deed="fire")
    assert not blocked.actions and said(blocked, Caution) == "A haystack is in the way."
    assert [tag.at for tag in blocked.all(Tag)] == [(45, 38)]
    assert chances(position, plan(position, "a1", target="b1"))[1] == Fraction(3, 5)


def test_a_far_tap_is_a_double_march_that_shows_whom_it_frightens():
    position = field({"a1": soldier(0, 33, 30), "ox1": animal("ox", 45, 45)})
    hurried, steady = plan(position, "a1", point=(33, 80)), plan(position, "a1", point=(33, 80), pace="march")
    assert [write_actions(one.actions)["to"] for one in (hurried, steady)] == [[33, 54], [33, 42]]
    assert (said(hurried, Caution), said(steady, Caution)) == ("Frightens Bruno the ox.", "")


def test_walking_up_and_herding_home_is_one_confirmation_with_every_ghost():
    position = field({"a1": soldier(0, 45, 40), **flock((45, 25), (48, 25))})
    shown = plan(position, "a1", "sheep1")
    assert [action.type for action in shown.actions] == ["march", "herd"]
    assert {ghost.piece for ghost in shown.all(Ghost)} == {"a1", "sheep1", "sheep2"}
    assert after(position, write_actions(shown.actions)).scores == (2, 0)


@pytest.mark.parametrize(("deed", "end"), [("trot", [55, 45]), ("run", [61, 45])])
def test_a_herd_goes_as_far_as_its_pace_allows(deed, end):
    position = field({"a1": soldier(0, 45, 51), "ox1": animal("ox", 45, 45)})
    shown = plan(position, "a1", "ox1", point=(88, 45), deed=deed)
    assert at(after(position, write_actions(shown.actions)), "ox1") == end


def test_herding_home_finds_its_way_round_a_haystack():
    position = field({"a1": soldier(0, 45, 48), "ox1": animal("ox", 45, 42)}, haystacks=[hay(45, 34, 5)])
    for _ in range(4):
        if "ox1" in position.pieces:
            herded = after(position, write_actions(plan(position, "a1", "ox1").actions))
            position = after(after(herded, END), END)
    assert position.scores == (4, 0)


def test_a_drive_steps_out_of_its_own_lane_and_gives_the_odds_of_the_first_trampling():
    enemies = {"b1": soldier(1, 45, 58), "b2": soldier(1, 50, 64)}
    position = field({"a1": soldier(0, 44, 50), "ox1": animal("ox", 45, 45), **enemies})
    shown = plan(position, "a1", "ox1", point=(45, 80), deed="drive")
    assert [tag.at for tag in shown.all(Tag)] == [(45, 58), (50, 64)]
    # The ox's d10 is 2 up on his, and two d10s differ by k in 10 - |k| ways of 100.
    assert chances(position, shown) == [Fraction(ways, 100) for ways in (15, 13, 8, 19, 45)]


def test_asking_to_herd_a_guarded_animal_is_refused_and_never_becomes_another_deed():
    position = field({"a1": soldier(0, 45, 51), "ox1": animal("ox", 45, 45), "b1": soldier(1, 52, 45)})
    with pytest.raises(IllegalAction, match="can only be driven"):
        plan(position, "a1", "ox1", deed="trot")


def test_a_frightened_animal_shows_its_eight_ways_as_far_as_each_goes():
    scene = GAME.scene(field({"ox1": animal("ox", 80, 45, bolts_in=1)}), 0)
    ends = {sprite.art: sprite.at for sprite in scene.ground if sprite.art.startswith("st-way-")}
    assert len(ends) == 8
    assert [ends[f"st-way-{way}"] for way in (1, 2, 3, 7)] == [(80, 61), (88, 53), (88, 45), (64, 45)]


def test_a_stampede_is_acted_out_in_order_and_ends_where_the_rules_leave_it():
    position = field({"ox1": animal("ox", 45, 40, bolts_in=1), "b1": soldier(1, 45, 54.25)})
    cues = [cue for event in step(position, END, 1, 2, 5, 7).events for cue in GAME.narrate(event, "AB").cues]
    acted = [
        cue.path if isinstance(cue, Travel) else [(die.face, die.bearing) for die in cue.dice]
        for cue in cues
        if isinstance(cue, Travel | Roll)
    ]
    assert acted == [[(1, 0)], ((45, 40), (45, 46)), [(2, None), (5, None)], [(7, 270)], ((45, 46), (35, 46))]


def test_a_chosen_position_with_no_enemy_offers_nothing_that_needs_two_actions():
    position = field({"a1": soldier(0, 45, 30), "ox1": animal("ox", 45, 45)}, {})
    shown = plan(position, "a1", target="ox1")
    assert GAME.outcome(play(GAME, position, 0, shown.actions, SeededDice(0)).position).scores == (4, 0)


def test_a_flocks_roll_has_a_title_that_starts_with_a_capital():
    bolted = step(field(flock((45, 45), (48, 45), bolts_in=1)), END, 3)
    cues = [cue for event in bolted.events for cue in GAME.narrate(event, ["Ann", "Bob"]).cues]
    assert [str(cue.title) for cue in cues if isinstance(cue, Roll)] == ["The flock bolts"]


DONE = {"moved": True, "acted": True}


def herds_next_turn(position, piece, target):
    again = after(after(position, END), END)
    return any(action.type == "herd" for action in plan(again, piece, target=target).actions)


@pytest.mark.parametrize("seed", range(4))
def test_from_the_opening_line_a_tap_on_the_animal_opposite_gets_there_for_round_two(seed):
    opening = begin(GAME, 2, {}, None, SeededDice(seed)).position.but(turn=0, first=0)
    for piece, target in {"a1": "donkey1", "a2": "ox1", "a3": "sheep2", "a5": "ox2", "a6": "donkey2"}.items():
        shown = plan(opening, piece, target=target)
        marched = after(opening, write_actions(shown.actions))
        assert not any(figure.bolts_in for figure in marched.pieces.values())
        assert herds_next_turn(marched, piece, target)
        assert str(shown.kicker) == "in reach next turn"


# Two marches and the herder's 5 cm cover a gap of 29, and a double march in place of the first covers 41.
@pytest.mark.parametrize(
    ("apart", "double", "in_time"), [(28, False, True), (30, True, True), (40, True, True), (42, True, False)]
)
def test_he_spends_his_deed_on_hurrying_only_when_a_march_would_be_too_slow(apart, double, in_time):
    position = field({"a1": soldier(0, 45, 10), "ox1": animal("ox", 45, 13.25 + apart)})
    shown = plan(position, "a1", target="ox1")
    assert (shown.actions[0].double, said(shown, Caution)) == (double, "")
    assert herds_next_turn(after(position, write_actions(shown.actions)), "a1", "ox1") == in_time
    assert str(shown.kicker) == ("in reach next turn" if in_time else "out of reach next turn")


def test_the_pace_switch_gives_a_march_and_then_the_same_quiet_double_march_back():
    position = field({"a1": soldier(0, 45, 10), "ox1": animal("ox", 45, 45)})
    assert write_actions(plan(position, "a1", target="ox1", pace="march").actions)["to"] == [45, 22]
    assert plan(position, "a1", target="ox1", pace="double") == plan(position, "a1", target="ox1")


def test_a_shot_aimed_at_an_enemy_does_not_become_a_shot_at_the_next_animal_tapped():
    position = field({"a1": soldier(0, 45, 20), "b1": soldier(1, 30, 20), "ox1": animal("ox", 45, 48)})
    aimed = next(spot.gesture for spot in plan(position, "a1").all(Hotspot) if spot.gesture.target == "b1")
    assert [action.type for action in GAME.plan(position, 0, aimed.but(target="ox1")).actions] == ["march"]


def test_what_can_be_herded_is_marked_only_by_rings_that_herd_it():
    position = field({"a1": soldier(0, 45, 28), "ox1": animal("ox", 45, 45)})
    shown = plan(position, "a1")
    assert not shown.all(Tag)
    (ring,) = shown.all(Hotspot)
    assert GAME.plan(position, 0, ring.gesture).actions[-1].type == "herd"


def test_each_switch_and_button_on_a_herding_card_previews_what_it_says():
    position = field({"a1": soldier(0, 45, 32), "ox1": animal("ox", 45, 45)})
    shown = plan(position, "a1", "ox1", point=(70, 45))
    switched = {
        str(label): plan(position, "a1", "ox1", point=(70, 45), deed=deed).actions[-1].type
        for deed, label in shown.all(Choice)[0].among
    }
    assert switched == {"Trot": "herd", "Drive": "drive"}
    (go_to,) = shown.all(Button)
    assert str(GAME.plan(position, 0, go_to.gesture).title) == "Abbot heads for Bruno the ox"


@pytest.mark.parametrize(
    ("rest", "bolts_in", "warning"),
    [
        ({}, 0, ""),
        ({}, 1, ""),
        ({"round": 10}, 0, "This is your last turn of the game."),
        ({"round": 10, "first": 1}, 0, "This is the last turn of the game."),
    ],
)
def test_a_turn_ends_at_once_only_when_there_is_nothing_to_warn_of(rest, bolts_in, warning):
    pieces = {"a6": soldier(0, 3, 3, **DONE), "ox1": animal("ox", 45, 45, bolts_in=bolts_in)}
    shown = GAME.plan(field(pieces, **rest), 0, Gesture(verb="end"))
    assert (said(shown, Caution), len(shown.all(Fact))) == (warning, bolts_in)
    assert shown.at_once == (not warning and not bolts_in)


@pytest.mark.parametrize("aim", [{"target": "b6"}, {"point": (40, 40)}])
def test_a_tap_on_the_board_neither_ends_the_turn_nor_reloads(aim):
    with pytest.raises(IllegalAction):
        GAME.plan(field({"a6": soldier(0, 3, 3, **DONE)}), 0, Gesture(verb="end", **aim))
    position = field({"a1": soldier(0, 45, 30, loaded=False)})
    shown = GAME.plan(position, 0, Gesture(pieces=("a1",), verb="reload", **aim))
    assert [action.type for action in shown.actions] == ["march"] and not shown.at_once


def test_a_tap_on_an_animal_does_not_move_a_soldier_who_is_being_set_down():
    position = begin(GAME, 2, {"setup": "full"}, None, SeededDice(0)).position
    gesture = Gesture(pieces=(position.soldiers()[0],), target="ox1")
    assert not GAME.plan(position, position.turn, gesture).actions


def test_a_card_says_when_its_move_will_or_may_end_the_game():
    pieces = {"a1": soldier(0, 45, 26), "ox1": animal("ox", 45, 20), "b1": soldier(1, 70, 40, wounds=1)}
    position = field(pieces, {})
    assert said(plan(position, "a1", "ox1"), Caution) == "This ends the game."
    assert said(plan(position, "a1", target="b1", deed="fire"), Caution).endswith("This may end the game.")
    assert said(plan(field(pieces), "a1", "ox1"), Caution) == ""


def test_running_into_a_friend_does_not_hide_the_warning_of_the_enemys_pen():
    position = field({"a1": soldier(0, 45, 56), "a2": soldier(0, 50, 70), "ox1": animal("ox", 45, 62)})
    warning = said(plan(position, "a1", "ox1", point=(45, 85), deed="drive"), Caution)
    assert "your own Bramley" in warning and "the enemy's pen" in warning


def test_a_drive_in_the_last_turn_promises_no_bolt():
    position = field({"a1": soldier(0, 45, 39), "ox1": animal("ox", 45, 45)}, round=10, first=1)
    assert "bolts" not in said(plan(position, "a1", "ox1", point=(45, 85), deed="drive"), Note)


def test_a_side_that_resigns_while_ahead_is_not_shown_as_leading():
    final = after(field({}, scores=[5, 1]), {"type": "resign"})
    assert (GAME.standing(final).leaders, GAME.standing(final).deciding) == ((1,), None)
    assert [str(side.tally_label) for side in GAME.scene(final, None).sides] == ["points", "point"]


@pytest.mark.parametrize(
    ("state", "others", "can_act"),
    [
        ({}, {}, True),
        ({"acted": True}, {}, True),
        (DONE, {"b1": soldier(1, 45, 40)}, False),
        ({"moved": True}, {}, False),
        ({"down": True}, {}, False),
        ({"moved": True, "loaded": False}, {}, True),
        ({"moved": True}, {"b1": soldier(1, 45, 60)}, True),
        ({"moved": True}, {"a2": soldier(0, 45, 33, **DONE), "ox1": animal("ox", 45, 37)}, True),
        (
            {"moved": True},
            {"a2": soldier(0, 45, 33, **DONE), "ox1": animal("ox", 45, 37, herded=True)},
            False,
        ),
    ],
)
def test_the_prompt_and_the_offers_agree_on_whether_a_soldier_can_still_act(state, others, can_act):
    position = field({"a1": soldier(0, 45, 30, **state), "a6": soldier(0, 3, 3, **DONE), **others})
    assert any(offer.piece for offer in GAME.offers(position, 0)) == can_act
    assert (GAME.prompts(position)[0].count is not None) == can_act


def test_the_double_march_lesson_takes_the_tap_that_it_asks_for_and_no_march_the_wrong_way():
    (lesson,) = (one for one in lessons(GAME) if one.title == "Double march")
    position = begin(GAME, 2, {}, lesson.position, SeededDice(0)).position
    assert is_on_course(GAME, lesson, 0, position, plan(position, "a1", target="ox1").actions)
    for wrong in ({"point": (5, 10)}, {"point": (45, 40)}, {"target": "ox1", "pace": "march"}):
        assert not is_on_course(GAME, lesson, 0, position, plan(position, "a1", **wrong).actions)
