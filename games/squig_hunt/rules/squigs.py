"""What squigs do at the start of a round: SH-6 to SH-10."""

import math

from games.kit.dice import Dice
from games.kit.geometry.discs import Disc, crossing, touch
from games.kit.geometry.paths import Path
from games.kit.geometry.points import UNIT, Spot, ahead, bearing, in_units, rounded
from games.kit.refusal import applying
from games.kit.ruleset import Step
from games.squig_hunt.rules.events import Bitten, Bounced, Reacted, Struggled
from games.squig_hunt.rules.position import CAVERN, RADIUS, Position

CENTRE = (0, 0)
WALL = CAVERN.radius - RADIUS  # the circle on which a squig's centre runs when it skirts the wall


def squig_phase(position: Position, dice: Dice) -> Step[Position]:
    step, escaped_from = Step(position), {}
    for squig in position.squigs():
        if carrier := position.pieces[squig].carried_by:
            step = step.then(_struggle(step.position, squig, carrier, dice))
            escaped_from[squig] = carrier
    # Listed now, so that a squig freed by a bite does nothing until the next round (SH-10).
    for squig in step.position.on_floor(position.squigs()):
        if not step.position.goblins():  # SH-17
            break
        step = step.then(_act(step.position, squig, escaped_from.get(squig), dice))
    return step


def _path_of_bounce(start: Spot, heading: float, length: float) -> Path:
    """SH-8: straight to the wall, and then along it."""
    end = ahead(start, heading, length)
    shares = crossing(start, end, CENTRE, WALL)
    straight = length * max(0, shares[1]) if shares else 0
    if straight >= length:
        return Path.through(start, end)
    meets = ahead(start, heading, straight)
    at_wall = bearing(CENTRE, meets)
    way = 1 if math.sin(math.radians(heading - at_wall)) > -1e-9 else -1
    sweep = math.degrees((length - straight) / WALL)
    legs = math.ceil(sweep * 2)
    along = (ahead(CENTRE, at_wall + way * sweep * leg / legs, WALL) for leg in range(1, legs + 1))
    return Path((start, meets, *along), length)


def _struggle(position: Position, squig: str, carrier: str, dice: Dice) -> Step[Position]:
    """SH-6."""
    roll, held_at = dice.roll(), position.base(carrier).at
    landing = None
    if roll >= position.rules.escape:
        crowd, inwards = position.crowd(), bearing(held_at, CENTRE)
        spots = (rounded(ahead(held_at, inwards + turn, 2 * RADIUS)) for turn in range(0, 360, 30))
        landing = next((spot for spot in spots if crowd.has_room(Disc(spot, RADIUS))), None)
    event = Struggled(rule="SH-6", dice=(roll,), squig=squig, goblin=carrier, needs=position.rules.escape)
    if landing is None:
        return Step(position, (event,))
    event = event.but(path=(in_units(held_at), in_units(landing)))
    return Step(position.with_figure(squig, at=landing, carried_by=None), (event,))


def _act(position: Position, squig: str, escaped_from: str | None, dice: Dice) -> Step[Position]:
    """SH-7."""
    goblins, base = position.on_floor(position.goblins()), position.base(squig)
    touching = [goblin for goblin, disc in goblins.items() if touch(base, disc)]
    step = Step(position)
    if touching:
        victim = escaped_from if escaped_from in touching else touching[0]
        roll = dice.roll()
        bites = roll >= position.rules.bite
        also = applying({"FM-5": bites and len(touching) > 1 and victim != escaped_from})
        event = Reacted(
            rule="SH-7",
            also=also,
            dice=(roll,),
            squig=squig,
            goblin=victim,
            bites=bites,
            needs=position.rules.bite,
        )
        step = Step(position, (event,))
        if bites:
            return step.then(_bite(position, squig, victim, "SH-7", dice))
    others = {goblin: disc for goblin, disc in goblins.items() if goblin not in touching}
    return step.then(_bounce(position, squig, others, dice, flees=bool(touching)))


def _bounce(
    position: Position, squig: str, goblins: dict[str, Disc], dice: Dice, *, flees: bool
) -> Step[Position]:
    """SH-8 and SH-9."""
    start, heading, throw = position.base(squig).at, dice.roll(360), dice.handful(position.rules.bounce)
    path, victim = _path_of_bounce(start, heading, sum(throw) * UNIT).until_contact(RADIUS, goblins)
    landed = path.until_last_clear(RADIUS, position.crowd(leaving_out=squig)) or Path.through(start)
    rules = applying({"SH-9": victim, "FM-4": landed.stop != path.stop, "SH-8": True, "SH-7": flees})
    event = Bounced(
        rule=rules[0],
        also=rules[1:],
        dice=(heading, *throw),
        squig=squig,
        goblin=victim,
        path=landed.drawn(),
        length=round(landed.length),
    )
    step = Step(position.with_figure(squig, at=landed.stop), (event,))
    return step.then(_bite(step.position, squig, victim, "SH-9", dice)) if victim else step


def _bite(position: Position, squig: str, goblin: str, cause: str, dice: Dice) -> Step[Position]:
    """SH-10. `cause` is the rule that made it bite."""
    roll = dice.roll()
    event = Bitten(
        rule="SH-10",
        also=(cause,),
        dice=(roll,),
        squig=squig,
        goblin=goblin,
        path=(in_units(position.base(squig).at), in_units(position.base(goblin).at)),
        eaten=roll >= position.rules.eat,
        needs=position.rules.eat,
        carrying=position.catch_of(goblin),
    )
    return Step(position.without_goblin(goblin) if event.eaten else position, (event,))
