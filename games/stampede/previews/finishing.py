"""The preview of ending a turn, and the warning on anything else that could end the game."""

from dataclasses import replace

from games.kit.dice import Dice
from games.kit.odds import branches
from games.kit.plans import Plan
from games.kit.words import listed, opening
from games.stampede.actions import Action, End
from games.stampede.livestock import lanes, stampedes
from games.stampede.names import group_name, name_of
from games.stampede.offers import still_to_act
from games.stampede.position import SEATS, Position
from games.stampede.rules import apply
from games.stampede.turns import closes_the_game


def end_turn(view: Position) -> Plan[Action]:
    if view.setting_up:
        return Plan("Ready?", [End()], confirm="Ready", at_once=True)
    idle = [name_of(soldier) for soldier in still_to_act(view)]
    bolts = []
    for group in stampedes.about_to_bolt(view):
        ways = [lanes.lane_of(view, group, lanes.heading_of(way)).meetings for way in lanes.WAYS]
        risky = sum(any(view.pieces[one].seat == view.turn for _, one in met) for met in ways)
        bolts.append((f"{opening(group_name(group))} bolts", f"{risky} in 8 at your soldiers"))
    warning = ""
    if closes_the_game(view):
        warning = "This is the last turn of the game."
    elif view.round >= view.rounds:
        warning = "This is your last turn of the game."
    return Plan(
        "End your turn?",
        [End()],
        facts=bolts,
        detail=f"{listed(idle)} can still act." if idle else "",
        warning=warning,
        confirm="End turn",
        at_once=not (idle or bolts or warning),
    )


def with_ending_warning(view: Position, shown: Plan[Action]) -> Plan[Action]:
    """ST-8: taking the last animal or a side's last soldier off the field ends the game there and then."""
    nearly_empty = len(view.groups()) <= 1 or any(len(view.soldiers(seat)) <= 1 for seat in SEATS)
    if not (shown.actions and nearly_empty):
        return shown

    def finishes(dice: Dice) -> bool:
        position = view
        for action in shown.actions:
            position = apply(position, view.turn, action, dice).position
        return position.finished

    endings = [finished for finished, _ in branches(finishes).endings]
    if not any(endings):
        return shown
    warning = "This ends the game." if all(endings) else "This may end the game."
    return replace(shown, warning=f"{shown.warning} {warning}".strip(), at_once=False)
