"""Who may act, the one way in for their actions, and the order of turns: ST-2 and ST-3."""

from games.kit.dice import Dice
from games.kit.refusal import IllegalAction, allowed, require
from games.kit.ruleset import Prompt, Step
from games.kit.text import msg
from games.stampede.rules import melee, muskets, placing, soldiers
from games.stampede.rules.actions import Action, Drive, End, Fight, Fire, Herd, March, Reload
from games.stampede.rules.ending import finish, is_decided, outcome
from games.stampede.rules.events import Ready, TurnBegan
from games.stampede.rules.livestock import herding, stampedes, trampling
from games.stampede.rules.position import Position


def prompts(position: Position) -> dict[int, Prompt]:
    return {} if outcome(position) else {position.turn: _prompt(position)}


def apply(position: Position, seat: int, action: Action, dice: Dice) -> Step[Position]:
    require(seat == position.turn, "ST-2", msg("It is not your turn."))
    if position.setting_up:
        return _apply_in_set_up(position, action)
    if isinstance(action, End):
        return _end_turn(position, dice)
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


def start_turn(position: Position, seat: int) -> Step[Position]:
    step = Step(position.but(turn=seat), (TurnBegan(seat=seat, round=position.round),))
    return step.then(trampling.get_up(step.position, seat))


def closes_the_game(position: Position) -> bool:
    """Whether the turn in progress is the last of the last round."""
    return position.turn != position.first and position.round >= position.rounds


def still_to_act(position: Position) -> list[str]:
    return [soldier for soldier in position.soldiers(position.turn) if _can_do_anything(position, soldier)]


def _can_do_anything(position: Position, soldier: str) -> bool:
    """The cheapest checks come first. Whatever can be herded can also be driven."""
    if allowed(soldiers.check_move, position, soldier):
        return True
    if not allowed(soldiers.check_deed, position, soldier):
        return False
    return (
        allowed(muskets.check_reload, position, soldier)
        or any(allowed(herding.check_drive, position, soldier, group[0]) for group in position.groups())
        or any(allowed(melee.check_fight, position, soldier, other) for other in position.pieces)
        or any(allowed(muskets.check_shot, position, soldier, other) for other in position.pieces)
    )


def _prompt(position: Position) -> Prompt:
    if position.setting_up:
        return Prompt(msg("Arrange your soldiers, then press Ready."), msg("{who} is setting down soldiers."))
    foraging = msg("{who} is foraging.")
    party, left = len(position.soldiers(position.turn)), len(still_to_act(position))
    if not left:
        return Prompt(msg("Your soldiers are done. End your turn."), foraging)
    text = msg("Pick a soldier, or end your turn.") if left < party else msg("Pick one of your soldiers.")
    number = party - left + 1
    return Prompt(
        text, foraging, (msg("Soldier {number} of {last}", number=number, last=party), number, party)
    )


def _apply_in_set_up(position: Position, action: Action) -> Step[Position]:
    if isinstance(action, March):
        return placing.place(position, action)
    if not isinstance(action, End):
        raise IllegalAction("ST-2", msg("The soldiers are still being set down."))
    seat = position.turn
    ready = Step(position, (Ready(seat=seat, rule="ST-2"),))
    if seat == position.first:
        return ready.then(Step(placing.lined_up(position, 1 - seat).but(turn=1 - seat)))
    return ready.then(start_turn(position.but(setting_up=False), position.first))


def _end_turn(position: Position, dice: Dice) -> Step[Position]:
    if dice.looking_ahead and stampedes.about_to_bolt(position):
        return Step(position)
    step = stampedes.bolt_all(position, dice)
    position = step.position.with_figures(step.position.pieces, moved=False, acted=False, herded=False)
    if is_decided(position) or closes_the_game(position):
        return step.then(finish(position, dice))
    following = 1 - position.turn
    if following == position.first:
        position = position.but(round=position.round + 1)
    return step.then(start_turn(position, following))
