"""The rabbit who did most for the winner, or for either side in a draw."""

from games.kit.story.tale import Hero
from games.kit.text import Text, listed, msg, plural, sentences
from games.slaughtership.rules.meadow import is_across
from games.slaughtership.rules.names import amount_of_luck, name_of
from games.slaughtership.ui.scene import art_of
from games.slaughtership.ui.story.facts import Facts, Record


def hero(facts: Facts) -> Hero | None:
    rabbits = [one for one in facts.records.values() if one.seat in facts.tale.winners and _merit(facts, one)]
    if not rabbits:
        return None
    best = max(rabbits, key=lambda one: (one.piece == _in_the_headline(facts), _merit(facts, one)))
    big = best.seat == facts.final.big
    role = msg("{who}'s big rabbit") if big else msg("{who}'s small bunny")
    return Hero(
        name_of(best.piece),
        art_of(best.piece, big=big),
        best.seat,
        role.given(who=facts.tale.names[best.seat]),
        sentences(_fighting(best), _finish(facts, best)),
    )


def _in_the_headline(facts: Facts) -> str | None:
    if facts.theme == "narrow-escape" and facts.narrow_escape:
        return facts.narrow_escape.target
    if facts.theme == "rampage" and facts.top_shot:
        return facts.top_shot.piece
    return facts.on_the_carrots


def _merit(facts: Facts, one: Record) -> int:
    """In points of luck, roughly."""
    scored = _ended_across(facts, one) or one.piece == facts.on_the_carrots
    return one.harm + 3 * len(one.chased) + one.kicks_won + 5 * scored


def _ended_across(facts: Facts, one: Record) -> bool:
    rabbit = facts.final.pieces.get(one.piece)
    return rabbit is not None and is_across(rabbit) and not facts.final.carrots


def _fighting(one: Record) -> Text | None:
    if one.chased:
        return msg(
            "Sent {targets} home, and cost the other side {luck} in all.",
            luck=amount_of_luck(one.harm),
            targets=listed(map(name_of, one.chased)),
        )
    if one.harm:
        return plural(
            "Cost the other side {luck} with {count} shot.",
            "Cost the other side {luck} with {count} shots.",
            one.shots,
            luck=amount_of_luck(one.harm),
        )
    if one.kicks_won:
        return plural("Landed {count} kick.", "Landed {count} kicks.", one.kicks_won)
    return None


def _finish(facts: Facts, one: Record) -> Text:
    if one.fled_in:
        return msg("Ran out of luck in round {round}.", round=one.fled_in)
    if one.piece == facts.on_the_carrots:
        return msg("Finished on the carrots.")
    luck = amount_of_luck(facts.final.pieces[one.piece].luck)
    if _ended_across(facts, one) and one.crossings:
        if len(one.crossings) > 1:
            line = msg("Got back over the line in round {round}, and finished there with {luck}.")
        else:
            line = msg("Crossed the line in round {round}, and was still there at the end with {luck}.")
        return line.given(round=one.crossings[-1], luck=luck)
    if one.hits_taken:
        return plural(
            "Took {count} hit, and finished with {luck}.",
            "Took {count} hits, and finished with {luck}.",
            one.hits_taken,
            luck=luck,
        )
    return msg("Was never hit.")
