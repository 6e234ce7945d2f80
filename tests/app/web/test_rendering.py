import itertools
import re

import pytest

from app.matches.match import Entry, Match
from app.matches.options import MatchOptions
from app.matches.table_state import Sitter, TableState
from app.people.names import Name
from app.web.render.parts import assembled
from app.web.render.table.cards import card_of
from app.web.render.table.frames import PageRenderer
from app.web.render.table.previews import drawn_gesture, preview
from app.web.render.table.table_view import TableView
from app.web.render.templating import art, fragment, macro
from games.kit.offers import Gesture
from games.kit.plans import Caution, Fact, Note, Plan
from games.kit.testing.random_play import RandomMatch, shortened
from games.registry import GAMES

MARKUP = '<i onclick="x">&\''


def as_match(random_match, step):
    game, seats = random_match.game, random_match.seats
    sitters = tuple(Sitter(name=Name(typed=MARKUP), person=str(seat)) for seat in range(seats))
    table = TableState(sitters=sitters, keys=(0,) * seats, outcome=game.outcome(step.position))
    return Match(
        "id",
        game,
        MatchOptions(seats=seats, options={}),
        "secret",
        "invite",
        table,
        step.position,
        (Entry(1, {}, events=step.events),),
    )


@pytest.mark.parametrize("setup", ["quick", "full"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_stage_of_a_match_is_drawn_with_art_that_exists_and_names_stay_text(game, setup):
    played = RandomMatch(game, game.about.seats[-1], shortened(game, {"setup": setup}, 3), 2)
    turns = list(played)
    drawings = str(art() + art(game.about.id) + fragment("table/icons.html", "shared_icons"))
    drawn = [drawings, f'<use href="#cover-{game.about.id}"']
    for turn in [*turns[:6], *played.some(turns, 25), turns[-1]]:
        for viewer in (turn.seat, None):
            frame = PageRenderer("", "http://club.test")(as_match(played, turn.step), viewer)
            drawn += [
                *assembled(frame.parts).values(),
                *(line["html"] for line in frame.since(None)["lines"]),
            ]
        before, view = (
            as_match(played, turn.step._replace(position=turn.before)),
            game.view(turn.before, turn.seat),
        )
        for gesture in (
            game.gesture_for(view, turn.actions),
            played.random.choice(game.offers(view, turn.seat)).gesture,
        ):
            drawn += preview(before, turn.seat, Gesture(**drawn_gesture(before, turn.seat, gesture)))[
                "parts"
            ].values()
    page = "".join(drawn)
    assert set(re.findall(r'<use[^>]* href="#([^"]+)"', page)) <= set(re.findall(r'id="([^"]+)"', drawings))
    assert "&lt;i onclick" in page and "<i onclick" not in page
    assert " style=" not in page, "the content security policy forbids inline styles"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_changed_parts_of_each_frame_add_up_to_the_whole_page(game):
    played = RandomMatch(game, game.about.seats[-1], shortened(game, {"setup": "full"}), 4)
    render, previous, sent = PageRenderer("", "http://club.test"), None, {}
    for turn in itertools.islice(played, 80):
        frame = render(as_match(played, turn.step), 0)
        sent |= frame.since(previous)["parts"]
        assert assembled(sent) == assembled(frame.parts)
        previous = frame


def test_each_row_of_a_card_links_to_its_rule_and_empty_rows_are_left_out():
    played = RandomMatch(GAMES["slaughtership"], 2, {}, 0)
    rows = [Fact("a", "1", "SD-1"), Fact("b", "2"), Note("c", "SD-2"), Note("", "SD-3"), Caution("d", "SD-4")]
    view, plan = TableView(as_match(played, played.opening), 0), Plan("title", rows=rows)
    card = macro("table/cards/decision.html", "decision")(card_of(view, plan, Gesture(), None))
    assert re.findall(r'<a [^>]*data-rule="([^"]*)"', card) == ["SD-2", "SD-1", "SD-4"]
