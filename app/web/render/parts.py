"""A table's page, cut into small parts so that a move redraws and resends only a few.

A part is a template, a macro and its arguments, which are cheap to compare with the last frame's; the rare
ones are text already. One whose name starts with a dot has no place of its own: others hold it as
`<!--name-->`, which escaping keeps users' text from imitating. `static/js/board/parts.js` fills those in too.
"""

import re
from collections.abc import Mapping
from typing import Any

from app.web.render.table_view import TableView
from app.web.render.templating import fragment, render
from games.kit.scene import Side

Part = str | tuple[Any, ...]
Parts = dict[str, Part]
BOARD, SEATS, TURNS = "table/board.html", "table/seats.html", "table/turns.html"
OWN_SEATS = "table/own-seats.html"
_HELD = re.compile(r"<!--([\w-]+)-->")


def drawn(part: Part) -> str:
    return part if isinstance(part, str) else fragment(*part)


def assembled(parts: Mapping[str, Part]) -> dict[str, str]:
    return {
        name: _HELD.sub(lambda held: drawn(parts[f".{held[1]}"]), drawn(part))
        for name, part in parts.items()
        if not name.startswith(".")
    }


def position_parts(view: TableView) -> Parts:
    """All that a rewind changes."""
    return {
        **_board(view),
        **_seats(view),
        **_standing(view),
        ".lesson": _lesson(view),
        "prompt": _prompt(view),
    }


def idle(view: TableView, root: str) -> Part:
    if view.outcome:
        return render("table/result.html", view=view, root=root)
    offers = {offer.verb: offer for offer in view.openings if offer.piece is None}.values()
    buttons = tuple((offer.verb, offer.label, offer.primary) for offer in offers)
    hint = view.allows_hints and ("Show me" if view.lesson else "Hint")
    tools = view.prompt and (None if view.lesson else view.can_undo, hint, buttons)
    return "table/idle.html", "idle", view.game_goal, view.about.key, view.leader, tools


def asking(view: TableView) -> Part:
    if view.proposal or view.paused or view.stood_in or view.last_answer:
        return render("table/asking.html", view=view)
    return '<section id="asking" role="status" hidden></section>'


def own_seats(view: TableView) -> Parts:
    """What the dialogs say of the viewer's seats, of which a shared device has several."""
    named = tuple((seat, view.names[seat]) for seat in view.held)
    playing = tuple(one for one in named if one[0] not in view.resigned)
    return {
        "resigners": (OWN_SEATS, "resigners", playing, len(named) > 1),
        "seat-names": (OWN_SEATS, "seat_names", named),
    }


def _board(view: TableView) -> Parts:
    scene, camera = view.scene, view.camera
    ready, swollen = {offer.piece for offer in view.openings}, scene and scene.swell > 1
    return {
        "ground": (BOARD, "ground", tuple(scene.ground) if scene else (), camera),
        "pieces": (BOARD, "pieces", tuple(view.pieces), scene and scene.dark),
        ".traces": (BOARD, "traces", tuple(scene.traces) if scene else (), camera),
        **{
            f".piece-{name}": (BOARD, "piece", piece, camera, name in ready, swollen, piece.seat in view.held)
            for name, piece in view.pieces.items()
        },
    }


def _standing(view: TableView) -> Parts:
    scene, names, over = view.scene, tuple(view.names), bool(view.outcome)
    card = scene and (
        SEATS,
        "standing_card",
        scene.stage,
        scene.progress,
        scene.standing,
        names,
        over,
        view.resigned,
    )
    return {
        "stage": (SEATS, "stage", "A lesson" if view.lesson else scene.stage if scene else ""),
        "standing": (SEATS, "standing", bool(scene)),
        ".standing": card or "",
    }


def _seats(view: TableView) -> Parts:
    parts: Parts = {}
    cards = []
    for seat in view.seat_order:
        side = view.scene.sides[seat] if view.scene else None
        roster, out = tuple(side.roster if side else ()), seat in view.resigned or not view.sitters[seat]
        cards.append((seat, seat in view.prompts, out, roster))
        parts[f".heading-{seat}"] = _heading(view, seat, side)
        parts[f".trophies-{seat}"] = (SEATS, "trophies", tuple(side.trophies if side else ()))
        for name in roster:
            parts[f".roster-{name}"] = (SEATS, "roster_line", view.pieces[name])
    parts["seats"] = (SEATS, "seats", tuple(cards), bool(view.scene))
    return parts


def _heading(view: TableView, seat: int, side: Side | None) -> Part:
    if side is None:
        title, note, tally = "" if view.outcome else "Ready" if view.sitters[seat] else "Waiting…", "", None
    else:
        title, note = side.title, side.note
        if seat in view.resigned:
            title, note = "Out of time" if seat == view.forfeited else "Resigned", ""
        tally = (side.tally, side.tally_label, side.tally_art)
    return (
        SEATS,
        "heading",
        seat,
        view.names[seat],
        [seat] == view.held,
        _state(view, seat),
        title,
        note,
        tally,
    )


def _state(view: TableView, seat: int) -> str | None:
    sitter = view.sitters[seat]
    if view.outcome or view.past:
        return None
    if view.paused:
        return "paused"
    if sitter and sitter.person and sitter.computer:
        return "stand-in"
    return "thinking" if seat in view.prompts and seat not in view.held else ""


def _lesson(view: TableView) -> Part:
    if not (lesson := view.lesson):
        return ""
    scenario = lesson.scenario
    says, scripted = scenario.lesson and scenario.lesson.says, any(step.dice for step in scenario.script)
    return SEATS, "lesson_card", lesson.number, lesson.of, scenario.title, says, scripted


def _prompt(view: TableView) -> Part:
    if view.outcome or view.paused or not view.scene or (view.lesson and view.prompt):
        return render("table/prompt.html", view=view)
    if view.prompt and view.seat is not None:
        name = view.names[view.seat] if len(view.held) > 1 else None
        return TURNS, "own", name, view.prompt.text, view.prompt.count
    doings = tuple((view.names[seat], prompt.doing) for seat, prompt in view.prompts.items())
    return TURNS, "theirs", view.playing and not view.stood_in, doings
