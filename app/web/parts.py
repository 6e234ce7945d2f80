"""The board and the seats' cards, cut into small parts so that a move redraws and resends only a few.

A part whose name starts with a dot has no place of its own: others hold it as `<!--name-->`. Escaping keeps
users' text from looking like that. `static/js/parts.js` puts them together in the browser.
"""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from app.web.seen import Seen
from app.web.templating import fragment

Parts = Iterator[tuple[str, str]]
_HELD = re.compile(r"<!--([\w-]+)-->")
_board, _card = partial(fragment, "table/board.html"), partial(fragment, "table/seats.html")


def assembled(parts: Mapping[str, str]) -> dict[str, str]:
    return {
        name: _HELD.sub(lambda held: parts[f".{held[1]}"], part)
        for name, part in parts.items()
        if not name.startswith(".")
    }


def board(seen: Seen) -> Parts:
    scene, camera = seen.scene, seen.camera
    yield "ground", _board("ground", tuple(scene.ground) if scene else (), camera)
    yield "pieces", _board("pieces", tuple(seen.pieces), scene and scene.dark)
    yield ".traces", _board("traces", tuple(scene.traces) if scene else (), camera)
    ready, swollen = {offer.piece for offer in seen.openings}, scene and scene.swell > 1
    for name, piece in seen.pieces.items():
        yield f".piece-{name}", _board("piece", piece, camera, name in ready, swollen)


def standing(seen: Seen) -> Parts:
    scene = seen.scene
    yield "stage", _card("stage", scene.stage if scene else "")
    yield "standing", _card("standing", bool(scene))
    names, over = tuple(seen.names), bool(seen.outcome)
    facts = scene and (scene.stage, scene.progress, scene.standing, names, over)
    yield ".standing", _card("standing_card", *facts) if facts else ""


def seats(seen: Seen) -> Parts:
    cards = []
    for seat in seen.seat_order:
        side = seen.scene.sides[seat] if seen.scene else None
        roster, out = tuple(side.roster if side else ()), seat in seen.resigned or not seen.sitters[seat]
        cards.append((seat, seat in seen.prompts, out, roster))
        yield f".heading-{seat}", _heading(seen, seat)
        yield f".trophies-{seat}", _card("trophies", tuple(side.trophies if side else ()))
        for name in roster:
            yield f".roster-{name}", _card("roster_line", seen.pieces[name])
    yield "seats", _card("seats", tuple(cards), bool(seen.scene))
    yield ".lesson", _lesson(seen)


def _heading(seen: Seen, seat: int) -> str:
    side = seen.scene.sides[seat] if seen.scene else None
    if side is None:
        title, note, tally = "Ready" if seen.sitters[seat] else "Waiting…", "", None
    else:
        title, note = ("Resigned", "") if seat in seen.resigned else (side.title, side.note)
        tally = (side.tally, side.tally_label, side.tally_art)
    return _card(
        "heading", seat, seen.names[seat], [seat] == seen.held, _state(seen, seat), title, note, tally
    )


def _state(seen: Seen, seat: int) -> str | None:
    sitter = seen.sitters[seat]
    if seen.outcome or seen.past:
        return None
    if seen.paused:
        return "paused"
    if sitter and sitter.guest and sitter.computer:
        return "stand-in"
    return "thinking" if seat in seen.prompts and seat not in seen.held else ""


def _lesson(seen: Seen) -> str:
    if not (lesson := seen.lesson):
        return ""
    scenario = lesson.scenario
    says, scripted = scenario.lesson and scenario.lesson.says, any(step.dice for step in scenario.script)
    return _card("lesson_card", lesson.number, lesson.of, scenario.title, says, scripted)
