"""The outback as it is drawn. The drawings are in art.svg."""

from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.ending import outcome
from games.aussie_chess.rules.maps import STANDARD_MAP
from games.aussie_chess.rules.position import Position
from games.aussie_chess.ui.figures import ARMIES, art_of, figure, trophy
from games.aussie_chess.ui.ground import ground
from games.kit.hexes import CELLS
from games.kit.remembering import once_for_a_position
from games.kit.scene import Scene, Side, Sprite
from games.kit.text import Text, labels, msg, plural

_COUNTDOWN = 20  # turns before a quiet draw at which the players are told of it
_TOTEM = msg("Totem")


def scene(view: Position, viewer: int | None) -> Scene:
    return _for_anyone(view)._replace(
        facing=180 if viewer == 1 else 0, ground=[*ground(view.outback), *_totems(view, viewer)]
    )


@once_for_a_position
def _for_anyone(view: Position) -> Scene:
    board, (x, y) = Board(view), CELLS["e5"]
    return Scene(
        centre=(x, y),
        span=9.66,
        corners=((x - 4.15, y - 4.6), (x + 4.15, y + 4.6)),
        facing=0,
        ground=(),
        traces=[Sprite("ac-trail", CELLS[cell], 1) for cell in view.trail],
        pieces=[figure(board, piece) for piece in sorted(view.pieces)],
        sides=[_side(view, seat) for seat in (0, 1)],
        stage=_stage(view),
    )


def _totems(view: Position, viewer: int | None) -> list[Sprite]:
    """Another seat's totems hold tokens face down once it has locked in."""
    if not view.arranging:
        return _painted_totems(view)
    totems = []
    for seat in (0, 1):
        art = "ac-totem" if seat in view.arranging or seat == viewer else f"ac-hidden-{seat}"
        totems += [Sprite(art, CELLS[cell], 1, seat=seat) for cell in view.outback.totems[seat]]
    return totems


def _painted_totems(view: Position) -> list[Sprite]:
    """They show until the first move, so that whoever paints a map can see them."""
    if view.trail or (view.map == STANDARD_MAP and view.pieces):
        return []
    return [
        Sprite("ac-totem", CELLS[cell], 1, None, seat, _TOTEM, cell)
        for seat, cells in enumerate(view.outback.totems)
        for cell in cells
    ]


def _side(view: Position, seat: int) -> Side:
    title = ARMIES[seat]
    if view.arranging and not view.resigned:
        title = msg("Setting up") if seat in view.arranging else msg("Locked in")
    left = len(SPECIES) if view.arranging else len(view.side(seat))
    trophies = [trophy(index, one) for index, one in enumerate(view.taken) if one.seat != seat]
    cheering = [art_of(view.pieces[piece].kind) for piece in view.side(seat)]
    return Side(title, str(left), plural("animal", "animals", left), trophies=trophies, cheering=cheering)


def _stage(view: Position) -> Text:
    if view.arranging:
        return msg("Setting up")
    if view.time == "last-turn":
        return msg("Last turn")
    if view.time:
        return msg("Last round") if view.time == "called" else msg("Time is up")
    stage, left = msg("Round {number}", number=view.round), view.rules.quiet_limit - view.quiet
    if left <= min(_COUNTDOWN, view.rules.quiet_turns) and outcome(view) is None:
        return labels(stage, plural("a draw in {count} turn", "a draw in {count} turns", left))
    return stage
