"""The signs of how well one side stands. `judge` weighs them."""

from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple

from games.slaughtership.bot.ground import Warren
from games.slaughtership.bot.turn import Figure, Side, hits


class Health(NamedTuple):
    rabbits: int
    luck: int
    frailty: float  # of those who can be shot at
    down: int
    shaded: int
    hidden: int
    across: int


class March(NamedTuple):
    stranded: int  # who can no longer get across in time
    hops: int  # still to be made
    short_of_turns: float  # up to 1 for each rabbit, as its turns to spare run out
    short_of_actions: float  # the same, for the side's actions
    far_brambles: float  # how near it is to those in the enemy's half
    home_brambles: float


class Fire(NamedTuple):
    volley: float  # the luck that it can expect to take in its next turn
    spare_volley: float  # the same, with only the actions that its march can spare
    ambush: float  # the same, from brambles only
    reach: float  # the same, after a hop each
    rout: float  # its best chance of driving off one rabbit with those spare actions
    wear: float  # the greatest share of one rabbit's luck that is within reach
    kicks: int  # enemies whom a kick would strand


class _Muskets(NamedTuple):
    squares: tuple[str, ...]  # of the upright rabbits
    at_leisure: tuple[bool, ...]  # whether each can shoot and still get across
    spare_shots: int


class _Danger(NamedTuple):
    """To one target."""

    harms: tuple[float, ...]  # from each shooter
    reaches: tuple[float, ...]
    rout: float
    wear: float
    kicked: bool


class Signs:
    """For one side with so many turns left. Most of what one action leaves alone is remembered."""

    def __init__(self, warren: Warren, enemy: Warren, turns: int, enemy_turns: int) -> None:
        self._warren, self._enemy, self._ground = warren, enemy, warren.ground
        self._turns, self._enemy_turns = turns, enemy_turns
        self._health, self._march = cache(self._health_of), cache(self._march_of)
        self._danger = cache(self._danger_to)

    def of(self, side: Side, enemies: Side) -> tuple[Health, March, Fire]:
        held, onward = {enemy.at for enemy in enemies}, self._warren.onward
        # Standing up takes a turn, and so does going round an enemy.
        places = tuple(
            [(at, down + (onward[at] <= held) if onward[at] else 0, down) for _, at, _, down in side]
        )
        march, muskets = self._march(places, self._ground.brambles & held)
        return self._health(side), march, self._fire(muskets, enemies)

    def _health_of(self, side: Side) -> Health:
        luck = down = shaded = hidden = across = 0
        frailty = 0.0
        for rabbit in side:
            luck += rabbit.luck
            down += rabbit.down
            across += not self._warren.to_go[rabbit.at]
            if rabbit.at in self._ground.brambles:
                hidden += 1
            else:
                frailty += 0.7**rabbit.luck
                shaded += rabbit.at in self._ground.shade
        return Health(len(side), luck, frailty, down, shaded, hidden, across)

    def _march_of(
        self, places: tuple[tuple[str, int, bool], ...], lost_brambles: frozenset[str]
    ) -> tuple[March, _Muskets]:
        warren, turns, actions = self._warren, self._turns, self._ground.rules.actions
        spare, stranded, hops = turns * actions, 0, 0
        at_leisure = {}
        short_of_turns = short_of_actions = 0.0
        for to_go, at, down in sorted([(warren.to_go[at] + delay, at, down) for at, delay, down in places]):
            hops += min(to_go, turns)
            if not down:
                at_leisure[at] = to_go != turns or to_go > spare
            if to_go > min(turns, spare):
                stranded += 1
            elif to_go:
                spare -= to_go
                short_of_turns += 0.5 ** (turns - to_go)
                short_of_actions += 0.8**spare
        far = home = 0.0
        for bramble, hops_from in warren.to_bramble.items():
            nearest = min([hops_from[at] for at, _, _ in places])
            if bramble not in lost_brambles and nearest <= turns:
                if warren.to_go[bramble]:
                    home += 0.6**nearest
                else:
                    far += 0.6**nearest
        # The stranded count in full, so that giving up on a rabbit never looks like a relief.
        march = March(stranded, hops, short_of_turns + stranded, short_of_actions + stranded, far, home)
        return march, _Muskets(tuple(at_leisure), tuple(at_leisure.values()), min(actions, spare))

    def _fire(self, muskets: _Muskets, enemies: Side) -> Fire:
        if not (muskets.squares and self._turns):
            return Fire(0, 0, 0, 0, 0, 0, 0)
        harms, reaches, routs, wears, kicked = zip(
            *[self._danger(enemy, muskets) for enemy in enemies], strict=True
        )
        best, actions = list(map(max, zip(*harms, strict=True))), self._ground.rules.actions
        hidden = map(self._ground.brambles.__contains__, muskets.squares)
        return Fire(
            volley=sum(sorted(best)[-actions:]),
            spare_volley=sum(sorted(compress(best, muskets.at_leisure), reverse=True)[: muskets.spare_shots]),
            ambush=sum(compress(best, hidden)),
            reach=sum(sorted(map(max, zip(*reaches, strict=True)))[-actions:]),
            rout=max(routs),
            wear=max(wears),
            kicks=sum(kicked),
        )

    def _danger_to(self, target: Figure, muskets: _Muskets) -> _Danger:
        ground = self._ground
        threats = _threats(self._warren, target.at)
        distances, harms, reaches, behind = zip(*[threats[at] for at in muskets.squares], strict=True)
        if self._turns == 1:
            reaches = harms
        in_range = filter(None, compress(distances, muskets.at_leisure))
        nearest = tuple(sorted(in_range)[: muskets.spare_shots])
        tree_save = ground.rules.tree_save if target.at in ground.shade else None
        to_go = self._enemy.to_go
        return _Danger(
            harms,
            reaches,
            rout=_rout(nearest, target.luck, tree_save, not self._warren.big),
            wear=min(1, sum(reaches) / (2 * target.luck)),
            kicked=any(to_go[target.at] <= self._enemy_turns < to_go[to] for to in behind if to),
        )


class _Threat(NamedTuple):
    distance: int | None
    harm: float
    reach: float  # the harm after a hop
    behind: str | None  # where a kick would send the target


class _Threats(dict[str, _Threat]):
    """To one square, by the attacker's. Each is worked out when it is first asked for."""

    def __init__(self, warren: Warren, target: str) -> None:
        self._warren, self._target = warren, target
        ground = warren.ground
        tree_save = ground.rules.tree_save if target in ground.shade else None
        self._harms = {
            at: _harm(distances[target], tree_save, not warren.big)
            for at, distances in ground.distances.items()
            if target in distances
        }

    def __missing__(self, at: str) -> _Threat:
        ground, target, harms = self._warren.ground, self._target, self._harms
        reach = max([harms.get(to, 0) for to in (at, *self._warren.moves[at])])
        self[at] = _Threat(
            ground.distances[at].get(target), harms.get(at, 0), reach, ground.pushes[at].get(target)
        )
        return self[at]


_threats = lru_cache(maxsize=512)(_Threats)


@cache
def _harm(distance: int, tree_save: int | None, rerolls: bool) -> float:
    return sum(lost * chance for lost, chance in hits(distance, 6, tree_save, rerolls))


@cache
def _rout(distances: tuple[int, ...], luck: int, tree_save: int | None, rerolls: bool) -> float:
    """The chance that shots from these distances take all of a rabbit's luck."""
    if not luck or not distances:
        return float(not luck)
    first = hits(distances[0], luck, tree_save, rerolls)
    missed = (0, 1 - sum(chance for _, chance in first))
    return sum(
        chance * _rout(distances[1:], luck - lost, tree_save, rerolls) for lost, chance in (*first, missed)
    )
