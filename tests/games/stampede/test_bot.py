from games.kit.ai.search import choose
from games.kit.dice import SeededDice
from games.kit.play import begin, play
from tests.games.stampede.farm import GAME, animal, field, soldier


def chosen(position):
    return choose(GAME, position, 0, "strong", SeededDice(0))


def test_the_computer_herds_an_ox_into_its_pen():
    position = field({"a1": soldier(0, 45, 36), "ox1": animal("ox", 45, 22)}, {"b1": soldier(1, 80, 80)})
    assert play(GAME, position, 0, chosen(position), SeededDice(0)).position.scores == (4, 0)


def test_the_computer_drives_a_guarded_ox_into_its_pen():
    pieces = {"a1": soldier(0, 45, 34), "ox1": animal("ox", 45, 28), "b1": soldier(1, 51, 31)}
    position = field(pieces, {"ox2": animal("ox", 4, 86)})
    actions = chosen(position)
    assert actions[-1].type == "drive"
    assert play(GAME, position, 0, actions, SeededDice(0)).position.scores == (4, 0)


def test_the_computer_shoots_unless_the_bang_would_scatter_its_own_catch():
    duel = {"a1": soldier(0, 60, 30, moved=True), "b1": soldier(1, 80, 30)}
    done = {"a2": soldier(0, 45, 26, moved=True, acted=True), "ox2": animal("ox", 4, 86)}
    assert chosen(field(duel, done))[-1].type == "fire"
    assert chosen(field(duel | {"ox1": animal("ox", 45, 20, herded=True)}, done))[-1].type == "end"


def test_the_computer_clearly_beats_random_play():
    leads = []
    for seed in range(8):
        dice, own = SeededDice(seed), seed % 2
        position = begin(GAME, 2, {}, None, dice).position
        while not GAME.outcome(position):
            seat = position.turn
            actions = choose(GAME, position, seat, "normal" if seat == own else "random", dice)
            position = play(GAME, position, seat, actions, dice).position
        leads.append(position.scores[own] - position.scores[1 - own])
    assert sum(lead > 0 for lead in leads) >= 6 and sum(leads) / len(leads) > 3
