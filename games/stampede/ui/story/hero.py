"""The soldier who did most, or an animal that did more."""

from games.kit.story.tale import Hero
from games.kit.text import Text, listed, msg, plural, sentences
from games.stampede.rules.names import group_name, name_of
from games.stampede.rules.position import Group
from games.stampede.rules.profiles import SOLDIER_WORTH
from games.stampede.ui.story import facts
from games.stampede.ui.story.facts import Forage

# Merit is counted in points. A soldier has a little more for being on the winning side.
KNOCK_DOWN, WINNING = 0.4, 1.5

Candidate = tuple[float, Hero]


def hero(tale: Forage) -> Hero | None:
    start = tale.deeds[0].before
    found = [_soldier(tale, one) for one in start.soldiers()] + [_beast(tale, one) for one in start.groups()]
    candidates = [candidate for candidate in found if candidate]
    return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def _soldier(tale: Forage, soldier: str) -> Candidate | None:
    seat, pennings = facts.side_of(tale, soldier), facts.brought_in(tale, soldier)
    losses = facts.losses(facts.all_events(tale))
    enemies = [loss.piece for loss in losses if loss.by == soldier and loss.is_soldier]
    if not pennings and not enemies:
        return None
    points = sum(penning.points for penning in pennings)
    penned = plural(
        "Penned {animals} for a point.",
        "Penned {animals} for {count} points.",
        points,
        animals=listed(group_name(penning.group) for penning in pennings),
    )
    feats = sentences(penned if pennings else None, _put_out(enemies))
    role = msg("{who}’s soldier", who=tale.names[seat])
    merit = points + SOLDIER_WORTH * len(enemies) + WINNING * (seat in tale.winners)
    return merit, Hero(name_of(soldier), "fig-musketeer", seat, role, feats)


def _beast(tale: Forage, group: Group) -> Candidate | None:
    times, soldiers = facts.trampling_by(tale, group)
    if times < 2:
        return None
    feats = sentences(msg("Knocked soldiers flat {times} times.", times=times), _put_out(soldiers))
    name = msg("The flock") if len(group) > 1 else name_of(group[0])
    art = f"fig-{tale.deeds[0].before.pieces[group[0]].kind}"
    merit = KNOCK_DOWN * times + SOLDIER_WORTH * len(soldiers)
    return merit, Hero(name, art, None, msg("On nobody’s side"), feats)


def _put_out(soldiers: list[str]) -> Text | None:
    if not soldiers:
        return None
    return msg("Put {soldiers} out of the game.", soldiers=listed(map(name_of, soldiers)))
