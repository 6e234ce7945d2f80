"""How the computer keeps its queen fed."""

from games.cannonbelles.rules import feeding, marching
from games.cannonbelles.rules.actions import Actions, Feed, Move, Take
from games.cannonbelles.rules.position import FULL, Position, near
from games.cannonbelles.ui import orders
from games.kit.geometry.discs import nearest
from games.kit.refusal import allowed

AT_HER_SIDE = 4  # inches


def meals(view: Position, seat: int) -> list[Actions]:
    carriers = [piece for piece in view.soldiers(seat) if view.food_of(piece)]
    found = (_meal(view, carrier, queen) for carrier in carriers for queen in view.on_field("monarch"))
    return [meal for meal in found if meal]


def fetches(view: Position, seat: int) -> list[Actions]:
    """Near the end nobody is spared for food, unless it is at the queen's side."""
    crews, queens = orders.gun_crews(view), view.on_field("monarch", seat=seat)
    spare = [piece for piece in view.armed(seat) if piece not in crews]
    return [
        _and_served(view, errand, list(queens))
        for token, food in sorted(view.food.items())
        if view.round < view.rounds - 2
        or any(near(queen, food.disc, AT_HER_SIDE) for queen in queens.values())
        if (errand := orders.fetch_order(view, spare, token))
    ]


def cooks(view: Position, seat: int) -> set[str]:
    """A hungry queen beside a token keeps a soldier with her until the last round, to feed her each turn."""
    armed, found = view.armed(seat), set()
    for queen, base in view.on_field("monarch", seat=seat).items():
        at_table = any(near(base, food.disc, AT_HER_SIDE) for food in view.food.values())
        if armed and at_table and view.round < view.rounds and view.pieces[queen].eaten < FULL:
            cook = nearest(armed, [base])
            if near(base, armed[cook], AT_HER_SIDE):
                found.add(cook)
    return found


def _meal(view: Position, carrier: str, queen: str) -> Actions:
    """It brings back soldiers if it can, since a cannon would come back with no crew."""
    errand = orders.feed_order(view, carrier, queen)
    if not (errand and isinstance(feed := errand[-1], Feed) and feed.revive.cannon):
        return errand
    gunless = view.counting_defeated(view.turn, "cannon", -view.defeated[view.turn].cannon)
    soldiers = feed.but(revive=feeding.best_meal(gunless, queen))
    possible = soldiers.revive.value and allowed(feeding.check_feed, _after_walk(view, errand), soldiers)
    return [*errand[:-1], soldiers] if possible else errand


def _and_served(view: Position, errand: Actions, queens: list[str]) -> Actions:
    """Followed by the meal, if the queen is near enough to have it at once."""
    take = errand[-1]
    assert isinstance(take, Take), "an errand for food ends with picking it up"
    view = feeding.take(_after_walk(view, errand), take).position
    return errand + (_meal(view, take.piece, queens[0]) if queens else [])


def _after_walk(view: Position, errand: Actions) -> Position:
    return marching.move(view, errand[0]).position if isinstance(errand[0], Move) else view
