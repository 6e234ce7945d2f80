"""A hunt's battle report, and the commentary on it."""

from games.kit.story.tale import Story
from games.squig_hunt.ui.story.account import sentence
from games.squig_hunt.ui.story.facts import Hunt, worth_telling
from games.squig_hunt.ui.story.headlines import headline
from games.squig_hunt.ui.story.hero import hero
from games.squig_hunt.ui.story.highlights import highlight

__all__ = ["highlight", "story"]


def story(tale: Hunt) -> Story:
    facts = worth_telling(tale)
    return Story(headline(tale, facts[0]), [sentence(tale, fact) for fact in facts], hero(tale))
