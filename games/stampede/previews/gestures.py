"""From a gesture to its preview.

The first piece in hand is the soldier. A second is the animal that he is working, which stays in hand
while taps on the field steer it. The choice `deed` says what to do with that animal, or with a target.
Choices outlast a tap on another figure, so the choice `on` says which target the deed was asked for.
"""

from collections.abc import Sequence
from dataclasses import replace

from games.kit.geometry.points import UNIT, Spot, ahead, from_units, in_units
from games.kit.offers import Gesture
from games.kit.plans import Button, Choice, Hotspot, Mark, Plan
from games.kit.refusal import allowed, require
from games.stampede import melee, muskets, soldiers
from games.stampede.actions import Action, Drive, End, Fight, Fire, Herd, March, Reload
from games.stampede.errands import Errands
from games.stampede.livestock import herding
from games.stampede.names import name_of
from games.stampede.offers import still_to_act
from games.stampede.position import Position
from games.stampede.previews import approaching, attacking, droving, finishing, marching
from games.stampede.scene import status

HERDING = {"trot": "Trot", "run": "Run", "drive": "Drive"}
BUTTONS = {
    "trot": "Herd",
    "run": "Herd",
    "drive": "Drive",
    "walk": "Go to",
    "fire": "Aim",
    "close": "Close in",
    "fight": "Fight",
}


def plan(view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
    if gesture.verb == "end":
        require(not gesture.aimed, "ST-3", "Use the card's buttons to go ahead or to cancel.")
        return finishing.end_turn(view)
    require(gesture.pieces, "ST-2", "Pick one of your soldiers first.")
    soldier = gesture.pieces[0]
    soldiers.check_own(view, seat, soldier)
    if view.setting_up:
        return marching.placing(view, seat, soldier, from_units(gesture.point) if gesture.point else None)
    return finishing.with_ending_warning(view, _orders(Errands(view, soldier), gesture))


def _orders(errands: Errands, gesture: Gesture) -> Plan[Action]:
    view, held = errands.view, gesture.pieces[1:]
    if gesture.verb == "reload" and not gesture.aimed:
        return attacking.reload(view, errands.soldier)
    aim, deed = _aim(view, gesture), gesture.choices.get("deed")
    if held and (aim is None or deed in (None, *HERDING)):
        return _dealing_with(errands, held[0], gesture, aim)
    if gesture.target in view.pieces and view.pieces[gesture.target].seat != view.turn:
        return _dealing_with(errands, gesture.target, gesture, None)
    if aim is None:
        return _picked(errands)
    marches = marching.march(errands, aim, gesture.choices.get("pace"))
    return replace(marches, marks=[*marches.marks, *_hotspots(errands)])


def gesture_for(view: Position, actions: Sequence[Action]) -> Gesture:
    deed: str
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
            deed = "drive" if isinstance(last, Drive) else "run" if last.run else "trot"
            point = in_units(_steered_to(view, last)) if view.is_animal(last.target) else None
            return Gesture(pieces=(last.piece, last.target), point=point, choices={"deed": deed})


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


def _deeds(errands: Errands, target: str) -> list[str]:
    """What the card offers for a figure, with the likeliest meaning first."""
    view, walk, fire = errands.view, ["walk"] * errands.can_move, ["fire"] * errands.can_fire
    if view.is_animal(target):
        beside = herding.is_close(view, errands.base, view.group_of(target))
        return errands.herd_deeds(target) + (fire if beside else walk + fire)
    attacks = _attacks(errands, target)
    return list(dict.fromkeys(attacks + fire + ([] if attacks else walk)))


def _attacks(errands: Errands, enemy: str) -> list[str]:
    tries = {"fire": errands.fire, "close": errands.close_in, "fight": errands.fight}
    return [deed for deed, errand in tries.items() if errand(enemy)]


def _dealing_with(errands: Errands, target: str, gesture: Gesture, aim: Spot | None) -> Plan[Action]:
    view, soldier = errands.view, errands.soldier
    fair = target in view.pieces and view.pieces[target].seat != view.turn
    require(fair, "ST-9", "Pick an animal or an enemy soldier.")
    deeds, deed = _deeds(errands, target), gesture.choices.get("deed")
    if len(gesture.pieces) == 1 and gesture.choices.get("on", target) != target:
        deed = None
    if deed not in deeds:
        # A deed left over from another figure gives way. With nothing else to offer, the rules say why.
        if not deeds or (deed and len(gesture.pieces) > 1):
            _refuse(errands, target, deed)
        require(deeds, "ST-3", f"{name_of(soldier)} can do nothing with {name_of(target)} now.")
        deed = deeds[0]
    match deed:
        case "trot" | "run":
            shown = droving.herd(errands, target, deed == "run", aim)
        case "drive":
            shown = droving.drive(errands, target, aim)
        case "fight":
            shown = attacking.fight(errands, target)
        case "walk":
            shown = approaching.approach(errands, target, gesture.choices.get("pace"))
        case _:
            shown = attacking.shot(errands, target, deed == "close")
    if deed in HERDING:
        # The switch keeps the spot that the animals are aimed at, so any other deed has a button instead.
        among = [(name, words) for name, words in HERDING.items() if name in deeds]
        others = [other for other in deeds if other not in HERDING][:1]
        return replace(
            shown,
            choices=[Choice("deed", "Deed", deed, among)] if len(among) > 1 else [],
            buttons=[Button(BUTTONS[other], _asking_for(soldier, target, other)) for other in others],
        )
    # These cards have no room on a phone for the switch, so one button leads on to the next deed.
    following = deeds[(deeds.index(deed) + 1) % len(deeds)]
    others = [following] if following != deed else []
    labels = BUTTONS | {"fire": "Stay put"} if deed == "close" else BUTTONS
    buttons = [Button(labels[other], _asking_for(soldier, target, other)) for other in others]
    return replace(shown, buttons=buttons, marks=[*shown.marks, *_hotspots(errands, target, deed)])


def _asking_for(soldier: str, target: str, deed: str) -> Gesture:
    if deed in HERDING:
        return Gesture(pieces=(soldier, target), choices={"deed": deed})
    return Gesture(pieces=(soldier,), target=target, choices={"deed": deed, "on": target})


def _refuse(errands: Errands, target: str, deed: str | None) -> None:
    view, soldier = errands.view, errands.soldier
    if deed == "run":
        soldiers.check_both(view, soldier)
    if view.is_animal(target):
        (herding.check_drive if deed == "drive" else herding.check_herd)(view, soldier, target)
    else:
        (melee.check_fight if deed == "fight" else muskets.check_shot)(view, soldier, target)


def _hotspots(errands: Errands, chosen: str = "", chosen_deed: str = "") -> list[Mark]:
    """A ring on each animal that he can work, and brackets on each enemy that he can attack."""
    view, soldier = errands.view, errands.soldier
    marks: list[Mark] = []
    for group in view.groups():
        for deed in errands.herd_deeds(group[0])[:1]:
            for animal in group:
                gesture = _asking_for(soldier, animal, deed)
                at, radius = in_units(view.pieces[animal].at), view.profile(animal).radius / UNIT
                verb = "Drive" if deed == "drive" else "Herd"
                size = radius + (0.4 if len(group) == 1 else 0)
                marks.append(Hotspot(at, size, f"{verb} {name_of(animal)}", gesture, "ring"))
    for enemy in view.soldiers(1 - view.turn):
        for deed in _attacks(errands, enemy)[:1]:
            gesture = _asking_for(soldier, enemy, chosen_deed if enemy == chosen else deed)
            marks.append(
                Hotspot(in_units(view.pieces[enemy].at), 1.8, f"Attack {name_of(enemy)}", gesture, "brackets")
            )
    return marks


def _picked(errands: Errands) -> Plan[Action]:
    view, soldier = errands.view, errands.soldier
    if errands.can_move and errands.can_act:
        prompt = "Tap an animal, an enemy or the grass."
        detail = "He can march 12 cm and do one deed, or double-march 24 cm."
    elif errands.can_move:
        prompt, detail = "Tap where to march.", "He has done his deed, and can still march 12 cm."
    else:
        prompt, detail = "Tap an animal or an enemy.", "He has no move left, but can still do one deed."
    if any(errands.herd_deeds(group[0]) for group in view.groups()):
        prompt = (
            "Tap a ringed animal, an enemy or the grass."
            if errands.can_move
            else "Tap a ringed animal or an enemy."
        )
    reloads = allowed(muskets.check_reload, view, soldier)
    return Plan(
        name_of(soldier),
        kicker=status(view, soldier, soldier in still_to_act(view)),
        detail=detail,
        prompt=prompt,
        portrait=soldier,
        marks=[*marching.reach(errands), *_hotspots(errands)],
        buttons=[Button("Reload", Gesture(pieces=(soldier,), verb="reload"))] if reloads else [],
    )
