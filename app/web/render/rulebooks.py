"""A game's rulebook as HTML: each rule can be linked to, and has its examples drawn under it."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from app.web.render.diagrams import diagram
from app.web.render.templating import render
from games.kit.book.rulebook import examples, lessons, rulebook
from games.kit.book.scenario import Scenario
from games.kit.ruleset import Game

_RULE = r"[A-Z]{2,3}-\d+"


@cache
def rulebook_html(game: Game) -> Markup:
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(rulebook(game))
    html = html.replace("<table>", '<table tabindex="0">')  # on a phone it may scroll
    html = html.replace("†", '<abbr title="Trestle’s own ruling">†</abbr>')
    html = re.sub(rf"(?<!<strong>)\b({_RULE})\b", r'<a href="#\1" data-rule="\1">\1</a>', html)

    def rule(found: re.Match[str]) -> str:
        drawn = [
            _figure(game, one, one.title.partition(" ")[2])
            for one in examples(game)
            if one.diagram and one.title.split()[0] == found[2]
        ]
        return f'<li id="{found[2]}" class="rule">{found[1]}{"".join(drawn)}</li>'

    html = re.sub(rf"<li>(\s*(?:<p>)?<strong>({_RULE})</strong>.*?)</li>", rule, html, flags=re.DOTALL)
    # The first list is "How to play", which the lessons illustrate.
    gallery = "".join(_figure(game, lesson, lesson.title) for lesson in lessons(game) if lesson.diagram)
    return Markup(html.replace("</ol>", f"</ol>{gallery}", 1))


def _figure(game: Game, scenario: Scenario, title: str) -> str:
    return render("lobby/diagram.html", diagram=diagram(game, scenario), title=title, about=game.about)
