"""A table's page, cut into small parts so that a move redraws and resends only a few.

A part is a template, a macro and its arguments, which are cheap to compare with the last frame's; the rare
ones are text already. One whose name starts with a dot has no place of its own: others hold it as
`<!--name-->`, which escaping keeps users' text from imitating. `static/js/board/parts.js` fills those in too.
"""

import re
from collections.abc import Mapping
from typing import Any

from app.web.render.table_view import Seen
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


def position_parts(seen: Seen) -> Parts:
    """All that a rewind changes."""
    return {
        **_board(seen),
        **_seats(seen),
        **_standing(seen),
        ".lesson": _lesson(seen),
        "prompt": _prompt(seen),
    }


def idle(seen: Seen, root: str) -> Part:
    if seen.outcome:
        return render("table/result.html", seen=seen, root=root)
    offers = {offer.verb: offer for offer in seen.openings if offer.piece is None}.values()
    buttons = tuple((offer.verb, offer.label, offer.primary) for offer in offers)
    hint = seen.allows_hints and ("Show me" if seen.lesson else "Hint")
    tools = seen.prompt and (None if seen.lesson else seen.can_undo, hint, buttons)
    return "table/idle.html", "idle", seen.game_goal, seen.about.key, seen.leader, tools


def asking(seen: Seen) -> Part:
    if seen.proposal or seen.paused or seen.stood_in or seen.last_answer:
        return render("table/asking.html", seen=seen)
    return '<section id="asking" role="status" hidden></section>'


def own_seats(seen: Seen) -> Parts:
    """What the dialogs say of the viewer's seats, of which a shared device has several."""
    named = tuple((seat, seen.names[seat]) for seat in seen.held)
    playing = tuple(one for one in named if one[0] not in seen.resigned)
    return {
        "resigners": (OWN_SEATS, "resigners", playing, len(named) > 1),
        "seat-names": (OWN_SEATS, "seat_names", named),
    }


def _board(seen: Seen) -> Parts:
    scene, camera = seen.scene, seen.camera
    ready, swollen = {offer.piece for offer in seen.openings}, scene and scene.swell > 1
    return {
        "ground": (BOARD, "ground", tuple(scene.ground) if scene else (), camera),
        "pieces": (BOARD, "pieces", tuple(seen.pieces), scene and scene.dark),
        ".traces": (BOARD, "traces", tuple(scene.traces) if scene else (), camera),
        **{
            f".piece-{name}": (BOARD, "piece", piece, camera, name in ready, swollen, piece.seat in seen.held)
            for name, piece in seen.pieces.items()
        },
    }


def _standing(seen: Seen) -> Parts:
    scene, names, over = seen.scene, tuple(seen.names), bool(seen.outcome)
    card = scene and (
        SEATS,
        "standing_card",
        scene.stage,
        scene.progress,
        scene.standing,
        names,
        over,
        seen.resigned,
    )
    return {
        "stage": (SEATS, "stage", "A lesson" if seen.lesson else scene.stage if scene else ""),
        "standing": (SEATS, "standing", bool(scene)),
        ".standing": card or "",
    }


def _seats(seen: Seen) -> Parts:
    parts: Parts = {}
    cards = []
    for seat in seen.seat_order:
        side = seen.scene.sides[seat] if seen.scene else None
        roster, out = tuple(side.roster if side else ()), seat in seen.resigned or not seen.sitters[seat]
        cards.append((seat, seat in seen.prompts, out, roster))
        parts[f".heading-{seat}"] = _heading(seen, seat, side)
        parts[f".trophies-{seat}"] = (SEATS, "trophies", tuple(side.trophies if side else ()))
        for name in roster:
            parts[f".roster-{name}"] = (SEATS, "roster_line", seen.pieces[name])
    parts["seats"] = (SEATS, "seats", tuple(cards), bool(seen.scene))
    return parts


def _heading(seen: Seen, seat: int, side: Side | None) -> Part:
    if side is None:
        title, note, tally = "" if seen.outcome else "Ready" if seen.sitters[seat] else "Waiting…", "", None
    else:
        title, note = side.title, side.note
        if seat in seen.resigned:
            title, note = "Out of time" if seat == seen.forfeited else "Resigned", ""
        tally = (side.tally, side.tally_label, side.tally_art)
    return (
        SEATS,
        "heading",
        seat,
        seen.names[seat],
        [seat] == seen.held,
        _state(seen, seat),
        title,
        note,
        tally,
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


def _lesson(seen: Seen) -> Part:
    if not (lesson := seen.lesson):
        return ""
    scenario = lesson.scenario
    says, scripted = scenario.lesson and scenario.lesson.says, any(step.dice for step in scenario.script)
    return SEATS, "lesson_card", lesson.number, lesson.of, scenario.title, says, scripted


def _prompt(seen: Seen) -> Part:
    if seen.outcome or seen.paused or not seen.scene or (seen.lesson and seen.prompt):
        return render("table/prompt.html", seen=seen)
    if seen.prompt and seen.seat is not None:
        name = seen.names[seen.seat] if len(seen.held) > 1 else None
        return TURNS, "own", name, seen.prompt.text, seen.prompt.count
    doings = tuple((seen.names[seat], prompt.doing) for seat, prompt in seen.prompts.items())
    return TURNS, "theirs", seen.playing and not seen.stood_in, doings
