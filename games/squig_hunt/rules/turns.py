"""Who may act, and the one way in for their actions."""

from games.kit.dice import Dice
from games.kit.refusal import require
from games.kit.ruleset import Prompt, Step
from games.kit.text import msg
from games.squig_hunt.rules import goblins, setting_up
from games.squig_hunt.rules.actions import Action, Attack, End, Move, Net
from games.squig_hunt.rules.ending import outcome
from games.squig_hunt.rules.position import Position
from games.squig_hunt.rules.rounds import end_turn


def apply(position: Position, seat: int, action: Action, dice: Dice) -> Step[Position]:
    if position.setting_up:
        return setting_up.apply(position, seat, action, dice)
    require(seat == position.turn, "SH-5", msg("It is not your tribe's turn."))
    if isinstance(action, End):
        return end_turn(position, dice)
    goblins.check_own(position, seat, action.piece)
    match action:
        case Move():
            return goblins.move(position, action)
        case Net():
            return goblins.net(position, action, dice)
        case Attack():
            return goblins.attack(position, action, dice)


def resign(position: Position, seat: int, dice: Dice) -> Step[Position]:
    position = position.but(resigned=(*position.resigned, seat))
    if position.seats > 2:
        for goblin in position.goblins(seat):
            position = position.without_goblin(goblin)
    if outcome(position):
        return Step(position)
    if position.setting_up:
        return setting_up.tribe_is_ready(position, seat, dice)
    return end_turn(position, dice) if seat == position.turn else Step(position)


def prompts(position: Position) -> dict[int, Prompt]:
    if outcome(position):
        return {}
    if position.setting_up:
        asked = Prompt(msg("Arrange your goblins, then press Ready."), msg("{who} is getting ready."))
        return dict.fromkeys(position.setting_up, asked)
    return {position.turn: _hunting_prompt(position)}


def _hunting_prompt(position: Position) -> Prompt:
    tribe, doing = position.goblins(position.turn), msg("{who} is hunting.")
    done = sum(not goblins.can_act(position, goblin) for goblin in tribe)
    if done == len(tribe):
        return Prompt(msg("Your goblins are done. End your turn."), doing)
    text = msg("Pick a goblin, or end your turn.") if done else msg("Pick one of your goblins.")
    number, total = done + 1, len(tribe)
    return Prompt(text, doing, (msg("Goblin {number} of {total}", number=number, total=total), number, total))
