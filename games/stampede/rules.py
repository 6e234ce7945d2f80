"""Who may act, and the one way in for their actions."""

from games.kit.dice import Dice
from games.kit.refusal import require
from games.kit.ruleset import Prompt, Step
from games.stampede import melee, muskets, setting_up, soldiers
from games.stampede.actions import Action, Drive, End, Fight, Fire, Herd, March, Reload
from games.stampede.ending import finish, is_decided, outcome
from games.stampede.livestock import herding
from games.stampede.offers import still_to_act
from games.stampede.position import Position
from games.stampede.turns import end_turn


def apply(position: Position, seat: int, action: Action, dice: Dice) -> Step[Position]:
    require(seat == position.turn, "ST-2", "It is not your turn.")
    if position.setting_up:
        return setting_up.apply(position, seat, action)
    if isinstance(action, End):
        return end_turn(position, dice)
    soldiers.check_own(position, seat, action.piece)
    match action:
        case March():
            step = soldiers.march(position, action)
        case Herd():
            step = herding.herd(position, action)
        case Drive():
            step = herding.drive(position, action, dice)
        case Fire():
            step = muskets.fire(position, action, dice)
        case Fight():
            step = melee.fight(position, action, dice)
        case Reload():
            step = muskets.reload(position, action)
    return step.then(finish(step.position, dice)) if is_decided(step.position) else step


def prompts(position: Position) -> dict[int, Prompt]:
    if outcome(position):
        return {}
    seat = position.turn
    if position.setting_up:
        return {seat: Prompt("Arrange your soldiers, then press Ready.", "is setting down soldiers.")}
    party, left = len(position.soldiers(seat)), len(still_to_act(position))
    if not left:
        return {seat: Prompt("Your soldiers are done. End your turn.", "is foraging.")}
    text = "Pick a soldier, or end your turn." if left < party else "Pick one of your soldiers."
    return {seat: Prompt(text, "is foraging.", ("Soldier", party - left + 1, party))}
