"""Checks on a game's editor, made by editing at random."""

import itertools
import random
from typing import Any

from games.kit.dice import SeededDice
from games.kit.editing import Editor
from games.kit.house_rules import rules_in
from games.kit.model import Model
from games.kit.play import begin, play, read_position
from games.kit.refusal import IllegalAction
from games.kit.ruleset import Game
from games.kit.testing.conformance import check_position_survives_json
from games.kit.testing.random_play import RandomMatch, house_rule_sets, shortened
from games.kit.testing.wording import check_refusal, check_texts


def check_draft(game: Game, draft: Any, seats: int, options: Model) -> bool:
    """It can be drawn and described. Gives whether it is ready, in which case it can be played."""
    editor = _editor_of(game)
    check_position_survives_json(game, draft)
    assert rules_in(draft) == rules_in(options)
    scene, things, tools = game.scene(draft, None), editor.things(draft), editor.tools(draft)
    assert len({thing.id for thing in things}) == len(things) and len({tool.id for tool in tools}) == len(
        tools
    )
    assert {piece.id for piece in scene.pieces if not piece.rider} <= {thing.id for thing in things}
    check_texts(game, *(text for one in things for text in (one.name, one.about)))
    check_texts(game, *(text for one in tools for text in (one.label, one.group)))
    for setting in (*editor.settings(draft), *(one for thing in things for one in thing.settings)):
        assert setting.value in setting.values, setting
        check_texts(game, setting.label, *setting.labels)
    try:
        editor.check_ready(draft)
    except IllegalAction as refusal:
        check_refusal(game, refusal)
        return False
    position = read_position(game, draft.as_json(), seats, options)
    assert position == draft and game.outcome(position) is None
    seat = min(game.prompts(position))
    play(
        game,
        position,
        seat,
        game.candidates(game.view(position, seat), seat, SeededDice(0))[0],
        SeededDice(0),
    )
    return True


def edited_at_random(game: Game, draft: Any, chance: random.Random) -> Any:
    """The same draft, if the edit is refused."""
    editor, scene = _editor_of(game), game.scene(draft, None)
    x, y = (middle + (chance.random() - 0.5) * scene.span * 1.05 for middle in scene.centre)
    thing = chance.choice(things) if (things := editor.things(draft)) else None
    kind = chance.choice(["place", "place", "place", "move", "move", "change", "change", "remove", "whole"])
    settings = editor.settings(draft) if kind == "whole" or thing is None else thing.settings
    check_texts(game, editor.where(draft, (x, y)))
    try:
        if kind == "place" or thing is None:
            tool = chance.choice(editor.tools(draft))
            placed, made = editor.place(draft, tool.id, (x, y))
            assert made is None if tool.paints else made in [one.id for one in editor.things(placed)]
            return placed
        if kind == "move":
            moved = editor.move(draft, thing.id, (x, y))
            assert thing.id in [one.id for one in editor.things(moved)]
            return moved
        if kind == "remove":
            return editor.remove(draft, thing.id)
        if settings:
            setting, owner = chance.choice(settings), None if kind == "whole" else thing.id
            return editor.change(draft, owner, setting.name, chance.choice(setting.values))
    except IllegalAction as refusal:
        check_refusal(game, refusal)
    return draft


def check_random_edits(game: Game) -> None:
    """From nothing and from a set-up, under the standard rules and under others."""
    editor, chance, rule_sets = _editor_of(game), random.Random(game.about.id), house_rule_sets(game) or [{}]
    for seats, rules in ((game.about.seats[0], {}), (game.about.seats[-1], rule_sets[-1])):
        options = game.options.validate_python(shortened(game, {"rules": rules}, 6))
        arranged = editor.from_moment(begin(game, seats, options.as_json(), None, SeededDice(0)).position)
        assert check_draft(game, arranged, seats, options), "its own set-up is not ready to play"
        for draft in (editor.blank(seats, options), arranged):
            check_draft(game, draft, seats, options)
            for _ in range(30):
                check_draft(game, draft := edited_at_random(game, draft, chance), seats, options)
            for other in rule_sets:
                changed = game.options.validate_python(shortened(game, {"rules": other}, 3))
                check_draft(game, editor.under(draft, changed), seats, changed)


def check_moments_make_drafts(game: Game) -> None:
    seats, options = game.about.seats[-1], shortened(game, {}, 3)
    match = RandomMatch(game, seats, options, 1)
    moments = [*(turn.before for turn in itertools.islice(match, 200)), match.position]
    for moment in moments[::-1][:: max(1, len(moments) // 20)]:
        if not game.is_setting_up(moment):
            draft = _editor_of(game).from_moment(moment)
            check_draft(game, draft, seats, game.options.validate_python(options))


def _editor_of(game: Game) -> Editor[Any]:
    assert game.editor, "only a game with an editor has drafts"
    return game.editor
