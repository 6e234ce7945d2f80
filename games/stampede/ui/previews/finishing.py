"""The preview of ending a turn, and the warning on anything else that could end the game."""

from dataclasses import replace

from games.kit.dice import Dice
from games.kit.odds import branches
from games.kit.plans import Caution, Fact, Note, Plan, Row
from games.kit.text import listed, msg, plural
from games.stampede.rules.actions import Action, End
from games.stampede.rules.livestock import lanes, stampedes
from games.stampede.rules.names import group_name, name_of
from games.stampede.rules.position import SEATS, Group, Position
from games.stampede.rules.turns import apply, closes_the_game, still_to_act


def end_turn(view: Position) -> Plan[Action]:
    if view.setting_up:
        return Plan(msg("Ready?"), [End()], confirm=msg("Ready"), at_once=True)
    rows: list[Row] = [_risk_of_bolt(view, group) for group in stampedes.about_to_bolt(view)]
    if idle := still_to_act(view):
        names = listed(map(name_of, idle))
        rows.append(
            Note(plural("{soldiers} can still act.", "{soldiers} can still act.", len(idle), soldiers=names))
        )
    if closes_the_game(view):
        rows.append(Caution(msg("This is the last turn of the game.")))
    elif view.round >= view.rounds:
        rows.append(Caution(msg("This is your last turn of the game.")))
    return Plan(msg("End your turn?"), [End()], rows, confirm=msg("End turn"), at_once=not rows)


def _risk_of_bolt(view: Position, group: Group) -> Fact:
    ways = [lanes.lane_of(view, group, lanes.heading_of(way)).meetings for way in lanes.WAYS]
    risky = sum(any(view.pieces[one].seat == view.turn for _, one in met) for met in ways)
    return Fact(
        msg("{animals:cap} bolts", animals=group_name(group)), msg("{ways} in 8 at your soldiers", ways=risky)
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
    warning = msg("This ends the game.") if all(endings) else msg("This may end the game.")
    return replace(shown, rows=[*shown.rows, Caution(warning)], at_once=False)
