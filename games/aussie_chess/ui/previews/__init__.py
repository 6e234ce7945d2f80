"""What a tap means during play. One aim and one confirmation play a whole turn."""

from collections.abc import Sequence

from games.kit.words import citing

from games.aussie_chess.rules.actions import Action, Arrange, End, Kick, Move
from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.position import Position
from games.aussie_chess.rules.turns import act, check_ready
from games.aussie_chess.ui.previews import turn as previews
from games.aussie_chess.ui.previews.refusals import barred_capture, why_not
from games.aussie_chess.ui.previews.routes import Route, gesture_of, meanings, routes_of, ways_to
from games.aussie_chess.ui.previews.setting_up import gesture_to_arrange, plan_setup
from games.aussie_chess.ui.scene import figure
from games.kit.hexes import CELLS, cell_at
from games.kit.offers import Gesture
from games.kit.plans import Button, Hotspot, Mark, Plan
from games.kit.refusal import require
from games.kit.scene import Sprite


def plan(view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
    if view.arranging:
        return plan_setup(seat, gesture)
    if gesture.verb == "end":
        return _end_turn(view, gesture)
    require(gesture.pieces, "AC-5", "Pick one of your animals first.")
    piece = gesture.pieces[0]
    check_ready(view, piece)
    routes = routes_of(view, piece)
    if not gesture.aimed:
        return _introduce(view, piece, piece, routes)
    spot = _spot(view, gesture)
    if friend := Board(view).held_by(seat, spot):
        check_ready(view, friend)
    ways = ways_to(routes, spot)
    exact = Gesture(pieces=(piece,), via=gesture.via, cell=gesture.cell, target=gesture.target)
    if route := next((route for route in routes if route.gesture == exact), ways[0] if ways else None):
        return _preview(view, piece, route, routes, spot)
    if refusal := barred_capture(view, piece, spot):
        raise refusal
    refusal = why_not(view, piece, spot)
    if other := Board(view).on.get(spot):
        return _introduce(view, other, piece, routes, citing(refusal.message, refusal.rule))
    raise refusal


def gesture_for(view: Position, actions: Sequence[Action]) -> Gesture:
    return gesture_to_arrange(actions[0]) if isinstance(actions[0], Arrange) else gesture_of(actions)


def _spot(view: Position, gesture: Gesture) -> str:
    if gesture.target in view.pieces:
        return view.pieces[gesture.target].at
    return gesture.cell or (gesture.point and cell_at(gesture.point)) or ""


def _end_turn(view: Position, gesture: Gesture) -> Plan[Action]:
    after = act(view, End()).position
    require(not gesture.aimed, "AC-5", "Press End turn to stop, or Cancel to play on.")
    return Plan(
        "End your turn?",
        [End()],
        detail="Your animal could still go on.",
        warning=previews.warning(view, view.moving or "", after),
        confirm="End turn",
    )


def _introduce(
    view: Position, piece: str, in_hand: str, routes: Sequence[Route], warning: str = ""
) -> Plan[Action]:
    """An animal's own card, with all that the one in hand can do."""
    shown, meant = figure(Board(view), piece), meanings(routes, None)
    marks: list[Mark] = [_hotspot(spot, route) for spot, route in meant.items()]
    for spot, route in meant.items():
        marks += previews.signpost(view, route) if route.spot == spot else []
    marks.append(Sprite("ac-held", CELLS[view.pieces[in_hand].at], 1))
    has_target = any(one.at in meant for one in view.pieces.values())
    return Plan(
        shown.name,
        kicker=shown.status,
        detail=shown.about,
        warning=warning,
        prompt="Pick a dot to move, or a marked enemy." if has_target else "Pick a dot to move there.",
        portrait=piece,
        marks=marks,
        buttons=[Button("End turn", Gesture(verb="end"))] if view.moving else [],
    )


def _preview(
    view: Position, piece: str, route: Route, routes: Sequence[Route], aimed_at: str
) -> Plan[Action]:
    title, confirm = previews.title(view, piece, route)
    sequels = [other.actions[-1] for other in routes if other.gesture.via == route.spot]
    can = {"step again": Move, "kick": Kick}
    more = [word for word, deed in can.items() if any(isinstance(sequel, deed) for sequel in sequels)]
    prompt = f"Confirm, or {' or '.join(more)} from there." if more and not route.gesture.via else ""
    others = [way for way in ways_to(routes, route.spot) if way.spot == route.spot]
    results = [way.after.pieces for way in others]
    place = results.index(route.after.pieces) if route.after.pieces in results else -1
    another = others[(place + 1) % len(others)] if others else route
    hotspots = [_hotspot(spot, meant) for spot, meant in meanings(routes, route).items()]
    facts = previews.facts(view, piece, route)
    if barred := barred_capture(view, piece, aimed_at):
        facts.insert(0, ("No capture", citing(barred.message, barred.rule)))
    return Plan(
        title,
        route.actions,
        kicker=f"By way of {route.gesture.via}" if route.gesture.via else "",
        facts=facts,
        warning=previews.warning(view, piece, route.after),
        prompt=prompt or "Confirm, or pick somewhere else.",
        confirm=confirm,
        portrait=piece,
        marks=[*hotspots, *previews.marks(view, piece, route)],
        buttons=[Button("Other way", another.gesture)] if another.after.pieces != route.after.pieces else [],
    )


def _hotspot(spot: str, route: Route) -> Hotspot:
    """Brackets for an enemy, a dot for one move, and a smaller dot for two steps."""
    steps_in = route.gesture.via and route.gesture.cell == spot
    if (deed := route.hits.get(spot)) and not steps_in:
        verb = {"capture": "Capture", "siege": "Besiege"}.get(deed.kind, "Kick")
        label = f"{verb} the {SPECIES[deed.facts['victim']].name} on {spot}"
        # Brackets and a dot can mean the same turn. With one gesture, a first tap on either would confirm it.
        on_enemy = Gesture(pieces=route.gesture.pieces, target=deed.target)
        return Hotspot(
            CELLS[spot], 0.48, label, route.gesture if route.spot == spot else on_enemy, "brackets"
        )
    if route.gesture.via:
        return Hotspot(CELLS[spot], 0.34, f"Dash to {spot}", route.gesture)
    return Hotspot(CELLS[spot], 0.52, f"{route.events[0].kind.capitalize()} to {spot}", route.gesture)
