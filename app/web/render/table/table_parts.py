"""The parts of a table's page."""

from typing import NamedTuple
from urllib.parse import urlsplit

from app.http.addresses import is_local, is_private
from app.web.render.parts import Part, Parts
from app.web.render.table.board_parts import board_parts
from app.web.render.table.finish import finish_part
from app.web.render.table.menu import menu_of, requests_of
from app.web.render.table.table_view import TableView
from app.web.render.templating import render
from games.kit.scene import Side
from games.kit.text import Text, msg

SEATS = "table/seats.html"
STANDING = "table/standing.html"
TURNS = "table/cards/turns.html"
OWN_SEATS = "table/own-seats.html"


class _Tools(NamedTuple):
    """For the player whose turn it is."""

    can_undo: bool
    hints: bool
    buttons: tuple[tuple[str, Text, bool], ...]  # (verb, label, primary)


def position_parts(view: TableView) -> Parts:
    """All that a rewind changes."""
    return {
        **board_parts(view),
        **_seats(view),
        **_standing(view),
        ".lesson": _lesson(view),
        "prompt": _prompt(view),
        "finish": finish_part(view),
    }


def live_parts(view: TableView, root: str, shared_base: str) -> Parts:
    """All that stays up to date while an earlier moment is on show."""
    path = f"/tables/{view.id}"
    return {
        **_own_seats(view),
        "table-menu": ("table/table-menu.html", "table_menu", menu_of(view), root + path, shared_base + path),
        ".requests": ("table/table-menu.html", "requests", requests_of(view)),
        "idle": _idle(view, root),
        "asking": _asking(view),
        "waiting": _waiting(view, root, shared_base),
    }


def _standing(view: TableView) -> Parts:
    stage, over = view.scene.stage if view.scene else "", view.outcome is not None
    return {
        "stage": (STANDING, "stage", msg("A lesson") if view.lesson else stage),
        ".round": (STANDING, "round", stage, view.progress, over),
        ".goal": (STANDING, "goal", view.goal, view.about.key),
        ".leader": (STANDING, "leader", view.leader) if view.shows_leader and not over else "",
        ".scores": (STANDING, "scores", view.standing, tuple(view.names), over, view.resigned),
    }


def _seats(view: TableView) -> Parts:
    parts: Parts = {}
    cards = []
    for seat in view.seat_order:
        side = view.scene.sides[seat] if view.scene else None
        roster = tuple(side.roster) if side else ()
        out = seat in view.resigned or view.sitters[seat] is None
        cards.append((seat, seat in view.prompts, out, roster))
        parts[f".heading-{seat}"] = _heading(view, seat, side)
        parts[f".forces-{seat}"] = (SEATS, "forces", seat, tuple(side.forces) if side else ())
        parts[f".trophies-{seat}"] = (SEATS, "trophies", tuple(side.trophies) if side else ())
        for piece_id in roster:
            parts[f".roster-{piece_id}"] = (SEATS, "roster_line", view.pieces[piece_id])
    parts["seats"] = (SEATS, "seats", tuple(cards), view.scene is not None)
    return parts


def _heading(view: TableView, seat: int, side: Side | None) -> Part:
    own = view.own_seats == [seat]
    title = _seat_title(view, seat, side)
    note = side.note if side and seat not in view.resigned else ""
    tally = (side.tally, side.tally_label, side.tally_art) if side else None
    return SEATS, "heading", seat, view.names[seat], own, _seat_state(view, seat), title, note, tally


def _seat_title(view: TableView, seat: int, side: Side | None) -> Text:
    if seat in view.resigned:
        return msg("Out of time") if seat == view.forfeited_seat else msg("Resigned")
    if side:
        return side.title
    if view.outcome:
        return ""
    return msg("Ready") if view.sitters[seat] else msg("Waiting…")


def _seat_state(view: TableView, seat: int) -> Text | None:
    """None where it no longer matters whether the player is there."""
    sitter = view.sitters[seat]
    if view.outcome or view.past:
        return None
    if view.paused:
        return msg("paused")
    if sitter and sitter.person and sitter.computer:
        return msg("stand-in")
    if seat in view.prompts and seat not in view.own_seats:
        return msg("thinking")
    return ""


def _lesson(view: TableView) -> Part:
    if view.lesson is None:
        return ""
    scenario = view.lesson.scenario
    says = scenario.lesson.says if scenario.lesson else ""
    scripted_dice = any(step.dice for step in scenario.script)
    return SEATS, "lesson_card", view.lesson.number, view.lesson.of, scenario.title, says, scripted_dice


def _prompt(view: TableView) -> Part:
    if view.outcome or view.paused or not view.scene or (view.lesson and view.prompt):
        return render("table/cards/prompt.html", view=view)
    if view.prompt and view.seat is not None:
        name = view.names[view.seat] if len(view.own_seats) > 1 else None
        return TURNS, "own", name, view.prompt.text, view.prompt.count
    doings = tuple(prompt.doing.given(who=view.names[seat]) for seat, prompt in view.prompts.items())
    return TURNS, "theirs", view.playing and not view.stood_in, doings


def _own_seats(view: TableView) -> Parts:
    """What the dialogs say of the viewer's seats, of which a shared device has several."""
    named = tuple((seat, view.names[seat]) for seat in view.own_seats)
    playing = tuple((seat, name) for seat, name in named if seat not in view.resigned)
    return {
        "resigners": (OWN_SEATS, "resigners", playing, len(named) > 1),
        "seat-names": (OWN_SEATS, "seat_names", named),
    }


def _idle(view: TableView, root: str) -> Part:
    if view.outcome:
        return render("table/finish/result.html", view=view, root=root)
    tools = _tools(view) if view.prompt else None
    return "table/cards/idle.html", "idle", tools, view.lesson is not None


def _tools(view: TableView) -> _Tools:
    by_verb = {offer.verb: offer for offer in view.openings if offer.piece is None}
    buttons = tuple((offer.verb, offer.label, offer.primary) for offer in by_verb.values())
    return _Tools(view.can_undo, view.allows_hints, buttons)


def _asking(view: TableView) -> Part:
    if view.proposal or view.paused or view.stood_in or view.last_answer:
        return render("table/cards/asking.html", view=view)
    return '<section id="asking" role="status" hidden></section>'


def _waiting(view: TableView, root: str, shared_base: str) -> Part:
    if view.scene:
        return '<section id="waiting" hidden></section>'
    host = urlsplit(shared_base).hostname
    reach = {"only_here": is_local(host), "only_nearby": is_private(host)}
    return render("table/cards/waiting.html", view=view, root=root, shared_base=shared_base, **reach)
