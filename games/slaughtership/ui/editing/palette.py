"""What the editor shows: its tools, the things on the board, and their settings."""

from games.kit.editing import Setting, Thing, Tool
from games.kit.squares import SQUARES
from games.kit.text import Text, labels, msg
from games.slaughtership.rules.names import THING_TITLES, name_of
from games.slaughtership.rules.position import Position
from games.slaughtership.ui.editing.features import Feature, features
from games.slaughtership.ui.scene import SIDE_TITLES, art_of, centre_of, where_it_lies
from games.slaughtership.ui.terrain import RUNS, WAYS

# A sample of each, with no place yet.
TERRAIN = {
    "tree": Feature("tree", ""),
    "hedge-east-west": Feature("hedge", "", "east-west"),
    "hedge-north-south": Feature("hedge", "", "north-south"),
    "bramble": Feature("bramble", ""),
    "road-east-west": Feature("road", "", "east-west"),
    "road-north-south": Feature("road", "", "north-south"),
    "rock": Feature("rock", ""),
    "carrots": Feature("carrots", ""),
}
_LABELS: dict[str, Text] = {
    "hedge-east-west": msg("Hedge across"),
    "hedge-north-south": msg("Hedge up and down"),
    "road-east-west": msg("Road across"),
    "road-north-south": msg("Road up and down"),
}
_RABBIT_ON = {"big": msg("Big rabbit on {square}"), "small": msg("Small bunny on {square}")}
# A tap picks the smallest, so a rabbit comes before the ground that it stands on.
_RABBIT_RADIUS, _SQUARE_RADIUS, _LARGER_RADIUS = 0.36, 0.5, 0.65


def tools(draft: Position) -> list[Tool]:
    terrain, figures = msg("Terrain"), msg("Figures")
    return [
        *(
            Tool(tool, _LABELS.get(tool, THING_TITLES[one.what]), one.icon, terrain)
            for tool, one in TERRAIN.items()
        ),
        Tool("big", msg("Big rabbit"), "fig-rabbit", figures, draft.big),
        Tool("small", msg("Small bunny"), "fig-bunny", figures, 1 - draft.big),
    ]


def things(draft: Position) -> list[Thing]:
    return [
        *(_rabbit(draft, piece) for piece in sorted(draft.pieces)),
        *(_feature(thing, feature) for thing, feature in features(draft).items()),
    ]


def settings(draft: Position) -> list[Setting]:
    sides = [SIDE_TITLES[draft.size_of(seat)] for seat in (0, 1)]
    return [
        Setting("turn", msg("Who starts"), draft.turn, "choice", labels=sides),
        Setting("round", msg("Starts in round"), draft.round, least=1, most=draft.rounds),
        Setting("halfway", msg("Starts halfway through the round"), int(draft.turn != draft.first), "switch"),
    ]


def _rabbit(draft: Position, piece: str) -> Thing:
    rabbit = draft.pieces[piece]
    return Thing(
        piece,
        name_of(piece),
        _RABBIT_ON[draft.size_of(rabbit.seat)].given(square=rabbit.at),
        art_of(piece, big=draft.is_big(piece)),
        SQUARES[rabbit.at],
        _RABBIT_RADIUS,
        rabbit.seat,
        [
            Setting("luck", msg("Starting luck"), rabbit.luck, least=1, most=draft.full_luck(rabbit.seat)),
            Setting("down", msg("Starts knocked down"), int(rabbit.down), "switch"),
        ],
    )


def _feature(thing: str, feature: Feature) -> Thing:
    what, at, runs = feature
    turning = (
        [Setting("runs", RUNS, list(WAYS).index(runs), "choice", labels=list(WAYS.values()))] if runs else []
    )
    return Thing(
        thing,
        THING_TITLES[what],
        labels(THING_TITLES[what], where_it_lies(what, at, runs)),
        feature.icon,
        centre_of(what, at),
        _SQUARE_RADIUS if len(feature.squares) == 1 else _LARGER_RADIUS,
        settings=turning,
    )
