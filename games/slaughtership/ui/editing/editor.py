"""The edits themselves."""

from games.kit.editing import Editor, Setting, Thing, Tool, one_of
from games.kit.events import XY
from games.kit.refusal import IllegalAction, require
from games.kit.squares import square_at
from games.kit.text import Text, msg
from games.slaughtership.rules.names import BIG_RABBITS, SMALL_BUNNIES, THE_SIDE
from games.slaughtership.rules.position import Options, Position, Rabbit
from games.slaughtership.ui.editing import palette
from games.slaughtership.ui.editing.features import Feature, features, with_features
from games.slaughtership.ui.editing.room import cell_for, check_room_for_feature, check_room_for_rabbit
from games.slaughtership.ui.terrain import WAYS

_MISSING = {
    "big": msg("Add a big rabbit: a side with no rabbits loses at once."),
    "small": msg("Add a small bunny: a side with no rabbits loses at once."),
}


class MeadowEditor(Editor[Position]):
    def blank(self, seats: int, options: Options) -> Position:
        return Position(rounds=options.rounds, rules=options.rules)

    def from_moment(self, position: Position) -> Position:
        return position.but(acted=(), resigned=(), round=min(position.round, position.rounds))

    def under(self, draft: Position, options: Options) -> Position:
        changed = draft.but(
            rules=options.rules, rounds=options.rounds, round=min(draft.round, options.rounds)
        )
        for piece, rabbit in draft.pieces.items():
            was, full = draft.full_luck(rabbit.seat), changed.full_luck(rabbit.seat)
            changed = changed.with_rabbit(piece, luck=full if rabbit.luck == was else min(rabbit.luck, full))
        return changed

    def tools(self, draft: Position) -> list[Tool]:
        return palette.tools(draft)

    def things(self, draft: Position) -> list[Thing]:
        return palette.things(draft)

    def settings(self, draft: Position) -> list[Setting]:
        return palette.settings(draft)

    def place(self, draft: Position, tool: str, at: XY) -> tuple[Position, str]:
        seat = one_of(self.tools(draft), tool).seat
        if seat is not None:
            return _with_new_rabbit(draft, seat, cell_for("rabbit", at))
        sample = palette.TERRAIN[tool]
        # There is only ever one carrot patch, so planting it again moves it.
        alike = [one for one in features(draft).values() if one.what == sample.what != "carrots"]
        thing = f"{sample.what}:{len(alike)}"
        return _with_feature(draft, thing, sample._replace(at=cell_for(sample.what, at))), thing

    def move(self, draft: Position, thing: str, to: XY) -> Position:
        one_of(self.things(draft), thing)
        if thing in draft.pieces:
            square = cell_for("rabbit", to)
            check_room_for_rabbit(draft, thing, square)
            return draft.with_rabbit(thing, at=square)
        feature = features(draft)[thing]
        return _with_feature(draft, thing, feature._replace(at=cell_for(feature.what, to)))

    def remove(self, draft: Position, thing: str) -> Position:
        one_of(self.things(draft), thing)
        if thing in draft.pieces:
            return draft.but(pieces={piece: one for piece, one in draft.pieces.items() if piece != thing})
        return with_features(draft, _all_but(draft, thing))

    def change(self, draft: Position, thing: str | None, setting: str, value: int) -> Position:
        offered = self.settings(draft) if thing is None else one_of(self.things(draft), thing).settings
        require(any(one.name == setting for one in offered), None, msg("That is no longer there."))
        if thing is None:
            if setting == "round":
                return draft.but(round=value)
            turn = value if setting == "turn" else draft.turn
            halfway = value if setting == "halfway" else draft.turn != draft.first
            return draft.but(turn=turn, first=1 - turn if halfway else turn)
        if setting == "runs":
            return _with_feature(draft, thing, features(draft)[thing]._replace(runs=list(WAYS)[value]))
        if setting == "luck":
            return draft.with_rabbit(thing, luck=value)
        return draft.with_rabbit(thing, down=bool(value))

    def check_ready(self, draft: Position) -> None:
        for seat in (0, 1):
            require(draft.side(seat), "SD-19", _MISSING[draft.size_of(seat)])

    def where(self, draft: Position, at: XY) -> Text:
        return square_at(at) or ""


def _with_new_rabbit(draft: Position, seat: int, square: str) -> tuple[Position, str]:
    names = BIG_RABBITS if seat == draft.big else SMALL_BUNNIES
    piece = next((piece for piece in names if piece not in draft.pieces), None)
    if piece is None:
        all_out = msg("All {most} of {side} are on the meadow already.")
        raise IllegalAction("SD-3", all_out.given(most=len(names), side=THE_SIDE[draft.size_of(seat)]))
    check_room_for_rabbit(draft, piece, square)
    rabbit = Rabbit(seat=seat, at=square, luck=draft.full_luck(seat))
    return draft.but(pieces={**draft.pieces, piece: rabbit}), piece


def _with_feature(draft: Position, thing: str, feature: Feature) -> Position:
    """It takes the place of any with that id, so that the ids of the rest stay as they are."""
    check_room_for_feature(draft, feature, _all_but(draft, thing))
    return with_features(draft, (features(draft) | {thing: feature}).values())


def _all_but(draft: Position, thing: str) -> list[Feature]:
    return [feature for other, feature in features(draft).items() if other != thing]
