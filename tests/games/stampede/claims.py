"""Each thing that a story or a highlight may say, with what must then be true of the match."""

import math

from games.kit.text import msg
from games.stampede.rules.names import name_of
from tests.games.stampede.farm import GAME
from tests.games.stories import Claims, several

KINDS = ("a", "b", "ox", "donkey", "sheep")
IDS = {name_of(f"{kind}{n}"): f"{kind}{n}" for kind in KINDS for n in range(1, 7)}
IDS |= {msg("the flock"): "flock", msg("The flock"): "flock"}


class Change:
    """One deed, worked out from its two positions. Only its melees and shots come from its events."""

    def __init__(self, deed):
        self.seat, self.before, self.after, self.events = deed.seat, deed.before, deed.after, deed.events
        old, new = self.before.pieces, self.after.pieces
        self.round, self.scores = self.before.round, self.after.scores
        penned = self.after.penned[len(self.before.penned) :]
        self.pens = {one.piece: one.seat for one in penned}
        self.lost = [one for one in old if one not in new and one not in self.pens]
        actors = [one for one in old if not old[one].acted and (one not in new or new[one].acted)]
        doers = [event.piece for event in self.events if event.kind in ("herd", "drive")]
        self.drover = next((one for one in actors if one in doers), None)
        self.flattened = [(one.piece, one.target) for one in self.of("trample") if self.wins(one)]
        lamb = [sum(1 if face > 2 else -1 for face in faces) for faces in self.after.provosts]
        self.before_lamb = [score - more for score, more in zip(self.scores, lamb, strict=True)]

    def of(self, *kinds):
        return [event for event in self.events if event.kind in kinds]

    def wins(self, melee):
        return melee.dice[0] + self.before.profile(melee.piece).might > melee.dice[1] + 2 * (
            not melee.outnumbered
        )

    def members(self, animals):
        sheep = [one for one, figure in self.before.pieces.items() if figure.kind == "sheep"]
        return sheep if animals == "flock" else [animals]

    def penned(self, animals, seat):
        """The points that it scored there."""
        return sum(
            self.before.profile(one).worth for one in self.members(animals) if self.pens.get(one) == seat
        )

    def felled(self, piece):
        """Who put it out of the game."""
        blows = [{one.piece, one.target} for one in self.of("fire", "fight", "trample")]
        return piece in self.lost and ([pair for pair in blows if piece in pair][-1] - {piece}).pop()

    def to_pen(self, view, a):
        spots = [view.pieces[one].at for one in self.members(a.animals) if one in self.after.pieces]
        return (
            min(
                math.hypot(max(3000 - x, 0, x - 6000), max(0, 7500 - y if a.who else y - 1500))
                for x, y in spots
            )
            / 100
        )

    def run(self, a):
        return self.before.profile(self.members(a.animals)[0]).run / 100


class Match:
    def __init__(self, tale):
        self.tale, self.start, self.final, self.winner = tale, tale.deeds[0].before, tale.final, tale.winner
        self.changes = [Change(deed) for deed in tale.deeds]
        self.last, self.members = self.changes[-1], self.changes[0].members
        self.flattened = [pair for change in self.changes for pair in change.flattened]

    def leads(self, seat):
        return [
            view.scores[seat] - view.scores[1 - seat]
            for view in (self.start, *(c.after for c in self.changes))
        ]

    def side(self, soldier):
        return self.start.pieces[soldier].seat

    @property
    def ahead(self):
        """The change since which the winner has led."""
        return self.changes[max(index for index, lead in enumerate(self.leads(self.winner)) if lead <= 0)]

    def victims(self, by):
        felled = [(one, c.felled(one)) for c in self.changes for one in c.lost if not c.before.is_animal(one)]
        return sorted(one for one, other in felled if other in self.members(by))

    def knock_downs(self, animals):
        return sum(beast in self.members(animals) for beast, _ in self.flattened)

    def trampled(self, soldier):
        return sum(target == soldier for _, target in self.flattened)

    def haul(self, soldier, animals):
        own = [change for change in self.changes if change.drover == soldier]
        return [sum(change.penned(one, self.side(soldier)) for change in own) for one in several(animals)]

    def backfires(self, soldier):
        """The animals and the friends that they flattened, for each of his drives."""
        drives = [c for c in self.changes for drive in c.of("drive") if drive.piece == soldier]
        return [(c, {one for _, one in c.flattened if self.side(one) == c.seat}) for c in drives]

    def backfired(self, a, friends):
        return any(
            fallen == set(friends) and c.flattened[0][0] in c.members(a.animals)
            for c, fallen in self.backfires(a.soldier)
        )

    def shots(self, seat):
        return [shot.dice[0] <= shot.chance for c in self.changes for shot in c.of("fire") if c.seat == seat]

    def roast(self, seat):
        sheep = [(c, one) for c in self.changes for one in c.lost if one in self.members("flock")]
        return sum(self.side(c.felled(one)) == seat for c, one in sheep)


def leader(scores):
    return None if scores[0] == scores[1] else int(scores[1] > scores[0])


def stands(scores, seat, a):
    return (scores[seat], scores[1 - seat]) == (a.high, a.low) and a.high > a.low


def bolted_in(change, animals, seat):
    return change.penned(animals, seat) and change.of("bolt") and not change.drover


# Each row is a check, and the wordings that it must hold for. A wording may be in several rows.
STORY = [
    (
        lambda m, a: m.tale.played_out and leader(m.final.scores) is None,
        "Fair shares on the farm",
        "All that chasing for a draw",
        "Roast lamb makes it a draw",
        "{who} was once a point ahead, but could not stay there.",
        "Neither side ever got ahead.",
    ),
    (lambda m, a: not m.tale.played_out and m.winner is None, "A truce on the farm"),
    (lambda m, a: not m.tale.played_out, "{winner} wins a raid cut short", "An early supper for {winner}"),
    (lambda m, a: m.leads(a.winner)[-1] < 0, "{winner} wins with fewer points"),
    (
        lambda m, a: leader(m.last.before_lamb) != leader(m.final.scores),
        "Roast lamb makes it a draw",
        "Roast lamb settles it for {winner}",
        "The scores were level until the Provosts came sniffing for roast lamb.",
        "{who} was winning until the Provosts came sniffing for roast lamb.",
    ),
    (
        lambda m, a: leader(m.last.before_lamb) == getattr(a, "who", None),
        "The scores were level until the Provosts came sniffing for roast lamb.",
        "{who} was winning until the Provosts came sniffing for roast lamb.",
    ),
    (lambda m, a: max(m.leads(a.who)) == a.count, "{who} was once a point ahead, but could not stay there."),
    (lambda m, a: not any(m.leads(0)), "Neither side ever got ahead."),
    (
        lambda m, a: leader(m.final.scores) is None and a.round == m.final.round,
        "The scores were level when play stopped in round {round}.",
    ),
    (
        lambda m, a: stands(m.final.scores, a.who, a) and a.round == m.final.round,
        "{who} was ahead, {high} to {low}, when play stopped in round {round}.",
    ),
    (
        lambda m, a: m.tale.played_out and m.ahead is m.last,
        "{winner} wins at the last gasp",
        "{winner} leaves it late",
        "{animals:cap} picks {winner} to win",
        "At the very end, {animals} bolted into the pen and won the game for {winner}.",
        "With the last move of the game, {soldier} penned {animals} and won it for {winner}.",
    ),
    (
        lambda m, a: bolted_in(m.ahead, a.animals, a.winner),
        "{animals:cap} picks {winner} to win",
        "At the very end, {animals} bolted into the pen and won the game for {winner}.",
        "{animals:cap} bolted into the pen in round {round}, and {winner} led from then on.",
    ),
    (
        lambda m, a: m.ahead.penned(a.animals, a.winner) and m.ahead.drover == a.soldier,
        "With the last move of the game, {soldier} penned {animals} and won it for {winner}.",
        "{winner} was {deficit} points down, but went ahead for good when {soldier} penned {animals} in "
        "round {round}.",
        "{soldier} penned {animals} in round {round}, and {winner} led from then on.",
        "There was no catching {winner} once {soldier} had penned {animals} in round {round}.",
    ),
    (
        lambda m, a: m.ahead.round == a.round,
        "{animals:cap} bolted into the pen in round {round}, and {winner} led from then on.",
        "{winner} was {deficit} points down, but went ahead for good when {soldier} penned {animals} in "
        "round {round}.",
        "{soldier} penned {animals} in round {round}, and {winner} led from then on.",
        "There was no catching {winner} once {soldier} had penned {animals} in round {round}.",
        "{winner} went ahead for good in round {round}, when {by} put {soldier} out of the game.",
        "{winner} went ahead for good in round {round}.",
    ),
    (
        lambda m, a: m.ahead.felled(a.soldier) == a.by and m.side(a.soldier) != a.winner,
        "{winner} went ahead for good in round {round}, when {by} put {soldier} out of the game.",
    ),
    (
        lambda m, a: min(m.leads(a.winner)) == -a.deficit < -1,
        "{winner} comes back from {deficit} points down",
        "{winner} was {deficit} points down, but went ahead for good when {soldier} penned {animals} in "
        "round {round}.",
    ),
    (lambda m, a: min(m.leads(a.winner)) < -3, "{winner} turns the tables"),
    (
        lambda m, a: m.leads(a.winner)[-1] > 8,
        "{winner} runs off with the farm",
        "{winner} wins by a country mile",
    ),
    (lambda m, a: m.leads(a.winner)[-1] == 1, "{winner} wins by a whisker"),
    (
        lambda m, a: m.tale.played_out and m.leads(a.winner)[-1] > 0,
        "A good day’s rustling for {winner}",
        "{winner} rules the farmyard",
    ),
    (
        lambda m, a: min(m.leads(a.winner)) > 0,
        "{winner} led from start to finish, and won by a point.",
        "{who} never once caught up with {winner}.",
        "{who} was never in front, and ended {margin} points behind {winner}.",
    ),
    (lambda m, a: m.leads(a.winner)[-1] == a.count, "{winner} led from start to finish, and won by a point."),
    (
        lambda m, a: m.leads(a.who)[-1] == -a.margin,
        "{who} was never in front, and ended {margin} points behind {winner}.",
    ),
    (
        lambda m, a: not m.final.soldiers(a.who),
        "{who} runs out of soldiers",
        "{soldier} was the last of {who}’s soldiers, and held out until round {round}.",
    ),
    (
        lambda m, a: a.soldier in m.last.lost and (m.side(a.soldier), m.last.round) == (a.who, a.round),
        "{soldier} was the last of {who}’s soldiers, and held out until round {round}.",
    ),
    (
        lambda m, a: any(c.drover == a.soldier and 1 - c.seat in c.pens.values() for c in m.changes),
        "Wrong pen, {soldier}!",
    ),
    (
        lambda m, a: any(
            c.drover == a.soldier and c.penned(a.animals, a.who) == a.count
            for c in m.changes
            if c.seat != a.who
        ),
        "{soldier} sent {animals} into the wrong pen, and handed {who} a point.",
    ),
    (
        lambda m, a: any(
            bolted_in(c, a.animals, a.who) and c.round == getattr(a, "round", c.round) for c in m.changes
        ),
        "{animals:cap} moves in with {who}",
        "{animals:cap} bolts into {who}’s pen",
        "In round {round}, {animals} bolted into {who}’s pen with nobody steering.",
        "{who} had a stroke of luck in round {round}, when {animals} bolted into the pen.",
    ),
    (
        lambda m, a: any(fallen for _, fallen in m.backfires(a.soldier)),
        "{soldier} flattens his own side",
        "Mind where they go, {soldier}!",
    ),
    (
        lambda m, a: m.backfired(a, [a.soldier]),
        "{soldier} drove {animals}, and was trampled for his trouble.",
    ),
    (
        lambda m, a: m.backfired(a, [a.soldier, *several(a.friends)]),
        "When {soldier} drove {animals}, it flattened both him and his own side’s {friends}.",
    ),
    (
        lambda m, a: m.backfired(a, several(a.friends)),
        "{soldier} drove {animals} straight over his own side’s {friends}.",
    ),
    (
        lambda m, a: m.knock_downs(a.animals) > 1,
        "{animals:cap} runs riot",
        "{animals:cap} plays skittles",
        "Make way for {animals}",
    ),
    (
        lambda m, a: m.victims(a.animals) == sorted(a.soldiers),
        "{animals:cap} trampled {soldiers} right out of the game.",
    ),
    (
        lambda m, a: m.knock_downs(a.animals) == a.times > 1,
        "{animals:cap} bowled soldiers over {times} times.",
        "Soldiers got in the way of {animals}, and were sent flying {times} times.",
    ),
    (
        lambda m, a: m.trampled(a.soldier) > 3,
        "A day in the mud for {soldier}",
        "{soldier} is always in the way",
    ),
    (lambda m, a: m.trampled(a.soldier) == a.times > 1, "Poor {soldier} was trampled {times} times."),
    (
        lambda m, a: sum(c.drover == a.soldier and c.seat in c.pens.values() for c in m.changes) > 1,
        "{soldier} has a way with animals",
        "{soldier} goes back for more",
    ),
    (
        lambda m, a: (
            all(haul := m.haul(a.soldier, a.animals)) and (sum(haul), m.side(a.soldier)) == (a.points, a.who)
        ),
        "{soldier} brought in {animals}, worth {points} points to {who}.",
    ),
    (lambda m, a: m.roast(a.who) > 1, "Roast lamb all round for {who}"),
    (lambda m, a: m.roast(a.who) == a.sheep, "{who}’s side turned {sheep} sheep into roast lamb."),
    (lambda m, a: m.shots(a.who) and not any(m.shots(a.who)), "{who}’s muskets hit nothing at all"),
    (
        lambda m, a: m.shots(a.who) == [False] * a.shots,
        "{who}’s soldiers fired {shots} shots, and missed with every one.",
    ),
]
HERO = [
    (lambda m, a: m.side(a.hero) == a.who == a.seat, "{who}’s soldier"),
    (
        lambda m, a: all(haul := m.haul(a.hero, a.animals)) and sum(haul) == a.count,
        "Penned {animals} for a point.",
    ),
    (lambda m, a: m.victims(a.hero) == sorted(several(a.soldiers)), "Put {soldiers} out of the game."),
    (lambda m, a: m.start.is_animal(m.members(a.hero)[0]) and a.seat is None, "On nobody’s side"),
    (lambda m, a: m.knock_downs(a.hero) == a.times > 1, "Knocked soldiers flat {times} times."),
]
HIGHLIGHTS = [
    (
        lambda c, a: leader(c.before_lamb) != leader(c.scores),
        "Roast lamb decides it",
        "It stood at {high} to {low} until the rolls for roast lamb changed the result.",
        "The rolls for roast lamb change the result, and {leader} wins by {high} to {low}.",
        "The rolls for roast lamb turn it into a draw, with {high} each.",
    ),
    (
        lambda c, a: sorted(c.before_lamb) == [a.low, a.high],
        "It stood at {high} to {low} until the rolls for roast lamb changed the result.",
    ),
    (
        lambda c, a: c.after.finished,
        "The rolls for roast lamb change the result, and {leader} wins by {high} to {low}.",
        "The rolls for roast lamb turn it into a draw, with {high} each.",
        "{animals:cap} goes into the pen at the very end, and {leader} wins by {high} to {low}.",
        "{animals:cap} goes into the pen at the very end, and it is a draw on {high}.",
        "That ends the game, and {leader} wins by {high} to {low}.",
        "That ends the game in a draw, with {high} each.",
    ),
    (
        lambda c, a: stands(c.scores, a.leader, a),
        "The rolls for roast lamb change the result, and {leader} wins by {high} to {low}.",
        "{animals:cap} goes into the pen at the very end, and {leader} wins by {high} to {low}.",
        "That ends the game, and {leader} wins by {high} to {low}.",
        "{by} puts {piece} out of the game, and {leader} leads {high} to {low}.",
    ),
    (
        lambda c, a: c.scores == (a.high, a.high),
        "The rolls for roast lamb turn it into a draw, with {high} each.",
        "{animals:cap} goes into the pen at the very end, and it is a draw on {high}.",
        "That ends the game in a draw, with {high} each.",
        "{animals:cap} goes into {who}’s pen, and the scores are level on {high}.",
        "{by} puts {piece} out of the game, and the scores are level on {high}.",
    ),
    (
        lambda c, a: c.penned(a.animals, a.who),
        "{animals:cap} goes into the pen at the very end, and {leader} wins by {high} to {low}.",
        "{animals:cap} goes into the pen at the very end, and it is a draw on {high}.",
        "{animals:cap} goes into {who}’s pen, and the scores are level on {high}.",
        "{animals:cap} goes into the pen, but {who} still trails, {low} to {high}.",
        "{animals:cap} goes into the pen, and {who} takes the lead, {high} to {low}.",
        "{animals:cap} goes into the pen, and {who} now leads {high} to {low}.",
    ),
    (
        lambda c, a: stands(c.scores, 1 - a.who, a),
        "{animals:cap} goes into the pen, but {who} still trails, {low} to {high}.",
    ),
    (
        lambda c, a: stands(c.scores, a.who, a),
        "{animals:cap} goes into the pen, and {who} takes the lead, {high} to {low}.",
        "{animals:cap} goes into the pen, and {who} now leads {high} to {low}.",
    ),
    (
        lambda c, a: leader(c.before.scores) != a.who,
        "{animals:cap} goes into the pen, and {who} takes the lead, {high} to {low}.",
    ),
    (
        lambda c, a: bolted_in(c, a.animals, a.who),
        "{animals:cap} bolts in",
        "{animals:cap} bolted into {who}’s pen, and scored {points}.",
    ),
    (
        lambda c, a: c.penned(a.animals, a.who) == a.points,
        "{animals:cap} bolted into {who}’s pen, and scored {points}.",
        "{soldier} sent {animals} into {who}’s pen, and gave away {points}.",
        "{soldier} got {animals} into {who}’s pen, and it scored {points}.",
    ),
    (
        lambda c, a: c.drover == a.soldier and c.pens,
        "{soldier} pens {animals}",
        "{soldier} got {animals} into {who}’s pen, and it scored {points}.",
        "{soldier} sent {animals} into {who}’s pen, and gave away {points}.",
    ),
    (
        lambda c, a: c.seat != a.who,
        "The wrong pen",
        "{soldier} sent {animals} into {who}’s pen, and gave away {points}.",
    ),
    (lambda c, a: c.felled(a.piece) == a.by and c.before.is_animal(a.by), "{piece} is trampled"),
    (
        lambda c, a: c.felled(a.piece) == a.by,
        "{by} beats {piece}",
        "Goodbye, {piece}",
        "{by} put {piece} out of the game.",
        "{by} put {piece} out of the game, which gave the other side {points} points.",
        "{by} puts {piece} out of the game, and {leader} leads {high} to {low}.",
        "{by} puts {piece} out of the game, and the scores are level on {high}.",
        "{piece} is out of the game, leaving {count} point’s worth of animals to pen.",
    ),
    (
        lambda c, a: not c.before.is_animal(a.piece) and c.before.profile(a.piece).worth == a.points,
        "{by} put {piece} out of the game, which gave the other side {points} points.",
    ),
    (
        lambda c, a: sum(c.after.profile(one).worth for one in c.after.animals()) == a.count,
        "{piece} is out of the game, leaving {count} point’s worth of animals to pen.",
    ),
    (
        lambda c, a: c.to_pen(c.after, a) <= c.run(a) < c.to_pen(c.before, a),
        "{animals:cap} nears the pen",
        "{soldier} brought {animals} to {length} from {who}’s pen.",
        "{animals:cap} bolted, and stopped {length} from {who}’s pen.",
        "{animals:cap}, worth {points}, is now only {length} from {who}’s pen.",
    ),
    (
        lambda c, a: c.to_pen(c.before, a) <= c.run(a) < c.to_pen(c.after, a),
        "{animals:cap} gets away",
        "{soldier} sent {animals} away from {who}’s pen.",
        "{animals:cap} was one run from {who}’s pen, but bolted away.",
        "{animals:cap}, worth {points}, was close to {who}’s pen and is now {length} away.",
    ),
    (
        lambda c, a: abs(max(1, c.to_pen(c.after, a)) - a.length) <= 0.5,
        "{soldier} brought {animals} to {length} from {who}’s pen.",
        "{animals:cap} bolted, and stopped {length} from {who}’s pen.",
        "{animals:cap}, worth {points}, is now only {length} from {who}’s pen.",
        "{animals:cap}, worth {points}, was close to {who}’s pen and is now {length} away.",
    ),
    (
        lambda c, a: (
            sum(c.after.profile(one).worth for one in c.after.survivors(c.members(a.animals))) == a.points
        ),
        "{animals:cap}, worth {points}, is now only {length} from {who}’s pen.",
        "{animals:cap}, worth {points}, was close to {who}’s pen and is now {length} away.",
    ),
    (
        lambda c, a: c.drover == a.soldier,
        "{soldier} brought {animals} to {length} from {who}’s pen.",
        "{soldier} sent {animals} away from {who}’s pen.",
    ),
    (
        lambda c, a: c.of("bolt") and not c.drover,
        "{animals:cap} bolted, and stopped {length} from {who}’s pen.",
        "{animals:cap} was one run from {who}’s pen, but bolted away.",
    ),
    (lambda c, a: len(c.flattened) > 1, "Down like skittles"),
    (
        lambda c, a: set(a.soldiers) == {one for _, one in c.flattened},
        "The stampede knocked over {soldiers}.",
        "The stampede flattens {soldiers}, and getting up costs each a move.",
    ),
    (
        lambda c, a: (c.before.pieces[a.target].wounds, c.after.pieces[a.target].wounds) == (2, 1),
        "{soldier} hits {target}",
        "{soldier}’s shot left {target} with one wound.",
        "{soldier} hits {target}, and one more wound would finish the job.",
    ),
    (
        lambda c, a: c.before.pieces[a.target].wounds == c.after.pieces[a.target].wounds == 1,
        "{soldier} misses his chance",
        "{soldier} fired at {target}, who had one wound left, and missed.",
        "{soldier} misses, when a hit would have put {target} out of the game.",
    ),
    (
        lambda c, a: c.before.pieces[a.soldier].loaded and not c.after.pieces[a.soldier].loaded,
        "{soldier}’s shot left {target} with one wound.",
        "{soldier} fired at {target}, who had one wound left, and missed.",
    ),
]


CLAIMS = Claims(GAME, IDS)


def hold_story(tale):
    return CLAIMS.hold_story(tale, Match(tale), STORY, HERO)


def hold_highlights(tale):
    said = []
    for deed in tale.deeds:
        change, found = Change(deed), GAME.highlight(deed.after, deed.events, tale.names)
        assert found or not (change.lost or change.pens)
        if found:
            CLAIMS.hold(HIGHLIGHTS, change, tale.names, found.title, found.text, found.why)
            assert set(found.pieces) <= deed.before.pieces.keys()
            said += [found.title, found.text, found.why]
    return said
