"""All that a turn will set off, on the card and on the board, before it is confirmed."""

from games.kit.words import number_of

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.board import Board, level
from games.aussie_chess.rules.ending import REPETITION, TOO_QUIET, outcome
from games.aussie_chess.rules.outback import TRAPS
from games.aussie_chess.rules.position import Position
from games.aussie_chess.ui.narration import sum_of
from games.aussie_chess.ui.paths import path_through, trimmed
from games.aussie_chess.ui.previews.routes import Route
from games.aussie_chess.ui.scene import RADIUS
from games.kit.events import Event
from games.kit.hexes import CELLS, outline
from games.kit.plans import Arrow, Ghost, Mark, Tag, Tone, Zone
from games.kit.scene import Piece

_DEEDS = {
    "capture": "Capture",
    "siege": "Siege",
    "kick": "Kick",
    "free-kick": "Free kick",
    "kick-back": "Kicked back",
}
_ABOVE = 0.3


def title(view: Position, piece: str, route: Route) -> tuple[str, str]:
    """What the turn does, and the word on the button that plays it."""
    name = SPECIES[view.pieces[piece].kind].name.capitalize()
    for event in route.deeds:
        if event.kind in ("capture", "kick"):
            return f"{name} {event.kind}s the {SPECIES[event.facts['victim']].name}", _DEEDS[event.kind]
    if route.events[0].kind == "jump":
        return f"{name} jumps to {route.spot}", "Jump"
    return f"{name} {'dashes' if route.gesture.via else 'steps'} to {route.spot}", "Move"


def facts(view: Position, piece: str, route: Route) -> list[tuple[str, str]]:
    rows = [(_DEEDS[event.kind], _result(event)) for event in route.deeds]
    if route.outcome and route.outcome.winners == (view.turn,):
        return [*rows, ("Result", "You win!")]
    if mover := route.after.pieces.get(piece):
        friends = len(Board(route.after).guards(piece))
        if mover.at in TRAPS:
            rows.append(("In a trap", "Strength 0: anything can capture it"))
        elif friends:
            beside = number_of(friends, "friend")
            rows.append(("Strength there", f"{level(mover)} + {beside} = {level(mover) + friends}"))
    return rows


def warning(view: Position, piece: str, after: Position) -> str:
    ending = outcome(after)
    if ending == REPETITION:
        return "This repeats the position a third time, so the game will end in a draw."
    if ending == TOO_QUIET:
        return "That makes 50 turns each with no animal removed, so the game will end in a draw."
    if ending and len(ending.winners) == 2:
        return "Time has been called, so the game will end in a draw."
    if ending and view.turn not in ending.winners:
        return "This move loses the game."
    if piece not in after.pieces:
        return f"You will lose your {SPECIES[view.pieces[piece].kind].name}."
    if not ending and after.repeats():
        return "This position has come up before. A third time is a draw."
    return ""


def marks(view: Position, piece: str, route: Route) -> list[Mark]:
    moves = [event.facts for event in route.events if event.kind in ("step", "jump")]
    drawn: list[Mark] = []
    for moved, one in sorted(route.after.pieces.items()):
        if one.at != view.pieces[moved].at:
            drawn.append(Ghost(moved, CELLS[one.at]))
    if moves:
        cells = [moves[0]["from"], *(move["to"] for move in moves)]
        drawn.append(Arrow(trimmed(path_through(cells), 0.3, 0.45)))
    for event in route.deeds:
        drawn += _deed_marks(event, survives=event.target in route.after.pieces)
    return drawn


def signpost(view: Position, route: Route) -> list[Mark]:
    """A word over a dot, where going there sets off something that is easy to miss."""
    kinds = {event.kind for event in route.deeds}
    signs = {
        "Win!": route.outcome and route.outcome.winners == (view.turn,),
        "Draw": route.outcome and len(route.outcome.winners) == 2,
        "Ouch": "kick-back" in kinds,
        "Siege": "siege" in kinds,
        "Kick": "free-kick" in kinds,
    }
    word = next((word for word, applies in signs.items() if applies), None)
    return [Tag(CELLS[route.spot], word, 0.08)] if word else []


def _deed_marks(event: Event, *, survives: bool) -> list[Mark]:
    """A push gets no words, which on a phone would hide where it goes."""
    at, to = event.facts["at"], event.facts.get("to")
    tone: Tone = "danger" if event.kind == "kick-back" else "good"
    cells = {"siege": [at, event.facts.get("friend", at)], "kick-back": [event.facts["from"]]}
    drawn: list[Mark] = [Zone(outline(cell, 0.94), tone=tone) for cell in cells.get(event.kind, [at])]
    if to and to != at:
        drawn.append(Arrow(trimmed(path_through((at, to)), 0.15, 0.5), "danger"))
    if to and survives:
        drawn.append(Piece(event.target, "Hurt", "ac-will-hurt", CELLS[to], RADIUS))
    if not to and event.kind != "capture":
        drawn.append(Tag(CELLS[at], "Siege" if event.kind == "siege" else "Out", _ABOVE))
        drawn.append(Piece(event.target, "Removed", "ac-will-leave", CELLS[at], RADIUS))
    return drawn


def _result(event: Event) -> str:
    victim, to = SPECIES[event.facts["victim"]].name, event.facts.get("to")
    if "levels" in event.facts:
        return f"Takes the {victim}, {sum_of(event)}"
    who = f"Your {victim}" if event.kind == "kick-back" else victim.capitalize()
    if to is None:
        return f"{who} leaves the board"
    return f"{who} hurt, " + ("but not pushed" if to == event.facts["at"] else f"pushed to {to}")
