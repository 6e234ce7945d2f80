"""The account: what the headline is about, and then the best of the rest in order."""

from collections.abc import Sequence
from math import inf

from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui.story.facts import Moment, soldiers_toppled
from games.kit.story.tale import Tale
from games.kit.text import Message, Text, msg, plural

MOST_MOMENTS = 3
WORTH_TELLING = 32

# A number that is followed by a noun is never 1: see the thresholds in `facts`, and the house rules.
SENTENCES: dict[str, tuple[Message, ...]] = {
    "last-gasp": (
        msg("{who} went into the final round {gap} behind {enemy}, and came out of it the winner."),
        msg("With one round left {enemy} was {gap} ahead of {who}, but one round was enough."),
    ),
    "comeback": (
        msg("{who} was {gap} behind {enemy} after round {round}, and made up every point of it."),
        msg("At the end of round {round} {enemy} led {who} by {gap}, but it did not last."),
    ),
    "never-behind": (
        msg("{who} was never behind, from the first move to the last."),
        msg("Not once did anybody get ahead of {who}."),
    ),
    "see-saw": (
        msg("The lead changed hands {changes} times before {who} kept hold of it."),
        msg("Back and forth went the lead, {changes} times in all."),
    ),
    "whisker": (
        msg("{who} finished just {gap} ahead of {enemy}."),
        msg("{enemy} came within {gap} of catching {who}."),
    ),
    "rout": (
        msg("{who} finished with more than twice {enemy}'s score."),
        msg("By the end {enemy} was a whole {gap} points adrift of {who}."),
    ),
    "by-the-flag": (
        msg(
            "{who} held the flag at the end, and without its {points} points would have been behind {enemy}."
        ),
        msg("But for the flag, {enemy} would have beaten {who}."),
    ),
    "flagless": (
        msg("{enemy} held the flag at the end, and even its {points} points were not enough."),
        msg("{who} scored so well that it did not matter that {enemy} finished with the flag."),
    ),
    "line": (
        msg("{who} got soldiers worth {worth} or more on to an enemy's back line, and kept them there."),
    ),
    "no-army": (msg("{who} had no soldiers left on the field, but had already scored enough."),),
    "last-army": (msg("When the dust settled, {who} still had {figures} standing."),),
    "stopped-ahead": (
        msg("{who} was {gap} ahead of {enemy} when play stopped in round {round}."),
        msg("Play stopped in round {round}, with {who} leading {enemy} by {gap}."),
    ),
    "stopped-behind": (msg("{who} was {gap} behind {enemy} when play stopped in round {round}."),),
    "stopped-level": (msg("{who} and {enemy} were level when play stopped in round {round}."),),
    "blown-up": (msg("In round {round} {who} dropped a ball right on {enemy}'s cannon and blew it up."),),
    "blown-up-with-crew": (
        msg("{who} landed a ball on {enemy}'s cannon in round {round}, and up it went, with {figures}."),
        msg("One shot from {who} in round {round} cost {enemy} a cannon, and {figures} beside it."),
    ),
    "skittles": (
        msg("A single ball from {who} bowled over {figures} in round {round}."),
        msg("In round {round} {who} fired once, and {figures} went down like skittles."),
    ),
    "own-side": (
        msg("{who}'s gunners would rather forget round {round}, when they hit {figures} of their own."),
        msg("In round {round} a shot from {who} knocked over {figures} on the wrong side."),
    ),
    "no-hits": (
        msg("{who} took {shots} shots and never hit an enemy."),
        msg("Not one of {who}'s {shots} shots found an enemy."),
    ),
    "good-aim": (
        msg("{who}'s gunners hit the enemy with {hits} of their {shots} shots."),
        msg("Of {who}'s {shots} shots, {hits} found an enemy."),
    ),
    "misfires": (msg("{who}'s gunners got nothing but a puff of smoke {misfires} times."),),
    "all-fell": (
        msg("In round {round} {who} and {enemy} met at equal strength, and all {fell} soldiers fell over."),
        msg("A melee between {who} and {enemy} in round {round} was so even that all {fell} went down."),
    ),
    "rash-charge": (
        msg("{who} took on {enemy} in round {round} at {ours} against {theirs}, and lost the whole band."),
        msg("{who} bravely fought {enemy} at {ours} against {theirs} in round {round}, and was flattened."),
    ),
    "great-charge": (
        msg("{who} charged {enemy} in round {round} and won a melee in which {fell} soldiers fell."),
        msg("Round {round} left {fell} soldiers in a heap, after {who} charged {enemy} and won."),
    ),
    "charge": (
        msg("{who} charged {enemy} in round {round} and won, {ours} against {theirs}."),
        msg("In round {round} {who} piled into {enemy}'s troops, {ours} against {theirs}, and beat them."),
    ),
    "surrender": (
        msg("In round {round} {who} cut off {enemy}'s troops, and {figures} put their hands up."),
        msg("{who} took {figures} prisoner in one melee with {enemy} in round {round}."),
    ),
    "gun-taken": (
        msg("In round {round} {who} found {enemy}'s cannon with nobody to guard it, and took it."),
    ),
    "seized": (
        msg("{enemy}'s queen was caught without a guard in round {round}, and {who} seized her."),
        msg("In round {round} {who}'s soldiers reached {enemy}'s queen and took her prisoner."),
    ),
    "locked-up": (
        msg("{who} carried off {enemy}'s queen, and had her under lock and key in round {round}."),
        msg("In round {round} {enemy}'s queen found herself in a cage on {who}'s back line."),
    ),
    "rescued": (msg("{who}'s soldiers broke their queen out of prison in round {round}."),),
    "brought-home": (
        msg("{who} got {figures} home as captives in round {round}, for {points} points."),
        msg("Bringing home {figures} under guard earned {who} {points} points in round {round}."),
    ),
    "escape": (
        msg("In round {round} an escort was lost, and {figures} broke free."),
        msg("There was a great escape in round {round}, when {figures} broke loose."),
    ),
    "stuffed-theirs": (
        msg("In round {round} {who} fed {enemy}'s queen her fifth pie, for {points} points."),
    ),
    "stuffed": (
        msg("{who}'s queen finished her fifth pie in round {round}, and was too full to walk."),
        msg("A fifth pie filled {who}'s queen in round {round}, for {points} points and a burp."),
    ),
    "revived": (
        msg("Pies for the queen put {back} of {who}'s fallen back on the field."),
        msg("{who} kept the queen fed, and she brought back {back} of the fallen."),
    ),
    "hungry": (msg("{who}'s queen did not get a single pie."),),
    "left": (msg("{who} left the battle in round {round}, and the others played on."),),
}


def account(tale: Tale[Position], lead: Moment | None, moments: Sequence[Moment]) -> list[Text]:
    chosen = [lead] if lead else []
    if not tale.played_out:  # the result alone does not say who was ahead
        chosen += [moment for moment in moments if moment.topic == "end" and moment is not lead]
    for moment in moments:
        is_fresh = all(moment.topic != other.topic for other in chosen)
        if is_fresh and moment.interest >= WORTH_TELLING and len(chosen) < MOST_MOMENTS:
            chosen.append(moment)
    chosen.sort(key=lambda moment: (moment is not lead, _place(moment)))
    told: list[Text] = [moment.told(tale.pick(*SENTENCES[moment.kind]), tale.names) for moment in chosen]
    return told or [_toll(tale)]


def _place(moment: Moment) -> tuple[bool, bool, float]:
    """By round, then what is true of the whole match, then how it finished."""
    return moment.topic in ("score", "end"), moment.topic == "lead" and not moment.round, moment.round or inf


def _toll(tale: Tale[Position]) -> Text:
    if fell := soldiers_toppled(tale):
        return plural(
            "{count} soldier fell in the whole battle.", "{count} soldiers fell in the whole battle.", fell
        )
    return msg("Not one soldier was knocked over.")
