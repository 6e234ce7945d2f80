"""A match's battle report, and the commentary on its steps."""

from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui.story.account import account
from games.cannonbelles.ui.story.facts import moments
from games.cannonbelles.ui.story.headlines import headline, leading
from games.cannonbelles.ui.story.hero import hero
from games.cannonbelles.ui.story.highlights import highlight
from games.kit.story.tale import Story, Tale

__all__ = ["highlight", "story"]


def story(tale: Tale[Position]) -> Story:
    found = moments(tale)
    lead = leading(tale, found)
    return Story(headline(tale, lead), account(tale, lead, found), hero(tale))
