"""What the games' tests of their stories share."""

from dataclasses import replace
from types import SimpleNamespace

from games.kit.dice import ScriptedDice
from games.kit.play import agreed_draw, begin, play, read_actions
from games.kit.story.narration import Action, tale_of
from games.kit.story.tale import Tale
from games.kit.testing.stories import messages_in
from games.kit.testing.wording import NAMES
from games.kit.text import Series


def table(*rows):
    """Each row has some wordings, and then the check that they share."""
    return {english: check for *wordings, check in rows for english in wordings}


def arguments(message, **more):
    def plain(value):
        if isinstance(value, Series):
            return [str(item) for item in value.items]
        return value if isinstance(value, int) else str(value)

    return SimpleNamespace(**{name: plain(value) for name, value in message.arguments}, **more)


def several(value):
    return value if isinstance(value, list) else [value]


def stories(game, tale):
    """Its story, with the first of each choice of wordings, then the second, and so on."""

    class Picking(Tale):
        def pick(self, *wordings):
            return wordings[self.seed % len(wordings)]

    return [game.story(Picking(**vars(tale) | {"seed": nth})) for nth in range(6)]


def scripted(game, position, *script, seats=2):
    """Each line is an action of the seat to move, and then its dice."""
    position, actions = begin(game, seats, {}, position, ScriptedDice([])).position, []
    for action, *faces in script:
        dice = ScriptedDice(faces)
        step = play(game, position, position.turn, read_actions(game, action), dice)
        dice.ensure_spent()
        actions.append(Action(len(actions), position.turn, position, step.position, step.events))
        position = step.position
    outcome = game.outcome(position) or agreed_draw(position, seats)
    return tale_of(game, actions, position, outcome, NAMES[:seats], "")


def stopped(tale, deeds, winners):
    """As a host or a clock might have ended it."""
    kept = tale.deeds[:deeds]
    return replace(tale, deeds=kept, final=kept[-1].after, winners=winners, cause="forfeit", played_out=False)


def without_optional_fields(tale):
    """As older releases may have stored its events."""

    def bare(event):
        optional = {"seat", "rule", "also", "dice"}
        fields = type(event).model_fields
        return event.but(
            **{name: fields[name].default for name in optional if not fields[name].is_required()}
        )

    return replace(tale, deeds=[replace(deed, events=tuple(map(bare, deed.events))) for deed in tale.deeds])


class Claims:
    """For a game whose checks speak of seats by number, of figures by id and of lengths as numbers."""

    def __init__(self, game, ids):
        self._game, self._ids = game, ids

    def arguments(self, message, names):
        def read(value):
            if isinstance(value, Series):
                return [read(item) for item in value.items]
            if getattr(value, "context", "") == "length":
                return dict(value.arguments)["length"]
            return names.index(value) if value in names else self._ids.get(value, value)

        return SimpleNamespace(**{name: read(value) for name, value in message.arguments})

    def hold(self, claims, facts, names, *texts, **more):
        for message in messages_in(*texts):
            checks = [check for check, *wordings in claims if message.english in wordings]
            assert checks, f"no check for: {message.english}"
            said = self.arguments(message, names)
            vars(said).update(more)
            assert all(check(facts, said) for check in checks), str(message)

    def hold_story(self, tale, facts, of_story, of_hero):
        """Under several seeds, for each of its wordings. Returns all that was said."""
        said = []
        for seed in "abcd":
            story = self._game.story(replace(tale, seed=seed))
            self.hold(of_story, facts, tale.names, story.headline, *story.account)
            assert 1 <= len(story.account) <= 4
            for message in (story.headline, *story.account):
                assert getattr(self.arguments(message, tale.names), "winner", tale.winner) == tale.winner
                said.append(message)
        if hero := story.hero:
            who = self._ids.get(hero.name, hero.name)
            self.hold(of_hero, facts, tale.names, hero.role, hero.feats, hero=who, seat=hero.seat)
            said.append(hero.feats)
        return said
