"""The figure that did most: a cannon, an escort, a pie carrier or a queen."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from games.cannonbelles.rules import events
from games.cannonbelles.rules.names import counted, queen_of
from games.cannonbelles.rules.position import Census, Kind, Position
from games.cannonbelles.ui.scene import ART
from games.cannonbelles.ui.story.facts import heads, worth
from games.kit.story.tale import Deed, Hero, Tale
from games.kit.text import Text, msg, plural, sentences

LEAST_MERIT = 6  # merit is roughly in points
WINNERS_FAVOUR = 1.5

Claim = tuple[float, Hero]

_ROLES = {
    "infantry": msg("{who}'s foot soldier"),
    "cavalry": msg("{who}'s rider"),
    "cannon": msg("{who}'s cannon"),
    "monarch": msg("{who}'s queen"),
}


def hero(tale: Tale[Position]) -> Hero | None:
    claims = [*_cannons(tale), *_escorts(tale), *_carriers(tale), *_queens(tale)]
    best = max(
        (claim for claim in claims if claim[0] >= LEAST_MERIT),
        key=lambda claim: claim[0] * (WINNERS_FAVOUR if claim[1].seat in tale.winners else 1),
        default=None,
    )
    return best[1] if best else None


def _hero(tale: Tale[Position], name: Text, kind: Kind, seat: int, feats: Text) -> Hero:
    return Hero(name, ART[kind], seat, _ROLES[kind].given(who=tale.names[seat]), feats)


def _kind(deed: Deed[Position], soldier: str) -> Kind:
    figure = deed.before.pieces.get(soldier) or deed.after.pieces.get(soldier)
    return figure.kind if figure else "infantry"


def _cannons(tale: Tale[Position]) -> Iterator[Claim]:
    # A captured cannon starts afresh for its new army.
    shots = Counter((shot.cannon, shot.seat) for _, shot in tale.all(events.Shot))
    toppled = defaultdict[tuple[str, int], Counter[Kind]](Counter)
    for _, shot in tale.all(events.Fired):
        toppled[shot.cannon, shot.seat].update(shot.enemies)
    for (cannon, seat), census in toppled.items():
        feats = plural(
            "Knocked over {figures} with {count} shot.",
            "Knocked over {figures} in {count} shots.",
            shots[cannon, seat],
            figures=counted(census),
        )
        name = tale.pick(msg("Old Thunder"), msg("The Pie Crusher"), msg("Madam Boom"))
        yield worth(census), _hero(tale, name, "cannon", seat, feats)


def _escorts(tale: Tale[Position]) -> Iterator[Claim]:
    brought = defaultdict[tuple[str, int, Kind], list[events.PrisonersBroughtHome]](list)
    for deed, home in tale.all(events.PrisonersBroughtHome):
        brought[home.escort, home.seat, _kind(deed, home.escort)].append(home)
    for (_, seat, kind), trips in brought.items():
        census: Census = sum((Counter(trip.figures) for trip in trips), Counter())
        points = sum(trip.points for trip in trips)
        feats = plural(
            "Brought {figures} home captive, for {count} point.",
            "Brought {figures} home captive, for {count} points.",
            points,
            figures=counted(census),
        )
        yield 1.5 * points, _hero(tale, msg("The trusty escort"), kind, seat, feats)


def _carriers(tale: Tale[Position]) -> Iterator[Claim]:
    pies = Counter(
        (meal.carrier, meal.seat, _kind(deed, meal.carrier)) for deed, meal in tale.all(events.QueenFed)
    )
    for (_, seat, kind), count in pies.items():
        feats = plural("Fetched and served {count} pie.", "Fetched and served {count} pies.", count)
        yield 4 * count, _hero(tale, msg("The pie runner"), kind, seat, feats)


def _queens(tale: Tale[Position]) -> Iterator[Claim]:
    eaten = defaultdict[tuple[str, int], list[events.QueenFed]](list)
    for _, meal in tale.all(events.QueenFed):
        eaten[meal.queen, meal.owner].append(meal)
    for (_, seat), meals in eaten.items():
        revived: Census = sum((Counter(meal.revived) for meal in meals), Counter())
        feats = sentences(
            plural("Ate {count} pie.", "Ate {count} pies.", len(meals)),
            msg("Brought back {figures}.", figures=counted(revived)) if revived else None,
        )
        name = queen_of(tale.final.edges[seat])
        yield len(meals) + heads(revived) / 2, _hero(tale, name, "monarch", seat, feats)
