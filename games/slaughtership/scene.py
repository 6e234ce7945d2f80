"""The meadow as it is drawn. The drawings are in templates/art/slaughtership.svg."""

from functools import cache

from games.kit.events import XY
from games.kit.scene import Badge, Lettering, Piece, Scene, Side, Sprite
from games.kit.squares import FILES, SQUARES
from games.slaughtership.ending import if_it_ended_now
from games.slaughtership.meadow import half_of, under_tree
from games.slaughtership.placing import ON_POINTS
from games.slaughtership.position import FULL_LUCK, Position, Runs, name_of

CENTRE = (4.5, 4.5)
BIG_ABOUT = "A big rabbit hops straight, never diagonally. He can cross hedges, and wins ties when kicking."
SMALL_ABOUT = "A small bunny hops diagonally too, but cannot cross hedges. He may reroll a 1 when he shoots."


def scene(view: Position, viewer: int | None) -> Scene:
    stage = "Setting up" if view.setup else f"Round {min(view.round, view.rounds)} of {view.rounds}"
    return Scene(
        centre=CENTRE,
        span=8.7,
        facing=180 if viewer == 1 else 0,
        ground=[
            Sprite("sd-meadow", CENTRE, 1),
            Sprite("sd-grass", CENTRE, 1),
            *_lettering(viewer),
            *_terrain(view),
        ],
        pieces=[_rabbit(view, piece) for piece in sorted(view.pieces)],
        sides=[_side(view, seat) for seat in (0, 1)],
        stage=stage,
        progress=(0 if view.setup else view.round, view.rounds),
        standing=None if view.setup else if_it_ended_now(view),
    )


def centre_of(what: str, at: str) -> XY:
    x, y = SQUARES[at]
    return (x + 0.5, y + 0.5) if what in ON_POINTS else (x, y)


@cache
def terrain_sprite(what: str, at: str, runs: Runs | None = None) -> Sprite:
    return Sprite(f"sd-{what}", centre_of(what, at), 1, runs and (0 if runs == "east-west" else 90))


def about(view: Position, piece: str) -> str:
    return BIG_ABOUT if view.is_big(piece) else SMALL_ABOUT


def status(view: Position, piece: str) -> str:
    rabbit = view.pieces[piece]
    states = {
        "knocked down": rabbit.down,
        "has acted": piece in view.acted,
        "on the carrots": rabbit.at == view.carrots,
        "hidden in bramble": rabbit.at in view.brambles,
        "under a tree": under_tree(view, rabbit.at),
        "across the line": half_of(rabbit.at) != rabbit.seat,
    }
    return next((f"{rabbit.at} · {state}" for state, applies in states.items() if applies), rabbit.at)


def _terrain(view: Position) -> list[Sprite]:
    return [
        *(terrain_sprite("road", road[1], _runs(road)) for road in view.roads),
        *(terrain_sprite("bramble", square) for square in view.brambles),
        *(terrain_sprite("rock", square) for square in view.rocks),
        *([terrain_sprite("carrots", view.carrots)] if view.carrots else []),
        *(terrain_sprite("tree", point) for point in view.trees),
        *(terrain_sprite("hedge", hedge.at, hedge.runs) for hedge in view.hedges),
    ]


def _runs(road: tuple[str, str, str]) -> Runs:
    return "east-west" if road[0][1] == road[1][1] else "north-south"


@cache
def _lettering(viewer: int | None) -> list[Lettering]:
    near = 8.68 if viewer == 1 else 0.32
    files = [Lettering(file, (column, near)) for column, file in enumerate(FILES, start=1)]
    return files + [Lettering(str(row), (near, row)) for row in range(1, 9)]


def _rabbit(view: Position, piece: str) -> Piece:
    rabbit = view.pieces[piece]
    return Piece(
        id=piece,
        name=name_of(piece),
        art="gi-rabbit-head" if view.is_big(piece) else "gi-rabbit",
        at=SQUARES[rabbit.at],
        radius=0.4 if view.is_big(piece) else 0.35,
        seat=rabbit.seat,
        status=status(view, piece),
        about=about(view, piece),
        pips=(rabbit.luck, FULL_LUCK),
        badges=(Badge("nw", art="sd-stars"),) if rabbit.down else (),
        cover="sd-thorns" if rabbit.at in view.brambles else "",
        down=rabbit.down,
        spent=piece in view.acted,
    )


def _side(view: Position, seat: int) -> Side:
    undecided = view.setup and not view.setup.sides_settled
    title = "Side not chosen yet" if undecided else view.side_name(seat).title()
    luck = sum(view.pieces[piece].luck for piece in view.side(seat))
    return Side(title, str(luck) if luck or not view.setup else "", "luck", roster=view.side(seat))
