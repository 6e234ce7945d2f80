"""Each thing that a story or a highlight may say, with what must then be true of the match."""

from itertools import groupby

from games.kit.testing.stories import messages_in
from games.kit.testing.wording import NAMES
from games.registry import GAMES
from games.slaughtership.rules.events import Kicked, Moved, Shot
from games.slaughtership.rules.names import name_of
from tests.games.stories import arguments, stories, table

GAME = GAMES["slaughtership"]
PLAYERS = NAMES[:2]


class Board:
    """A position, with rabbits and players going by their names."""

    def __init__(self, position):
        self.position, self.round = position, position.round
        self.rabbits = {str(name_of(piece)): one for piece, one in position.pieces.items()}

    def side(self, who):
        return {name for name, one in self.rabbits.items() if PLAYERS[one.seat] == who}

    def owner(self, name):
        return PLAYERS[self.rabbits[name].seat]

    def luck(self, name):
        return self.rabbits[name].luck if name in self.rabbits else 0

    def at(self, name):
        return self.rabbits[name].at if name in self.rabbits else None

    def is_over(self, name):
        return name in self.rabbits and (int(self.at(name)[1]) > 4) == (self.rabbits[name].seat == 0)

    def over(self, who):
        return sum(map(self.is_over, self.side(who)))

    def score(self, who, without=None):
        side = self.side(who) - {without}
        return sum(map(self.is_over, side)), len(side), sum(map(self.luck, side))

    def leader(self, without=None):
        ada, ben = (self.score(who, without) for who in PLAYERS)
        return None if ada == ben else PLAYERS[ben > ada]

    @property
    def nibbler(self):
        bunnies = self.side(PLAYERS[1 - self.position.big])
        return next((name for name in bunnies if self.at(name) == self.position.carrots), None)


class Step:
    """Only who did what to whom, and the dice, are taken from the event."""

    def __init__(self, deed):
        self.before, self.after, self.round = Board(deed.before), Board(deed.after), deed.before.round
        (self.event,) = [event for event in deed.events if isinstance(event, Moved | Shot | Kicked)] or [None]
        self.name = self.event and str(name_of(self.event.piece))
        self.target = str(name_of(self.event.target)) if isinstance(self.event, Shot | Kicked) else None
        self.dice = self.event.dice if self.event else ()
        self.is_shot, self.is_kick = isinstance(self.event, Shot), isinstance(self.event, Kicked)
        self.harm = self.before.luck(self.target) - self.after.luck(self.target)
        self.backfired = self.after.luck(self.name) < self.before.luck(self.name)
        self.gone = next(iter(self.before.rabbits.keys() - self.after.rabbits.keys()), None)
        self.pushed = self.is_kick and self.before.at(self.target) != self.after.at(self.target)
        self.saved = self.is_shot and not self.harm and self.dice[-1] > self.event.distance
        self.needs = self.before.luck(self.target) + self.event.distance if self.is_shot else 7
        self.ends = GAME.outcome(deed.after) is not None

    def crossed(self, name):
        return self.after.is_over(name) and not self.before.is_over(name)

    def fell(self, name):
        return name in self.after.rabbits and self.after.rabbits[name].down


class Match:
    def __init__(self, tale):
        self.steps, self.end = [Step(deed) for deed in tale.deeds], Board(tale.final)
        self.start, self.played_out = self.steps[0].before, tale.played_out
        self.winner = None if tale.winner is None else PLAYERS[tale.winner]
        self.loser = other(self.winner) if self.winner else None
        self.shots = [step for step in self.steps if step.is_shot]
        self.gone = [step.gone for step in self.steps if step.gone]
        self.leaders = [self.start.leader(), *(step.after.leader() for step in self.steps)]
        self.changes = len(list(groupby(filter(None, self.leaders)))) - 1
        closing = [step.after.leader() for step in self.steps if step.after.round > step.round]
        self.behind = (closing.count(self.loser), len(closing))
        self.last_round = [step for step in self.steps if step.round == tale.final.rounds]
        self.big_won = self.winner == PLAYERS[tale.final.big]

    def chased(self, name):
        return [step.gone for step in self.shots if step.name == name and step.gone == step.target]

    def harm(self, name):
        return sum(step.harm for step in self.shots if step.name == name)

    def fired(self, name):
        return sum(step.name == name for step in self.shots)

    def hits(self, name):
        return sum(step.target == name and step.harm > 0 for step in self.shots)

    def kicks(self, name):
        return sum(step.name == name and step.pushed for step in self.steps)

    def crossings(self, name):
        return [step.round for step in self.steps if step.crossed(name)]

    def during(self, number):
        return [step for step in self.steps if step.round == number]

    def for_good(self, a):
        """The step since which the winner has led, which must be in the round that is told."""
        step = self.steps[max(i for i, ahead in enumerate(self.leaders) if ahead != self.winner)]
        assert step.round == a.round
        return step

    def chances(self, a):
        """The last round's shots that could have removed a rabbit whom the winner could not spare."""
        return [
            step
            for step in self.last_round
            if step.needs <= 6
            and self.end.leader(without=step.target) == self.loser
            and (step.name, step.target)
            == (getattr(a, "shooter", step.name), getattr(a, "name", step.target))
        ]

    def level_on(self, rows):
        return self.end.score("Ada")[:rows] == self.end.score("Ben")[:rows]

    def stopped_in(self, a):
        return not self.played_out and self.end.round == a.round

    def last_visit(self):
        arrivals = [step for step in self.steps if step.after.nibbler and not step.before.nibbler]
        return arrivals[-1].after.nibbler, arrivals[-1].round

    @property
    def sizes(self):
        return len(self.end.side(self.winner)), len(self.end.side(self.loser))


def other(who):
    return PLAYERS[who == PLAYERS[0]]


def luck(count):
    return f"{count} luck"


# `m` is the match, and `a` has the message's arguments.
STORY = table(
    ("Not a whisker between them", "A dead heat in the meadow", lambda m, a: not m.winner and m.level_on(3)),
    ("A truce in the meadow", "The muskets are put away", lambda m, a: not (m.winner or m.played_out)),
    ("An early win for {winner}", lambda m, a: m.winner and not m.played_out),
    ("{winner} is behind, but wins all the same", lambda m, a: m.end.leader() == a.loser),
    (
        "{winner} is ahead when the muskets stop",
        "An early finish, with {winner} in front",
        lambda m, a: m.end.leader() == a.winner and not m.played_out,
    ),
    (
        "{winner} clears the meadow",
        "Not a tail left in sight for {loser}",
        lambda m, a: not m.end.side(a.loser),
    ),
    ("{winner} wins on luck alone", "Only luck parts {winner} and {loser}", lambda m, a: m.level_on(2)),
    (
        "{winner} wins on a count of tails",
        "The tie-break goes to {winner}",
        lambda m, a: m.level_on(1) and not m.level_on(2),
    ),
    (
        "{winner} leaves it late",
        "{winner} snatches it in the last round",
        "Just in time for {winner}",
        lambda m, a: any(step.before.leader() != a.winner for step in m.last_round),
    ),
    (
        "{winner} bounces back",
        "{winner} turns the tables on {loser}",
        "{loser}'s lead slips away",
        lambda m, a: a.loser in m.leaders,
    ),
    (
        "{winner} wins with fewer rabbits",
        "Outnumbered, but over the line",
        lambda m, a: m.sizes[0] < m.sizes[1] and m.end.over(a.winner),
    ),
    (
        "{winner}'s rabbits pour over the line",
        "{winner} romps home",
        lambda m, a: m.end.over(a.winner) >= m.end.over(a.loser) + 3,
    ),
    ("{winner} wins a see-saw battle", "To and fro, and then to {winner}", lambda m, a: m.changes >= 4),
    ("{winner} wins without a shot fired", "Nobody fired a musket.", lambda m, a: not m.shots),
    (
        "{name} hangs on by a whisker",
        "{name} will not run",
        "So near for {shooter}",
        lambda m, a: m.chances(a),
    ),
    ("{name}'s musket backfires", lambda m, a: any(s.backfired and s.name == a.name for s in m.shots)),
    (
        "{name} sends them running",
        "Look out, it's {name}",
        "{name} is {winner}'s sharpshooter",
        lambda m, a: len(m.chased(a.name)) >= 2 and m.start.owner(a.name) == a.winner,
    ),
    (
        "Carrots for tea, thanks to {name}",
        "{name} gets the carrots",
        "Finished on the carrots.",
        lambda m, a: m.end.nibbler == a.name,
    ),
    (
        "No carrots for {loser}'s bunnies",
        "{winner} guards the carrot patch",
        lambda m, a: m.big_won and m.end.position.carrots and not m.end.nibbler,
    ),
    ("{winner} never falls behind", "No way past {winner}", lambda m, a: a.loser not in m.leaders),
    (
        "{winner} takes the meadow",
        lambda m, a: m.end.over(a.winner) > m.end.over(a.loser),
    ),
    ("{winner} is a hop ahead of {loser}", lambda m, a: m.end.over(a.winner) == m.end.over(a.loser) + 1),
    ("One rabbit across is enough for {winner}", lambda m, a: m.end.over(a.winner) == 1),
    ("{winner}'s big rabbits barge through", lambda m, a: m.big_won and m.end.over(a.winner) >= 2),
    ("{winner}'s bunnies nip across", lambda m, a: not m.big_won and m.end.over(a.winner) >= 2),
    (
        "{name} was the last of {loser}'s rabbits, and held out until round {round}.",
        lambda m, a: m.steps[-1].before.side(a.loser) == {a.name} and m.steps[-1].round == a.round,
    ),
    (
        "In round {round} {name} rolled two 1s, lost a last scrap of luck and ran away.",
        lambda m, a: any(s.gone == s.name == a.name and s.dice == (1, 1) for s in m.during(a.round)),
    ),
    (
        "By round {round} {winner} was down to {count} rabbit against {theirs}.",
        lambda m, a: any(
            (len(s.after.side(a.winner)), len(s.after.side(m.loser))) == (a.count, a.theirs)
            for s in m.during(a.round)
        ),
    ),
    (
        "{loser} was in front at the end of {led} of the {rounds} rounds.",
        "Of the {rounds} rounds, {led} ended with {winner} behind.",
        lambda m, a: m.behind == (a.led, a.rounds),
    ),
    (
        "{winner} finished with {count} rabbit against {theirs}, but the line counts first.",
        lambda m, a: m.sizes == (a.count, a.theirs),
    ),
    (
        "{names} all finished in {loser}'s half.",
        lambda m, a: (
            len(a.names) > 2 and all(m.end.is_over(n) and m.end.owner(n) == m.winner for n in a.names)
        ),
    ),
    (
        "{name} was on the carrots when play stopped in round {round}.",
        lambda m, a: m.stopped_in(a) and m.end.nibbler == a.name,
    ),
    (
        "No bunny was on the carrots when play stopped in round {round}.",
        lambda m, a: m.stopped_in(a) and not m.end.nibbler,
    ),
    (
        "There was nothing between the sides when play stopped in round {round}.",
        lambda m, a: m.stopped_in(a) and m.level_on(3),
    ),
    (
        "Play stopped in round {round}, with {who} leading {mine}–{theirs} across the line.",
        lambda m, a: m.stopped_in(a) and m.end.over(a.who) == a.mine > a.theirs == m.end.over(other(a.who)),
    ),
    (
        "Only the tie-break had {who} in front when play stopped in round {round}.",
        lambda m, a: m.stopped_in(a) and m.level_on(1) and m.end.leader() == a.who,
    ),
    ("The game began with a bunny already on the carrots.", lambda m, a: m.start.nibbler),
    (
        "Not one bunny got so much as a nibble.",
        lambda m, a: not m.start.nibbler and not any(step.after.nibbler for step in m.steps),
    ),
    (
        "{name} got onto the carrots in round {round}, and was never shifted.",
        lambda m, a: m.last_visit() == (a.name, a.round) and m.end.nibbler == a.name,
    ),
    (
        "{name} got onto the carrots in round {round}, but was not there when it mattered.",
        lambda m, a: m.last_visit() == (a.name, a.round) and not m.end.nibbler,
    ),
    (
        "In the last round {shooter} hit {name}, but not quite hard enough.",
        lambda m, a: any(step.harm for step in m.chances(a)),
    ),
    (
        "In the last round a tree stopped {shooter}'s shot at {name}.",
        lambda m, a: any(step.saved for step in m.chances(a)),
    ),
    (
        "{shooter} had one last chance to chase {name} off, and missed.",
        "A good roll in the last round would have sent {name} running, but {shooter} missed.",
        lambda m, a: any(not (step.harm or step.saved) for step in m.chances(a)),
    ),
    (
        "Without {name}, who finished with {luck}, {winner} would have lost.",
        "{name} stayed put with {luck} left, and that saved the game for {winner}.",
        lambda m, a: m.chances(a) and a.luck == luck(m.end.luck(a.name)),
    ),
    ("{winner} went ahead for good in round {round}.", lambda m, a: m.for_good(a)),
    (
        "In the very last round {name} hopped over the line, and put {winner} ahead.",
        lambda m, a: m.for_good(a).crossed(a.name) and m.for_good(a) in m.last_round,
    ),
    (
        "{name} hopped over the line in round {round}, and {winner} led from then on.",
        "It was {name}'s hop over the line in round {round} that put {winner} ahead for good.",
        "Once {name} had crossed the line in round {round}, there was no catching {winner}.",
        lambda m, a: m.for_good(a).crossed(a.name) and m.for_good(a).name == a.name,
    ),
    (
        "{winner} went ahead for good in round {round}, when {name} chased {target} off.",
        "{name} sent {target} running in round {round}, and {winner} led from then on.",
        lambda m, a: (m.for_good(a).name, m.for_good(a).gone) == (a.name, a.target),
    ),
    (
        "A hit on {target} in round {round} gave {winner} a lead that lasted.",
        lambda m, a: m.for_good(a).harm and m.for_good(a).target == a.target,
    ),
    (
        "{name} kicked {target} back in round {round}, and {winner} led from then on.",
        lambda m, a: (s := m.for_good(a)).pushed and (s.name, s.target) == (a.name, a.target),
    ),
    (
        "{name} tripped over a hedge in round {round}.",
        lambda m, a: any(s.name == a.name and s.fell(a.name) for s in m.during(a.round)),
    ),
    (
        "{name}'s musket backfired in round {round}.",
        lambda m, a: any(s.name == a.name and s.backfired for s in m.during(a.round)),
    ),
    (
        "Poor {name} fired {shots} shots and hurt no enemy.",
        lambda m, a: m.fired(a.name) == a.shots and not m.harm(a.name),
    ),
    (
        "{name} was hit {hits} times and still did not run.",
        lambda m, a: m.hits(a.name) == a.hits and m.end.luck(a.name),
    ),
    ("{name} landed {kicks} kicks.", lambda m, a: m.kicks(a.name) == a.kicks),
    ("The trees stopped {saves} musket balls.", lambda m, a: sum(s.saved for s in m.shots) == a.saves),
    (
        "In round {round} {name} knocked 5 luck off {target} with a single shot.",
        lambda m, a: any((s.name, s.target, s.harm) == (a.name, a.target, 5) for s in m.during(a.round)),
    ),
    (
        "{name} chased off {targets}.",
        "{targets} ran from {name}'s musket.",
        lambda m, a: m.chased(a.name) == a.targets,
    ),
    ("The lead changed hands {changes} times.", lambda m, a: m.changes == a.changes),
    ("Only {name} ran away.", lambda m, a: m.gone == [a.name]),
    (
        "Along the way, {names} ran out of luck.",
        "By the end, {names} had run away.",
        lambda m, a: m.gone == a.names,
    ),
    (
        "Just {count} shot was fired, and nobody ran away.",
        lambda m, a: len(m.shots) == a.count and not m.gone,
    ),
    # The hero's, which are given the hero's `name`.
    ("{who}'s big rabbit", lambda m, a: m.start.owner(a.name) == a.who == PLAYERS[m.end.position.big]),
    ("{who}'s small bunny", lambda m, a: m.start.owner(a.name) == a.who != PLAYERS[m.end.position.big]),
    (
        "Sent {targets} home, and cost the other side {luck} in all.",
        lambda m, a: a.targets in (m.chased(a.name), *m.chased(a.name)) and a.luck == luck(m.harm(a.name)),
    ),
    (
        "Cost the other side {luck} with {count} shot.",
        lambda m, a: (a.luck, a.count) == (luck(m.harm(a.name)), m.fired(a.name)),
    ),
    ("Landed {count} kick.", lambda m, a: m.kicks(a.name) == a.count),
    ("Ran out of luck in round {round}.", lambda m, a: any(s.gone == a.name for s in m.during(a.round))),
    (
        "Crossed the line in round {round}, and was still there at the end with {luck}.",
        "Got back over the line in round {round}, and finished there with {luck}.",
        lambda m, a: (
            m.crossings(a.name)[-1] == a.round
            and m.end.is_over(a.name)
            and a.luck == luck(m.end.luck(a.name))
        ),
    ),
    (
        "Took {count} hit, and finished with {luck}.",
        lambda m, a: (a.count, a.luck) == (m.hits(a.name), luck(m.end.luck(a.name))),
    ),
    ("Was never hit.", lambda m, a: not m.hits(a.name)),
)


def counts(s, a):
    return (s.after.over(a.who), s.after.over(other(a.who))) == (a.mine, a.theirs)


def crossing(s, a):
    return s.crossed(a.name) and s.after.owner(a.name) == a.who and counts(s, a)


def drops(s, a):
    return counts(s, a) and s.before.over(a.who) == a.mine + 1


def hit(s, a):
    return (a.lost, a.left) == (luck(s.harm), luck(s.after.luck(a.target))) and s.harm


def escaped(s, a):
    return not s.harm and s.needs == a.needs <= 6 and a.left == luck(s.after.luck(a.target))


# `s` is the step. Its actor, its target, its runaway and its roll are checked for every wording.
HIGHLIGHTS = table(
    (
        "{name}'s musket backfires",
        "{name} aimed at {target}, rolled two 1s and lost {lost}.",
        lambda s, a: s.backfired and s.dice == (1, 1) and a.lost == luck(s.event.lost),
    ),
    (
        "{name}'s musket backfires, which leaves its owner with {left}.",
        lambda s, a: s.backfired and a.left == luck(s.after.luck(a.name)),
    ),
    (
        "{name} rolled a {roll} and took {lost} from {target}, who had {left} left.",
        "{name} takes {lost} from {target} in one shot, leaving {left}.",
        "{name} hits {target}, who is only {left} from running away.",
        hit,
    ),
    ("{target} is nearly out of luck", lambda s, a: 0 < s.after.luck(a.target) <= 2),
    ("{name} hits hard", lambda s, a: s.harm >= 3),
    (
        "A tree shields {target}",
        "{name}'s aim was good, but the tree stopped the ball, and {target} kept {left}.",
        "A tree stops {name}'s shot, so {target} stays in the game with {left}.",
        lambda s, a: escaped(s, a) and s.saved,
    ),
    ("The last shot misses", lambda s, a: escaped(s, a) and s.ends),
    (
        "{target} gets away with it",
        "{name} needed a {needs} to chase {target} off, and rolled only a {roll}.",
        "{name} misses a chance to chase off {target}, who has just {left}.",
        lambda s, a: escaped(s, a) and a.roll < a.needs,
    ),
    (
        "{name} rolled two 1s with only {lost} left, and ran away.",
        lambda s, a: s.gone == a.name and a.lost == luck(s.before.luck(a.name)),
    ),
    (
        "{name}'s second try",
        "{name} rolled a 1, tried again and got a {roll}. {runner} ran off.",
        lambda s, a: s.dice == (1, a.roll) and s.gone == s.target,
    ),
    (
        "A long shot from {name}",
        "{name} rolled a {roll} at distance {distance}, and that was too much for {runner}.",
        lambda s, a: s.event.distance == a.distance >= 3,
    ),
    ("{runner} bolts", "{name} sees {runner} off", lambda s, a: s.gone == s.target),
    (
        "{name} rolled a {roll} from close by. {runner} had only {lost} to lose, and ran.",
        lambda s, a: s.event.distance <= 2 and a.lost == luck(s.before.luck(a.runner)),
    ),
    ("{runner} runs away, and {who} has no rabbits left.", lambda s, a: not s.after.side(a.who)),
    (
        "{runner} runs away, and that leaves no bunny on the carrots.",
        lambda s, a: s.before.nibbler == a.runner,
    ),
    ("{runner} runs away, so {who} drops to {mine} across the line against {theirs}.", drops),
    (
        "{runner} runs away, leaving {who} with {count} rabbit against {theirs}.",
        lambda s, a: [len(s.after.side(who)) for who in (a.who, other(a.who))] == [a.count, a.theirs],
    ),
    (
        "{target} stands firm",
        "{name} kicked, but rolled {roll} against {other}, and {target} did not budge.",
        lambda s, a: not s.pushed and s.dice == (a.roll, a.other),
    ),
    ("{target} shrugs off {name}'s kick, and keeps the carrots.", lambda s, a: s.after.nibbler == a.target),
    (
        "{target} shrugs off {name}'s kick, and still counts across the line for {who}.",
        lambda s, a: s.after.is_over(a.target) and s.after.owner(a.target) == a.who,
    ),
    (
        "{name} kicked {target} to {square}, rolling {roll} against {other}.",
        lambda s, a: s.after.at(a.target) == a.square and s.dice == (a.roll, a.other),
    ),
    (
        "Kicked off the carrots",
        "{name} kicks {target} away, and that leaves no bunny on the carrots.",
        lambda s, a: s.before.nibbler == a.target and not s.after.nibbler,
    ),
    (
        "{target} is booted back",
        "{name} kicks {target} back, so {who} drops to {mine} across the line against {theirs}.",
        "{name} turns back",
        "{name} hops back, so {who} drops to {mine} across the line against {theirs}.",
        drops,
    ),
    (
        "A kick the wrong way",
        "{name} kicks {target} over the line, where {target} counts for {who}.",
        lambda s, a: s.crossed(a.target) and s.after.owner(a.target) == a.who,
    ),
    (
        "{target} takes a tumble",
        "{name} kicks {target} over a hedge, and getting up takes a whole action.",
        lambda s, a: s.pushed and s.fell(a.target),
    ),
    (
        "{name} hopped onto the carrots on {square}.",
        lambda s, a: s.after.at(a.name) == a.square == s.after.position.carrots,
    ),
    (
        "{name} sits on the carrots",
        "{name} sits on the carrots, and no bunny can have them until that changes.",
        lambda s, a: s.after.at(a.name) == s.after.position.carrots and not s.after.nibbler,
    ),
    (
        "{name} reaches the carrots",
        "{name} is on the carrots, which is just where {who} needs a bunny at the end.",
        lambda s, a: s.after.nibbler == a.name and s.after.owner(a.name) == a.who,
    ),
    (
        "{name} crosses the line",
        "{name} hopped to {square}, which gave {who} {mine} across the line against {theirs}.",
        lambda s, a: crossing(s, a) and s.after.at(a.name) == a.square,
    ),
    (
        "{name} gets over at the very end, for {mine} across the line against {theirs}.",
        lambda s, a: crossing(s, a) and s.ends,
    ),
    (
        "{name} is over the line, and {who} leads {mine}–{theirs} with {count} round to play.",
        lambda s, a: (
            crossing(s, a) and a.mine > a.theirs and s.after.round + a.count - 1 == s.after.position.rounds
        ),
    ),
    (
        "{name} is over the line, which makes it {mine} each.",
        lambda s, a: crossing(s, a) and a.mine == a.theirs,
    ),
    (
        "{name} is over the line, but {who} still trails {mine}–{theirs}.",
        lambda s, a: crossing(s, a) and a.mine < a.theirs,
    ),
    (
        "{name} hopped back over the line to {square}.",
        lambda s, a: drops(s, a) and s.after.at(a.name) == a.square,
    ),
    (
        "{name} takes a tumble",
        "{name} rolled a {roll} at the hedge, and landed in a heap on {square}.",
        "{name} trips over a hedge, and getting up takes a whole action.",
        lambda s, a: s.fell(a.name) and s.after.at(a.name) == a.square,
    ),
    (
        "{name} dives for cover",
        "{name} hid in the bramble on {square}.",
        "{name} hides in a bramble, where no shot can reach.",
        lambda s, a: s.after.at(a.name) == a.square and a.square in s.after.position.brambles,
    ),
)


def held(tale):
    """Checks all that is said of it, in each of its wordings, and gives their English."""
    match, told = Match(tale), set()
    for story in stories(GAME, tale):
        assert 1 <= len(story.account) == len(set(story.account)) <= 4
        claims = [(message, arguments(message)) for message in messages_in(story.headline, *story.account)]
        if hero := story.hero:
            assert PLAYERS[hero.seat] == match.start.owner(str(hero.name)) != match.loser
            claims += [
                (one, arguments(one, name=str(hero.name))) for one in messages_in(hero.role, hero.feats)
            ]
        for message, a in claims:
            assert STORY[message.english](match, a), str(message)
            for role in ("winner", "loser"):
                assert not match.winner or getattr(a, role, None) in (None, getattr(match, role))
            told.add(message.english)
    for deed, step in zip(tale.deeds, match.steps, strict=True):
        found = GAME.highlight(deed.after, deed.events, tale.names)
        assert found or not step.gone
        for message in messages_in(found.title, found.text, found.why) if found else ():
            a = arguments(message)
            assert HIGHLIGHTS[message.english](step, a), str(message)
            assert (a.name, getattr(a, "target", step.target)) == (step.name, step.target)
            assert getattr(a, "runner", None) == step.gone
            assert not step.is_shot or a.roll == step.dice[-1]
            told.add(message.english)
    return told
