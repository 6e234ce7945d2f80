"""What a card says of an action's consequences, beside its odds."""

from games.kit.odds import branches
from games.slaughtership.rules import turns as rules
from games.slaughtership.rules.actions import Action, Shoot
from games.slaughtership.rules.ending import outcome
from games.slaughtership.rules.meadow import half_of, under_tree
from games.slaughtership.rules.position import Position, name_of


def hop_notes(view: Position, piece: str, to: str) -> str:
    rabbit = view.pieces[piece]
    was_across, across = half_of(rabbit.at) != rabbit.seat, half_of(to) != rabbit.seat
    notes = {
        "Nobody can shoot at him in the bramble.": to in view.brambles,
        "The tree stops half the shots at him.": under_tree(view, to),
        "That is the carrot patch.": to == view.carrots,
        "He will leave the carrots.": rabbit.at == view.carrots,
        "He will be across the line.": across and not view.carrots,
        "He will no longer be across the line.": was_across and not across and not view.carrots,
    }
    return " ".join(note for note, applies in notes.items() if applies)


def kick_notes(view: Position, target: str, behind: str) -> str:
    rabbit = view.pieces[target]
    was_across, across = half_of(rabbit.at) != rabbit.seat, half_of(behind) != rabbit.seat
    notes = {
        "You each roll a die. The higher wins, and a big rabbit wins a tie.": True,
        "A win pushes him off the carrots.": rabbit.at == view.carrots,
        "A win pushes him onto the carrots.": behind == view.carrots,
        "A win pushes him back into his own half.": was_across and not across and not view.carrots,
        "A win pushes him across the line, into your half.": across and not was_across and not view.carrots,
    }
    return " ".join(note for note, applies in notes.items() if applies)


def warning(view: Position, action: Action) -> str:
    """Whether the action ends the game, or may cost the player a bunny."""
    seat = view.turn
    afters = [
        after for after, _ in branches(lambda dice: rules.apply(view, seat, action, dice).position).endings
    ]
    winners = {ending.winners if (ending := outcome(after)) else None for after in afters}
    warnings = []
    if winners == {(seat,)}:
        warnings.append("This ends the game, and you win!")
    elif winners == {(1 - seat,)}:
        warnings.append("This ends the game, and you will lose.")
    elif winners == {(0, 1)}:
        warnings.append("This ends the game in a draw.")
    elif None not in winners:
        warnings.append("This ends the game, and the dice will decide it.")
    if isinstance(action, Shoot) and any(action.piece not in after.pieces for after in afters):
        name = name_of(action.piece)
        if view.side(seat) == [action.piece]:
            warnings.append(f"If the musket backfires, {name} runs away and you lose the game.")
        else:
            warnings.append(f"If the musket backfires, {name} runs away.")
    return " ".join(warnings)
