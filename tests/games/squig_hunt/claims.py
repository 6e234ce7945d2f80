"""Each thing that a story or a highlight may say, with what must then be true of the match."""

import math
from itertools import groupby

from games.squig_hunt import SquigHunt
from games.squig_hunt.rules.names import name_of
from tests.games.stories import Claims, several

GAME = SquigHunt()
FIGURES = [f"{tribe}{n}" for tribe in "abcdef" for n in range(1, 6)] + [f"q{n:02}" for n in range(1, 13)]
IDS = {name_of(piece): piece for piece in FIGURES}


class Change:
    """One deed, worked out from its two positions. Only who bit whom, and the dice, come from its events."""

    def __init__(self, deed):
        self.seat, self.before, self.after, self.events = deed.seat, deed.before, deed.after, deed.events
        old, new = self.before.pieces, self.after.pieces
        self.round, self.leaders = self.after.round, leaders(self.after)
        self.actor = next((one for one in new if new[one].acted and not old[one].acted), None)
        biters = {event.goblin: event.squig for event in self.of("bite")}
        gone = [one for one in self.before.goblins() if one not in new]
        self.falls = {
            one: biters.get(one, self.actor) for one in gone if old[one].seat not in self.after.resigned
        }
        self.banked = [one for one in self.before.squigs() if one not in new]
        self.banks = {one: old[one].carried_by for one in self.banked}
        self.banks |= {one: self.actor for one, by in self.banks.items() if by not in new}
        self.escapes = {event.squig: event.goblin for event in self.of("struggle") if event.dice == (6,)}
        self.outcome = GAME.outcome(self.after)
        playing = [seat for seat in range(self.after.seats) if seat not in (self.seat, *self.after.resigned)]
        self.to_beat = max((self.after.banked[seat] for seat in playing), default=0)
        self.was, self.now = self.before.banked[self.seat], self.after.banked[self.seat]

    def of(self, kind):
        return [event for event in self.events if event.kind == kind]

    def holder(self, squig):
        return self.banks.get(squig) or self.after.pieces[squig].carried_by

    def stole(self, goblin, rival, squig=None):
        catch = self.before.catch_of(rival)
        return (
            self.falls.get(rival) == goblin
            and catch
            and squig in (None, catch)
            and self.holder(catch) == goblin
        )

    def on_goblins(self, seat):
        rest = [other for other in range(self.after.seats) if other not in (seat, *self.after.resigned)]
        return self.leaders == [seat] and self.after.banked[seat] in [self.after.banked[one] for one in rest]


class Match:
    def __init__(self, tale):
        self.tale, self.start, self.final, self.winner = tale, tale.deeds[0].before, tale.final, tale.winner
        self.changes = [Change(deed) for deed in tale.deeds]
        self.falls = {one: (by, c.round) for c in self.changes for one, by in c.falls.items()}
        self.banks = {one: (by, c.round) for c in self.changes for one, by in c.banks.items()}
        self.views = [self.start, *(change.after for change in self.changes)]
        self.margins = [margin(view, self.winner or 0) for view in self.views]

    def tribe(self, goblin):
        return self.start.pieces[goblin].seat

    def victims(self, figure):
        return sorted(one for one, (by, _) in self.falls.items() if by == figure)

    def catches(self, goblin):
        return sorted(squig for squig, (by, _) in self.banks.items() if by == goblin)

    def is_eaten(self, goblin):
        return self.falls[goblin][0] in self.start.squigs()

    def escapes(self, squig):
        return sum(squig in change.escapes for change in self.changes)

    def misses(self, seat):
        nets = [bool(c.holder(net.squig)) for c in self.changes for net in c.of("net") if c.seat == seat]
        return max(len(list(run)) for caught, run in groupby(nets) if not caught)

    def thefts(self, a):
        """Where the victim stood, for each theft that fits whatever is said."""
        said = vars(a)
        return [
            from_home(c.before, rival)
            for c in self.changes
            for rival, by in c.falls.items()
            if by == c.actor and c.stole(said.get("goblin", by), said.get("rival", rival), said.get("squig"))
            if (said.get("who", c.seat), said.get("round", c.round)) == (c.seat, c.round)
        ]

    def was_last(self, a):
        fell = next(change for change in self.changes if a.goblin in change.falls)
        return self.tribe(a.goblin) == a.who and fell.round == a.round and not fell.after.goblins(a.who)

    @property
    def clear(self):
        """The change since which the winner has had the most squigs."""
        return self.changes[max(index for index, lead in enumerate(self.margins) if lead <= 0)]

    @property
    def ahead(self):
        """The change since which the winner has led, goblins and all."""
        return [change for change in self.changes if leaders(change.before) != [self.winner]][-1]

    def went_clear(self, a):
        return self.clear.banks.get(a.squig) == a.goblin and self.clear.round == a.round

    def is_late(self):
        return self.ahead is self.clear and (
            self.clear.round == self.final.rounds or not self.clear.after.squigs()
        )


def leaders(view):
    marks = {s: (view.banked[s], len(view.goblins(s))) for s in range(view.seats) if s not in view.resigned}
    return [seat for seat, mark in marks.items() if mark == max(marks.values())]


def margin(view, seat):
    return view.banked[seat] - max(view.banked[:seat] + view.banked[seat + 1 :])


def from_home(view, goblin):
    figure = view.pieces[goblin]
    return max(1, (math.dist(figure.at, view.mouth(figure.seat).at) - 525) / 100)


def about(length, exact):
    return abs(length - exact) <= 0.5


def would_win(m, goblin):
    banked = [count + (seat == m.tribe(goblin)) for seat, count in enumerate(m.final.banked)]
    wins = leaders(m.final.but(banked=tuple(banked))) == [m.tribe(goblin)] != leaders(m.final)
    return wins and m.final.catch_of(goblin) and m.final.finished


# Each row is a check, and the wordings that it must hold for. A wording may be in several rows.
STORY = [
    (
        lambda m, a: m.tale.played_out and len(leaders(m.final)) > 1,
        "Honours even in the cavern",
        "A hunt too close to call",
    ),
    (lambda m, a: not m.tale.played_out and m.winner is None, "The tribes go home early"),
    (lambda m, a: not m.tale.played_out, "{winner} wins a hunt cut short", "An early night for {winner}"),
    (lambda m, a: m.margins[-1] < 0, "{winner} wins with fewer squigs"),
    (lambda m, a: m.final.resigned and m.margins[-1] <= 0, "{winner} stays the course"),
    (
        lambda m, a: a.who in m.final.resigned and m.final.banked[a.who] >= m.final.banked[a.winner],
        "{who} left the hunt, and that cleared the way for {winner}.",
    ),
    (
        lambda m, a: m.tale.played_out and m.changes[-1].on_goblins(m.winner),
        "{winner} wins on a head count",
        "Every goblin counts for {winner}",
        "It came down to counting goblins, and that suited {winner}.",
        "{squig}’s dinner wins it for {winner}",
        "Not one squig was brought home, so {winner} won by keeping goblins alive.",
    ),
    (lambda m, a: a.squig in m.ahead.falls.values(), "{squig}’s dinner wins it for {winner}"),
    (
        lambda m, a: not any(m.final.banked),
        "Not one squig was brought home, so {winner} won by keeping goblins alive.",
    ),
    (
        lambda m, a: (
            m.ahead.falls[a.goblin] == a.by and (m.ahead.round, m.tribe(a.goblin)) == (a.round, a.who)
        ),
        "{winner} went ahead for good in round {round}, when {by} ate {who}’s {goblin}.",
        "{winner} went ahead for good in round {round}, when {by} knocked out {who}’s {goblin}.",
    ),
    (
        lambda m, a: m.is_eaten(a.goblin),
        "{winner} went ahead for good in round {round}, when {by} ate {who}’s {goblin}.",
        "{who} had no goblins left once {goblin} was eaten in round {round}.",
        "The squigs ate {who}’s whole tribe, finishing with {goblin} in round {round}.",
    ),
    (
        lambda m, a: not m.is_eaten(a.goblin),
        "{winner} went ahead for good in round {round}, when {by} knocked out {who}’s {goblin}.",
        "{who}’s last goblin, {goblin}, was knocked out in round {round}.",
    ),
    (
        lambda m, a: m.tale.played_out and m.is_late(),
        "{winner} leaves it late",
        "{goblin} snatches it for {winner}",
        "In the very last round, {goblin} got {squig} home to win it for {winner}.",
        "It all hung on the last squig, {squig}, and {goblin} got it home for {winner}.",
    ),
    (lambda m, a: a.goblin in m.clear.banks.values(), "{goblin} snatches it for {winner}"),
    (
        lambda m, a: a.round == m.final.rounds,
        "In the very last round, {goblin} got {squig} home to win it for {winner}.",
    ),
    (
        lambda m, a: not m.clear.after.squigs(),
        "It all hung on the last squig, {squig}, and {goblin} got it home for {winner}.",
    ),
    (
        lambda m, a: m.went_clear(a),
        "In the very last round, {goblin} got {squig} home to win it for {winner}.",
        "It all hung on the last squig, {squig}, and {goblin} got it home for {winner}.",
        "{winner} was a squig behind, but had the biggest catch once {goblin} got {squig} home in round "
        "{round}.",
        "{goblin} got {squig} home in round {round}, and {winner} led from then on.",
        "Nobody caught {winner} once {goblin} had hauled {squig} home in round {round}.",
        "Only {squig} ever reached a tunnel, hauled there by {winner}’s {goblin} in round {round}.",
    ),
    (
        lambda m, a: min(m.margins) < 0 < m.margins[-1],
        "{winner} comes from behind",
        "{winner} turns the hunt around",
    ),
    (
        lambda m, a: min(m.margins) == -a.count,
        "{winner} was a squig behind, but had the biggest catch once {goblin} got {squig} home in round "
        "{round}.",
    ),
    (lambda m, a: m.margins[-1] >= 3, "{winner} runs away with the hunt"),
    (
        lambda m, a: (m.margins[-1], m.clear.round) == (a.margin, a.round),
        "{winner} led from round {round}, and finished {margin} squigs clear.",
    ),
    (
        lambda m, a: m.margins[-1] == sum(m.final.banked) > 1,
        "All the catch goes to {winner}",
        "{winner} finished with {total} squigs, and nobody else got one.",
    ),
    (
        lambda m, a: m.final.banked[a.winner] == a.total,
        "{winner} finished with {total} squigs, and nobody else got one.",
    ),
    (
        lambda m, a: m.margins[-1] == sum(m.final.banked) == 1,
        "One squig is enough for {winner}",
        "Only {squig} ever reached a tunnel, hauled there by {winner}’s {goblin} in round {round}.",
    ),
    (
        lambda m, a: m.tale.played_out and m.margins[-1] > 0,
        "{winner} brings home the supper",
        "Good hunting for {winner}",
    ),
    (lambda m, a: min(m.margins) > 0, "{winner} began with the most squigs, and nobody caught up."),
    (
        lambda m, a: m.final.banked.count(max(m.final.banked)) > 1 and a.round == m.final.round,
        "Nobody was ahead on squigs when the hunt stopped in round {round}.",
    ),
    (
        lambda m, a: (
            m.final.banked[a.who] == a.high
            and margin(m.final, a.who) == a.high - a.low > 0
            and a.round == m.final.round
        ),
        "{who} was ahead on squigs, {high} to {low}, when the hunt stopped in round {round}.",
    ),
    (lambda m, a: all(len(leaders(view)) > 1 for view in m.views), "No tribe ever had the lead to itself."),
    (
        lambda m, a: (
            [(leaders(c.before), c.round) for c in m.changes if len(leaders(c.before)) == 1][-1]
            == ([a.who], a.round)
        ),
        "{who} was out in front until round {round}.",
    ),
    (
        lambda m, a: not m.final.goblins(),
        "Not a goblin left standing",
        "The squigs have the cavern to themselves",
        "{goblin} was the last goblin of all, until {by} ate him in round {round}.",
    ),
    (
        lambda m, a: m.changes[-1].falls[a.goblin] == a.by and a.round == m.final.round,
        "{goblin} was the last goblin of all, until {by} ate him in round {round}.",
    ),
    (lambda m, a: not m.final.goblins(a.winner), "{winner} wins without a goblin left"),
    (lambda m, a: all(one in m.falls for one in m.start.goblins(a.who)), "{who} runs out of goblins"),
    (
        lambda m, a: all(map(m.is_eaten, m.start.goblins(a.who))),
        "{who}’s whole tribe is eaten",
        "The squigs ate {who}’s whole tribe, finishing with {goblin} in round {round}.",
    ),
    (
        lambda m, a: m.was_last(a),
        "The squigs ate {who}’s whole tribe, finishing with {goblin} in round {round}.",
        "{who} had no goblins left once {goblin} was eaten in round {round}.",
        "{who}’s last goblin, {goblin}, was knocked out in round {round}.",
    ),
    (
        lambda m, a: len(m.victims(a.squig)) > 1,
        "{squig} comes back for seconds",
        "Goblin for dinner again, {squig}?",
    ),
    (
        lambda m, a: m.victims(a.squig) == sorted(a.goblins),
        "{squig} the squig munched through {goblins}.",
        "{goblins} ended up inside the same squig, {squig}.",
    ),
    (
        lambda m, a: any(c.falls.get(c.escapes.get(a.squig)) == a.squig for c in m.changes),
        "{squig} bites back",
    ),
    (
        lambda m, a: any(
            c.escapes.get(a.by) == a.goblin and m.falls[a.goblin] == (a.by, c.round) == (a.by, a.round)
            for c in m.changes
        ),
        "In round {round}, {by} burst out of {goblin}’s net and ate him.",
        "{goblin} had {by} in the net until round {round}, when it wriggled out and ate him.",
    ),
    (lambda m, a: m.escapes(a.squig) > 1, "{squig} keeps slipping the net", "{squig} the escape artist"),
    (
        lambda m, a: m.escapes(a.squig) == a.times > 1,
        "{squig} wriggled out of a net {times} times.",
        "The goblins could not keep hold of {squig}, who burst {times} nets.",
    ),
    (
        lambda m, a: m.thefts(a),
        "{goblin} the squig thief",
        "In round {round}, {who}’s {goblin} knocked out {rival} and made off with {squig}.",
        "{goblin} stole {squig} from {rival} in round {round}, and got it home for {who}.",
    ),
    (
        lambda m, a: a.squig in m.catches(a.goblin),
        "{goblin} stole {squig} from {rival} in round {round}, and got it home for {who}.",
    ),
    (
        lambda m, a: min(m.thefts(a)) <= 8,
        "{rival} is robbed on the doorstep",
        "{goblin} strikes at the tunnel mouth",
        "So near and yet so far for {rival}",
    ),
    (
        lambda m, a: about(a.length, m.thefts(a)[0]) and a.length <= 8,
        "{rival} was only {length} from home when {who}’s {goblin} bonked him and took {squig}.",
        "{who}’s {goblin} snatched {squig} from {rival}, just {length} short of the tunnel.",
    ),
    (
        lambda m, a: would_win(m, a.goblin),
        "{goblin} runs out of time",
        "Too late home, {goblin}",
        "{goblin} was left {length} from home, holding a squig that would have won it for {who}.",
    ),
    (
        lambda m, a: m.tribe(a.goblin) == a.who and about(a.length, from_home(m.final, a.goblin)),
        "{goblin} was left {length} from home, holding a squig that would have won it for {who}.",
    ),
    (lambda m, a: len(m.victims(a.goblin)) > 1, "{goblin} came for a fight"),
    (lambda m, a: m.victims(a.goblin) == sorted(a.rivals), "{goblin} knocked out {rivals}."),
    (lambda m, a: m.misses(a.who) >= 5, "Holes in {who}’s nets"),
    (lambda m, a: m.misses(a.who) == a.nets, "{who}’s tribe missed with {nets} nets in a row."),
]
HERO = [
    (lambda m, a: m.tribe(a.hero) == a.who == a.seat, "{who}’s goblin"),
    (
        lambda m, a: m.catches(a.hero) == sorted(several(a.squigs)),
        "Brought home {squigs}.",
        "Brought home {squigs}, and knocked out {rivals}.",
    ),
    (
        lambda m, a: m.victims(a.hero) == sorted(several(a.rivals)),
        "Knocked out {rivals}.",
        "Brought home {squigs}, and knocked out {rivals}.",
    ),
    (
        lambda m, a: m.falls[a.hero] == (a.by, a.round) and m.is_eaten(a.hero),
        "Was eaten by {by} in round {round}.",
    ),
    (
        lambda m, a: m.falls[a.hero] == (a.by, a.round) and not m.is_eaten(a.hero),
        "Was bonked by {by} in round {round}.",
    ),
    (lambda m, a: a.hero in m.start.squigs() and a.seat is None, "A hungry squig"),
    (lambda m, a: m.victims(a.hero) == sorted(several(a.goblins)), "Ate {goblins}."),
    (lambda m, a: m.escapes(a.hero) == a.count, "Burst out of a net."),
]
HIGHLIGHTS = [
    (
        lambda c, a: (
            sorted(zip(several(a.squigs), several(a.goblins), strict=True)) == sorted(c.banks.items())
            and a.total == c.now
        ),
        "{goblins} hauled {squigs} into the tunnel, which made {total} for {who}.",
    ),
    (
        lambda c, a: not c.after.squigs() and c.outcome.winners == (a.who,),
        "{who} seals it",
        "The last squig is home, and {who} wins the hunt.",
    ),
    (
        lambda c, a: not c.after.squigs(),
        "The last squig is home",
        "{who} gets the last squig home, which ends the hunt.",
    ),
    (
        lambda c, a: c.was <= c.to_beat < c.now,
        "{who} goes ahead",
        "{who} gets {squigs} home, and goes ahead on squigs, {total} to {rival}.",
    ),
    (
        lambda c, a: c.to_beat < c.was < c.now,
        "{who} pulls away",
        "{who} gets {squigs} home, and now leads {total} to {rival}.",
    ),
    (
        lambda c, a: c.was < c.now == c.to_beat,
        "{who} draws level",
        "{who} gets {squigs} home, and draws level on squigs with {total}.",
    ),
    (
        lambda c, a: c.was < c.now < c.to_beat,
        "{who} closes the gap",
        "{who} gets {squigs} home, but still trails, {total} to {rival}.",
    ),
    (
        lambda c, a: (sorted(several(a.squigs)), a.total, a.rival) == (c.banked, c.now, c.to_beat),
        "{who} gets {squigs} home, and goes ahead on squigs, {total} to {rival}.",
        "{who} gets {squigs} home, and now leads {total} to {rival}.",
        "{who} gets {squigs} home, and draws level on squigs with {total}.",
        "{who} gets {squigs} home, but still trails, {total} to {rival}.",
    ),
    (
        lambda c, a: not c.before.pieces[a.squig].carried_by and c.holder(a.squig) == a.goblin,
        "{goblin} nets {squig}",
        "{goblin} got a net over {squig}, {length} from {who}’s tunnel.",
        "{goblin} nets {squig} for {who}, and has {length} to haul it home.",
        "{goblin} nets {squig} for {who}, but too late to haul it {length} home.",
    ),
    (
        lambda c, a: about(a.length, from_home(c.after, a.goblin)) and c.after.pieces[a.goblin].seat == a.who,
        "{goblin} got a net over {squig}, {length} from {who}’s tunnel.",
        "{goblin} nets {squig} for {who}, and has {length} to haul it home.",
        "{goblin} nets {squig} for {who}, but too late to haul it {length} home.",
        "{goblin} robs {rival} of {squig}, {length} from {who}’s tunnel.",
        "{squig} burst out of {goblin}’s net, {length} from {who}’s tunnel.",
    ),
    (
        lambda c, a: from_home(c.after, a.goblin) > 8 * (c.after.rounds - c.round),
        "{goblin} nets {squig} for {who}, but too late to haul it {length} home.",
    ),
    (
        lambda c, a: c.actor == a.goblin and not c.holder(a.squig),
        "{squig} dodges the net",
        "{who}’s {goblin} threw his net at {squig}, and missed.",
        "{goblin} misses {squig}, just when {who} needs one squig to draw level.",
        "{goblin} misses {squig}, a squig that could have put {who} ahead of the rest.",
    ),
    (
        lambda c, a: c.now + 1 == c.to_beat,
        "{goblin} misses {squig}, just when {who} needs one squig to draw level.",
    ),
    (
        lambda c, a: c.now == c.to_beat,
        "{goblin} misses {squig}, a squig that could have put {who} ahead of the rest.",
    ),
    (
        lambda c, a: c.stole(a.goblin, a.rival, a.squig),
        "{goblin} steals {squig}",
        "{goblin} knocked out {rival}, and took {squig} for {who}.",
        "{goblin} robs {rival} of {squig}, {length} from {who}’s tunnel.",
    ),
    (
        lambda c, a: c.falls == {a.rival: a.goblin},
        "{goblin} bonks {rival}",
        "{who}’s {goblin} knocked {rival} out of the hunt.",
        "{goblin} knocks out {rival}, so {who} has one rival fewer to worry about.",
        "{goblin} knocks out {rival}, and {leader} leads only on goblins left.",
    ),
    (
        lambda c, a: c.on_goblins(a.leader),
        "{goblin} knocks out {rival}, and {leader} leads only on goblins left.",
        "{squig} eats {goblin}, and {leader} leads only on goblins left.",
    ),
    (
        lambda c, a: c.actor == a.goblin and c.holder(a.squig) == a.rival,
        "{rival} holds on",
        "{goblin} tried to rob {rival} of {squig}, but could not knock him out.",
        "{rival} fends off {goblin}, and has {squig} {length} from home.",
    ),
    (
        lambda c, a: about(a.length, from_home(c.after, a.rival)),
        "{rival} fends off {goblin}, and has {squig} {length} from home.",
    ),
    (
        lambda c, a: c.falls == {a.goblin: a.squig},
        "{squig} eats {goblin}",
        "{squig} gobbled up {goblin}.",
        "{squig} eats {goblin}, and there is nobody left to hunt.",
        "{squig} burst out of {goblin}’s net, and ate him.",
        "{squig} bursts the net and eats {goblin}, so his tribe loses a goblin and a catch.",
        "{squig} ate {goblin}, who was hauling {catch}.",
        "{squig} eats {goblin}, which sets {catch} loose again.",
        "{squig} eats {goblin}, and {leader} leads only on goblins left.",
        "{squig} eats {goblin}, leaving just one goblin in the hunt.",
    ),
    (lambda c, a: not c.after.goblins(), "{squig} eats {goblin}, and there is nobody left to hunt."),
    (
        lambda c, a: c.before.catch_of(a.goblin) == a.catch and not c.holder(a.catch),
        "{squig} ate {goblin}, who was hauling {catch}.",
        "{squig} eats {goblin}, which sets {catch} loose again.",
    ),
    (
        lambda c, a: len(c.after.goblins()) == a.count,
        "{squig} eats {goblin}, leaving just one goblin in the hunt.",
        "The squigs eat {goblins}, leaving just one goblin in the hunt.",
    ),
    (lambda c, a: len(c.falls) > 1, "Feeding time"),
    (
        lambda c, a: c.falls == dict(zip(a.goblins, a.squigs, strict=True)),
        "{squigs} gobbled up {goblins} between them.",
    ),
    (
        lambda c, a: sorted(c.falls) == sorted(a.goblins),
        "The squigs eat {goblins}, leaving just one goblin in the hunt.",
    ),
    (
        lambda c, a: c.before.catch_of(a.goblin) == a.squig and not c.holder(a.squig),
        "{squig} breaks free",
        "{squig} burst out of {goblin}’s net, {length} from {who}’s tunnel.",
        "{squig} bursts out of {goblin}’s net, so {who} has it all to do again.",
        "{squig} burst out of {goblin}’s net, and ate him.",
        "{squig} bursts the net and eats {goblin}, so his tribe loses a goblin and a catch.",
    ),
    (
        lambda c, a: (
            c.after.catch_of(a.goblin) and (a.squig, a.goblin) in [(b.squig, b.goblin) for b in c.of("bite")]
        ),
        "A narrow squeak for {goblin}",
        "{squig} snapped at {goblin} while he had his hands full, and missed.",
        "{squig} snaps at {goblin} and misses, so he keeps his catch.",
    ),
]


CLAIMS = Claims(GAME, IDS)


def hold_story(tale):
    return CLAIMS.hold_story(tale, Match(tale), STORY, HERO)


def hold_highlights(tale):
    said = []
    for deed in tale.deeds:
        change, found = Change(deed), GAME.highlight(deed.after, deed.events, tale.names)
        assert found or not (change.falls or change.banks)
        if found:
            CLAIMS.hold(HIGHLIGHTS, change, tale.names, found.title, found.text, found.why)
            assert set(found.pieces) <= deed.before.pieces.keys()
            if deed.before.round == deed.after.round:
                assert getattr(CLAIMS.arguments(found.why, tale.names), "who", deed.seat) == deed.seat
            said += [found.title, found.text, found.why]
    return said
