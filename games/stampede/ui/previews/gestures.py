"""From a gesture to its preview.

The first piece in hand is the soldier. A second is the animal that he is working, which stays in hand
while taps on the field steer it. The choice `deed` says what to do with that animal, or with a target.
Choices outlast a tap on another figure, so the choice `on` says which target the deed was asked for.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from games.kit.geometry.points import UNIT, Spot, ahead, from_units, in_units, measured
from games.kit.offers import Gesture
from games.kit.plans import Button, Choice, Hotspot, Note, Plan, Row
from games.kit.refusal import allowed, require
from games.kit.remembering import once_for_a_position
from games.kit.text import msg, msg_in
from games.stampede.rules import melee, muskets, soldiers
from games.stampede.rules.actions import Action, Drive, End, Fight, Fire, Herd, March, Reload
from games.stampede.rules.livestock import herding
from games.stampede.rules.names import name_of
from games.stampede.rules.position import Position
from games.stampede.ui.orders import Orders
from games.stampede.ui.previews import approaching, attacking, droving, finishing, marching
from games.stampede.ui.scene import ready_soldiers, status

HERDING = {
    "trot": msg_in("a pace of herding", "Trot"),
    "run": msg_in("a pace of herding", "Run"),
    "drive": msg_in("a soldier's deed", "Drive"),
}
BUTTONS = {
    "trot": msg_in("a soldier's deed", "Herd"),
    "run": msg_in("a soldier's deed", "Herd"),
    "drive": msg_in("a soldier's deed", "Drive"),
    "walk": msg_in("a soldier's move", "Go to"),
    "fire": msg_in("a soldier's deed", "Aim"),
    "close": msg_in("a soldier's move", "Close in"),
    "fight": msg_in("a soldier's deed", "Fight"),
}


def plan(view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
    if gesture.verb == "end":
        require(not gesture.aimed, "ST-3", msg("Use the card's buttons to go ahead or to cancel."))
        return finishing.end_turn(view)
    require(gesture.pieces, "ST-2", msg("Pick one of your soldiers first."))
    soldier = gesture.pieces[0]
    soldiers.check_own(view, seat, soldier)
    if view.setting_up:
        return marching.placing(view, seat, soldier, from_units(gesture.point) if gesture.point else None)
    return finishing.with_ending_warning(view, _in_play(_orders(view, soldier), gesture))


@once_for_a_position
def _orders(view: Position, soldier: str) -> Orders:
    return Orders(view, soldier)


def _in_play(orders: Orders, gesture: Gesture) -> Plan[Action]:
    view, held = orders.view, gesture.pieces[1:]
    if gesture.verb == "reload" and not gesture.aimed:
        return attacking.reload(view, orders.soldier)
    aim, deed = _aim(view, gesture), gesture.choices.get("deed")
    if held and (aim is None or deed in (None, *HERDING)):
        return _dealing_with(orders, held[0], gesture, aim)
    if gesture.target in view.pieces and view.pieces[gesture.target].seat != view.turn:
        return _dealing_with(orders, gesture.target, gesture, None)
    if aim is None:
        return _picked(view, orders.soldier)
    marches = marching.march(orders, aim, gesture.choices.get("pace"))
    return replace(marches, marks=[*marches.marks, *_hotspots(view, orders.soldier)])


def gesture_for(view: Position, actions: Sequence[Action]) -> Gesture:
    match last := actions[-1]:
        case End():
            return Gesture(verb="end")
        case Reload():
            return Gesture(pieces=(last.piece,), verb="reload")
        case March():
            pace = "double" if last.double else "march"
            return Gesture(pieces=(last.piece,), point=in_units(last.to), choices={"pace": pace})
        case Fire() | Fight():
            deed = "close" if isinstance(last, Fire) and isinstance(actions[0], March) else last.type
            return _asking_for(last.piece, last.target, deed)
        case Herd() | Drive():
            point = in_units(_steered_to(view, last)) if view.is_animal(last.target) else None
            return Gesture(
                pieces=(last.piece, last.target), point=point, choices={"deed": _herding_deed(last)}
            )


def _herding_deed(action: Herd | Drive) -> str:
    if isinstance(action, Drive):
        return "drive"
    return "run" if action.run else "trot"


def _steered_to(view: Position, deed: Herd | Drive) -> Spot:
    (x, y), start = view.middle(view.group_of(deed.target)), view.pieces[deed.target].at
    if isinstance(deed, Drive):
        return ahead((x, y), deed.bearing, view.profile(deed.target).run)
    # Kept near the field, since a program may ask for any point at all.
    east, north = (max(-9000, min(9000, to - at)) for to, at in zip(deed.to, start, strict=True))
    return x + east, y + north


def _aim(view: Position, gesture: Gesture) -> Spot | None:
    """A tap on the flock that is in hand aims nowhere."""
    if gesture.target in view.pieces:
        held = any(piece in view.group_of(gesture.target) for piece in gesture.pieces[1:])
        return None if held else view.pieces[gesture.target].at
    return from_units(gesture.point) if gesture.point else None


def _deeds(orders: Orders, target: str) -> list[str]:
    """What the card offers for a figure, with the likeliest meaning first."""
    view = orders.view
    walk = ["walk"] if orders.can_move else []
    fire = ["fire"] if orders.can_fire else []
    if view.is_animal(target):
        beside = herding.is_close(view, orders.base, view.group_of(target))
        return orders.herd_deeds(target) + (fire if beside else walk + fire)
    attacks = list(_attacks(orders, target))
    return list(dict.fromkeys(attacks + fire + ([] if attacks else walk)))


def _attacks(orders: Orders, enemy: str) -> Iterator[str]:
    """One at a time, since a hotspot needs only the first."""
    if orders.fire(enemy):
        yield "fire"
    if orders.can_close_in(enemy):
        yield "close"
    if orders.fight(enemy):
        yield "fight"


def _dealing_with(orders: Orders, target: str, gesture: Gesture, aim: Spot | None) -> Plan[Action]:
    view, soldier = orders.view, orders.soldier
    fair = target in view.pieces and view.pieces[target].seat != view.turn
    require(fair, "ST-9", msg("Pick an animal or an enemy soldier."))
    deeds, deed = _deeds(orders, target), gesture.choices.get("deed")
    if len(gesture.pieces) == 1 and gesture.choices.get("on", target) != target:
        deed = None
    if deed not in deeds:
        # A deed left over from another figure gives way. With nothing else to offer, the rules say why.
        if not deeds or (deed and len(gesture.pieces) > 1):
            _refuse(orders, target, deed)
        require(
            deeds,
            "ST-3",
            msg("{name} can do nothing with {target} now.", name=name_of(soldier), target=name_of(target)),
        )
        deed = deeds[0]
    match deed:
        case "trot" | "run":
            shown = droving.herd(orders, target, deed == "run", aim)
        case "drive":
            shown = droving.drive(orders, target, aim)
        case "fight":
            shown = attacking.fight(orders, target)
        case "walk":
            shown = approaching.approach(orders, target, gesture.choices.get("pace"))
        case _:
            shown = attacking.shot(orders, target, deed == "close")
    if deed in HERDING:
        # The switch keeps the spot that the animals are aimed at, so any other deed has a button instead.
        among = [(name, words) for name, words in HERDING.items() if name in deeds]
        others = [other for other in deeds if other not in HERDING][:1]
        switch = [Choice("deed", msg("Deed"), deed, among)] if len(among) > 1 else []
        buttons = [Button(BUTTONS[other], _asking_for(soldier, target, other)) for other in others]
        return replace(shown, rows=[*shown.rows, *switch, *buttons])
    # These cards have no room on a phone for the switch, so one button leads on to the next deed.
    following = deeds[(deeds.index(deed) + 1) % len(deeds)]
    others = [following] if following != deed else []
    labels = BUTTONS | {"fire": msg("Stay put")} if deed == "close" else BUTTONS
    buttons = [Button(labels[other], _asking_for(soldier, target, other)) for other in others]
    return replace(
        shown, rows=[*shown.rows, *buttons], marks=[*shown.marks, *_hotspots(view, soldier, target, deed)]
    )


def _asking_for(soldier: str, target: str, deed: str) -> Gesture:
    if deed in HERDING:
        return Gesture(pieces=(soldier, target), choices={"deed": deed})
    return Gesture(pieces=(soldier,), target=target, choices={"deed": deed, "on": target})


def _refuse(orders: Orders, target: str, deed: str | None) -> None:
    view, soldier = orders.view, orders.soldier
    if deed == "run":
        soldiers.check_both(view, soldier)
    check: Callable[[Position, str, str], None]
    if view.is_animal(target):
        check = herding.check_drive if deed == "drive" else herding.check_herd
    else:
        check = melee.check_fight if deed == "fight" else muskets.check_shot
    check(view, soldier, target)


@once_for_a_position
def _hotspots(view: Position, soldier: str, chosen: str = "", chosen_deed: str = "") -> list[Hotspot]:
    """A ring on each animal that he can work, and brackets on each enemy that he can attack."""
    orders, marks = _orders(view, soldier), []
    for group in view.groups():
        for deed in orders.herd_deeds(group[0])[:1]:
            for animal in group:
                gesture = _asking_for(soldier, animal, deed)
                at, radius = in_units(view.pieces[animal].at), view.profile(animal).radius / UNIT
                label = msg("Drive {animal}") if deed == "drive" else msg("Herd {animal}")
                size = radius + (0.4 if len(group) == 1 else 0)
                marks.append(Hotspot(at, size, label.given(animal=name_of(animal)), gesture, "ring"))
    for enemy in view.soldiers(1 - view.turn):
        for deed in islice(_attacks(orders, enemy), 1):
            gesture = _asking_for(soldier, enemy, chosen_deed if enemy == chosen else deed)
            label = msg("Attack {name}", name=name_of(enemy))
            marks.append(Hotspot(in_units(view.pieces[enemy].at), 1.8, label, gesture, "brackets"))
    return marks


@once_for_a_position
def _picked(view: Position, soldier: str) -> Plan[Action]:
    orders, hotspots = _orders(view, soldier), _hotspots(view, soldier)
    march, double = (measured(soldiers.allowance(view, hurried), "cm") for hurried in (False, True))
    if orders.can_move and orders.can_act:
        prompt = msg("Tap an animal, an enemy or the grass.")
        detail = msg(
            "He can march {march} and do one deed, or double-march {double}.", march=march, double=double
        )
    elif orders.can_move:
        prompt = msg("Tap where to march.")
        detail = msg("He has done his deed, and can still march {march}.", march=march)
    else:
        prompt, detail = (
            msg("Tap an animal or an enemy."),
            msg("He has no move left, but can still do one deed."),
        )
    if any(hotspot.look == "ring" for hotspot in hotspots):
        prompt = (
            msg("Tap a ringed animal, an enemy or the grass.")
            if orders.can_move
            else msg("Tap a ringed animal or an enemy.")
        )
    rows: list[Row] = [Note(detail)]
    if allowed(muskets.check_reload, view, soldier):
        rows.append(Button(msg_in("a soldier's deed", "Reload"), Gesture(pieces=(soldier,), verb="reload")))
    return Plan(
        name_of(soldier),
        kicker=status(view, soldier, soldier in ready_soldiers(view)),
        rows=rows,
        prompt=prompt,
        portrait=soldier,
        marks=[*marching.reach(orders), *hotspots],
    )
