"""A Forage's battle report, and the commentary on it."""

from games.kit.story.tale import Story
from games.stampede.ui.story.account import sentence
from games.stampede.ui.story.facts import Forage, worth_telling
from games.stampede.ui.story.headlines import headline
from games.stampede.ui.story.hero import hero
from games.stampede.ui.story.highlights import highlight

__all__ = ["highlight", "story"]


def story(tale: Forage) -> Story:
    facts = worth_telling(tale)
    return Story(headline(tale, facts[0]), [sentence(tale, fact) for fact in facts], hero(tale))
