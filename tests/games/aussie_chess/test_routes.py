"""Previews take most turns on trust, so here those turns are played out."""

import pytest

from games.aussie_chess.rules.actions import End, Move
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.moving import first_moves
from games.aussie_chess.rules.turns import act
from games.aussie_chess.ui.orders import only_moves
from games.aussie_chess.ui.previews.routes import routes_of
from games.kit.offers import Gesture
from games.kit.plans import Tag
from tests.games.aussie_chess.positions import GAME, after, position, scrums


def test_a_move_said_to_only_move_sets_nothing_off():
    for view in scrums(40):
        board = Board(view)
        for piece in view.side(view.turn):
            for to in first_moves(board, piece):
                if only_moves(board, view.pieces[piece], to):
                    events = act(view, Move(piece=piece, to=to)).events
                    assert len([event for event in events if event.rule != "AC-15"]) == 1


def test_a_plain_route_attacks_nobody_and_ends_nothing():
    routes = [
        route for view in scrums(25) for piece in view.side(view.turn) for route in routes_of(view, piece).all
    ]
    plain = [route for route in routes if route.plain]
    assert any(route.via for route in plain) and any(End() in route.actions for route in plain)
    assert not any(route.played.attacks or route.played.outcome for route in plain)


def test_a_tap_means_the_first_of_the_ways_there():
    for view in scrums(15):
        for piece in view.side(view.turn):
            routes = routes_of(view, piece)
            assert all(route is routes.ways_to(spot)[0] for spot, route in routes.meant.items())


@pytest.mark.parametrize(
    ("fields", "script"),
    [
        ({"quiet": 99}, ""),
        ({}, "S3-e4 N8-a4 S3-e3 N8-a5 S3-e4 N8-a4 S3-e3"),
    ],
)
def test_a_step_that_attacks_nobody_is_still_marked_if_it_draws(fields, script):
    view = position("S3:e3 N8:a5", **fields)
    for word in script.split():
        view = after(view, word)
        if view.moving:
            view = after(view, "end")
    plan = GAME.plan(view, view.turn, Gesture(pieces=tuple(view.side(view.turn))))
    assert "Draw" in [str(tag.text) for tag in plan.all(Tag)]
