"""A scenario as a picture, made by playing it."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.web.render.camera import SIZE, Camera
from app.web.render.templating import COLOURS
from games.kit.book.scenario import Scenario
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.events import XY, Cue, Leave, Missile, Shout, Travel
from games.kit.plans import Arrow, Ghost, Mark, Tag
from games.kit.play import begin, play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game
from games.kit.scene import Piece, Scene

_ZOOMS = (5, 3, 2, 1)  # each has its class in rulebook.css


@dataclass(frozen=True)
class Diagram:
    scene: Scene
    camera: Camera
    marks: list[Mark]
    sentences: list[str]
    zoom: int
    view_box: str

    @property
    def pieces(self) -> dict[str, Piece]:
        return {piece.id: piece for piece in self.scene.pieces}


def diagram(game: Game, scenario: Scenario) -> Diagram:
    """The opening position, with an arrow for all that moves and a sentence for all that happens."""
    position = begin(game, scenario.seats, scenario.options, scenario.position, SeededDice(0)).position
    scene, told, named = game.scene(position, None), list[Telling](), set[str]()
    try:
        for step in scenario.script:
            actions = read_actions(game, step.action)
            named |= {str(action.as_json().get(part)) for action in actions for part in ("piece", "target")}
            position, events = play(game, position, step.seat, actions, ScriptedDice(step.dice))
            told += [tell(game, event, COLOURS) for event in events]
    except IllegalAction as refusal:
        told.append(Telling("Not allowed:", refusal.message))
    camera, places = Camera.on(scene), {piece.id: piece.at for piece in scene.pieces}
    cues = [cue for telling in told for cue in telling.cues]
    # Of several words over one spot, the last is the one that matters.
    marks = list(
        {
            mark.at if isinstance(mark, Tag) else mark: mark
            for cue in cues
            for mark in _marks(cue, places, scene)
        }.values()
    )
    # A lobbed ball's flight is too long to show beside the soldiers that it lands among.
    flights = [cue for cue in cues if isinstance(cue, Missile) and cue.lobbed]
    named = (set() if flights else named) | {cue.piece for cue in cues if isinstance(cue, Shout | Leave)}
    action = [piece.at for piece in scene.pieces if piece.id in named] + [cue.path[-1] for cue in flights]
    action += [
        point
        for cue in cues
        if isinstance(cue, Travel | Missile) and cue not in flights
        for point in cue.path
    ]
    room = camera.length(6 * max(piece.radius for piece in scene.pieces if not piece.rider))
    sentences = [telling.sentence for telling in told if not telling.heading]
    return Diagram(
        scene,
        camera,
        marks,
        sentences,
        *_framed([camera.place(point) for point in action or places.values()], room),
    )


def _marks(cue: Cue, places: dict[str, XY], scene: Scene) -> Iterator[Mark]:
    if isinstance(cue, Travel | Missile) and cue.path[0] != cue.path[-1]:
        yield Arrow(cue.path)
        if isinstance(cue, Travel):
            places[cue.piece] = cue.path[-1]
            yield Ghost(cue.piece, cue.path[-1])
    elif isinstance(cue, Shout) and cue.piece in places:
        radius = max((piece.radius for piece in scene.pieces if piece.id == cue.piece), default=0)
        yield Tag(places[cue.piece], cue.text, radius)


def _framed(points: list[XY], room: float) -> tuple[int, str]:
    """The closest zoom that shows them all with room to spare."""
    lows, highs = (tuple(map(extreme, zip(*points, strict=True))) for extreme in (min, max))
    spread = max(high - low for low, high in zip(lows, highs, strict=True))
    zoom = next(
        zoom
        for zoom in _ZOOMS
        if zoom == 1 or (spread + min(max(room, 110), 240) < SIZE / zoom and 1.3 * room < SIZE / zoom)
    )
    side = SIZE / zoom
    left, top = (
        min(max((low + high - side) / 2, 0), SIZE - side) for low, high in zip(lows, highs, strict=True)
    )
    return zoom, f"{left:.0f} {top:.0f} {side:.0f} {side:.0f}"
