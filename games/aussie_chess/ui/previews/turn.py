"""The cards that finish a turn. They tell all that it will set off, before it is confirmed."""

from games.aussie_chess.rules.actions import Action, End, Kick, Move
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.ending import REPETITION, TOO_QUIET, outcome
from games.aussie_chess.rules.events import (
    AnyKick,
    Attack,
    Besieged,
    Captured,
    Kicked,
    KickedBack,
    KickedFree,
)
from games.aussie_chess.rules.names import NAMES, own_name
from games.aussie_chess.rules.position import Position
from games.aussie_chess.rules.turns import act
from games.aussie_chess.ui.endings import TIMES
from games.aussie_chess.ui.previews.marks import hotspot, route_marks
from games.aussie_chess.ui.previews.refusals import barred_capture
from games.aussie_chess.ui.previews.routes import Route, Routes
from games.kit.offers import Gesture
from games.kit.plans import Button, Caution, Fact, Note, Plan, Row
from games.kit.refusal import require
from games.kit.ruleset import Outcome
from games.kit.text import Text, msg, msg_in, plural


def turn_card(view: Position, piece: str, route: Route, routes: Routes, aimed_at: str) -> Plan[Action]:
    title, confirm = _title(view, piece, route)
    rows: list[Row] = []
    if barred := barred_capture(view, piece, aimed_at):
        rows.append(Fact(msg("No capture"), barred.message, barred.rule or ""))
    rows += [_attack_fact(attack) for attack in route.attacks]
    if arrival := _arrival_fact(view, piece, route):
        rows.append(arrival)
    if warning := _warning(view, piece, route.after, route.outcome):
        rows.append(Caution(warning))
    if other := _other_way(route, routes):
        rows.append(Button(msg("Other way"), other.gesture))
    hotspots = [hotspot(spot, meant) for spot, meant in routes.meant_after(route).items()]
    return Plan(
        title,
        route.actions,
        kicker=msg("By way of {cell}", cell=route.gesture.via) if route.gesture.via else "",
        rows=rows,
        prompt=_prompt(route, routes),
        confirm=confirm,
        portrait=piece,
        marks=[*hotspots, *route_marks(view, route)],
    )


def end_turn_card(view: Position, gesture: Gesture) -> Plan[Action]:
    after = act(view, End()).position
    assert view.moving, "a turn ends only after a move"
    require(not gesture.aimed, "AC-5", msg("Press End turn to stop, or Cancel to play on."))
    rows: list[Row] = [Note(msg("Your animal could still go on."))]
    if warning := _warning(view, view.moving, after, outcome(after)):
        rows.append(Caution(warning))
    return Plan(msg("End your turn?"), [End()], rows=rows, confirm=msg("End turn"))


def _title(view: Position, piece: str, route: Route) -> tuple[Text, Text]:
    """What the turn does, and the word on the button that plays it."""
    animal = own_name(piece, view.pieces[piece].kind)
    for attack in route.attacks:
        victim = NAMES[attack.victim].the
        if isinstance(attack, Captured):
            title = msg("{animal:cap} captures {victim}", animal=animal, victim=victim)
            return title, msg_in("an order to an animal", "Capture")
        if isinstance(attack, Kicked):
            title = msg("{animal:cap} kicks {victim}", animal=animal, victim=victim)
            return title, msg_in("an order to an animal", "Kick")
    if route.jumps:
        title = msg("{animal:cap} jumps to {cell}", animal=animal, cell=route.spot)
        return title, msg_in("an order to an animal", "Jump")
    if route.gesture.via:
        title = msg("{animal:cap} dashes to {cell}", animal=animal, cell=route.spot)
    else:
        title = msg("{animal:cap} steps to {cell}", animal=animal, cell=route.spot)
    return title, msg_in("an order to an animal", "Move")


def _prompt(route: Route, routes: Routes) -> Text:
    follow_ups = {type(other.actions[-1]) for other in routes.all if other.via == route.spot}
    if route.gesture.via or not follow_ups:
        return msg("Confirm, or pick somewhere else.")
    if follow_ups == {Move}:
        return msg("Confirm, or step again from there.")
    if follow_ups == {Kick}:
        return msg("Confirm, or kick from there.")
    return msg("Confirm, or step again or kick from there.")


def _other_way(route: Route, routes: Routes) -> Route | None:
    """The next route to the same cell that turns out differently. After the last comes the first again."""
    ways = [way for way in routes.ways_to(route.spot) if way.spot == route.spot]
    for index, way in enumerate(ways):
        if way.ends_like(route):
            return ways[(index + 1) % len(ways)] if len(ways) > 1 else None
    return ways[0] if ways else None


def _attack_fact(attack: Attack) -> Fact:
    victim = NAMES[attack.victim]
    match attack:
        case Captured():
            takes = msg(
                "Takes {victim}, {level} against {strength}",
                victim=victim.the,
                level=attack.level,
                strength=attack.strength,
            )
            return Fact(msg_in("an animal's attack", "Capture"), takes)
        case Besieged():
            takes = msg(
                "Takes {victim}, {level} + {other} against {strength}",
                victim=victim.the,
                level=attack.level,
                other=attack.friend_level,
                strength=attack.strength,
            )
            return Fact(msg("Siege"), takes)
        case KickedFree():
            return Fact(msg("Free kick"), _kick_result(attack, victim.bare))
        case KickedBack():
            return Fact(msg("Kicked back"), _kick_result(attack, victim.your))
    assert isinstance(attack, Kicked)
    return Fact(msg_in("an animal's attack", "Kick"), _kick_result(attack, victim.bare))


def _kick_result(kick: AnyKick, victim: Text) -> Text:
    if kick.to is None:
        return msg("{victim:cap} leaves the board", victim=victim)
    if kick.to == kick.at:
        return msg("{victim:cap} hurt, but not pushed", victim=victim)
    return msg("{victim:cap} hurt, pushed to {cell}", victim=victim, cell=kick.to)


def _arrival_fact(view: Position, piece: str, route: Route) -> Fact | None:
    """How the animal stands once the turn is over."""
    if route.outcome and route.outcome.winners == (view.turn,):
        return Fact(msg("Result"), msg("You win!"))
    mover = route.after.pieces.get(piece)
    if mover is None:
        return None
    if mover.at in view.outback.traps:
        return Fact(msg("In a trap"), msg("Strength 0: anything can capture it"))
    board = Board(route.after)
    level, strength, friends = board.level(mover), board.strength(piece), len(board.guards(piece))
    if strength == level:
        return None
    if strength == level + friends:
        total = plural(
            "{level} + {count} friend = {strength}", "{level} + {count} friends = {strength}", friends
        )
    else:
        total = plural(
            "{level} + {bonus} from {count} friend = {strength}",
            "{level} + {bonus} from {count} friends = {strength}",
            friends,
            bonus=strength - level,
        )
    return Fact(msg("Strength there"), total.given(level=level, strength=strength))


def _warning(view: Position, piece: str, after: Position, ending: Outcome | None) -> Text | None:
    time = TIMES[view.rules.repeats].a
    if ending == REPETITION:
        return msg("This repeats the position {time}, so the game will end in a draw.", time=time)
    if ending == TOO_QUIET:
        return msg(
            "That makes {turns} turns each with no animal removed, so the game will end in a draw.",
            turns=view.rules.quiet_turns,
        )
    if ending and len(ending.winners) == 2:
        return msg("Time has been called, so the game will end in a draw.")
    if ending and view.turn not in ending.winners:
        return msg("This move loses the game.")
    if piece not in after.pieces:
        return msg("You will lose {animal}.", animal=NAMES[view.pieces[piece].kind].your)
    if not ending and after.repeats():
        return msg("This position has come up before. {time:cap} is a draw.", time=time)
    return None
