"""What goblins do: SH-11 to SH-15. A net or an attack is a goblin's one "try"."""

from games.kit.dice import Dice
from games.kit.geometry.discs import touch
from games.kit.moving import Mover
from games.kit.refusal import IllegalAction, allowed, applying, require
from games.kit.ruleset import Step
from games.kit.text import msg
from games.squig_hunt.rules.actions import Attack, Move, Net
from games.squig_hunt.rules.events import Attacked, Banked, Moved, NetThrown
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import Position


def mover(position: Position, goblin: str) -> Mover:
    allowance = position.carry if position.catch_of(goblin) else position.run
    rocks, crowd = [rock.disc for rock in position.rocks], position.crowd(leaving_out=goblin)
    return Mover(name_of(goblin), position.base(goblin), allowance, "cm", rocks, crowd, "SH-11")


def check_own(position: Position, seat: int, goblin: str) -> None:
    require(goblin in position.goblins(seat), "SH-5", msg("That is not one of your goblins."))


def check_can_move(position: Position, goblin: str) -> None:
    _check_not_done(position, goblin)
    if position.pieces[goblin].moved:
        problem = msg("{goblin} has already moved this turn.", goblin=name_of(goblin))
        raise IllegalAction("SH-11", problem, _if_in_tunnel(position, goblin))


def check_can_try(position: Position, goblin: str) -> None:
    _check_not_done(position, goblin)
    if position.catch_of(goblin):
        raise IllegalAction("SH-12", msg("{goblin} has his hands full with a squig.", goblin=name_of(goblin)))


def check_try(position: Position, deed: Net | Attack) -> None:
    check_can_try(position, deed.piece)
    goblin, target = position.pieces[deed.piece], position.pieces.get(deed.target)
    if isinstance(deed, Net):
        rule = "SH-13"
        is_free_squig = target and target.kind == "squig" and target.at
        require(is_free_squig, rule, msg("Only a free squig can be netted."))
    else:
        rule = "SH-14"
        is_rival = target and target.kind == "goblin" and target.seat != goblin.seat and target.at
        require(is_rival, rule, msg("Only another tribe's goblin, out in the cavern, can be attacked."))
    if goblin.at is None or not touch(position.base(deed.piece), position.base(deed.target)):
        problem = msg(
            "{goblin} is not touching {target}.", goblin=name_of(deed.piece), target=name_of(deed.target)
        )
        raise IllegalAction(rule, problem, _if_in_tunnel(position, deed.piece))


def try_against(position: Position, goblin: str, target: str) -> Net | Attack:
    """The only kind of try that could be made on that figure."""
    if position.pieces[target].kind == "squig":
        return Net(piece=goblin, target=target)
    return Attack(piece=goblin, target=target)


def tries(position: Position, goblin: str) -> list[Net | Attack]:
    """Those that he may make from where he stands."""
    base, others = position.base(goblin), position.on_floor(sorted(position.pieces.keys() - {goblin}))
    deeds = [try_against(position, goblin, other) for other, disc in others.items() if touch(base, disc)]
    return [deed for deed in deeds if allowed(check_try, position, deed)]


def can_move(position: Position, goblin: str) -> bool:
    return allowed(check_can_move, position, goblin)


def can_act(position: Position, goblin: str) -> bool:
    return can_move(position, goblin) or bool(tries(position, goblin))


def move(position: Position, action: Move) -> Step[Position]:
    goblin = action.piece
    check_can_move(position, goblin)
    path = mover(position, goblin).route(action.to)
    from_tunnel = position.pieces[goblin].at is None
    rules = applying({"SH-15": from_tunnel, "SH-11": True, "FM-3": path.is_detour})
    event = Moved(
        seat=position.turn,
        rule=rules[0],
        also=rules[1:],
        goblin=goblin,
        path=path.drawn(),
        length=round(path.length),
        carrying=position.catch_of(goblin),
        from_tunnel=from_tunnel,
    )
    position = position.with_figure(goblin, at=action.to, moved=True)
    return Step(position, (event,)).then(_bank(position, goblin))


def net(position: Position, deed: Net, dice: Dice) -> Step[Position]:
    check_try(position, deed)
    goblin, squig, roll = deed.piece, deed.target, dice.roll()
    needs = position.rules.net
    caught = roll >= needs
    event = NetThrown(
        seat=position.turn, rule="SH-13", dice=(roll,), goblin=goblin, squig=squig, caught=caught, needs=needs
    )
    position = position.with_figure(goblin, acted=True)
    if caught:
        position = position.with_figure(squig, at=None, carried_by=goblin)
    return Step(position, (event,)).then(_bank(position, goblin))


def attack(position: Position, deed: Attack, dice: Dice) -> Step[Position]:
    check_try(position, deed)
    goblin, rival, squig = deed.piece, deed.target, position.catch_of(deed.target)
    rolls, wounded = [dice.roll()], False
    if rolls[0] >= position.rules.hit:
        rolls.append(dice.roll())
        wounded = rolls[1] >= position.rules.wound
    event = Attacked(
        seat=position.turn,
        rule="SH-14",
        dice=tuple(rolls),
        goblin=goblin,
        rival=rival,
        wounded=wounded,
        squig=squig,
        to_hit=position.rules.hit,
        to_wound=position.rules.wound,
    )
    position = position.with_figure(goblin, acted=True)
    if wounded:
        position = position.without(rival)
        if squig:
            position = position.with_figure(squig, carried_by=goblin)
    return Step(position, (event,)).then(_bank(position, goblin))


def _check_not_done(position: Position, goblin: str) -> None:
    if position.pieces[goblin].acted:
        problem = msg("{goblin} has had his try, and is done for this turn.", goblin=name_of(goblin))
        raise IllegalAction("SH-12", problem, _if_in_tunnel(position, goblin))


def _if_in_tunnel(position: Position, goblin: str) -> tuple[str, ...]:
    """The rule that says when and how he may come out."""
    return ("SH-15",) if position.pieces[goblin].at is None else ()


def _bank(position: Position, goblin: str) -> Step[Position]:
    """SH-15. He has moved or had his try to get here, which is what keeps him in until his next turn."""
    seat, squig = position.turn, position.catch_of(goblin)
    if not squig or not touch(position.base(goblin), position.mouth(seat)):
        return Step(position)
    banked = list(position.banked)
    banked[seat] += 1
    event = Banked(seat=seat, rule="SH-15", goblin=goblin, squig=squig, total=banked[seat])
    return Step(position.without(squig).with_figure(goblin, at=None).but(banked=tuple(banked)), (event,))
