"""The headline: the most remarkable thing that the winner did, or got away with."""

from collections.abc import Sequence

from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui.story.facts import Moment
from games.kit.story.tale import Tale
from games.kit.text import Message, Text, listed, msg

# Where `who` is the winner.
HEADLINES: dict[str, tuple[Message, ...]] = {
    "last-gasp": (msg("{who} snatches it in the last round"), msg("{who} leaves it late")),
    "comeback": (msg("{who} comes back from {gap} behind"), msg("{who} turns the battle round")),
    "never-behind": (msg("{who} never looks back"), msg("Nobody gets past {who}")),
    "see-saw": (msg("{who} wins a see-saw battle"), msg("{who} wins the tug of war")),
    "whisker": (msg("{who} wins by a crumb"), msg("{who} scrapes home by {gap}")),
    "rout": (msg("Easy as pie for {who}"), msg("{who} takes the biggest slice")),
    "by-the-flag": (msg("The flag wins it for {who}"), msg("{who} holds the flag that counts")),
    "flagless": (msg("{who} wins without the flag"), msg("The flag cannot save {enemy}")),
    "line": (msg("{who} storms the back line"),),
    "no-army": (msg("{who} wins without a soldier left"),),
    "last-army": (msg("{who} sweeps the field"), msg("{who} has the last army standing")),
    "stopped-ahead": (msg("{who} is on top when play stops"), msg("An early finish, with {who} in front")),
    "stopped-behind": (msg("{who} is behind, but wins all the same"),),
    "stopped-level": (msg("{who} wins with the scores level"),),
    "blown-up": (msg("{who} lands one on a cannon"),),
    "blown-up-with-crew": (msg("{who} blows a cannon sky-high"), msg("Bang goes {enemy}'s cannon")),
    "skittles": (msg("{who} plays skittles"), msg("{who} bowls them over")),
    "own-side": (msg("{who} hits the wrong army and still wins"),),
    "no-hits": (msg("{who} misses every shot and still wins"),),
    "good-aim": (msg("{who}'s gunners find the range"), msg("Sharp shooting from {who}")),
    "misfires": (msg("{who} wins through the smoke"),),
    "great-charge": (msg("{who} wins the great scrum"), msg("{who} sends them tumbling")),
    "charge": (msg("{who} sounds the charge"),),
    "surrender": (msg("{who} rounds them up"),),
    "gun-taken": (msg("{who} pinches a cannon"),),
    "seized": (msg("{who} grabs {enemy}'s queen"), msg("{who} catches a queen")),
    "locked-up": (msg("{who} locks up {enemy}'s queen"), msg("{who} puts a queen behind bars")),
    "rescued": (msg("{who} rescues the queen"),),
    "brought-home": (msg("{who} marches the prisoners home"),),
    "stuffed-theirs": (msg("{who} stuffs {enemy}'s queen with pie"),),
    "stuffed": (msg("{who}'s queen eats her fill"),),
    "revived": (msg("{who}'s army marches on pie"),),
    "hungry": (msg("{who} wins on an empty stomach"),),
}
# These could be read as saying that the winner earned the win, which is not so of every stopped game.
_NEEDS_A_FINISH = {"own-side", "no-hits", "misfires", "hungry"}


def leading(tale: Tale[Position], moments: Sequence[Moment]) -> Moment | None:
    """The one that the headline is about. A shared result has none."""
    for moment in moments:
        fits = moment.kind in HEADLINES and (tale.played_out or moment.kind not in _NEEDS_A_FINISH)
        if fits and tale.winner is not None and moment.seat == tale.winner:
            return moment
    return None


def headline(tale: Tale[Position], lead: Moment | None) -> Text:
    if lead:
        return lead.told(tale.pick(*HEADLINES[lead.kind]), tale.names)
    if tale.winner is not None:
        return msg("{who} wins the war of the pies", who=tale.names[tale.winner])
    if tale.played_out:
        shared = tale.pick(msg("{names} share the pie"), msg("A dead heat for {names}"))
    else:
        shared = tale.pick(msg("{names} share the spoils"), msg("Peace breaks out for {names}"))
    return shared.given(names=listed(tale.names[seat] for seat in tale.winners))
