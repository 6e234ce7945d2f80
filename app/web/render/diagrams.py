"""Still pictures of something happening: a scenario, a step of a match, or a move that might be made."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from app.web.render.camera import SIZE, Camera
from app.web.render.figures import swollen
from games.kit.book.scenario import Scenario
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.events import XY, Cue, Leave, Missile, Narration, Shout, Travel
from games.kit.geometry.points import between
from games.kit.narration import SEAT_COLOURS
from games.kit.plans import Arrow, Footprints, Ghost, Mark, Plan, Tag, Tape
from games.kit.play import begin, narrate, play, read_actions
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game
from games.kit.scene import Piece, Scene
from games.kit.text import Text, msg

_PIXELS = 280  # across, as in rulebook.css
_SURROUND = 40  # how much of the ground beyond the board may be shown
_CLOSE_ZOOMS = (5, 3, 2)  # each has its class in rulebook.css


@dataclass(frozen=True)
class Diagram:
    scene: Scene
    camera: Camera
    marks: list[Mark]
    sentences: list[Text]
    zoom: int
    view_box: str

    @property
    def pieces(self) -> dict[str, Piece]:
        return {piece.id: piece for piece in self.scene.pieces}


def diagram(game: Game, scenario: Scenario) -> Diagram:
    """The opening position, with an arrow for all that moves and a sentence for all that happens."""
    position = begin(game, scenario.seats, scenario.options, scenario.position, SeededDice(0)).position
    lines, actors = _play_through(game, scenario, position)
    cues = [cue for line in lines for cue in line.cues]
    pictured = of_cues(game.scene(position, None), cues, actors)
    return replace(pictured, sentences=[line.text for line in lines if not line.heading])


def of_cues(scene: Scene, cues: Sequence[Cue], actors: set[str]) -> Diagram:
    """`scene` is as it was before them."""
    return _showing(scene, _marks(scene, cues), _points_of_interest(scene, cues, actors))


def of_plan(scene: Scene, plan: Plan[Any], actors: set[str]) -> Diagram:
    marks: list[Mark] = [*plan.all(Arrow), *plan.all(Ghost), *plan.all(Footprints)]
    marks += [Arrow(tape.path) for tape in plan.all(Tape) if not plan.all(Arrow)]
    points = [piece.at for piece in scene.pieces if piece.id in actors]
    points += [point for mark in marks if isinstance(mark, Arrow) for point in mark.path]
    points += [ghost.at for ghost in plan.all(Ghost)]
    return _showing(scene, marks, points or [piece.at for piece in scene.pieces])


def _showing(scene: Scene, marks: list[Mark], of_interest: Sequence[XY]) -> Diagram:
    camera = Camera.on(scene)
    points = [camera.place(point) for point in of_interest or [scene.centre]]
    room = camera.length(6 * max((piece.radius for piece in scene.pieces if not piece.rider), default=0))
    # Above each point stands a figure, and perhaps a word over its head.
    tallest = camera.length(max((piece.height for piece in scene.pieces), default=0))
    zoom, view_box = _framed([*points, *((x, y - tallest) for x, y in points)], room)
    return Diagram(
        _cropped(swollen(scene, _PIXELS * zoom), camera, view_box, marks), camera, marks, [], zoom, view_box
    )


def _cropped(scene: Scene, camera: Camera, view_box: str, marks: Sequence[Mark]) -> Scene:
    """Without the pieces that are well out of the picture, which may be wider than it is tall."""
    left, top, side, _ = map(float, view_box.split())
    middle, ghosts = (
        (left + side / 2, top + side / 2),
        {mark.piece for mark in marks if isinstance(mark, Ghost)},
    )
    near = {
        one.id for one in scene.pieces if one.id in ghosts or math.dist(camera.place(one.at), middle) < side
    }
    return scene._replace(pieces=[one for one in scene.pieces if (one.rider or one.id) in near])


def _play_through(game: Game, scenario: Scenario, position: Any) -> tuple[list[Narration], set[str]]:
    """What happens, and the pieces that the actions name."""
    lines: list[Narration] = []
    actors: set[str] = set()
    try:
        for step in scenario.script:
            actions = read_actions(game, step.action)
            actors |= {str(action.as_json().get(part)) for action in actions for part in ("piece", "target")}
            position, events = play(game, position, step.seat, actions, ScriptedDice(step.dice))
            lines += [narrate(game, event, SEAT_COLOURS) for event in events]
    except IllegalAction as refusal:
        lines.append(Narration(msg("Not allowed: {reason}", reason=refusal.message)))
    return lines, actors


def _marks(scene: Scene, cues: Sequence[Cue]) -> list[Mark]:
    places = {piece.id: piece.at for piece in scene.pieces}
    radii = {piece.id: piece.radius for piece in scene.pieces}
    pointers: list[Mark] = []
    tags: dict[XY, Tag] = {}  # of several words over one spot, the last is the one that matters
    for cue in cues:
        if isinstance(cue, Travel | Missile) and cue.path[0] != cue.path[-1]:
            pointers.append(Arrow(_short_of_its_end(cue.path, 1.6 * radii.get(cue.piece, 0))))
            if isinstance(cue, Travel):
                places[cue.piece] = cue.path[-1]
                pointers.append(Ghost(cue.piece, cue.path[-1]))
        elif isinstance(cue, Shout) and cue.piece in places:
            tags[places[cue.piece]] = Tag(places[cue.piece], cue.text, radii.get(cue.piece, 0))
    return [*dict.fromkeys(pointers), *tags.values()]


def _short_of_its_end(path: Sequence[XY], gap: float) -> tuple[XY, ...]:
    """So that whoever stands there does not hide the arrow's head."""
    last_leg = math.dist(path[-2], path[-1])
    return (*path[:-1], between(path[-2], path[-1], 1 - gap / last_leg)) if last_leg > gap else tuple(path)


def _points_of_interest(scene: Scene, cues: Sequence[Cue], actors: set[str]) -> list[XY]:
    points: list[XY] = []
    affected: set[str] = set()
    for cue in cues:
        if isinstance(cue, Missile) and cue.lobbed:
            # Its flight, and whoever fired it, are too far off to show beside those that it lands among.
            points.append(cue.path[-1])
            actors = set()
        elif isinstance(cue, Travel | Missile):
            points += cue.path
        elif isinstance(cue, Shout | Leave):
            affected.add(cue.piece)
    points += [piece.at for piece in scene.pieces if piece.id in actors | affected]
    return points or [piece.at for piece in scene.pieces]


def _framed(points: Sequence[XY], room: float) -> tuple[int, str]:
    """The closest zoom that shows them all with room to spare, and its view box."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    spread = max(max(xs) - min(xs), max(ys) - min(ys))
    margin = min(max(room, 110), 240)
    needed = max(spread + margin, 1.3 * room)
    zoom = next((zoom for zoom in _CLOSE_ZOOMS if needed < SIZE / zoom), 1)
    side = SIZE / zoom

    def near_edge(values: Sequence[float]) -> float:
        centred = (min(values) + max(values) - side) / 2
        return min(max(centred, -_SURROUND), SIZE + _SURROUND - side)

    return zoom, f"{near_edge(xs):.0f} {near_edge(ys):.0f} {side:.0f} {side:.0f}"
