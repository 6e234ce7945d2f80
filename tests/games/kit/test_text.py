import gettext

import pytest
from pydantic import TypeAdapter

from games.kit.model import Model
from games.kit.reserved import check_names_are_free
from games.kit.text import Language, either, labels, listed, msg, msg_in, plural, sentences
from games.registry import GAMES


class Backwards(gettext.NullTranslations):
    def gettext(self, message):
        return {"{who} shot {target}.": "{target:cap} was shot by {who}.", "a bunny": "un lapin"}[message]

    def ngettext(self, one, other, count):
        return ["none", "single", "{count} many"][min(count, 2)]

    def pgettext(self, context, message):
        return f"{context}!"


def test_a_translation_may_reorder_its_arguments_and_choose_its_own_plurals():
    language = Language("fr", Backwards())
    shot = msg("{who} shot {target}.", who="bo {x}", target=msg("a bunny"))
    assert (str(shot), language(shot)) == ("bo {x} shot a bunny.", "Un lapin was shot by bo {x}.")
    assert ("bo {x}", "who") in language.stretches(shot)
    shots = [plural("{count} shot", "{count} shots", count) for count in range(3)]
    assert [str(one) for one in shots] == ["0 shots", "1 shot", "2 shots"]
    assert list(map(language, shots)) == ["none", "single", "2 many"]
    assert language(msg_in("verb", "Move")) == "verb!"
    assert language(listed("abc")) == "a, b et c"


def test_texts_stand_side_by_side_without_the_empty_ones():
    assert str(listed(["Dot", "Floss", "Nell"])) == "Dot, Floss and Nell"
    assert str(either("45")) == "4 or 5"
    assert str(labels("e4", "", None, msg("has acted"))) == "e4 · has acted"
    assert sentences("", None) == ""


def test_a_message_cannot_be_glued_into_a_string():
    with pytest.raises(TypeError, match="f-string"):
        f"{msg('Red')} wins"


def test_a_misspelt_field_fails_the_call():
    with pytest.raises(TypeError, match="tpyo"):
        Model().but(tpyo=1)


def test_a_game_that_takes_one_of_the_tables_names_is_told_so(monkeypatch):
    class Options(Model):
        minutes: int = 1

    game = next(iter(GAMES.values()))
    monkeypatch.setattr(game, "options", TypeAdapter(Options))
    with pytest.raises(TypeError, match="'minutes' is the table's"):
        check_names_are_free(game)
