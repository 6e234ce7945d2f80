"""Food and monarchs: CB-23 to CB-25."""

from games.cannonbelles.rules.actions import Feed, Take
from games.cannonbelles.rules.deployment.back_lines import muster, on_line
from games.cannonbelles.rules.events import FoodTaken, MealsDigested, QueenFed
from games.cannonbelles.rules.marching import own
from games.cannonbelles.rules.names import inches
from games.cannonbelles.rules.position import (
    ARMY_LETTERS,
    FULL,
    KINDS,
    TURNS_TO_DIGEST,
    Figure,
    Position,
    Troops,
    near,
)
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Step
from games.kit.text import msg


def check_can_carry(position: Position, piece: str) -> None:
    figure = own(position, piece)
    require(figure.is_soldier, "CB-23", msg("Only an armed soldier can pick up food."))
    require(
        not figure.freed,
        "CB-20",
        msg("A freed soldier cannot carry food until he has been home."),
        also=("CB-23",),
    )
    require(not position.food_of(piece), "CB-23", msg("He is already carrying food."))
    require(not position.prisoners_of(piece), "CB-23", msg("An escort has his hands full with prisoners."))


def check_take(position: Position, action: Take) -> None:
    check_can_carry(position, action.piece)
    food = position.food.get(action.food)
    if food is None or food.carried_by or food.eaten:
        raise IllegalAction("CB-23", msg("That food is not there to be picked up."))
    require(
        near(position.base(action.piece), food.disc, 1),
        "CB-23",
        msg("He must be within {distance} of the food.", distance=inches(1)),
    )


def take(position: Position, action: Take) -> Step[Position]:
    check_take(position, action)
    event = FoodTaken(seat=position.turn, rule="CB-23", carrier=action.piece, food=action.food)
    return Step(position.with_food(action.food, carried_by=action.piece), (event,))


def check_feed(position: Position, action: Feed) -> str:
    """The token that would be eaten."""
    own(position, action.piece)
    token, queen = position.food_of(action.piece), position.pieces.get(action.target)
    if token is None:
        raise IllegalAction("CB-23", msg("He is not carrying any food."))
    if queen is None or queen.kind != "monarch" or queen.at is None:
        raise IllegalAction("CB-23", msg("Only a queen on the field can be fed."))
    require(queen.eaten < FULL, "CB-23", msg("She is too full to eat any more."))
    require(
        near(position.base(action.piece), position.base(action.target), 1),
        "CB-23",
        msg("He must be within {distance} of her.", distance=inches(1)),
    )
    if action.revive.value:
        require(queen.seat == position.turn, "CB-24", msg("Feeding an enemy's queen revives nobody."))
        require(
            queen.imprisoned_by is None, "CB-22", msg("An imprisoned queen revives nobody."), also=("CB-24",)
        )
        require(
            action.revive.value <= position.rules.meal,
            "CB-24",
            msg("A meal brings back figures worth at most {most}.", most=position.rules.meal),
        )
        lost = position.defeated[position.turn].counts
        enough = all(count <= lost[kind] for kind, count in action.revive.counts.items())
        require(enough, "CB-24", msg("Only figures that have been defeated can come back."))
    return token


def meal_points(position: Position, queen: Figure) -> int:
    """CB-25: only the meal that fills her scores."""
    if queen.eaten + 1 < FULL:
        return 0
    return position.rules.own_queen if queen.seat == position.turn else position.rules.enemy_queen


def feed(position: Position, action: Feed) -> Step[Position]:
    token, seat, queen = check_feed(position, action), position.turn, position.pieces[action.target]
    points = meal_points(position, queen)
    position = position.with_food(token, carried_by=None, eaten=True).with_figure(
        action.target, eaten=queen.eaten + 1
    )
    position = _revive(position, action.target, action.revive).scoring(seat, points, "stuffed")
    revived = {kind: count for kind, count in action.revive.counts.items() if count}
    rule, *also = _rules_of_meal(queen, seat, revives=bool(revived))
    event = QueenFed(
        seat=seat,
        rule=rule,
        also=tuple(also),
        carrier=action.piece,
        queen=action.target,
        owner=queen.seat,
        eaten=queen.eaten + 1,
        points=points,
        revived=revived,
    )
    return Step(position, (event,))


def best_meal(position: Position, queen: str) -> Troops:
    """As much as a meal can bring back, the biggest figures first."""
    meal, figure = Troops(), position.pieces[queen]
    if figure.seat == position.turn and figure.imprisoned_by is None:
        for kind, lost in reversed(position.defeated[figure.seat].counts.items()):
            meal = meal.plus(kind, min(lost, (position.rules.meal - meal.value) // KINDS[kind].value))
    return meal


def digest(position: Position) -> Step[Position]:
    """CB-25, as a turn starts."""
    seat, events = position.turn, []
    for piece, queen in sorted(position.pieces.items()):
        if queen.kind == "monarch" and queen.seat == seat:
            resting = queen.eaten == FULL and queen.at and on_line(position.edges[seat], queen.at)
            rested = queen.rested + 1 if resting else 0
            if rested == TURNS_TO_DIGEST:
                position = position.with_figure(piece, rested=0, eaten=0)
                events.append(MealsDigested(seat=seat, rule="CB-25", queen=piece))
            else:
                position = position.with_figure(piece, rested=rested)
    return Step(position, tuple(events))


def _rules_of_meal(queen: Figure, feeder: int, *, revives: bool) -> list[str]:
    rules = ["CB-24", "CB-23"] if revives else ["CB-23", "CB-24"]
    if queen.seat == feeder and queen.imprisoned_by is not None:
        rules.append("CB-22")
    return ["CB-25", *rules] if queen.eaten + 1 == FULL else rules


def _revive(position: Position, queen: str, troops: Troops) -> Position:
    seat, crowd = position.turn, position.crowd()
    for kind, count in reversed(troops.counts.items()):
        places = muster(position.edges[seat], kind, count, position.base(queen).at, crowd)
        require(len(places) == count, "CB-24", msg("There is no room for them on your back line."))
        for place in places:
            number = position.revived + 1
            while (piece := f"{ARMY_LETTERS[seat]}R{number:02}") in position.pieces:
                number += 1
            back = Figure(seat=seat, kind=kind, at=place, moved=True)
            position = (
                position.with_figures({piece: back}).but(revived=number).counting_defeated(seat, kind, -1)
            )
    return position
