"""Each line and refusal opens the rule that explains it, and cites every other that decided it."""

import pytest

from games.kit.dice import ScriptedDice, SeededDice
from games.kit.play import begin, play, read_actions
from games.kit.refusal import IllegalAction
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field, rank

GAME = GAMES["cannonbelles"]
END, LOSSES = {"type": "end"}, {"type": "losses"}
FIRE = {"type": "fire", "piece": "aC1", "at": [36, 30]}
DEAD_ON = (FIRE, 3, 4, 3, 4)
HAUL = {"type": "haul", "piece": "aC1", "crew": ["a01", "a02", "a03", "a04"], "to": [36, 20]}
TAKE = {"type": "take", "piece": "a01", "food": "f1"}
FEED = {"type": "feed", "piece": "a01", "target": "aM"}
REVIVE = FEED | {"revive": {"infantry": 1}}
PIE = {"food": {"f1": {"at": [30, 31]}}}
CARRIED = {"food": {"f1": {"at": [20, 20], "carried_by": "a01"}}, "defeated": [{"infantry": 1}, {}]}
CREW = rank("a", 4, 33, 7)
CHARGE = field(**rank("a", 3, 30, 30), b01=[30, 32])


def move(**to):
    return {"type": "move", "to": to}


def freed(at):
    return {"at": at, "freed": True}


def at_dinner(**queen):
    return field(CARRIED, a01=[36, 6], aM={"at": [36, 4], **queen})


def events_of(position, script, seats=2):
    """A step of the script is an action, or an action and its dice."""
    position, events = begin(GAME, seats, {}, position, ScriptedDice([])).position, []
    for step in script:
        action, *faces = step if isinstance(step, tuple) else (step,)
        position, more = play(GAME, position, position.turn, read_actions(GAME, action), ScriptedDice(faces))
        events += more
    return events


LINES = {
    "a march": (field(a01=[30, 10]), [move(a01=[30, 20])], "march", "CB-3 CB-6 FM-3"),
    "a halt": (field(a01=[30, 10], b01=[30, 18]), [move(a01=[30, 21])], "march", "CB-6 CB-3 FM-3"),
    "a halt on a friend": (
        field(a01=[30, 10], a02=[30, 16], b01=[30, 18]),
        [move(a01=[30, 21])],
        "march",
        "CB-6 CB-3 FM-3 FM-4",
    ),
    "a hauled cannon": (field(**GUN), [HAUL], "haul", "CB-8 CB-7 FM-3"),
    "a halted crewman": (field(**GUN, b01=[31.5, 15]), [HAUL], "haul", "CB-8 CB-7 CB-6 FM-3"),
    "a hauled queen": (
        field(aM={"at": [36, 10], "eaten": 5}, **CREW),
        [HAUL | {"piece": "aM"}],
        "haul",
        "CB-25 CB-8 FM-3",
    ),
    "a misfire": (field(**GUN), [(FIRE, 1, 1)], "misfire", "CB-10"),
    "a ball on scenery": (
        field({"scenery": [{"at": [36, 30], "radius": 2}]}, **GUN),
        [DEAD_ON],
        "fire",
        "CB-11 CB-10",
    ),
    "a graze": (field(**GUN, b01=[36.6, 32]), [DEAD_ON], "fire", "CB-11 CB-10 CB-12"),
    "a hit": (field(**GUN, b01=[36, 32]), [DEAD_ON], "fire", "CB-12 CB-10 CB-11"),
    "a friend hit": (field(**GUN, a05=[36, 32]), [DEAD_ON], "fire", "CB-12 CB-10 CB-11 CB-27"),
    "a cannon hit": (field(**GUN, bC1=[36, 30]), [DEAD_ON], "fire", "CB-13 CB-10"),
    "a cannon taken": (field(bC1=[36, 10], **CREW), [END], "gun-taken", "CB-14 CB-7"),
    "an equal melee": (field(a01=[30, 30], b01=[30, 32]), [END], "melee", "CB-16 CB-15"),
    "equal losses": (field(a01=[30, 30], b01=[30, 32]), [END], "losses", "CB-16"),
    "a melee": (CHARGE, [(END, 4)], "melee", "CB-17 CB-15 CB-16"),
    "losses": (CHARGE, [(END, 4), LOSSES], "losses", "CB-17 CB-18"),
    "prisoners": (CHARGE, [(END, 3), LOSSES], "losses", "CB-17 CB-18 CB-19"),
    "prisoners home": (field(a01=[30, 3], b01="a01"), [END], "captured", "CB-19 CB-3"),
    "a soldier freed": (field(**GUN, b01=[36, 32], a05="b01"), [DEAD_ON], "freed", "CB-20"),
    "a queen freed": (field(**GUN, b01=[36, 32], aM="b01"), [DEAD_ON], "freed", "CB-20 CB-22"),
    "armed again": (field(a01=freed([30, 3])), [END], "rearmed", "CB-20"),
    "a freed man caught": (field(a01=[30, 30], b01=freed([30, 32])), [END], "caught", "CB-21 CB-20"),
    "a carrier caught": (
        field(CARRIED | {"turn": 1}, a01=[30, 30], b01=[30, 32]),
        [END],
        "caught",
        "CB-21 CB-23",
    ),
    "seized": (field(a01=[30, 30], bM=[30, 32]), [END], "seized", "CB-22"),
    "imprisoned": (field(a01=[30, 3], bM="a01"), [END], "imprisoned", "CB-22"),
    "rescued": (field(a01=[30, 66], aM={"at": [30, 68], "imprisoned_by": 1}), [END], "rescued", "CB-22"),
    "a pie": (field(PIE, a01=[30, 30]), [TAKE], "take", "CB-23"),
    "a meal": (at_dinner(), [FEED], "feed", "CB-23 CB-24"),
    "a revival": (at_dinner(), [REVIVE], "feed", "CB-24 CB-23"),
    "a meal in prison": (at_dinner(imprisoned_by=1), [FEED], "feed", "CB-23 CB-24 CB-22"),
    "the fifth meal": (at_dinner(eaten=4), [REVIVE], "feed", "CB-25 CB-24 CB-23"),
    "digested": (field(bM={"at": [36, 68], "eaten": 5, "rested": 2}), [END], "digested", "CB-25"),
}


@pytest.mark.parametrize(("position", "script", "kind", "rules"), LINES.values(), ids=LINES)
def test_a_line_cites_the_rules_that_decided_it(position, script, kind, rules):
    (event,) = (event for event in events_of(position, script) if event.kind == kind)
    best, *others = rules.split()
    assert (event.rule, set(event.also)) == (best, set(others))


def test_prisoners_freed_by_a_resignation_cite_it():
    events = events_of(field(a01=[30, 30], b01="a01", c99=[20, 40]), [{"type": "resign"}], seats=3)
    assert [event.rules for event in events if event.kind == "freed"] == [("CB-20", "ALL-1")]


def test_the_lines_of_set_up_cite_the_field_and_then_the_armies():
    position, events = begin(GAME, 2, {"setup": "full"}, None, SeededDice(1))
    army = {"type": "deploy", "monarch": [36, 2]}
    script = [END, {"type": "edge", "edge": "south"}]
    for action in script:
        position, more = play(GAME, position, position.turn, read_actions(GAME, action), SeededDice(1))
        events += more
    for seat, edge in enumerate(position.edges):
        action = army if edge == "south" else army | {"monarch": [36, 70]}
        position, more = play(GAME, position, seat, read_actions(GAME, action), SeededDice(1))
        events += more
    assert {event.kind: event.rule for event in events if event.kind != "turn"} == {
        **dict.fromkeys(("roll-off", "arranged", "edge"), "CB-2"),
        **dict.fromkeys(("bought", "deployed", "revealed"), "CB-3"),
    }


REFUSALS = {
    "another's figure": (field(), [move(b99=[60, 58])], "CB-4"),
    "a second move": (field(), [move(a99=[4, 14]), move(a99=[5, 14])], "CB-4"),
    "too far": (field(), [move(a99=[30, 14])], "FM-3 CB-3"),
    "hauled too far": (field(**GUN), [HAUL | {"to": [36, 23]}], "FM-3 CB-8"),
    "a cannon after a march": (field(**GUN), [move(a99=[4, 14]), FIRE], "CB-4"),
    "a cannon hauled and fired": (field(**GUN), [HAUL, FIRE], "CB-4"),
    "no crew": (field(aC1=[36, 10]), [FIRE], "CB-7"),
    "a cannon walking": (field(**GUN), [move(aC1=[36, 12])], "CB-8"),
    "three haulers": (field(**GUN), [HAUL | {"crew": ["a01", "a02", "a03"]}], "CB-8 CB-7 CB-4"),
    "a hungry queen hauled": (field(aM=[36, 10], **CREW), [HAUL | {"piece": "aM"}], "CB-25"),
    "a full queen walking": (at_dinner(eaten=5), [move(aM=[30, 4])], "CB-25"),
    "the first round": (field({"round": 1}, **GUN), [FIRE], "CB-9"),
    "no shots": (field({"shots": 0}, **GUN), [FIRE], "CB-9"),
    "out of range": (field(**GUN), [FIRE | {"at": [36, 60]}], "CB-9"),
    "wrong losses": (CHARGE, [(END, 4), LOSSES | {"defeated": ["a01"]}], "CB-17"),
    "losses owed": (CHARGE, [(END, 4), END], "CB-18"),
    "no losses owed": (field(), [LOSSES], "CB-18"),
    "a prisoner moving": (field(a01="b99"), [move(a01=[60, 58])], "CB-19"),
    "a freed man with a pie": (field(PIE, a01=freed([30, 30])), [TAKE], "CB-20 CB-23"),
    "an imprisoned queen moving": (at_dinner(imprisoned_by=1), [move(aM=[30, 4])], "CB-22"),
    "a revival in prison": (at_dinner(imprisoned_by=1), [REVIVE], "CB-22 CB-24"),
    "an escort with a pie": (field(PIE, a01=[30, 30], b01="a01"), [TAKE], "CB-23"),
    "a distant pie": (field(PIE, a01=[30, 20]), [TAKE], "CB-23"),
    "a sixth meal": (at_dinner(eaten=5), [FEED], "CB-23"),
    "reviving the living": (at_dinner(), [FEED | {"revive": {"cavalry": 1}}], "CB-24"),
    "late scenery": (field(), [{"type": "clear", "thing": "s1"}], "CB-2"),
    "a late army": (field(), [{"type": "deploy", "monarch": [36, 2]}], "CB-3"),
}


@pytest.mark.parametrize(("position", "script", "rules"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_cites_the_rules_that_decided_it(position, script, rules):
    events_of(position, script[:-1])
    with pytest.raises(IllegalAction) as refused:
        events_of(position, script)
    assert refused.value.rules == tuple(rules.split())
