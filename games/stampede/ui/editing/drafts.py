"""A draft as a whole: where it comes from, its rules and settings, and whether it can be played."""

from games.kit.editing import Setting
from games.kit.narration import SEAT_COLOURS
from games.kit.refusal import require
from games.kit.text import Text, msg
from games.stampede.rules.ending import lamb_points
from games.stampede.rules.house_rules import Rules
from games.stampede.rules.position import MOST_FIGURES, SEATS, Options, Position, added
from games.stampede.rules.setting_up import flock

MOST_POINTS, MOST_LAMB = 40, 9

_SCORES = msg("Red's points"), msg("Blue's points")
_LAMB = msg("Red's roast lamb"), msg("Blue's roast lamb")
_NO_SOLDIERS = (
    msg("Red has no soldiers yet. Add at least one."),
    msg("Blue has no soldiers yet. Add at least one."),
)


def blank(options: Options) -> Position:
    return Position(rounds=options.rounds, rules=options.rules, scores=_opening_scores(options.rules, 0))


def from_moment(position: Position) -> Position:
    """Penned animals are left behind, since their worth is in the scores. The Provosts will come again."""
    for seat in SEATS:
        position = position.scoring(seat, -sum(map(lamb_points, position.provosts[seat])))
    rested = position.with_figures(position.pieces, moved=False, acted=False, herded=False)
    return rested.but(penned=(), provosts=((), ()), finished=False, resigned=())


def under(draft: Position, options: Options) -> Position:
    new = draft.but(rules=options.rules, rounds=options.rounds, round=min(draft.round, options.rounds))
    for piece, figure in draft.pieces.items():
        most, is_unhurt = new.profile(piece).wounds, figure.wounds == draft.profile(piece).wounds
        new = new.with_figure(piece, wounds=most if is_unhurt else min(figure.wounds, most))
    return _keeping_head_start(draft, _keeping_flock(draft, new))


def settings(draft: Position) -> list[Setting]:
    found = [Setting("turn", msg("Who starts"), draft.turn, "choice", labels=SEAT_COLOURS[: len(SEATS)])]
    if draft.rounds > 1:
        found.append(Setting("round", msg("Starts in round"), draft.round, least=1, most=draft.rounds))
    found += [_count(f"scores-{seat}", _SCORES[seat], draft.scores[seat], MOST_POINTS) for seat in SEATS]
    return found + [_count(f"lamb-{seat}", _LAMB[seat], draft.lamb[seat], MOST_LAMB) for seat in SEATS]


def change(draft: Position, setting: str, value: int) -> Position:
    if setting == "turn":
        return _keeping_head_start(draft, draft.but(turn=value, first=value))
    if setting == "round":
        return draft.but(round=value)
    field, _, seat = setting.partition("-")
    counts = getattr(draft, field)
    return draft.but(**{field: added(counts, int(seat), value - counts[int(seat)])})


def check_ready(draft: Position) -> None:
    for seat in SEATS:
        require(draft.soldiers(seat), "ST-8", _NO_SOLDIERS[seat])
    require(draft.animals(), "ST-8", msg("There is nothing to herd yet. Add at least one animal."))


def _count(name: str, label: Text, value: int, most: int) -> Setting:
    """A moment of a match may be outside the usual bounds."""
    return Setting(name, label, value, least=min(0, value), most=max(most, value))


def _opening_scores(rules: Rules, first: int) -> tuple[int, int]:
    return added((0, 0), 1 - first, rules.head_start)


def _keeping_head_start(old: Position, new: Position) -> Position:
    """Scores that were only the head start go on being that."""
    untouched = old.round == 1 and old.scores == _opening_scores(old.rules, old.first)
    return new.but(scores=_opening_scores(new.rules, new.first)) if untouched else new


def _keeping_flock(old: Position, new: Position) -> Position:
    """A flock that is just as the set-up left it follows the house rule, if there is room."""
    sheep = {piece: one for piece, one in old.pieces.items() if one.kind == "sheep"}
    if sheep != flock(old.rules):
        return new
    others, wanted = new.without(*sheep), flock(new.rules)
    resized, crowd = others.but(pieces=others.pieces | wanted), others.crowd()
    fits = len(others.pieces) + len(wanted) == len(resized.pieces) <= MOST_FIGURES
    return resized if fits and all(crowd.has_room(resized.base(piece)) for piece in wanted) else new
