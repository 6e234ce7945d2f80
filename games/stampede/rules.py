"""Who may act, and what they are offered."""

from collections.abc import Iterator

from games.kit.dice import Dice
from games.kit.offers import Blank, Offer
from games.kit.refusal import allowed, require
from games.kit.ruleset import Prompt, Step
from games.stampede import melee, muskets, setting_up, soldiers
from games.stampede.actions import Action, Drive, End, Fight, Fire, Herd, March, Reload
from games.stampede.ending import finish, is_decided, outcome
from games.stampede.livestock import herding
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


def offers(view: Position, seat: int) -> list[Offer]:
    if view.setting_up:
        placing = [_march_offer(soldier) for soldier in view.soldiers(seat)]
        return [*placing, Offer("end", "Ready", action={"type": "end"}, primary=True)]
    found = [offer for soldier in view.soldiers(seat) for offer in _offers_for(view, soldier)]
    return [*found, Offer("end", "End turn", action={"type": "end"}, primary=not found)]


def still_to_act(view: Position) -> list[str]:
    return [soldier for soldier in view.soldiers(view.turn) if any(_offers_for(view, soldier))]


def _offers_for(view: Position, soldier: str) -> Iterator[Offer]:
    """The cheapest come first, since most callers only ask whether there are any."""
    if allowed(soldiers.check_move, view, soldier):
        yield _march_offer(soldier)
    if not allowed(soldiers.check_deed, view, soldier):
        return
    if allowed(muskets.check_reload, view, soldier):
        yield Offer("reload", "", soldier, {"type": "reload", "piece": soldier})
    for animal, *_ in view.groups():
        for verb, check, blank in (
            ("herd", herding.check_herd, Blank("to", "point")),
            ("drive", herding.check_drive, Blank("bearing", "bearing")),
        ):
            if allowed(check, view, soldier, animal):
                yield Offer(verb, "", soldier, {"type": verb, "piece": soldier, "target": animal}, blank)
    for verb, aims in (("fight", melee.check_fight), ("fire", muskets.check_shot)):
        if targets := tuple(other for other in sorted(view.pieces) if allowed(aims, view, soldier, other)):
            yield Offer(
                verb, "", soldier, {"type": verb, "piece": soldier}, Blank("target", "piece", targets)
            )


def _march_offer(soldier: str) -> Offer:
    return Offer("march", "", soldier, {"type": "march", "piece": soldier}, Blank("to", "point"))
