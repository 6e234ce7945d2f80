"""What is counted from a hunt: how it finished, and the anecdotes along the way.

The squigs' first go is part of set-up, and a tale leaves it out. So their meals are named, never totalled.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from games.kit.geometry.discs import gap
from games.kit.geometry.points import UNIT
from games.kit.story.tale import Deed, Tale
from games.kit.text import Text, length
from games.squig_hunt.rules.ending import standing
from games.squig_hunt.rules.events import Attacked, Banked, Bitten, NetThrown, Struggled
from games.squig_hunt.rules.position import Position

Hunt = Tale[Position]

# Each fact is rated for interest, from 0 to 100. A second anecdote must be a good one.
MOST_ANECDOTES, GOOD = 2, 45


class Fall(NamedTuple):
    """A goblin eaten or knocked out."""

    goblin: str
    seat: int
    by: str
    eaten: bool
    round: int


class CutShort(NamedTuple):
    ahead: int | None  # on squigs, even if that player has resigned


class Shared(NamedTuple):
    last_led: Deed[Position] | None  # the deed that ended somebody's lead


class Stayed(NamedTuple):
    leaver: int  # who had at least as many squigs as the winner


class OnGoblins(NamedTuple):
    fall: Fall | None  # the one that put the winner ahead for good


class OnSquigs(NamedTuple):
    bank: Banked | None  # the one that put the winner ahead for good, unless the hunt began that way
    round: int
    deficit: int  # the winner's worst
    last_gasp: bool
    rout: bool


class WipedOut(NamedTuple):
    last: Fall
    all_eaten: bool


class NobodyLeft(NamedTuple):
    last: Fall


class Feast(NamedTuple):
    squig: str
    goblins: list[str]


class Revenge(NamedTuple):
    fall: Fall


class Slippery(NamedTuple):
    squig: str
    escapes: int


class Theft(NamedTuple):
    attack: Attacked
    round: int
    from_home: Text  # the carrier's distance
    at_the_door: bool
    banked: bool


class Stranded(NamedTuple):
    """Time ran out on a squig that would have won the hunt."""

    goblin: str
    seat: int
    from_home: Text


class Brawler(NamedTuple):
    goblin: str
    rivals: list[str]


class Butterfingers(NamedTuple):
    seat: int
    misses: int  # in a row


Finish = CutShort | Shared | Stayed | OnGoblins | OnSquigs
Anecdote = WipedOut | NobodyLeft | Feast | Revenge | Slippery | Theft | Stranded | Brawler | Butterfingers
Fact = Finish | Anecdote
Rated = tuple[int, Fact]


def worth_telling(tale: Hunt) -> list[Fact]:
    """The finish and the best anecdotes, each of a different kind, with the most remarkable first."""
    found = [*_wipe_outs(tale), *_squigs(tale), *_thefts(tale), *_stranded(tale), *_goblins(tale)]
    finish, told = _finish(tale), list[Rated]()
    for interest, fact in sorted(found, key=_dullness):
        is_fresh = not any(_overlap(fact, other) for _, other in (finish, *told))
        if is_fresh and (not told or interest >= GOOD):
            told.append((interest, fact))
    return [fact for _, fact in sorted([finish, *told[:MOST_ANECDOTES]], key=_dullness)]


def falls(tale: Hunt) -> list[Fall]:
    return [fall for deed in tale.deeds for fall in _falls_in(deed)]


def victims(tale: Hunt, *, eaten: bool) -> dict[str, list[str]]:
    """Whom each squig ate, or whom each goblin knocked out."""
    found: dict[str, list[str]] = {}
    for fall in falls(tale):
        if fall.eaten == eaten:
            found.setdefault(fall.by, []).append(fall.goblin)
    return found


def escapes(tale: Hunt) -> Counter[str]:
    return Counter(struggle.squig for _, struggle in tale.all(Struggled) if struggle.path)


def way_home(view: Position, goblin: str) -> float:
    return gap(view.base(goblin), view.mouth(view.pieces[goblin].seat or 0))


def roughly(way: float) -> Text:
    """In whole centimetres, and never none."""
    return length(max(1, round(way / UNIT)), "cm")


def best_rival(view: Position, seat: int) -> int:
    """The most squigs that any other tribe has."""
    return max(count for other, count in enumerate(view.banked) if other != seat)


def _dullness(rated: Rated) -> int:
    return -rated[0]


def _overlap(one: Fact, other: Fact) -> bool:
    if isinstance(one, WipedOut) and isinstance(other, OnGoblins):
        return one.last == other.fall and not one.all_eaten
    return type(one) is type(other) or {type(one), type(other)} == {WipedOut, NobodyLeft}


def _falls_in(deed: Deed[Position]) -> Iterator[Fall]:
    """The squigs act once the next round has begun."""
    figures = deed.before.pieces
    for event in deed.events:
        if isinstance(event, Bitten) and event.eaten:
            yield Fall(event.goblin, figures[event.goblin].seat or 0, event.squig, True, deed.after.round)
        elif isinstance(event, Attacked) and event.wounded:
            yield Fall(event.rival, figures[event.rival].seat or 0, event.goblin, False, deed.before.round)


def _finish(tale: Hunt) -> Rated:
    final, winner = tale.final, tale.winner
    if not tale.played_out:
        ahead = next(
            (seat for seat, count in enumerate(final.banked) if count > best_rival(final, seat)), None
        )
        return 50 if ahead in (None, winner) else 85, CutShort(ahead)
    if winner is None:
        led = (deed for deed in reversed(tale.deeds) if len(standing(deed.before).leaders) == 1)
        return 75, Shared(next(led, None))
    for leaver in final.resigned:
        more = final.banked[leaver] - final.banked[winner]
        if more > 0 or (more == 0 and standing(final).deciding == 0):
            return 60, Stayed(leaver)
    if final.banked[winner] == best_rival(final, winner):
        return _on_goblins(tale)
    return _on_squigs(tale, winner)


def _on_goblins(tale: Hunt) -> Rated:
    if deed := tale.took_the_lead:
        leaders = standing(deed.before).leaders
        for fall in _falls_in(deed):
            if fall.seat in leaders and fall.seat != tale.winner:
                return 80 if fall.round >= tale.final.rounds - 1 else 56, OnGoblins(fall)
    return 52, OnGoblins(None)


def _on_squigs(tale: Hunt, winner: int) -> Rated:
    final = tale.final
    deficit = max(best_rival(deed.before, winner) - deed.before.banked[winner] for deed in tale.deeds)
    runner_up = best_rival(final, winner)
    rout = final.banked[winner] - runner_up >= (3 if runner_up else 2)
    for deed, bank in reversed(tale.all(Banked)):
        if bank.seat == winner and bank.total == best_rival(deed.after, winner) + 1:
            late = deed.before.is_last_round or not deed.after.squigs()
            last_gasp = late and standing(deed.before).leaders != (winner,)
            comeback = deficit > 0 and 2 * deed.before.round > final.rounds
            interest = 82 if last_gasp or deficit >= 2 else 58 if rout or comeback else 30
            return interest, OnSquigs(bank, deed.before.round, deficit, last_gasp, rout)
    return 20, OnSquigs(None, final.round, deficit, False, rout)


def _wipe_outs(tale: Hunt) -> Iterator[Rated]:
    start, fallen = tale.deeds[0].before, falls(tale)
    if fallen and len(fallen) == len(start.goblins()):
        yield 95, NobodyLeft(fallen[-1])
    for seat in range(start.seats):
        lost = [fall for fall in fallen if fall.seat == seat]
        if len(lost) == len(start.goblins(seat)) > 1:
            all_eaten = all(fall.eaten for fall in lost)
            early = 3 * lost[-1].round <= 2 * tale.final.rounds
            interest = 90 if all_eaten or seat == tale.winner else 44 if early else 25
            yield interest, WipedOut(lost[-1], all_eaten)


def _squigs(tale: Hunt) -> Iterator[Rated]:
    for squig, goblins in victims(tale, eaten=True).items():
        if len(goblins) > 1:
            yield min(88, 16 * len(goblins) + 2), Feast(squig, goblins)
    for squig, count in escapes(tale).items():
        if count > 1:
            yield min(80, 18 * count), Slippery(squig, count)
    for deed, struggle in tale.all(Struggled):
        for fall in _falls_in(deed):
            if struggle.path and (fall.by, fall.goblin) == (struggle.squig, struggle.goblin):
                yield 38, Revenge(fall)


def _thefts(tale: Hunt) -> Iterator[Rated]:
    banked = {(bank.goblin, bank.squig) for _, bank in tale.all(Banked)}
    for deed, attack in tale.all(Attacked):
        if attack.wounded and attack.squig:
            way, kept = way_home(deed.before, attack.rival), (attack.goblin, attack.squig) in banked
            at_the_door = way <= deed.before.carry
            interest = 35 + 20 * at_the_door + 14 * kept + 5 * (attack.seat == tale.winner)
            yield interest, Theft(attack, deed.before.round, roughly(way), at_the_door, kept)


def _stranded(tale: Hunt) -> Iterator[Rated]:
    final = tale.final
    if not tale.played_out or tale.cause != "last-round":
        return
    for seat in range(final.seats):
        one_more = tuple(count + (other == seat) for other, count in enumerate(final.banked))
        if seat != tale.winner and standing(final.but(banked=one_more)).leaders == (seat,):
            for goblin in filter(final.catch_of, final.goblins(seat)):
                way = way_home(final, goblin)
                yield 78 if way <= final.carry else 45, Stranded(goblin, seat, roughly(way))


def _goblins(tale: Hunt) -> Iterator[Rated]:
    for goblin, rivals in victims(tale, eaten=False).items():
        if len(rivals) > 1:
            yield min(80, 19 * len(rivals)), Brawler(goblin, rivals)
    for seat in range(tale.final.seats):
        throws = [net.caught for _, net in tale.all(NetThrown) if net.seat == seat]
        misses = max((len(list(run)) for caught, run in groupby(throws) if not caught), default=0)
        if misses >= 5:
            yield min(80, 9 * misses), Butterfingers(seat, misses)
