"""What goblins do: SH-11 to SH-15."""

from games.kit.citing import applying

from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.geometry.discs import touch
from games.kit.moving import Mover
from games.kit.refusal import require
from games.kit.ruleset import Step
from games.squig_hunt.rules.actions import Attack, Move, Net
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import Position

RUN = 1600
CARRY = 800


def mover(position: Position, goblin: str) -> Mover:
    allowance = CARRY if position.catch_of(goblin) else RUN
    rocks = [rock.disc for rock in position.rocks]
    return Mover(
        name_of(goblin), position.base(goblin), allowance, "cm", rocks, position.crowd(but=goblin), "SH-11"
    )


def check_own(position: Position, seat: int, goblin: str) -> None:
    require(goblin in position.goblins(seat), "SH-5", "That is not one of your goblins.")


def check_can_move(position: Position, goblin: str) -> None:
    _check_not_done(position, goblin)
    require(not position.pieces[goblin].moved, "SH-11", f"{name_of(goblin)} has already moved this turn.")


def check_can_try(position: Position, goblin: str) -> None:
    _check_not_done(position, goblin)
    require(not position.catch_of(goblin), "SH-12", f"{name_of(goblin)} has his hands full with a squig.")


def check_try(position: Position, deed: Net | Attack) -> None:
    check_can_try(position, deed.piece)
    goblin, target = position.pieces[deed.piece], position.pieces.get(deed.target)
    if isinstance(deed, Net):
        rule = "SH-13"
        require(target and target.kind == "squig" and target.at, rule, "Only a free squig can be netted.")
    else:
        rule = "SH-14"
        enemy = target and target.kind == "goblin" and target.seat != goblin.seat and target.at
        require(enemy, rule, "Only another tribe's goblin, out in the cavern, can be attacked.")
    touching = goblin.at and touch(position.base(deed.piece), position.base(deed.target))
    require(touching, rule, f"{name_of(deed.piece)} is not touching {name_of(deed.target)}.")


def move(position: Position, action: Move) -> Step[Position]:
    check_can_move(position, action.piece)
    path = mover(position, action.piece).route(action.to)
    from_tunnel = position.pieces[action.piece].at is None
    facts = {
        "length": round(path.length),
        "carrying": position.catch_of(action.piece),
        "from_tunnel": from_tunnel,
    }
    rule, *also = applying({"SH-15": from_tunnel, "SH-11": True, "FM-3": path.is_detour})
    event = Event("move", position.turn, rule, action.piece, path=path.drawn(), facts=facts, also=tuple(also))
    moved = position.with_figure(action.piece, at=action.to, moved=True)
    return Step(moved, (event,)).then(_bank(moved, action.piece))


def net(position: Position, deed: Net, dice: Dice) -> Step[Position]:
    check_try(position, deed)
    roll = dice.roll()
    event = Event(
        "net", position.turn, "SH-13", deed.piece, deed.target, (roll,), facts={"caught": roll >= 4}
    )
    position = position.with_figure(deed.piece, acted=True)
    if roll >= 4:
        position = position.with_figure(deed.target, at=None, carried_by=deed.piece)
    return Step(position, (event,)).then(_bank(position, deed.piece))


def attack(position: Position, deed: Attack, dice: Dice) -> Step[Position]:
    check_try(position, deed)
    rolls = [dice.roll()]
    if rolls[0] >= 4:
        rolls.append(dice.roll())
    wounded, squig = min(rolls) >= 4, position.catch_of(deed.target)
    facts = {"wounded": wounded, "squig": squig}
    event = Event("attack", position.turn, "SH-14", deed.piece, deed.target, tuple(rolls), facts=facts)
    position = position.with_figure(deed.piece, acted=True)
    if wounded:
        position = (position.with_figure(squig, carried_by=deed.piece) if squig else position).without(
            deed.target
        )
    return Step(position, (event,)).then(_bank(position, deed.piece))


def _check_not_done(position: Position, goblin: str) -> None:
    name = name_of(goblin)
    require(not position.pieces[goblin].acted, "SH-12", f"{name} has had his try, and is done for this turn.")


def _bank(position: Position, goblin: str) -> Step[Position]:
    """SH-15. He has moved or had his try to get here, which is what keeps him in until his next turn."""
    seat, squig = position.turn, position.catch_of(goblin)
    if not squig or not touch(position.base(goblin), position.mouth(seat)):
        return Step(position)
    banked = tuple(count + (tribe == seat) for tribe, count in enumerate(position.banked))
    event = Event("bank", seat, "SH-15", goblin, squig, facts={"total": banked[seat]})
    return Step(position.without(squig).with_figure(goblin, at=None).but(banked=banked), (event,))
