"""Whether an action ends the game, or may cost the player a bunny."""

from games.kit.odds import branches
from games.kit.text import Text, msg, sentences
from games.slaughtership.rules.actions import Action, Shoot
from games.slaughtership.rules.ending import outcome
from games.slaughtership.rules.names import name_of
from games.slaughtership.rules.position import Position
from games.slaughtership.rules.turns import apply


def caution(view: Position, action: Action) -> Text:
    # Before the last round only a shot can end the game, and not for certain unless its shooter may flee.
    may_flee = isinstance(action, Shoot) and view.pieces[action.piece].luck <= view.rules.backfire
    if view.round < view.rounds and not may_flee:
        return ""
    endings = branches(lambda dice: apply(view, view.turn, action, dice).position).endings
    afters = [after for after, _ in endings]
    return sentences(_game_over(view.turn, afters), _backfire(view, action, afters))


def _game_over(seat: int, afters: list[Position]) -> Text | None:
    winners = {ending.winners if ending else None for ending in map(outcome, afters)}
    if None in winners:
        return None
    if winners == {(seat,)}:
        return msg("This ends the game, and you win!")
    if winners == {(1 - seat,)}:
        return msg("This ends the game, and you will lose.")
    if winners == {(0, 1)}:
        return msg("This ends the game in a draw.")
    return msg("This ends the game, and the dice will decide it.")


def _backfire(view: Position, action: Action, afters: list[Position]) -> Text | None:
    if not isinstance(action, Shoot) or all(action.piece in after.pieces for after in afters):
        return None
    name = name_of(action.piece)
    if view.side(view.turn) == [action.piece]:
        return msg("If the musket backfires, {name} runs away and you lose the game.", name=name)
    return msg("If the musket backfires, {name} runs away.", name=name)
