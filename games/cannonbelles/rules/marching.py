"""Moving and hauling: CB-4, CB-6 to CB-8."""

import math
from collections.abc import Iterable, Mapping, Sequence

from games.cannonbelles.rules.actions import Haul, Move
from games.cannonbelles.rules.events import Hauled, Marched
from games.cannonbelles.rules.names import IN_A_SENTENCE, INCHES, inches
from games.cannonbelles.rules.position import FULL, Figure, Position, near
from games.kit.geometry.discs import Crowd, Disc
from games.kit.geometry.paths import Path
from games.kit.geometry.points import UNIT, Point
from games.kit.moving import Mover
from games.kit.refusal import IllegalAction, allowed, require
from games.kit.ruleset import Step
from games.kit.text import msg

CREW = 4


class NoClearPoint(IllegalAction):
    def __init__(self, piece: str) -> None:
        super().__init__("CB-6", msg("One of them would halt with nowhere to stand."), also=("FM-4",))
        self.piece = piece


def own(position: Position, piece: str) -> Figure:
    figure = position.pieces.get(piece)
    if figure is None or figure.seat != position.turn:
        raise IllegalAction("CB-4", msg("That is not one of your figures."))
    if figure.at is None:
        raise IllegalAction("CB-22" if figure.kind == "monarch" else "CB-19", msg("A prisoner cannot act."))
    return figure


def check_can_walk(position: Position, piece: str) -> None:
    figure = own(position, piece)
    if figure.kind == "cannon":
        raise IllegalAction("CB-8", msg("A cannon has to be hauled by its crew."))
    _check_free_to_move(figure)
    if figure.eaten == FULL:
        raise IllegalAction("CB-25", msg("The queen is too full to walk. Four soldiers can haul her."))


def crew_near(position: Position, piece: str, seat: int) -> dict[str, Disc]:
    base = position.base(piece)
    return {soldier: disc for soldier, disc in position.crew(seat).items() if near(base, disc, 6)}


def check_cannon(position: Position, piece: str) -> None:
    """What both moving and firing need."""
    require(
        not position.marched, "CB-4", msg("Your troops have marched, so the cannons are done for this turn.")
    )
    require(not position.pieces[piece].moved, "CB-4", msg("That cannon has moved this turn."))
    crew = len(crew_near(position, piece, position.turn))
    require(
        crew >= CREW,
        "CB-7",
        msg(
            "A cannon needs four crew within {distance}, and this one has {crew}.",
            distance=inches(6),
            crew=crew,
        ),
    )


def check_can_be_hauled(position: Position, piece: str) -> None:
    figure = own(position, piece)
    if figure.kind == "cannon":
        check_cannon(position, piece)
        require(not figure.fired, "CB-4", msg("That cannon has fired, so it cannot move this turn."))
    else:
        require(figure.kind == "monarch", "CB-8", msg("Only a cannon or a full queen is hauled."))
        require(figure.eaten == FULL, "CB-25", msg("The queen is hauled only when she is full."))
        _check_free_to_move(figure)
    require(
        len(fresh_crew(position, piece)) >= CREW,
        "CB-8",
        msg("Hauling needs four crew nearby who have not moved."),
        also=("CB-7", "CB-4"),
    )


def can_haul_a_cannon(position: Position) -> bool:
    guns = position.on_field("cannon", seat=position.turn)
    return any(allowed(check_can_be_hauled, position, gun) for gun in guns)


def has_guns_to_place(position: Position) -> bool:
    """In the first round, when none can fire and it is easy to march them out of their turn."""
    return position.round == 1 and can_haul_a_cannon(position)


def fresh_crew(position: Position, piece: str) -> list[str]:
    return [
        soldier for soldier in crew_near(position, piece, position.turn) if not position.pieces[soldier].moved
    ]


def hauling_allowance(position: Position, crew: Sequence[str]) -> int:
    """CB-8: a mixed crew's is halfway between its two kinds'."""
    kinds = {position.pieces[soldier].kind for soldier in crew}
    return sum(map(position.allowance, kinds)) // len(kinds)


def mover(position: Position, piece: str, crowd: Crowd) -> Mover:
    return _mover(position, piece, crowd, [obstacle.disc for obstacle in position.scenery], None)


def _mover(position: Position, piece: str, crowd: Crowd, scenery: list[Disc], hauling: int | None) -> Mover:
    """`hauling` is the allowance of the haul that the figure is part of."""
    kind = position.pieces[piece].kind
    allowance, rule = (hauling, "CB-8") if hauling else (position.allowance(kind), "CB-3")
    return Mover(IN_A_SENTENCE[kind], position.base(piece), allowance, INCHES, scenery, crowd, rule)


def move(position: Position, action: Move) -> Step[Position]:
    for piece in sorted(action.to):
        check_can_walk(position, piece)
    return _march(position.but(marched=True), action.to, None, "")


def haul(position: Position, action: Haul) -> Step[Position]:
    check_can_be_hauled(position, action.piece)
    able = set(action.crew) & set(fresh_crew(position, action.piece))
    require(
        len(action.crew) == len(able) == CREW,
        "CB-8",
        msg("Name four crew within {distance} who have not moved.", distance=inches(6)),
        also=("CB-7", "CB-4"),
    )
    start = position.base(action.piece).at
    orders = {}
    for piece in (action.piece, *action.crew):
        x, y = position.base(piece).at
        orders[piece] = Point(round(x + action.to.x - start[0]), round(y + action.to.y - start[1]))
    return _march(position, orders, hauling_allowance(position, action.crew), action.piece)


def _check_free_to_move(figure: Figure) -> None:
    if figure.imprisoned_by is not None:
        raise IllegalAction("CB-22", msg("The queen is imprisoned, and cannot move."))
    if figure.moved:
        raise IllegalAction(
            "CB-4", msg("{name:cap} moves only once in a turn.", name=IN_A_SENTENCE[figure.kind])
        )


def _march(
    position: Position, orders: Mapping[str, Point], allowance: int | None, hauled: str
) -> Step[Position]:
    """CB-6: judged as ordered. Those who halt are then set down last."""
    crowd, scenery = position.crowd(but=orders), [obstacle.disc for obstacle in position.scenery]
    paths: dict[str, Path] = {}
    for piece in sorted(orders):
        walker = _mover(position, piece, crowd, scenery, allowance)
        paths[piece] = walker.route(orders[piece])
        crowd.add(Disc(orders[piece], walker.base.radius))
    halted = []
    if enemies := _enemies_about(position, paths.values()):
        for piece, path in paths.items():
            base, reach = position.base(piece), path.length + 4 * UNIT
            ahead = {
                enemy: disc
                for enemy, disc in enemies.items()
                if math.dist(disc.at, base.at) < reach and not near(base, disc, 1)
            }
            paths[piece], met = path.until_contact(base.radius + UNIT, ahead)
            if met:
                halted.append(piece)
    if halted:
        crowd = position.crowd(but=orders)
        for piece in orders.keys() - halted:
            crowd.add(Disc(orders[piece], position.base(piece).radius))
    set_back = False
    for piece in halted:
        radius = position.base(piece).radius
        if not (kept := paths[piece].until_last_clear(radius, crowd)):
            raise NoClearPoint(piece)
        set_back = set_back or kept.stop != paths[piece].stop
        paths[piece] = kept
        crowd.add(Disc(kept.stop, radius))
    moved = {piece: position.pieces[piece].but(at=path.stop, moved=True) for piece, path in paths.items()}
    rule, *also = _rules_of_march(position, hauled, halted=bool(halted), set_back=set_back)
    happened = Hauled if hauled else Marched
    event = happened(
        seat=position.turn,
        rule=rule,
        also=tuple(also),
        paths={piece: tuple(path.drawn(8)) for piece, path in paths.items()},
        figures=position.census([hauled] if hauled else paths),
        length=round(max(path.length for path in paths.values())),
        halted=len(halted),
    )
    return Step(position.with_figures(moved), (event,))


def _enemies_about(position: Position, paths: Iterable[Path]) -> dict[str, Disc]:
    """The armed ones in or beside the rectangle that the paths cover. No others can halt anyone."""
    easts, norths = zip(*(spot for path in paths for spot in path.spots), strict=True)
    west, east = min(easts) - 4 * UNIT, max(easts) + 4 * UNIT
    south, north = min(norths) - 4 * UNIT, max(norths) + 4 * UNIT
    return {
        enemy: disc
        for enemy, disc in position.armed_enemies(position.turn).items()
        if west < disc.at[0] < east and south < disc.at[1] < north
    }


def _rules_of_march(position: Position, hauled: str, *, halted: bool, set_back: bool) -> list[str]:
    if not hauled:
        rules = ["CB-6", "CB-3"] if halted else ["CB-3", "CB-6"]
    else:
        rules = ["CB-8", "CB-7"] if position.pieces[hauled].kind == "cannon" else ["CB-25", "CB-8"]
        if halted:
            rules.append("CB-6")
    return [*rules, "FM-3", "FM-4"] if set_back else [*rules, "FM-3"]
