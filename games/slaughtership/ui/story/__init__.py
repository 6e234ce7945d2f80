"""The words of a battle report, and of a broadcast."""

from games.kit.story.tale import Story, Tale
from games.slaughtership.rules.position import Position
from games.slaughtership.ui.story.account import account
from games.slaughtership.ui.story.facts import Facts
from games.slaughtership.ui.story.headlines import headline
from games.slaughtership.ui.story.hero import hero
from games.slaughtership.ui.story.highlights import highlight

__all__ = ["highlight", "story"]


def story(tale: Tale[Position]) -> Story:
    facts = Facts(tale)
    return Story(headline(facts), account(facts), hero(facts))
