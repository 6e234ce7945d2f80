"""The words of a battle report, and of a broadcast."""

from games.aussie_chess.rules.position import Position
from games.aussie_chess.ui.story.account import account
from games.aussie_chess.ui.story.facts import Facts
from games.aussie_chess.ui.story.headlines import headline
from games.aussie_chess.ui.story.hero import hero
from games.aussie_chess.ui.story.highlights import highlight
from games.kit.story.tale import Story, Tale

__all__ = ["highlight", "story"]


def story(tale: Tale[Position]) -> Story:
    facts = Facts(tale)
    return Story(headline(facts), account(facts), hero(facts))
