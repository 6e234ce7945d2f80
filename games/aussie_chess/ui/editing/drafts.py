"""The edits that the workshop can make to a draft."""

from collections.abc import Sequence

from games.aussie_chess.rules.names import SIDES, full_name
from games.aussie_chess.rules.position import Animal, Options, Position
from games.aussie_chess.ui.editing.painting import painted
from games.aussie_chess.ui.editing.placing import added, standing
from games.aussie_chess.ui.editing.readiness import check_ready
from games.aussie_chess.ui.editing.tools import ANIMALS, PAINTS, TOOLS
from games.aussie_chess.ui.figures import art_of
from games.aussie_chess.ui.ground import GROUNDS, OFF_THE_BOARD
from games.kit.editing import Editor, Setting, Thing, Tool, one_of
from games.kit.events import XY
from games.kit.hexes import CELLS, cell_at
from games.kit.refusal import IllegalAction
from games.kit.text import Text, labels, msg


class OutbackEditor(Editor[Position]):
    def blank(self, seats: int, options: Options) -> Position:
        return Position(rules=options.rules)

    def from_moment(self, position: Position) -> Position:
        return Position(
            turn=position.turn,
            pieces={} if position.arranging else position.pieces,
            arranging=(0, 1) if position.arranging else (),
            time="last-turn" if position.time == "last-turn" else None,
            map=position.map,
            rules=position.rules,
        )

    def under(self, draft: Position, options: Options) -> Position:
        return draft.but(rules=options.rules)

    def tools(self, draft: Position) -> Sequence[Tool]:
        return TOOLS

    def things(self, draft: Position) -> Sequence[Thing]:
        return [_thing(piece, one) for piece, one in sorted(draft.pieces.items())]

    def settings(self, draft: Position) -> Sequence[Setting]:
        return (
            Setting("turn", msg("Who starts"), draft.turn, "choice", labels=SIDES),
            Setting("arranging", msg("Players set up on the totems"), int(bool(draft.arranging)), "switch"),
            Setting("last-turn", msg("Must win in one turn"), int(draft.time == "last-turn"), "switch"),
        )

    def place(self, draft: Position, tool: str, at: XY) -> tuple[Position, str | None]:
        chosen = one_of(TOOLS, tool)
        if chosen.paints:
            return painted(draft, _cell(at), PAINTS[chosen]), None
        return added(draft, *ANIMALS[chosen], _cell(at))

    def move(self, draft: Position, thing: str, to: XY) -> Position:
        return standing(draft, thing, self._animal(draft, thing).but(at=_cell(to)))

    def remove(self, draft: Position, thing: str) -> Position:
        self._animal(draft, thing)
        return draft.but(pieces={piece: one for piece, one in draft.pieces.items() if piece != thing})

    def change(self, draft: Position, thing: str | None, setting: str, value: int) -> Position:
        if thing is not None:
            return draft.but(pieces=draft.pieces | {thing: self._animal(draft, thing).but(hurt=bool(value))})
        match setting:
            case "turn":
                return draft.but(turn=value)
            case "arranging":
                return draft.but(arranging=(0, 1), pieces={}) if value else draft.but(arranging=())
            case "last-turn":
                return draft.but(time="last-turn" if value else None)
        raise IllegalAction(None, msg("That is no longer there."))

    def check_ready(self, draft: Position) -> None:
        check_ready(draft)

    def where(self, draft: Position, at: XY) -> Text:
        cell = cell_at(at)
        terrain = draft.outback.terrain.get(cell or "")
        return labels(cell, GROUNDS[terrain] if terrain else OFF_THE_BOARD)

    def _animal(self, draft: Position, thing: str) -> Animal:
        return draft.pieces[one_of(self.things(draft), thing).id]


def _thing(piece: str, one: Animal) -> Thing:
    name = full_name(one.seat, one.kind)
    about = msg("{animal} on {cell}", animal=name, cell=one.at)
    hurt = Setting("hurt", msg("Starts hurt"), int(one.hurt), "switch")
    return Thing(piece, name, about, art_of(one.kind), CELLS[one.at], 0.5, one.seat, (hurt,))


def _cell(at: XY) -> str:
    if cell := cell_at(at):
        return cell
    raise IllegalAction("AC-1", msg("That is beyond the edge of the map. Pick one of its cells."))
