"""What each message of a story or a highlight claims. Stories count events, so these read positions."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

from games.cannonbelles.rules.combat.melee import melees
from games.cannonbelles.rules.combat.shooting import MISFIRES
from games.cannonbelles.rules.deployment.back_lines import on_line
from games.cannonbelles.rules.ending import holder, standing
from games.cannonbelles.rules.names import ARMIES, counted
from games.cannonbelles.rules.position import KINDS
from games.kit.odds import percent

# What positions show. `d` is a deed, `t` a tale, and `a` a message's arguments, with players as seats.


def score(view, seat):
    return standing(view).rows[0].values[seat]


def over(view, seat, other):
    return score(view, seat) - score(view, other)


def lead(view, seat):
    return min(over(view, seat, other) for other in view.playing if other != seat)


def census(figures):
    return Counter(figure.kind for figure in figures)


def named(figures):
    return counted(census(figures))


def value(figures):
    return sum(KINDS[figure.kind].value for figure in figures)


def gone(d):
    return {piece: one for piece, one in d.before.pieces.items() if piece not in d.after.pieces}


def changed(d):
    return [(was, d.after.pieces[piece]) for piece, was in d.before.pieces.items() if piece in d.after.pieces]


def fired(d, seat):
    return d.seat == seat == d.after.turn and d.after.shots < d.before.shots


def shot_down(d, seat, *, own=False):
    return [one for one in gone(d).values() if fired(d, seat) and (one.seat == seat) == own]


def shots(t, seat):
    return [d for d in t.deeds if fired(d, seat)]


def misfired(d):
    return fired(d, d.seat) and sum(shot_of(d).dice[:2]) in MISFIRES


def shot_of(d):
    return next(event for event in d.events if event.kind in ("fire", "misfire"))


def chance(d):
    throws, hitting = list(map(sum, product(range(1, 7), repeat=2))), shot_of(d).aim.hitting
    return Fraction(sum(length in hitting.get(line, ()) for line in throws for length in throws), 36 * 36)


def blew_up(d, a):
    return any(one.kind == "cannon" and one.seat == a.enemy for one in shot_down(d, a.who))


def fights(view, a):
    return [melee for melee in melees(view) if (view.turn, melee.enemy) == (a.who, a.enemy)]


def odds(view, melee):
    return view.worth(melee.chargers), view.worth(melee.defenders)


def settled(d, a):
    """The melees between them that the deed finished."""
    return [
        one for one in fights(d.before, a) if not {*one.chargers, *one.defenders} <= d.after.soldiers().keys()
    ]


def fell_in(d, soldiers):
    return [one for piece, one in gone(d).items() if piece in soldiers]


def taken(d, seat):
    """Soldiers who became its prisoners."""
    return [
        now
        for was, now in changed(d)
        if now.is_soldier and was.at and now.held_by and d.after.pieces[now.held_by].seat == seat
    ]


def brought_home(d, seat):
    return [
        one
        for one in gone(d).values()
        if one.held_by and d.before.pieces[one.held_by].seat == seat and one.seat in d.after.playing
    ]


def ransom(d, seat):
    return d.after.earned[seat].captured - d.before.earned[seat].captured


def came_home(d, a):
    """One escort's share of the prisoners, where several arrive together."""
    held = brought_home(d, a.who)
    parties = [[one for one in held if one.held_by == escort] for escort in {one.held_by for one in held}]
    return [party for party in parties if named(party) == a.figures and ransom(d, a.who)]


def bounty(party):
    return sum(KINDS[one.kind].captured for one in party)


def broke_free(d, a):
    loose = [now for was, now in changed(d) if was.held_by and now.at and now.imprisoned_by is None]
    return named(loose) == a.figures


def queens(d, seat):
    return [(was, now) for was, now in changed(d) if was.kind == "monarch" and was.seat == seat]


def seized(d, a):
    return d.before.turn == a.who and any(
        was.at and was.imprisoned_by is None and (now.held_by or now.imprisoned_by == a.who)
        for was, now in queens(d, a.enemy)
    )


def locked_up(d, a):
    return any(was.imprisoned_by is None and now.imprisoned_by == a.who for was, now in queens(d, a.enemy))


def rescued(d, a):
    return any(was.imprisoned_by is not None and now.imprisoned_by is None for was, now in queens(d, a.who))


def took_gun(d, a):
    return any(was.kind == "cannon" and (was.seat, now.seat) == (a.enemy, a.who) for was, now in changed(d))


def pies(d, seat):
    return sum(max(0, now.eaten - was.eaten) for was, now in queens(d, seat))


def stuffed(d, feeder, owner):
    points = d.after.earned[feeder].stuffed - d.before.earned[feeder].stuffed
    filled = any(was.eaten < now.eaten == 5 for was, now in queens(d, owner))
    return filled and points == (d.after.rules.own_queen if feeder == owner else d.after.rules.enemy_queen)


def revived(d, seat):
    return [one for piece, one in d.after.pieces.items() if piece not in d.before.pieces and one.seat == seat]


def flags(view):
    return [holder(view, flag) for flag in view.objectives]


def flag_moved(d, old, new):
    return (old, new) in zip(flags(d.before), flags(d.after), strict=True)


def round_end(t, number):
    return (
        next(d.before for d in t.deeds if d.before.round == number + 1)
        if number < t.deeds[-1].before.round
        else t.final
    )


def stopped(t):
    last = t.deeds[-1]
    return last.before if last.before.resigned != last.after.resigned else t.final


def stood(t, a, gap):
    view = stopped(t)
    return (
        not t.played_out and view.round == a.round and over(view, a.who, a.enemy) == lead(view, a.who) == gap
    )


def won(t, a):
    return t.played_out and t.winners == (a.who,)


def lead_changes(t):
    leaders = [leaders[0] for d in t.deeds if len(leaders := standing(d.after).leaders) == 1]
    return sum(one != other for one, other in pairwise(leaders))


def toppled(t):
    return sum(
        one.is_soldier and bool(one.at) and one.seat in d.after.playing
        for d in t.deeds
        for one in gone(d).values()
    )


def in_its_round(check):
    return lambda t, a: any(check(d, a) for d in t.deeds if d.before.round == a.round)


def table(*rows):
    return {english: check for check, *wordings in rows for english in wordings}


def gunnery(t, a):
    """Each of the hero's army's cannons: what it knocked over, and in how many shots."""
    for gun in {shot_of(d).cannon for d in shots(t, a.seat)}:
        own = [d for d in shots(t, a.seat) if shot_of(d).cannon == gun]
        yield named(one for d in own for one in shot_down(d, a.seat)), len(own)


def escorting(t, a):
    held = [one for d in t.deeds if ransom(d, a.seat) for one in brought_home(d, a.seat)]
    for escort in {one.held_by for one in held}:
        party = [one for one in held if one.held_by == escort]
        yield named(party), bounty(party)


def servings(t, a):
    meals = [d for d in t.deeds if d.seat == a.seat and any(pies(d, seat) for seat in d.after.playing)]
    return Counter(event.carrier for d in meals for event in d.events if event.kind == "feed").values()


STORY = table(
    (
        lambda t, a: (
            won(t, a)
            and t.final.round == t.final.rounds
            and over(round_end(t, t.final.rounds - 1), a.enemy, a.who) == a.gap > 0
        ),
        "{who} snatches it in the last round",
        "{who} leaves it late",
        "{who} went into the final round {gap} behind {enemy}, and came out of it the winner.",
        "With one round left {enemy} was {gap} ahead of {who}, but one round was enough.",
    ),
    (
        lambda t, a: (
            won(t, a)
            and over(round_end(t, a.round), a.enemy, a.who) == a.gap > 10
            and over(t.final, a.who, a.enemy) > 0
        ),
        "{who} comes back from {gap} behind",
        "{who} turns the battle round",
        "{who} was {gap} behind {enemy} after round {round}, and made up every point of it.",
        "At the end of round {round} {enemy} led {who} by {gap}, but it did not last.",
    ),
    (
        lambda t, a: (
            won(t, a)
            and all(a.who in standing(view).leaders for d in t.deeds for view in (d.before, d.after))
        ),
        "{who} never looks back",
        "Nobody gets past {who}",
        "{who} was never behind, from the first move to the last.",
        "Not once did anybody get ahead of {who}.",
    ),
    (
        lambda t, a: won(t, a) and lead_changes(t) == a.changes > 4,
        "{who} wins a see-saw battle",
        "{who} wins the tug of war",
        "The lead changed hands {changes} times before {who} kept hold of it.",
        "Back and forth went the lead, {changes} times in all.",
    ),
    (
        lambda t, a: won(t, a) and over(t.final, a.who, a.enemy) == lead(t.final, a.who) == a.gap <= 5,
        "{who} wins by a crumb",
        "{who} scrapes home by {gap}",
        "{who} finished just {gap} ahead of {enemy}.",
        "{enemy} came within {gap} of catching {who}.",
    ),
    (
        lambda t, a: (
            won(t, a)
            and score(t.final, a.enemy) < over(t.final, a.who, a.enemy) == lead(t.final, a.who) == a.gap > 30
        ),
        "Easy as pie for {who}",
        "{who} takes the biggest slice",
        "{who} finished with more than twice {enemy}'s score.",
        "By the end {enemy} was a whole {gap} points adrift of {who}.",
    ),
    (
        lambda t, a: (
            won(t, a)
            and flags(t.final) == [a.who]
            and over(t.final, a.who, a.enemy) < a.points == t.final.rules.objective
        ),
        "The flag wins it for {who}",
        "{who} holds the flag that counts",
        "{who} held the flag at the end, and without its {points} points would have been behind {enemy}.",
        "But for the flag, {enemy} would have beaten {who}.",
    ),
    (
        lambda t, a: (
            won(t, a) and flags(t.final) == [a.enemy] != [a.who] and a.points == t.final.rules.objective
        ),
        "{who} wins without the flag",
        "The flag cannot save {enemy}",
        "{enemy} held the flag at the end, and even its {points} points were not enough.",
        "{who} scored so well that it did not matter that {enemy} finished with the flag.",
    ),
    (
        lambda t, a: (
            won(t, a)
            and any(
                t.final.worth(piece for piece, base in t.final.armed(a.who).items() if on_line(edge, base.at))
                >= a.worth
                == t.final.rules.line_breakers
                for edge in set(t.final.edges) - {t.final.edges[a.who]}
            )
        ),
        "{who} storms the back line",
        "{who} got soldiers worth {worth} or more on to an enemy's back line, and kept them there.",
    ),
    (
        lambda t, a: won(t, a) and not t.final.soldiers(a.who),
        "{who} wins without a soldier left",
        "{who} had no soldiers left on the field, but had already scored enough.",
    ),
    (
        lambda t, a: (
            won(t, a)
            and t.final.soldiers() == t.final.soldiers(a.who)
            and named(t.final.pieces[piece] for piece in t.final.soldiers()) == a.figures
        ),
        "{who} sweeps the field",
        "{who} has the last army standing",
        "When the dust settled, {who} still had {figures} standing.",
    ),
    (
        lambda t, a: a.gap > 0 and stood(t, a, a.gap),
        "{who} is on top when play stops",
        "An early finish, with {who} in front",
        "{who} was {gap} ahead of {enemy} when play stopped in round {round}.",
        "Play stopped in round {round}, with {who} leading {enemy} by {gap}.",
    ),
    (
        lambda t, a: a.gap > 0 and stood(t, a, -a.gap),
        "{who} is behind, but wins all the same",
        "{who} was {gap} behind {enemy} when play stopped in round {round}.",
    ),
    (
        lambda t, a: stood(t, a, 0),
        "{who} wins with the scores level",
        "{who} and {enemy} were level when play stopped in round {round}.",
    ),
    (
        in_its_round(blew_up),
        "{who} lands one on a cannon",
        "{who} blows a cannon sky-high",
        "Bang goes {enemy}'s cannon",
        "In round {round} {who} dropped a ball right on {enemy}'s cannon and blew it up.",
    ),
    (
        in_its_round(
            lambda d, a: (
                blew_up(d, a) and named(one for one in shot_down(d, a.who) if one.is_soldier) == a.figures
            )
        ),
        "{who} landed a ball on {enemy}'s cannon in round {round}, and up it went, with {figures}.",
        "One shot from {who} in round {round} cost {enemy} a cannon, and {figures} beside it.",
    ),
    (
        in_its_round(lambda d, a: len(down := shot_down(d, a.who)) > 1 and named(down) == a.figures),
        "{who} plays skittles",
        "{who} bowls them over",
        "A single ball from {who} bowled over {figures} in round {round}.",
        "In round {round} {who} fired once, and {figures} went down like skittles.",
    ),
    (
        in_its_round(lambda d, a: named(shot_down(d, a.who, own=True)) == a.figures != counted({})),
        "{who} hits the wrong army and still wins",
        "{who}'s gunners would rather forget round {round}, when they hit {figures} of their own.",
        "In round {round} a shot from {who} knocked over {figures} on the wrong side.",
    ),
    (
        lambda t, a: len(shots(t, a.who)) == a.shots and not any(shot_down(d, a.who) for d in t.deeds),
        "{who} misses every shot and still wins",
        "{who} took {shots} shots and never hit an enemy.",
        "Not one of {who}'s {shots} shots found an enemy.",
    ),
    (
        lambda t, a: (
            len(shots(t, a.who)) == a.shots
            and sum(bool(shot_down(d, a.who)) for d in t.deeds) == a.hits > a.shots / 2
        ),
        "{who}'s gunners find the range",
        "Sharp shooting from {who}",
        "{who}'s gunners hit the enemy with {hits} of their {shots} shots.",
        "Of {who}'s {shots} shots, {hits} found an enemy.",
    ),
    (
        lambda t, a: sum(map(misfired, shots(t, a.who))) == a.misfires,
        "{who} wins through the smoke",
        "{who}'s gunners got nothing but a puff of smoke {misfires} times.",
    ),
    (
        in_its_round(
            lambda d, a: any(
                one.is_equal(d.before)
                and len(fell_in(d, both := one.chargers + one.defenders)) == len(both) == a.fell
                for one in settled(d, a)
            )
        ),
        "In round {round} {who} and {enemy} met at equal strength, and all {fell} soldiers fell over.",
        "A melee between {who} and {enemy} in round {round} was so even that all {fell} went down.",
    ),
    (
        in_its_round(
            lambda d, a: (
                a.ours < a.theirs
                and any(
                    odds(d.before, one) == (a.ours, a.theirs) and not d.after.soldiers().keys() & one.chargers
                    for one in settled(d, a)
                )
            )
        ),
        "{who} took on {enemy} in round {round} at {ours} against {theirs}, and lost the whole band.",
        "{who} bravely fought {enemy} at {ours} against {theirs} in round {round}, and was flattened.",
    ),
    (
        in_its_round(
            lambda d, a: any(
                d.after.soldiers().keys() & one.chargers
                and len(fell_in(d, one.chargers + one.defenders)) == a.fell
                for one in settled(d, a)
            )
        ),
        "{who} wins the great scrum",
        "{who} sends them tumbling",
        "{who} charged {enemy} in round {round} and won a melee in which {fell} soldiers fell.",
        "Round {round} left {fell} soldiers in a heap, after {who} charged {enemy} and won.",
    ),
    (
        in_its_round(
            lambda d, a: (
                a.ours > a.theirs and (a.ours, a.theirs) in [odds(d.before, one) for one in settled(d, a)]
            )
        ),
        "{who} sounds the charge",
        "{who} charged {enemy} in round {round} and won, {ours} against {theirs}.",
        "In round {round} {who} piled into {enemy}'s troops, {ours} against {theirs}, and beat them.",
    ),
    (
        in_its_round(
            lambda d, a: (
                d.before.die
                and a.figures
                == named(
                    one
                    for piece, one in d.after.pieces.items()
                    if one in taken(d, a.who) and one.seat == a.enemy and piece in d.before.armed()
                )
            )
        ),
        "{who} rounds them up",
        "In round {round} {who} cut off {enemy}'s troops, and {figures} put their hands up.",
        "{who} took {figures} prisoner in one melee with {enemy} in round {round}.",
    ),
    (
        in_its_round(took_gun),
        "{who} pinches a cannon",
        "In round {round} {who} found {enemy}'s cannon with nobody to guard it, and took it.",
    ),
    (
        in_its_round(seized),
        "{who} grabs {enemy}'s queen",
        "{who} catches a queen",
        "{enemy}'s queen was caught without a guard in round {round}, and {who} seized her.",
        "In round {round} {who}'s soldiers reached {enemy}'s queen and took her prisoner.",
    ),
    (
        in_its_round(locked_up),
        "{who} locks up {enemy}'s queen",
        "{who} puts a queen behind bars",
        "{who} carried off {enemy}'s queen, and had her under lock and key in round {round}.",
        "In round {round} {enemy}'s queen found herself in a cage on {who}'s back line.",
    ),
    (
        in_its_round(rescued),
        "{who} rescues the queen",
        "{who}'s soldiers broke their queen out of prison in round {round}.",
    ),
    (
        in_its_round(lambda d, a: a.points in map(bounty, came_home(d, a))),
        "{who} marches the prisoners home",
        "{who} got {figures} home as captives in round {round}, for {points} points.",
        "Bringing home {figures} under guard earned {who} {points} points in round {round}.",
    ),
    (
        in_its_round(broke_free),
        "In round {round} an escort was lost, and {figures} broke free.",
        "There was a great escape in round {round}, when {figures} broke loose.",
    ),
    (
        in_its_round(
            lambda d, a: (
                a.who != a.enemy and stuffed(d, a.who, a.enemy) and a.points == d.after.rules.enemy_queen
            )
        ),
        "{who} stuffs {enemy}'s queen with pie",
        "In round {round} {who} fed {enemy}'s queen her fifth pie, for {points} points.",
    ),
    (
        in_its_round(lambda d, a: stuffed(d, a.who, a.who) and a.points == d.after.rules.own_queen),
        "{who}'s queen eats her fill",
        "{who}'s queen finished her fifth pie in round {round}, and was too full to walk.",
        "A fifth pie filled {who}'s queen in round {round}, for {points} points and a burp.",
    ),
    (
        lambda t, a: sum(len(revived(d, a.who)) for d in t.deeds) == a.back,
        "{who}'s army marches on pie",
        "Pies for the queen put {back} of {who}'s fallen back on the field.",
        "{who} kept the queen fed, and she brought back {back} of the fallen.",
    ),
    (
        lambda t, a: all(queens(d, a.who) and not pies(d, a.who) for d in t.deeds),
        "{who} wins on an empty stomach",
        "{who}'s queen did not get a single pie.",
    ),
    (
        in_its_round(
            lambda d, a: a.who in set(d.before.playing) - set(d.after.playing) and len(d.after.playing) > 1
        ),
        "{who} left the battle in round {round}, and the others played on.",
    ),
    (won, "{who} wins the war of the pies"),
    (
        lambda t, a: t.played_out and a.names == standing(t.final).leaders,
        "{names} share the pie",
        "A dead heat for {names}",
    ),
    (
        lambda t, a: not t.played_out and a.names == t.winners,
        "{names} share the spoils",
        "Peace breaks out for {names}",
    ),
    (lambda t, a: toppled(t) == a.count, "{count} soldier fell in the whole battle."),
    (lambda t, a: not toppled(t), "Not one soldier was knocked over."),
)

# `a.seat` and `a.art` are the hero's.
HERO = table(
    (lambda t, a: a.art == "fig-cannon", "Old Thunder", "The Pie Crusher", "Madam Boom"),
    (lambda t, a: any(escorting(t, a)), "The trusty escort"),
    (lambda t, a: any(servings(t, a)), "The pie runner"),
    (lambda t, a: a.army == ARMIES[t.final.edges[a.seat]], "The Queen of {army}"),
    (lambda t, a: (a.who, a.art) == (a.seat, "fig-infantry"), "{who}'s foot soldier"),
    (lambda t, a: (a.who, a.art) == (a.seat, "fig-cavalry"), "{who}'s rider"),
    (lambda t, a: (a.who, a.art) == (a.seat, "fig-cannon"), "{who}'s cannon"),
    (lambda t, a: (a.who, a.art) == (a.seat, "fig-queen"), "{who}'s queen"),
    (lambda t, a: (a.figures, a.count) in gunnery(t, a), "Knocked over {figures} with {count} shot."),
    (
        lambda t, a: (a.figures, a.count) in escorting(t, a),
        "Brought {figures} home captive, for {count} point.",
    ),
    (lambda t, a: a.count == max(servings(t, a)), "Fetched and served {count} pie."),
    (lambda t, a: a.count == sum(pies(d, a.seat) for d in t.deeds), "Ate {count} pie."),
    (
        lambda t, a: a.figures == named(one for d in t.deeds for one in revived(d, a.seat)),
        "Brought back {figures}.",
    ),
)


def by_lead(check, ahead, behind, level):
    return [
        (lambda d, a: check(d, a) and lead(d.after, a.who) == a.gap > 0, ahead),
        (lambda d, a: check(d, a) and -lead(d.after, a.who) == a.gap > 0, behind),
        (lambda d, a: check(d, a) and lead(d.after, a.who) == 0, level),
    ]


def hit(d, a):
    return named(shot_down(d, a.who)) == a.figures != counted({})


def missed(d, a):
    return fired(d, a.who) and not gone(d) and lead(d.before, a.who) == lead(d.after, a.who)


def finished_a_melee(d, a=None):
    return any(not {*one.chargers, *one.defenders} <= d.after.soldiers().keys() for one in melees(d.before))


def facing(d, a):
    return (a.ours, a.theirs) in [odds(d.after, one) for one in fights(d.after, a)]


def outmatches(d, a):
    melee = next(melees(d.after))
    ours, theirs = odds(d.after, melee)
    strength = {d.after.turn: ours, melee.enemy: theirs}
    return strength[a.who] > strength[a.enemy]


def filled_a_queen(d, a):
    return any(stuffed(d, a.who, owner) for owner in d.after.playing)


def caught(d, a):
    armed = d.before.armed()
    return a.figures == named(
        one for piece, one in d.after.pieces.items() if one in taken(d, a.who) and piece not in armed
    )


def took_a_flag(d, a):
    return any(flag_moved(d, old, a.who) for old in (None, *d.after.playing) if old != a.who)


def turns_left(count):
    return lambda d, a: (
        d.before.turn != d.after.turn == getattr(a, "who", d.after.turn)
        and d.after.rounds - d.after.round + 1 == count
    )


def anyone(check):
    """For a title, which names nobody."""
    return lambda d, a: any(
        check(d, type(a)(who=who, enemy=enemy)) for who, enemy in product(range(d.after.seats), repeat=2)
    )


HIGHLIGHT = table(
    (lambda d, a: shot_down(d, d.seat, own=True), "Wrong army!"),
    (
        lambda d, a: (
            named(shot_down(d, a.who, own=True)) == a.figures
            and all(d.after.scores[seat] > d.before.scores[seat] for seat in d.after.playing if seat != a.who)
        ),
        "{who} fired and knocked over {figures} of their own.",
        "{who} has hit {figures} of their own, which scores for the enemy.",
    ),
    (lambda d, a: named(shot_down(d, d.seat)) == a.figures, "The ball also felled {figures} of the enemy's."),
    (anyone(blew_up), "A cannon goes up"),
    (lambda d, a: d.before.escorts() & gone(d).keys(), "The escort is hit"),
    (lambda d, a: len(shot_down(d, d.seat)) >= 3, "Skittles!"),
    (lambda d, a: census(shot_down(d, d.seat))["cavalry"], "Out of the saddle"),
    (lambda d, a: d.after.round == d.after.rounds and abs(lead(d.after, d.seat)) <= 5, "Every point counts"),
    (
        lambda d, a: hit(d, a) and d.after.scores[a.who] - d.before.scores[a.who] == a.count,
        "{who}'s shot knocked over {figures}, for {count} point.",
    ),
    *by_lead(
        hit,
        "{who} knocks over {figures} and leads by {gap}.",
        "{who} knocks over {figures}, but trails by {gap}.",
        "{who} knocks over {figures}, and the lead is shared.",
    ),
    (broke_free, "With the escort gone, {figures} broke free."),
    (lambda d, a: misfired(d), "Only a puff of smoke"),
    (lambda d, a: misfired(d) and d.seat == a.who, "{who}'s cannon misfired."),
    (anyone(missed), "A shot goes astray"),
    (missed, "{who} fired and hit nobody."),
    (lambda d, a: percent(chance(d)) == a.chance, "The chance of hitting the enemy was {chance}."),
    *by_lead(
        missed,
        "{who} gets nothing from that shot, and the lead stays at {gap}.",
        "{who} gets nothing from that shot, and is still {gap} behind.",
        "{who} gets nothing from that shot, so the lead is still shared.",
    ),
    (lambda d, a: d.after.die, "Battle is joined"),
    (facing, "{who} fought {enemy}, {ours} against {theirs}."),
    (outmatches, "{who} is the stronger in this melee, so {enemy} loses everyone in it."),
    (finished_a_melee, "The dust settles"),
    (anyone(lambda d, a: taken(d, a.who) or ransom(d, a.who)), "Hands up!"),
    (
        lambda d, a: any(
            (named(fell_in(d, one.chargers)), named(fell_in(d, one.defenders))) == (a.ours, a.theirs)
            for one in settled(d, a)
        ),
        "{who} lost {ours} in a melee, and {enemy} lost {theirs}.",
    ),
    (
        lambda d, a: (
            a.figures
            == named(
                one
                for piece, one in d.after.pieces.items()
                if one in taken(d, a.who) and piece in d.before.armed()
            )
        ),
        "{who} took {figures} prisoner.",
    ),
    *by_lead(
        finished_a_melee,
        "{who} comes out of the melee with a lead of {gap}.",
        "The melee is over, and {who} is {gap} behind.",
        "The melee is over, and {who} shares the lead.",
    ),
    (anyone(filled_a_queen), "A queen is stuffed"),
    (
        lambda d, a: stuffed(d, a.who, a.who) and a.points == d.after.rules.own_queen,
        "{who} fed the queen her fifth pie, for {points} points.",
    ),
    (
        lambda d, a: (
            a.who != a.enemy and stuffed(d, a.who, a.enemy) and a.points == d.after.rules.enemy_queen
        ),
        "{who} fed {enemy}'s queen her fifth pie, for {points} points.",
    ),
    *by_lead(
        filled_a_queen,
        "{who} fills a queen with pie and leads by {gap}.",
        "{who} fills a queen with pie, but trails by {gap}.",
        "{who} fills a queen with pie and shares the lead.",
    ),
    (lambda d, a: value(revived(d, d.seat)) == d.after.rules.meal, "Back on their feet"),
    (lambda d, a: d.seat == a.who and pies(d, a.who), "{who} fed the queen."),
    (lambda d, a: named(revived(d, d.seat)) == a.figures, "The meal brought back {figures}."),
    (
        lambda d, a: named(revived(d, a.who)) == a.figures,
        "One pie puts {figures} back on the field for {who}.",
    ),
    (anyone(rescued), "The queen is free"),
    (
        rescued,
        "{who} broke the queen out of prison.",
        "{who} has rescued the queen, so pies can bring troops back again.",
    ),
    (anyone(seized), "A queen is seized"),
    (
        seized,
        "{who} caught {enemy}'s queen without a guard.",
        "{who} has seized {enemy}'s queen, who cannot be fed while she is carried off.",
    ),
    (anyone(locked_up), "A queen behind bars"),
    (
        locked_up,
        "{who} got {enemy}'s queen home and locked her up.",
        "{who} has locked up the queen, so {enemy} can bring nobody back.",
    ),
    (anyone(lambda d, a: a.who != a.enemy and took_gun(d, a)), "A cannon changes sides"),
    (
        took_gun,
        "{who} captured a cannon from {enemy}.",
        "{who} has captured a cannon, and can turn it on {enemy}.",
    ),
    (lambda d, a: taken(d, d.before.turn), "Caught unarmed"),
    (
        caught,
        "{who} took {figures} prisoner without a fight.",
        "{who} catches {figures} unarmed, and prisoners score most once home.",
    ),
    (anyone(lambda d, a: ransom(d, a.who)), "Marched home captive"),
    (
        lambda d, a: a.count in map(bounty, came_home(d, a)),
        "{who} brought {figures} home captive, for {count} point.",
    ),
    *by_lead(
        came_home,
        "{who} gets {figures} home captive and leads by {gap}.",
        "{who} gets {figures} home captive, but trails by {gap}.",
        "{who} gets {figures} home captive and shares the lead.",
    ),
    (lambda d, a: any(melees(d.after)), "Charge!"),
    (facing, "{who} moved in on {enemy}'s troops, {ours} against {theirs}."),
    (
        lambda d, a: facing(d, a) and a.ours > a.theirs,
        "{who} closes on {enemy}, {ours} against {theirs}, and stands to win the melee.",
    ),
    (
        lambda d, a: facing(d, a) and a.ours < a.theirs,
        "{who} closes on {enemy}, {ours} against {theirs}, and needs help before the turn ends.",
    ),
    (
        lambda d, a: facing(d, a) and a.ours == a.theirs,
        "{who} closes on {enemy}, {ours} against {theirs}, and in an even melee everyone falls.",
    ),
    (anyone(took_a_flag), "A flag is taken"),
    (
        lambda d, a: flag_moved(d, None, a.who) and a.points == d.after.rules.objective,
        "{who} moved up to claim a flag, worth {points} at the end.",
    ),
    (lambda d, a: flag_moved(d, a.enemy, a.who), "{who} moved up and took a flag from {enemy}."),
    *by_lead(
        took_a_flag,
        "{who} is now strongest at a flag, and leads by {gap} with its {points} points.",
        "{who} is now strongest at a flag, but is {gap} behind even with its {points} points.",
        "{who} is now strongest at a flag, and shares the lead with its {points} points.",
    ),
    (turns_left(2), "Time is running out"),
    *by_lead(
        turns_left(2),
        "With two turns left to play, {who} was {gap} ahead.",
        "With two turns left to play, {who} was {gap} behind.",
        "With two turns left to play, {who} shared the lead.",
    ),
    *by_lead(
        turns_left(2),
        "{who} has two turns left, and a lead of {gap} to defend.",
        "{who} has two turns left to make up a gap of {gap}.",
        "{who} has two turns left to break the tie.",
    ),
    (turns_left(1), "One last turn"),
    *by_lead(
        turns_left(1),
        "{who} began a last turn {gap} ahead.",
        "{who} began a last turn {gap} behind.",
        "{who} began a last turn with the lead shared.",
    ),
    *by_lead(
        turns_left(1),
        "This is {who}'s last turn, with a lead of {gap} to defend.",
        "This is {who}'s last chance to make up a gap of {gap}.",
        "This is {who}'s last chance to break the tie.",
    ),
    (lambda d, a: d.after.resigned != d.before.resigned, "An army goes home"),
    (
        lambda d, a: d.after.resigned[-1] == a.who == d.seat and len(d.after.playing) > 1,
        "{who} resigned.",
        "{who} has resigned, and the other armies play on.",
    ),
    (lambda d, a: d.after.ending, "The final count"),
    (
        lambda d, a: d.after.ending and lead(d.after, a.who) == a.gap > 0,
        "The points were added up, and {who} won by {gap}.",
        "The battle is over, and {who} wins by {gap}.",
    ),
    (
        lambda d, a: d.after.ending and a.names == standing(d.after).leaders,
        "The points were added up, and {names} were level.",
        "The battle is over, and {names} share the win.",
    ),
)
