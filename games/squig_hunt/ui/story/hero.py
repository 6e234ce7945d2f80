"""The goblin who did most, or a squig that did more."""

from games.kit.story.tale import Hero
from games.kit.text import Text, listed, msg, plural, sentences
from games.squig_hunt.rules.events import Banked
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.ui.story import facts
from games.squig_hunt.ui.story.facts import Hunt

# What each feat counts for. A goblin has a little more for being on the winning side.
SQUIG_HOME, KNOCKOUT, MEAL, ESCAPE, WINNING = 6, 3, 3, 1, 2


def hero(tale: Hunt) -> Hero | None:
    candidates = [*_goblins(tale), *_squigs(tale)]
    return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def _goblins(tale: Hunt) -> list[tuple[int, Hero]]:
    start, knockouts, banks = tale.deeds[0].before, facts.victims(tale, eaten=False), tale.all(Banked)
    fates = {fall.goblin: _fate(fall) for fall in facts.falls(tale)}
    found = []
    for goblin in start.goblins():
        squigs = [bank.squig for _, bank in banks if bank.goblin == goblin]
        rivals, seat = knockouts.get(goblin, []), start.pieces[goblin].seat or 0
        if squigs or rivals:
            merit = SQUIG_HOME * len(squigs) + KNOCKOUT * len(rivals) + WINNING * (seat in tale.winners)
            role = msg("{who}’s goblin", who=tale.names[seat])
            feats = sentences(_feats(squigs, rivals), fates.get(goblin))
            found.append((merit, Hero(name_of(goblin), "fig-goblin", seat, role, feats)))
    return found


def _feats(squigs: list[str], rivals: list[str]) -> Text:
    if squigs and rivals:
        line = msg("Brought home {squigs}, and knocked out {rivals}.")
    else:
        line = msg("Brought home {squigs}.") if squigs else msg("Knocked out {rivals}.")
    return line.given(squigs=listed(map(name_of, squigs)), rivals=listed(map(name_of, rivals)))


def _fate(fall: facts.Fall) -> Text:
    if fall.eaten:
        return msg("Was eaten by {by} in round {round}.", by=name_of(fall.by), round=fall.round)
    return msg("Was bonked by {by} in round {round}.", by=name_of(fall.by), round=fall.round)


def _squigs(tale: Hunt) -> list[tuple[int, Hero]]:
    escapes, found = facts.escapes(tale), []
    for squig, goblins in facts.victims(tale, eaten=True).items():
        count = escapes[squig]
        feats = sentences(
            msg("Ate {goblins}.", goblins=listed(map(name_of, goblins))),
            plural("Burst out of a net.", "Burst out of {count} nets.", count) if count else None,
        )
        merit = MEAL * len(goblins) + ESCAPE * count
        found.append((merit, Hero(name_of(squig), "fig-squig", None, msg("A hungry squig"), feats)))
    return found
