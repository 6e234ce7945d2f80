"""Battle reports and highlights: every message is held against its match, by the checks in `claims`."""

from collections import Counter
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from games.cannonbelles.ui.story.account import SENTENCES
from games.cannonbelles.ui.story.facts import moments
from games.cannonbelles.ui.story.headlines import HEADLINES
from games.kit.dice import ScriptedDice
from games.kit.play import agreed_draw, begin, narrate, play, read_actions, scored_as_it_stands
from games.kit.ruleset import Outcome
from games.kit.story.narration import Action, tale_of
from games.kit.testing.stories import check_story, computers_tale, messages_in
from games.kit.testing.wording import NAMES, check_texts
from games.registry import GAMES
from tests.games.cannonbelles import claims
from tests.games.cannonbelles.fields import GUN, field, rank

GAME = GAMES["cannonbelles"]
END, RESIGN, LOSSES = ({"type": kind} for kind in ("end", "resign", "losses"))
FIRE = {"type": "fire", "piece": "aC1", "at": [36, 30]}
HIT, MISFIRE = (FIRE, 3, 4, 3, 4), (FIRE, 1, 1)
SHORT = {"short": True}
LAST = {"round": 2, "rounds": 2}
FLAG = {"objectives": [[36, 36]]}

PLAYED = {
    "easy": (2, SHORT, 0, "easy", {}),
    "normal": (2, SHORT, 3, "normal", {}),
    "normal again": (2, SHORT, 11, "normal", {}),
    "random": (2, SHORT, 20, "random", {}),
    "full": (2, {"rounds": 5, "army": "big-parade", "setup": "full"}, 12, "normal", {}),
    "no flag": (2, SHORT | {"objectives": 0}, 14, "normal", {}),
    "house rules": (2, SHORT | {"rules": {"objective": 45, "own_queen": 25, "meal": 4}}, 5, "normal", {}),
    "four": (4, SHORT, 16, "normal", {}),
    "one leaves": (3, SHORT | {"objectives": 3}, 19, "easy", {"resigning_after": 40}),
    "resigned": (2, SHORT, 17, "normal", {"resigning_after": 50}),
    "drawn": (2, SHORT, 18, "easy", {"drawn_after": 45}),
}


def move(**to):
    return {"type": "move", "to": to}


def feed(queen, **revive):
    return {"type": "feed", "piece": "a01", "target": queen, "revive": revive}


def pie(**rest):
    return {"food": {"pie": {"at": [20, 20], "carried_by": "a01"}}} | rest


def file_of(prefix, count, first=10):
    """In the path of the ball."""
    return {f"{prefix}{first + number}": [36, 30.6 + 1.05 * number] for number in range(count)}


# A position, and what is played from it. The turns are then ended until the game is over.
STAGED = {
    "nothing happens": (field(LAST), []),
    "one soldier each": (field(LAST, a01=[30, 30], b01=[31.5, 30]), []),
    "a plain win": (field(LAST | {"scores": [15, 0]}), []),
    "never behind": (field({"rounds": 4, "scores": [50, 0]}), []),
    "skittles": (field(LAST, **GUN, **file_of("b", 3)), [HIT]),
    "last shots": (field(LAST | {"scores": [0, 1]}, **GUN, **file_of("b", 1)), [MISFIRE, HIT, HIT]),
    "misfires": (field({"rounds": 3, "scores": [3, 0]}, **GUN), [*[MISFIRE] * 3, END, END, HIT, HIT]),
    "own side": (field(LAST | {"scores": [20, 0]}, **GUN, a05=[36, 31], bK1=[36, 33]), [HIT]),
    "bare cannon": (field(LAST, **GUN, bC1=[36, 30]), [HIT]),
    "escort shot": (
        field(LAST, **GUN, b01=[36, 31], **dict.fromkeys(rank("a", 4, 0, 0, first=10), "b01")),
        [HIT],
    ),
    "sharp shooting": (
        field({"rounds": 3}, **GUN, **{f"b0{n}": [10 + 10 * n, 40] for n in range(5)}),
        [
            *((FIRE | {"at": [x, 40]}, 3, 4, 3, 4) for x in (10, 20, 30)),
            *(END, END),
            *((FIRE | {"at": [x, 40]}, 3, 4, 3, 4) for x in (40, 50)),
        ],
    ),
    "cannon taken": (field(LAST | {"scores": [9, 0]}, bC1=[36, 30], **rank("a", 4, 33, 27)), []),
    "queen seized": (
        field({"rounds": 3, "scores": [9, 0]}, a01=[30, 12], bM=[32, 12]),
        [END, END, move(a01=[30, 3])],
    ),
    "queen rescued": (
        field(LAST | {"scores": [9, 0]}, a01=[30, 67], aM={"at": [32, 67], "imprisoned_by": 1}),
        [],
    ),
    "their queen": (
        field(pie(**LAST), a01=[30, 30], bM={"at": [32, 30], "eaten": 4}, b01=[36, 30]),
        [feed("bM")],
    ),
    "own queen": (
        field(pie(**LAST, scores=[0, 10]), a01=[30, 30], aM={"at": [32, 30], "eaten": 4}),
        [feed("aM")],
    ),
    "hungry": (
        field(
            LAST
            | {
                "scores": [0, 9],
                "food": {f"pie{n}": {"at": [20 + 3 * n, 20], "carried_by": f"a0{n}"} for n in (1, 2, 3)},
            },
            aM=[32, 30],
            bM=[60, 60],
            a01=[30, 30],
            a02=[34, 30],
            a03=[32, 32],
        ),
        [feed("aM") | {"piece": f"a0{n}"} for n in (1, 2, 3)],
    ),
    "back for more": (
        field(
            LAST
            | {
                "scores": [9, 0],
                "defeated": [{"infantry": 12}, {}],
                "food": {f"pie{n}": {"at": [20 + 3 * n, 20], "carried_by": f"a0{n}"} for n in (1, 2, 3)},
            },
            aM=[32, 30],
            a01=[30, 30],
            a02=[34, 30],
            a03=[32, 32],
        ),
        [feed("aM", infantry=4) | {"piece": f"a0{n}"} for n in (1, 2, 3)],
    ),
    "prisoners home": (field({"rounds": 3, "scores": [0, 6]}, a01=[30, 3], b01="a01", b02="a01"), []),
    "prisoners win it": (field({"rounds": 3}, a01=[30, 3], b01="a01"), []),
    "long stalemate": (field({"rounds": 4}), []),
    "prisoners too few": (field({"rounds": 3, "scores": [0, 9]}, a01=[30, 3], b01="a01"), []),
    "great charge": (
        field(LAST | {"scores": [9, 0]}, **rank("a", 11, 20, 30), **rank("b", 9, 20, 31.5)),
        [(END, 6), LOSSES],
    ),
    "rash charge": (
        field(LAST, a01=[30, 26], bK1=[30, 31], bK2=[32, 31]),
        [move(a01=[30, 29]), (END, 6), LOSSES],
    ),
    "even charge": (field({"rounds": 3}, a01=[30, 26], b01=[30, 31]), [move(a01=[30, 29.5])]),
    "even scrum": (field(LAST | {"scores": [9, 0]}, **rank("a", 9, 20, 30), **rank("b", 9, 20, 31.5)), []),
    "a rider's prisoners": (field({"rounds": 3}, aK1=[30, 3], b01="aK1", b02="aK1"), []),
    "in mid-melee": (field(LAST | {"die": 1}, aK1=[30, 30], **rank("b", 2, 30, 32)), [LOSSES]),
    "flag ties it": (field(LAST | FLAG | {"scores": [0, 30]}, a01=[36, 26]), [move(a01=[36, 33])]),
    "flag too little": (field(LAST | FLAG | {"scores": [0, 45]}, a01=[36, 26]), [move(a01=[36, 33])]),
    "last gasp": (
        field({"rounds": 3, "scores": [0, 20]} | FLAG, a01=[36, 26]),
        [END, END, move(a01=[36, 33])],
    ),
    "see-saw": (
        field({"rounds": 8, "scores": [0, 20]} | FLAG, a01=[36, 26]),
        [action for north in (33, 26, 33, 26, 33, 26, 33) for action in (move(a01=[36, north]), END, END)],
    ),
    "last army": (field(aK1=[30, 30], b99=[31.5, 30]), [(END, 6), LOSSES]),
    "back line": (field({"rounds": 5}, **rank("aK", 6, 20, 69, step=2)), []),
    "no army": (field({"scores": [20, 0]}, a99=[30, 30], b01=[31.5, 30]), []),
}


def staged(position, script, *, seats=2, stop=None):
    position, actions, script = begin(GAME, seats, {}, position, ScriptedDice([])).position, [], list(script)
    while not (outcome := GAME.outcome(position)):
        if stop and not script:
            outcome = stop(position)
            break
        entry = script.pop(0) if script else END
        action, *faces = entry if isinstance(entry, tuple) else (entry,)
        step = play(GAME, position, position.turn, read_actions(GAME, action), ScriptedDice(faces))
        actions.append(Action(len(actions) + 2, position.turn, position, step.position, step.events))
        position = step.position
    return tale_of(GAME, actions, position, outcome, NAMES[:seats], "staged")


def resigned(scores):
    return staged(field({"scores": scores}), [END, RESIGN])


OTHERS = {
    "resigned ahead": lambda: resigned([0, 12]),
    "resigned level": lambda: resigned([4, 4]),
    "forfeit": lambda: staged(
        field({"scores": [9, 2]}), [END], stop=lambda _: Outcome(winners=(1,), cause="forfeit")
    ),
    "scored": lambda: staged(
        field({"scores": [9, 2]}), [END], stop=lambda now: scored_as_it_stands(GAME, now)
    ),
    "drawn level": lambda: staged(field(), [END], stop=lambda now: agreed_draw(now, 2)),
    "all but one resign": lambda: staged(
        field(FLAG, b01=[36, 36], c99=[20, 40]), [RESIGN, END, END, RESIGN], seats=3
    ),
}
EVERY = [*PLAYED, *STAGED, *OTHERS]


@cache
def tale_named(name):
    if name in PLAYED:
        seats, options, seed, level, ending = PLAYED[name]
        return computers_tale(GAME, seats, options, seed, level, **ending)
    return staged(*STAGED[name]) if name in STAGED else OTHERS[name]()


def arguments(message, **more):
    given = dict(message.arguments)
    seats = {role: NAMES.index(given[role]) for role in ("who", "enemy") if role in given}
    if "names" in given:
        seats["names"] = tuple(map(NAMES.index, given["names"].items))
    return SimpleNamespace(**given | seats | more)


@cache
def claims_of(name):
    """Each message, the table that checks it, what it is about, and its arguments."""
    tale, found = tale_named(name), []
    stories = [GAME.story(replace(tale, seed=seed)) for seed in ("1" if name in PLAYED else "12345678")]
    told = [text for story in stories for text in (story.headline, *story.account)]
    # A story tells only its best moments, in one wording each. The rest must be just as true.
    for moment in moments(tale):
        headlines = HEADLINES.get(moment.kind, ()) if moment.seat == tale.winner else ()
        told += [moment.told(wording, tale.names) for wording in (*SENTENCES[moment.kind], *headlines)]
    found += [(one, claims.STORY, tale, arguments(one)) for one in dict.fromkeys(messages_in(*told))]
    for hero in filter(None, (story.hero for story in stories)):
        for one in messages_in(hero.name, hero.role, hero.feats):
            found.append((one, claims.HERO, tale, arguments(one, seat=hero.seat, art=hero.art)))
    for deed in tale.deeds:
        if highlight := GAME.highlight(deed.after, deed.events, tale.names):
            for one in messages_in(highlight.title, highlight.text, highlight.why):
                found.append((one, claims.HIGHLIGHT, deed, arguments(one)))
    return found


@pytest.mark.parametrize("name", EVERY)
def test_every_claim_is_true(name):
    found = claims_of(name)
    check_texts(GAME, *(message for message, *_ in found))
    assert [
        str(message) for message, checks, about, given in found if not checks[message.english](about, given)
    ] == []


def test_every_wording_is_tried():
    tried = {message.english for name in EVERY for message, *_ in claims_of(name)}
    written = {
        wording.english for table in (SENTENCES, HEADLINES) for group in table.values() for wording in group
    }
    assert written <= claims.STORY.keys()
    assert sorted({*claims.STORY, *claims.HERO, *claims.HIGHLIGHT} - tried) == []


@pytest.mark.parametrize("name", EVERY)
def test_a_story_is_short_and_headlines_its_winner(name):
    tale = tale_named(name)
    check_story(GAME, tale)
    story = GAME.story(tale)
    assert 1 <= len(story.account) <= 4
    assert getattr(arguments(story.headline), "who", None) == tale.winner


@pytest.mark.parametrize("name", [*OTHERS, "resigned", "drawn"])
def test_a_game_that_was_stopped_says_how_it_stood(name):
    assert any("lay stopped" in str(sentence) for sentence in GAME.story(tale_named(name)).account)


def test_a_dull_game_has_a_short_account_and_no_hero():
    story = GAME.story(tale_named("nothing happens"))
    assert (list(map(str, story.account)), story.hero) == (["Not one soldier was knocked over."], None)


def test_events_stored_without_their_optional_facts_are_still_told():
    def bare(event):
        optional = {"aim", "blown_up", "captor", *(["escort"] if event.kind == "losses" else [])}
        return event.but(**dict.fromkeys(optional & type(event).model_fields.keys()))

    for name in ("easy", "last shots", "in mid-melee"):
        tale = tale_named(name)
        old = replace(
            tale, deeds=[replace(deed, events=tuple(map(bare, deed.events))) for deed in tale.deeds]
        )
        check_story(GAME, old)
        assert GAME.story(old).account


def test_most_steps_pass_without_remark_and_few_lines_are_big():
    deeds = [deed for name in PLAYED for deed in tale_named(name).deeds]
    remarks = [deed for deed in deeds if GAME.highlight(deed.after, deed.events, NAMES)]
    weights = Counter(narrate(GAME, event, NAMES).weight for deed in deeds for event in deed.events)
    assert len(remarks) < len(deeds) / 2.5
    assert 0 < weights["big"] < weights.total() / 10 < weights["small"]
