"""Each thing that a story or a highlight may say, with what must then be true of the match."""

from games.aussie_chess.rules.events import AnyKick, Attack, Besieged, Captured, KickedBack, Movement
from games.aussie_chess.rules.names import NAMES as ANIMALS
from games.kit.hexes import steps_between
from games.kit.refusal import allowed
from games.kit.testing.stories import messages_in
from games.kit.testing.wording import NAMES
from tests.games.aussie_chess.positions import GAME, KINDS, actions, played
from tests.games.stories import arguments, stories, table

PLAYERS = NAMES[:2]
GOALS = ("e9", "e1")
TRAPS = {"d1", "e2", "f1", "d8", "e8", "f8"}


def level(one):
    return KINDS.index(one.kind) + 1


def to_go(one):
    return steps_between(one.at, GOALS[one.seat])


def is_called(one, words):
    bare = str(ANIMALS[one.kind].bare)
    return words in (bare, f"the {bare}", f"{PLAYERS[one.seat]}'s {bare}")


def side(view, who):
    return [one for one in view.pieces.values() if PLAYERS[one.seat] == who]


def other(who):
    return PLAYERS[who == PLAYERS[0]]


def levels(view, who):
    return sum(map(level, side(view, who))), sum(map(level, side(view, other(who))))


def margin(view, who):
    mine, theirs = levels(view, who)
    return mine - theirs


class Step:
    """Only who attacked whom, and how, is taken from the events."""

    def __init__(self, deed):
        self.before, self.after, self.round, self.seat = deed.before, deed.after, deed.before.round, deed.seat
        attacks = [event for event in deed.events if isinstance(event, Attack)]
        self.kicks = [attack for attack in attacks if isinstance(attack, AnyKick)]
        last_blows = {attack.target: attack for attack in attacks}
        self.blows = [blow for piece, blow in last_blows.items() if piece not in deed.after.pieces]
        assert len(self.blows) == len(deed.before.pieces) - len(deed.after.pieces)
        self.moves = [event for event in deed.events if isinstance(event, Movement)]
        self.mover = self.moves[0].piece if self.moves else None
        self.was, self.now = deed.before.pieces.get(self.mover), deed.after.pieces.get(self.mover)
        self.leapt = self.moves and steps_between(self.was.at, self.moves[0].to) > 1

    def matching(self, attacks, a, how):
        pieces = self.before.pieces
        return [
            attack
            for attack in attacks
            if isinstance(attack, how)
            and all(is_called(pieces[attack.piece], words) for words in (a.animal, a.hunter))
            and all(is_called(pieces[attack.target], words) for words in (a.victim, a.prey, a.the))
            and (PLAYERS[pieces[attack.piece].seat], other(a.who)) == (a.who, a.other)
            and getattr(a, "cell", attack.at) == attack.at
        ]

    def took(self, a, how=Attack):
        return self.matching(self.blows, a, how)

    def hurt(self, a, how=AnyKick):
        found = [self.after.pieces[kick.target] for kick in self.matching(self.kicks, a, how)]
        return [one for one in found if one.hurt]

    def moved(self, a):
        return is_called(self.now, a.animal) and self.now.at == a.cell and a.other != PLAYERS[self.seat]

    def defenders(self):
        return [
            one for one in side(self.after, PLAYERS[1 - self.seat]) if steps_between(one.at, self.now.at) == 1
        ]

    def can_be_captured_by(self, words):
        enemies = [
            piece for piece in self.after.side(1 - self.seat) if is_called(self.after.pieces[piece], words)
        ]
        return any(allowed(played, self.after, actions(f"{piece}-{self.now.at}")) for piece in enemies)


class Match:
    def __init__(self, tale):
        self.steps, self.end, self.cause = [Step(deed) for deed in tale.deeds], tale.final, tale.cause
        self.start, self.played_out = tale.deeds[0].before, tale.played_out
        self.winner = None if tale.winner is None else PLAYERS[tale.winner]
        self.loser = other(self.winner) if self.winner else None
        self.runner = next((piece for piece, one in self.end.pieces.items() if not to_go(one)), None)
        self.rounds = self.steps[-1].round - self.start.round + 1

    def called(self, words, who=None):
        pieces = self.start.pieces.items()
        return [piece for piece, one in pieces if is_called(one, words) and who in (None, PLAYERS[one.seat])]

    def victims(self, piece):
        return [self.start.pieces[blow.target] for s in self.steps for blow in s.blows if blow.piece == piece]

    def hauls(self, words):
        return [len(self.victims(piece)) for piece in self.called(words, self.winner)]

    def kicks(self, piece):
        return sum(kick.piece == piece for step in self.steps for kick in step.kicks)

    def lost(self, who):
        return len(side(self.start, who)) - len(side(self.end, who))

    def during(self, a):
        return [step for step in self.steps if step.round == a.round]

    def took(self, a, how=Attack):
        return [blow for step in self.during(a) for blow in step.took(a, how)]

    def upset(self, a, how):
        return [b for b in self.took(a, how) if KINDS.index(b.victim) >= KINDS.index(b.animal) + 4]

    def ran_in(self, words):
        return self.runner in self.called(words, self.winner)

    def for_good(self, a):
        step = [step for step in self.steps if margin(step.before, a.who) <= 0][-1]
        return step.round == a.round and step.took(a) and margin(self.end, a.who) > 0

    def last_turns(self, count):
        """The winner's steps in them, if the runner made them all."""
        steps = [s for s in self.steps if s.mover and s.round > self.end.round - count]
        own = [step for step in steps if PLAYERS[step.seat] == self.winner]
        return own if {step.mover for step in own} == {self.runner} else []

    def stopped_in(self, a):
        return a.round == (self.steps[-1].round if self.played_out else self.end.round)


def ran_in(kind):
    return lambda m, a: m.ran_in(str(ANIMALS[kind].bare))


# `m` is the match, and `a` has the message's arguments.
STORY = table(
    ("{winner} leaves {loser} nowhere to go", lambda m, a: m.cause == "no-move"),
    ("{winner} is on top when time runs out", lambda m, a: m.end.time and margin(m.end, a.winner) > 0),
    (
        "{winner} wins the race to the den",
        "{winner} gets there first",
        lambda m, a: m.runner and min(map(to_go, side(m.end, a.loser))) <= 2,
    ),
    (
        "{winner} fights back",
        "{winner} turns the tables on {loser}",
        lambda m, a: any(margin(step.after, a.winner) < 0 for step in m.steps),
    ),
    (
        "{winner} empties the outback",
        "{winner} rounds up every last one",
        lambda m, a: not side(m.end, a.loser),
    ),
    (
        "{winner} wins without losing an animal",
        "All home safe for {winner}",
        lambda m, a: not m.lost(a.winner),
    ),
    ("{winner} wins the long way round", lambda m, a: m.rounds >= 70),
    ("{winner} finds a way in", lambda m, a: m.runner),
    ("{winner}'s platypus waddles in", ran_in("platypus")),
    ("A Tasmanian devil in {loser}'s den", ran_in("devil")),
    ("{winner}'s dingo trots in", ran_in("dingo")),
    ("{winner}'s monitor lizard scuttles in", ran_in("monitor")),
    ("{winner}'s python slithers in", ran_in("python")),
    ("{winner}'s kangaroo bounds in", ran_in("kangaroo")),
    ("{winner}'s cassowary struts in", ran_in("cassowary")),
    ("A crocodile comes to call on {loser}", ran_in("crocodile")),
    ("{winner} wins with the weaker team", lambda m, a: margin(m.end, a.winner) < 0),
    (
        "{winner} is on top when play stops",
        "An early finish, with {winner} in front",
        lambda m, a: margin(m.end, a.winner) > 0 and not m.played_out,
    ),
    ("An early win for {winner}", lambda m, a: m.winner and not m.played_out),
    ("{winner}'s {animal} slips through", lambda m, a: m.ran_in(a.animal)),
    (
        "Brains beat brawn for {winner}",
        "{loser} leaves the door open",
        lambda m, a: m.runner and margin(m.end, a.winner) < 0,
    ),
    (
        "{winner}'s {animal} runs riot",
        "Beware of {animal}",
        "A big day for {winner}'s {animal}",
        lambda m, a: max(m.hauls(a.animal)) >= 4,
    ),
    (
        "{small:cap} topples {big}",
        lambda m, a: any(is_called(one, a.big) for p in m.called(a.small, a.winner) for one in m.victims(p)),
    ),
    (
        "{winner}'s {small} thinks big",
        lambda m, a: any(
            level(one) >= level(m.start.pieces[p]) + 4
            for p in m.called(a.small, a.winner)
            for one in m.victims(p)
        ),
    ),
    ("{who} gets away with a draw", lambda m, a: not m.winner and margin(m.end, a.who) < 0),
    ("Round and round the outback", lambda m, a: m.cause == "repetition"),
    ("Both dens stay safe", "Honours even in the outback", lambda m, a: not (m.winner or m.runner)),
    (
        "The winning run began on {cell}, and took {turns} turns in a row.",
        lambda m, a: m.last_turns(a.turns)[0].was.at == a.cell,
    ),
    (
        "For the last {turns} turns {winner} moved nothing but {the}.",
        lambda m, a: m.last_turns(a.turns) and m.ran_in(a.the),
    ),
    (
        "It was a close thing: {animal} was only {count} step from the other den.",
        lambda m, a: any(is_called(one, a.animal) and to_go(one) == a.count for one in side(m.end, m.loser)),
    ),
    (
        "{loser} had the stronger team, {theirs} levels to {mine}, and it made no difference.",
        "{loser} was winning the fight, {theirs} levels to {mine}, but could not guard the den.",
        lambda m, a: m.runner and levels(m.end, m.winner) == (a.mine, a.theirs) and a.mine < a.theirs,
    ),
    (
        "By round {round} {winner} was down to {count} animal against {theirs}.",
        lambda m, a: any(
            (len(side(s.after, a.winner)), len(side(s.after, m.loser))) == (a.count, a.theirs)
            for s in m.during(a)
        ),
    ),
    ("It took {rounds} rounds to find a way in.", lambda m, a: m.runner and m.rounds == a.rounds),
    (
        "The two teams were equally strong when play stopped in round {round}.",
        lambda m, a: m.stopped_in(a) and not margin(m.end, "Ada"),
    ),
    (
        "When play stopped in round {round}, {who} had the stronger team, {high} levels to {low}.",
        lambda m, a: m.stopped_in(a) and levels(m.end, a.who) == (a.high, a.low) and a.high > a.low,
    ),
    (
        "In round {round} {victim} was taken just one step from the den.",
        lambda m, a: any(steps_between(blow.at, GOALS[1 - blow.seat]) == 1 for blow in m.took(a)),
    ),
    ("{animal} gave {kicks} kicks.", lambda m, a: a.kicks in map(m.kicks, m.called(a.animal))),
    (
        "{animal} sat through the whole game without moving.",
        lambda m, a: any(
            all(p in s.after.pieces and s.after.pieces[p].at == m.start.pieces[p].at for s in m.steps)
            for p in m.called(a.animal)
        ),
    ),
    (
        "{animal} took {prey} in round {round}, and {who} had the stronger team from then on.",
        "Losing {the} in round {round} left {other} with the weaker team for good.",
        lambda m, a: m.for_good(a),
    ),
    (
        "In round {round} {animal} caught {prey} in a trap, where size counts for nothing.",
        lambda m, a: any(blow.at in TRAPS for blow in m.upset(a, Captured)),
    ),
    (
        "With a friend on the far side, {animal} brought down {prey} in round {round}.",
        lambda m, a: m.upset(a, Besieged),
    ),
    (
        "Small as it is, {animal} kicked {prey} off the board in round {round}.",
        "{victim} was kicked out in round {round}, by {hunter} of all animals.",
        "Size was no help to {victim} in round {round}, when {hunter} kicked it out.",
        lambda m, a: m.upset(a, AnyKick),
    ),
    (
        "{animal} took {taken} of {loser}'s animals.",
        "{loser} lost {taken} animals to one {bare}.",
        lambda m, a: a.taken in m.hauls(a.animal) and a.animal.endswith(a.bare),
    ),
    ("Not one animal was taken.", lambda m, a: len(m.start.pieces) == len(m.end.pieces)),
    (
        "{winner} took {count} animal, and lost none.",
        lambda m, a: (m.lost(m.loser), m.lost(m.winner)) == (a.count, 0),
    ),
    (
        "{winner} took {count} animal, and lost {lost}.",
        lambda m, a: (m.lost(m.loser), m.lost(m.winner)) == (a.count, a.lost),
    ),
    # The hero's, which are given the hero's `piece`.
    (
        "Took {victims}.",
        lambda m, a: [str(ANIMALS[one.kind].the) for one in m.victims(a.piece)] in (a.victims, [a.victims]),
    ),
    ("Gave {count} kick.", lambda m, a: m.kicks(a.piece) == a.count),
    (
        "Made {count} leap over the river.",
        lambda m, a: sum(s.mover == a.piece and s.leapt for s in m.steps) == a.count,
    ),
    (
        "Walked into the den in round {round}.",
        lambda m, a: (m.runner, m.steps[-1].round) == (a.piece, a.round),
    ),
    (
        "Left the board in round {round}.",
        lambda m, a: any(a.piece in s.before.pieces.keys() - s.after.pieces.keys() for s in m.during(a)),
    ),
    ("Was still on the board at the end.", lambda m, a: a.piece in m.end.pieces),
)

# `s` is the step.
HIGHLIGHTS = table(
    (
        "Into the den",
        "{animal} stepped in from {cell}, and that was the game.",
        "{animal} is in the den, and that wins the game!",
        lambda s, a: is_called(s.now, a.animal) and not to_go(s.now) and s.moves[-1].start == a.cell,
    ),
    ("More than one at a time", lambda s, a: len(s.blows) > 1),
    (
        "{animal} took {victims} in a single turn.",
        lambda s, a: (
            sorted(a.victims)
            == sorted(str(ANIMALS[blow.victim].the) for blow in s.blows if blow.piece == s.took(a)[0].piece)
        ),
    ),
    (
        "{the:cap} is trapped",
        "{victim} counted as 0 in the trap on {cell}, and {hunter} captured it.",
        lambda s, a: s.took(a, Captured) and a.cell in TRAPS,
    ),
    (
        "{striker:cap} strikes",
        "{animal} captured {prey} on {cell}.",
        lambda s, a: s.took(a, Captured) and is_called(s.was, a.striker),
    ),
    (
        "{the:cap} is surrounded",
        "{animal} and a friend caught {prey} between them on {cell}.",
        lambda s, a: s.took(a, Besieged),
    ),
    (
        "{the:cap} comes too close",
        lambda s, a: s.matching(s.kicks, a, KickedBack) and is_called(s.was, a.the),
    ),
    (
        "{victim} was already hurt when it came up to two in a row, and {hunter} kicked it out.",
        lambda s, a: s.took(a, KickedBack),
    ),
    (
        "{the:cap} is kicked out",
        "{victim} was already hurt, and a kick from {hunter} sent it off the board.",
        lambda s, a: s.took(a, AnyKick),
    ),
    (
        "{animal} takes {prey}, and {other} has no animals left.",
        lambda s, a: s.took(a) and not side(s.after, a.other),
    ),
    (
        "{animal} takes {prey} just one step short of the den.",
        lambda s, a: s.took(a) and steps_between(a.cell, GOALS[PLAYERS.index(a.other)]) == 1,
    ),
    (
        "{animal} takes {prey}, and {other} is down to {count} animal.",
        lambda s, a: s.took(a) and len(side(s.after, a.other)) == a.count,
    ),
    (
        "{animal} takes {prey}, and the teams are equally strong.",
        lambda s, a: s.took(a) and not margin(s.after, a.who),
    ),
    (
        "{animal} takes {prey}, and {who} leads {mine}–{theirs} in levels.",
        lambda s, a: s.took(a) and levels(s.after, a.who) == (a.mine, a.theirs) and a.mine > a.theirs,
    ),
    (
        "{animal} takes {prey}, but {who} still trails {mine}–{theirs} in levels.",
        lambda s, a: s.took(a) and levels(s.after, a.who) == (a.mine, a.theirs) and a.mine < a.theirs,
    ),
    ("{victim} came up to two in a row, and {hunter} kicked it.", lambda s, a: s.hurt(a, KickedBack)),
    (
        "{the:cap} is hurt",
        "{animal} kicked {prey} on {cell}, and left it hurt.",
        "{victim} is kicked, and another kick while it is hurt will send it off.",
        lambda s, a: any(is_called(one, a.the) for one in s.hurt(a)),
    ),
    (
        "{victim} is kicked and ends up in a trap, where anything can capture it.",
        lambda s, a: any(one.at in TRAPS for one in s.hurt(a)),
    ),
    (
        "{the:cap} closes in",
        "{animal} reached {cell}, two steps from the den.",
        "{animal} is only two steps from {other}'s den.",
        lambda s, a: s.moved(a) and to_go(s.was) > to_go(s.now) == 2,
    ),
    (
        "One step from the den",
        "{animal} reached the trap on {cell}, right beside the den.",
        lambda s, a: s.moved(a) and to_go(s.now) == 1 and a.cell in TRAPS,
    ),
    (
        "{animal} is one step from the den, but in a trap with a defender beside it.",
        lambda s, a: s.moved(a) and to_go(s.now) == 1 and s.defenders(),
    ),
    (
        "{animal} is one step from the den, and {other} has nobody beside it.",
        lambda s, a: s.moved(a) and to_go(s.now) == 1 and not s.defenders(),
    ),
    ("{the:cap} takes a risk", lambda s, a: is_called(s.now, a.the)),
    (
        "{animal} stopped on {cell}, where {hunter} could capture it.",
        "{animal} stops where {hunter} can capture it.",
        lambda s, a: s.moved(a) and s.can_be_captured_by(a.hunter),
    ),
    ("Over the river", "{animal} leapt the river to {cell}.", lambda s, a: s.moved(a) and s.leapt),
    (
        "{animal} leaps the river, and lands {count} step from {other}'s den.",
        lambda s, a: s.moved(a) and s.leapt and to_go(s.now) == a.count,
    ),
)


def held(tale):
    """Checks all that is said of it, in each of its wordings, and gives their English."""
    match, told = Match(tale), set()
    for story in stories(GAME, tale):
        assert 1 <= len(story.account) == len(set(story.account)) <= 4
        claims = [(message, arguments(message)) for message in messages_in(story.headline, *story.account)]
        if hero := story.hero:
            (piece,) = match.called(str(hero.role))
            assert PLAYERS[hero.seat] == PLAYERS[match.start.pieces[piece].seat] != match.loser
            claims += [(message, arguments(message, piece=piece)) for message in messages_in(hero.feats)]
        for message, a in claims:
            assert STORY[message.english](match, a), str(message)
            for role in ("winner", "loser"):
                assert not match.winner or getattr(a, role, None) in (None, getattr(match, role))
            told.add(message.english)
    for deed, step in zip(tale.deeds, match.steps, strict=True):
        found = GAME.highlight(deed.after, deed.events, tale.names)
        assert found or not step.blows
        for message in messages_in(found.title, found.text, found.why) if found else ():
            assert HIGHLIGHTS[message.english](step, arguments(message)), str(message)
            told.add(message.english)
    return told
