"""When the computer charges. A melee costs both sides alike, so it looks for prisoners, crews and queens."""

from collections.abc import Callable, Sequence

from games.cannonbelles.bot.foresight import prospects
from games.cannonbelles.bot.posts import advance
from games.cannonbelles.rules.actions import Actions
from games.cannonbelles.rules.position import KINDS, Position, near
from games.kit.geometry.discs import gap
from games.kit.geometry.points import UNIT, ahead, bearing

TRIED = 3  # of the likeliest charges
LEAST_GAIN = 1.5
EXPOSED = 0.35  # of the chargers' value, since they are left in the open
JOINING = 4 * UNIT  # a soldier who gets this near to the leader is sure to join in


def charge(view: Position, fresh: Sequence[str], out_of_time: Callable[[], bool]) -> Actions:
    """The best that some of the `fresh` soldiers can make. Empty if none pays."""
    likeliest = _likeliest(view, fresh)
    if not likeliest:
        return []
    best: Actions = []
    to_beat = prospects(view, []) + LEAST_GAIN
    for target, party in likeliest:
        if out_of_time():
            break
        orders = _orders(view, target, party)
        if (worth := prospects(view, orders) - EXPOSED * view.worth(party)) > to_beat:
            best, to_beat = orders, worth
    return best


def _likeliest(view: Position, fresh: Sequence[str]) -> list[tuple[str, list[str]]]:
    """Each target with its chargers, of whom the first leads."""
    paces = {piece: view.allowance(view.pieces[piece].kind) for piece in fresh}
    bases, armed, found = view.on_field(), view.armed_enemies(view.turn), []
    for target, base in view.on_field("infantry", "cavalry", "monarch").items():
        if view.pieces[target].seat == view.turn:
            continue
        short = {piece: gap(bases[piece], base) - UNIT - pace for piece, pace in paces.items()}
        able = sorted((piece for piece in fresh if short[piece] < JOINING), key=short.__getitem__)
        if not able or short[able[0]] > 0:
            continue
        defenders = [piece for piece, disc in armed.items() if near(base, disc, 6)]
        theirs = view.worth(defenders)
        party = _enough(view, able, 2 * theirs)
        lead = view.worth(party) - theirs
        if lead > 0:
            gain = min(theirs, lead) + _unpaid(view, party, theirs) + _prize(view, target, defenders)
            promise = gain - EXPOSED * view.worth(party)
            found.append((promise, target, party))
    apart: list[tuple[str, list[str]]] = []
    for promise, target, party in sorted(found, reverse=True):
        if promise > LEAST_GAIN and not any(near(bases[target], bases[other], 3) for other, _ in apart):
            apart.append((target, party))
    return apart[:TRIED]


def _enough(view: Position, able: list[str], value: int) -> list[str]:
    """At twice the enemy's value, all of them can be taken prisoner."""
    party = able[:1]
    for piece in able[1:]:
        if view.worth(party) < value:
            party.append(piece)
    return party


def _unpaid(view: Position, party: list[str], owed: int) -> int:
    """CB-17: what the chargers need not lose, because riders cannot make it up."""
    infantry = view.census(party).get("infantry", 0)
    return max(0, owed % KINDS["cavalry"].value - infantry)


def _prize(view: Position, target: str, defenders: list[str]) -> float:
    """A rough guess at what is to be had besides the defenders themselves."""
    base, figure = view.base(target), view.pieces[target]
    guns = [gun for gun in view.on_field("cannon", seat=figure.seat).values() if near(base, gun, 6)]
    held = [piece for piece, one in view.pieces.items() if one.held_by in defenders]
    unarmed = 0 if target in defenders else 3 + view.worth([target])
    return 5 * len(guns) + 2 * view.worth(held) + unarmed


def _orders(view: Position, target: str, party: list[str]) -> Actions:
    """Only the leader makes contact, since each contact draws more defenders in."""
    leader, *others = party
    (at, radius), start = view.base(target), view.base(leader)
    back, contact = bearing(at, start.at), radius + start.radius + 0.9 * UNIT
    behind = ahead(at, back, contact + JOINING / 2)
    return advance(view, {leader: ahead(at, back, contact)} | dict.fromkeys(others, behind))
