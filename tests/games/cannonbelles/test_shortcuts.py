"""Where previews take a shortcut, they agree with the plain way on crowded fields."""

import random
from fractions import Fraction

import pytest

from games.cannonbelles.rules.combat.shooting import fire
from games.cannonbelles.rules.events import Fired
from games.cannonbelles.rules.position import KINDS, Figure, Food, near
from games.cannonbelles.ui import orders
from games.cannonbelles.ui.offers import offers, offers_for
from games.cannonbelles.ui.previews.shot_chances import chances_of
from games.kit.dice import ScriptedDice
from games.kit.geometry.discs import Disc, Obstacle
from games.kit.geometry.points import Point
from games.kit.odds import branches
from games.kit.play import begin
from games.registry import GAMES
from tests.games.cannonbelles.fields import GUN, field

SEEDS = range(12)


def crowded(seed):
    """Both armies mixed up in front of a gun, among scenery and pies."""
    chance = random.Random(seed)

    def somewhere():
        return Point(chance.randrange(2400, 4800), chance.randrange(1400, 3800))

    view = begin(GAMES["cannonbelles"], 2, {}, field(**GUN), ScriptedDice([])).position
    view = view.but(
        scenery=tuple(Obstacle(at=somewhere(), radius=chance.randrange(100, 300)) for _ in range(3)),
        food={f"f{number}": Food(at=somewhere()) for number in range(4)},
    )
    crowd, figures = view.crowd(), {}
    for number in range(10, 70):
        seat, (kind,) = chance.randrange(2), chance.choices(list(KINDS), (20, 6, 2, 1))
        base = Disc(somewhere(), KINDS[kind].radius)
        if crowd.has_room(base):
            crowd.add(base)
            figures[f"{'ab'[seat]}{number}"] = Figure(seat=seat, kind=kind, at=base.at)
    view = view.with_figures(figures)
    return view.with_food("f0", carried_by=list(view.soldiers(0))[5]), somewhere


@pytest.mark.parametrize("seed", SEEDS)
def test_a_shots_chances_are_those_of_firing_it_on_the_whole_field(seed):
    view, somewhere = crowded(seed)
    shot = orders.shot_at(view, "aC1", somewhere())
    endings = branches(lambda dice: fire(view, shot, dice).events[0]).endings
    balls = [(ball, chance) for ball, chance in endings if isinstance(ball, Fired)]
    assert chances_of(view, shot) == tuple(
        sum((chance for ball, chance in balls if getattr(ball, toll)), Fraction())
        for toll in ("blown_up", "enemies", "friends")
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("formation", ["keep", "block"])
def test_those_who_walk_straight_end_where_a_search_would_put_them(seed, formation, monkeypatch):
    view, somewhere = crowded(seed)
    group, aim = orders.walkers(view), somewhere()
    order = orders.march_order(view, group, aim, formation)
    monkeypatch.setattr(orders, "_is_open", lambda *_: False)
    assert order == orders.march_order(view, group, aim, formation)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_armys_offers_are_those_of_each_of_its_figures(seed):
    view, _ = crowded(seed)
    each = [offer for piece in view.on_field(seat=0) for offer in offers_for(view, piece)]
    assert [offer for offer in offers(view, 0) if offer.piece] == each


@pytest.mark.parametrize("seed", SEEDS)
def test_every_walker_is_in_one_body_with_his_like_who_stand_near(seed):
    view, _ = crowded(seed)
    bodies, apart = orders.bodies(view), orders.gun_crews(view) | view.carriers()
    assert sorted(piece for body in bodies for piece in body) == orders.walkers(view)
    for body in bodies:
        for piece in set(body) - apart:
            neighbours = {
                other
                for other in set(orders.walkers(view)) - apart - {piece}
                if view.pieces[other].kind == view.pieces[piece].kind
                and near(view.base(piece), view.base(other), 3)
            }
            assert neighbours <= set(body)
            assert bool(neighbours) == (len(body) > 1)
