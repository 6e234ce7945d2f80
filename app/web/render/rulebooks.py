"""A game's rulebook as HTML: each rule can be linked to, and has its examples drawn under it."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from app.languages import READER
from app.web.render.diagrams import diagram
from app.web.render.templating import render
from app.web.render.text import as_html
from games.kit.book.rulebook import examples, lessons, rule_and_caption, rulebook
from games.kit.book.scenario import Scenario
from games.kit.house_rules import HouseRules
from games.kit.ruleset import Game
from games.kit.text import Language, Message, msg

_RULE_ID = r"[A-Z]{2,3}-\d+"
_MENTION = re.compile(rf"(?<!<strong>)\b({_RULE_ID})\b", re.ASCII)  # Japanese leaves no space round it
_RULE = re.compile(rf"<li>(?P<html>\s*(?:<p>)?<strong>(?P<id>{_RULE_ID})</strong>.*?)</li>", re.DOTALL)


def rulebook_html(game: Game, rules: HouseRules | None = None) -> Markup:
    return _rulebook_html(READER.get(), game, rules if rules and rules.changed else None)


@lru_cache(maxsize=64)
def _rulebook_html(language: Language, game: Game, rules: HouseRules | None) -> Markup:
    """The examples are played by the standard rules, so house rules get none."""
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(rulebook(game, language, rules))
    html = html.replace("<table>", '<table tabindex="0">')  # on a phone it may scroll
    own_ruling = as_html(msg("Trestle’s own ruling"))
    html = html.replace("†", f'<abbr title="{own_ruling}">†</abbr>')
    html = _MENTION.sub(r'<a href="#\1" data-rule="\1">\1</a>', html)

    def with_examples(rule: re.Match[str]) -> str:
        drawn = "" if rules else _examples_of(game, rule["id"])
        return f'<li id="{rule["id"]}" class="rule">{rule["html"]}{drawn}</li>'

    html = _RULE.sub(with_examples, html)
    # The first list is "How to play", which the lessons illustrate.
    gallery = "".join(
        _figure(game, lesson, lesson.title) for lesson in lessons(game) if lesson.diagram and not rules
    )
    return Markup(html.replace("</ol>", f"</ol>{gallery}", 1))


def _examples_of(game: Game, rule_id: str) -> str:
    figures = []
    for example in examples(game):
        rule, caption = rule_and_caption(example)
        if example.diagram and rule == rule_id:
            figures.append(_figure(game, example, caption))
    return "".join(figures)


def _figure(game: Game, scenario: Scenario, caption: str) -> str:
    drawn = diagram(game, scenario)
    return render("lobby/diagram.html", diagram=drawn, title=Message(caption), about=game.about)
