"""Every shipped game's house rules, editor and shelf."""

import itertools
import random
import re

import pytest

from games.kit.book.rulebook import package_of, rulebook, shelf
from games.kit.book.scenario import referee
from games.kit.dice import SeededDice
from games.kit.options import standard_rules
from games.kit.play import begin
from games.kit.testing.editing import check_draft, edited_at_random
from games.kit.testing.random_play import RandomMatch, house_rule_sets, shortened
from games.kit.testing.wording import check_texts, plurals_of_one, rules_of
from games.kit.text import ENGLISH, Message
from games.registry import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def test_each_house_rule_is_in_the_rulebook_which_reads_well_at_both_ends(game):
    standard, source = standard_rules(game), (package_of(game) / "rulebook.md").read_text(encoding="utf-8")
    assert 6 <= len(type(standard).model_fields) <= 12
    for name in type(standard).model_fields:
        assert f"{{{name}}}" in source and standard.rule(name) in rules_of(game)
    for rules in house_rule_sets(game):
        assert not plurals_of_one(
            " ".join(rulebook(game, ENGLISH, standard.but(**rules)).replace("*", "").split())
        )


def test_the_rulebook_has_no_length_that_stays_in_the_other_unit(game):
    assert not re.findall(r"\d cm", rulebook(game, ENGLISH.measuring_in("in")))
    assert not re.findall(r'\d(?: inch|″|")', rulebook(game, ENGLISH.measuring_in("cm")))


def test_standard_rules_are_not_written_out(game):
    options = {"rules": standard_rules(game).as_json()}
    assert "rules" not in game.options.validate_python(options).as_json()
    assert "rules" not in begin(game, game.about.seats[0], options, None, SeededDice(0)).position.as_json()


def test_random_edits_from_nothing_and_from_a_set_up_keep_a_draft_whole(game):
    ready, chance = 0, random.Random(game.about.id)
    for seats, rules in ((game.about.seats[0], {}), (game.about.seats[-1], house_rule_sets(game)[2])):
        options = game.options.validate_python(shortened(game, {"rules": rules}, 6))
        set_up = begin(game, seats, options.as_json(), None, SeededDice(0)).position
        blank, arranged = game.editor.blank(seats, options), game.editor.from_moment(set_up)
        assert [check_draft(game, draft, seats, options) for draft in (blank, arranged)] == [False, True]
        for draft in (blank, arranged):
            for _ in range(60):
                ready += check_draft(game, draft := edited_at_random(game, draft, chance), seats, options)
            for other in house_rule_sets(game):
                changed = game.options.validate_python(shortened(game, {"rules": other}, 3))
                check_draft(game, game.editor.under(draft, changed), seats, changed)
    assert ready > 60


def test_any_moment_of_a_match_makes_a_draft(game):
    seats, options = game.about.seats[-1], shortened(game, {}, 3)
    match = RandomMatch(game, seats, options, 1)
    moments = [*(turn.before for turn in itertools.islice(match, 200)), match.position]
    drafts = [game.editor.from_moment(one) for one in moments[::-1][:: max(1, len(moments) // 20)]]
    ready = [check_draft(game, draft, seats, game.options.validate_python(options)) for draft in drafts]
    assert sum(ready) > len(ready) / 2


def test_its_shelf_has_three_scenarios_that_the_referee_reads(game):
    assert sum(not one.puzzle for one in shelf(game).values()) == 3
    for scenario in shelf(game).values():
        assert referee(scenario.as_json(), GAMES).get("mismatches") == []
        assert 0 < len(scenario.title) <= 60 and 0 < len(scenario.story) <= 600
        check_texts(game, Message(scenario.title), Message(scenario.story))
        if scenario.position and not scenario.puzzle:
            position = begin(
                game, scenario.seats, scenario.options, scenario.position, SeededDice(0)
            ).position
            game.editor.check_ready(game.editor.from_moment(position))
