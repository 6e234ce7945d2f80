"""The steps that are worth a remark.

An event does not say whose a fallen goblin was, and he has left the view, so his tribe is never named.
"""

from collections.abc import Sequence

from games.kit.events import Event
from games.kit.geometry.discs import SLACK, TOUCH
from games.kit.story.tale import Highlight
from games.kit.text import Text, listed, msg, plural
from games.squig_hunt.rules.ending import outcome, standing
from games.squig_hunt.rules.events import Attacked, Banked, Bitten, NetThrown, Struggled
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import Position
from games.squig_hunt.ui.story.facts import roughly, way_home


def highlight(view: Position, events: Sequence[Event], names: Sequence[Text]) -> Highlight | None:
    if banks := [event for event in events if isinstance(event, Banked)]:
        return _banked(view, banks, names)
    for event in events:
        if isinstance(event, Attacked):
            return _knockout(view, event, names) if event.wounded else _failed_attack(view, event)
        if isinstance(event, NetThrown):
            return _caught(view, event, names) if event.caught else _missed(view, event, names)
    return _squigs_go(view, events, names)


def _banked(view: Position, banks: Sequence[Banked], names: Sequence[Text]) -> Highlight:
    seat, goblins = banks[0].seat, tuple(bank.goblin for bank in banks)
    total, rival, ending = view.banked[seat], _to_beat(view, seat), None if view.squigs() else outcome(view)
    if ending and ending.winners == (seat,):
        title, why = msg("{who} seals it"), msg("The last squig is home, and {who} wins the hunt.")
    elif ending:
        title, why = (
            msg("The last squig is home"),
            msg("{who} gets the last squig home, which ends the hunt."),
        )
    elif total > rival >= total - len(banks):
        title = msg("{who} goes ahead")
        why = msg("{who} gets {squigs} home, and goes ahead on squigs, {total} to {rival}.")
    elif total > rival:
        title = msg("{who} pulls away")
        why = msg("{who} gets {squigs} home, and now leads {total} to {rival}.")
    elif total == rival:
        title = msg("{who} draws level")
        why = msg("{who} gets {squigs} home, and draws level on squigs with {total}.")
    else:
        title = msg("{who} closes the gap")
        why = msg("{who} gets {squigs} home, but still trails, {total} to {rival}.")
    who, squigs = names[seat], listed(name_of(bank.squig) for bank in banks)
    text = msg("{goblins} hauled {squigs} into the tunnel, which made {total} for {who}.")
    return Highlight(
        title.given(who=who),
        text.given(goblins=listed(map(name_of, goblins)), squigs=squigs, total=total, who=who),
        why.given(who=who, squigs=squigs, total=total, rival=rival),
        (*goblins, *(bank.squig for bank in banks)),
    )


def _caught(view: Position, net: NetThrown, names: Sequence[Text]) -> Highlight:
    cast = {"goblin": name_of(net.goblin), "squig": name_of(net.squig), "who": names[net.seat]}
    length = roughly(way_home(view, net.goblin))
    if _has_time(view, net.goblin):
        why = msg("{goblin} nets {squig} for {who}, and has {length} to haul it home.")
    else:
        why = msg("{goblin} nets {squig} for {who}, but too late to haul it {length} home.")
    return Highlight(
        msg("{goblin} nets {squig}", **cast),
        msg("{goblin} got a net over {squig}, {length} from {who}’s tunnel.", length=length, **cast),
        why.given(length=length, **cast),
        (net.goblin, net.squig),
    )


def _missed(view: Position, net: NetThrown, names: Sequence[Text]) -> Highlight | None:
    behind = _to_beat(view, net.seat) - view.banked[net.seat]
    if behind not in (0, 1) or 3 * view.round <= view.rounds or not _has_time(view, net.goblin):
        return None
    if behind:
        why = msg("{goblin} misses {squig}, just when {who} needs one squig to draw level.")
    else:
        why = msg("{goblin} misses {squig}, a squig that could have put {who} ahead of the rest.")
    cast = {"goblin": name_of(net.goblin), "squig": name_of(net.squig), "who": names[net.seat]}
    return Highlight(
        msg("{squig} dodges the net", **cast),
        msg("{who}’s {goblin} threw his net at {squig}, and missed.", **cast),
        why.given(**cast),
        (net.goblin, net.squig),
    )


def _knockout(view: Position, attack: Attacked, names: Sequence[Text]) -> Highlight:
    cast = {"goblin": name_of(attack.goblin), "rival": name_of(attack.rival), "who": names[attack.seat]}
    if attack.squig:
        cast["squig"] = name_of(attack.squig)
        length = roughly(way_home(view, attack.goblin))
        return Highlight(
            msg("{goblin} steals {squig}", **cast),
            msg("{goblin} knocked out {rival}, and took {squig} for {who}.", **cast),
            msg("{goblin} robs {rival} of {squig}, {length} from {who}’s tunnel.", length=length, **cast),
            (attack.goblin, attack.rival, attack.squig),
        )
    if (leader := _leads_on_goblins(view)) is not None:
        why = msg(
            "{goblin} knocks out {rival}, and {leader} leads only on goblins left.", leader=names[leader]
        )
    else:
        why = msg("{goblin} knocks out {rival}, so {who} has one rival fewer to worry about.")
    return Highlight(
        msg("{goblin} bonks {rival}", **cast),
        msg("{who}’s {goblin} knocked {rival} out of the hunt.", **cast),
        why.given(**cast),
        (attack.goblin, attack.rival),
    )


def _failed_attack(view: Position, attack: Attacked) -> Highlight | None:
    if not attack.squig or (way := way_home(view, attack.rival)) > view.carry:
        return None
    cast = {"goblin": name_of(attack.goblin), "rival": name_of(attack.rival), "squig": name_of(attack.squig)}
    return Highlight(
        msg("{rival} holds on", **cast),
        msg("{goblin} tried to rob {rival} of {squig}, but could not knock him out.", **cast),
        msg("{rival} fends off {goblin}, and has {squig} {length} from home.", length=roughly(way), **cast),
        (attack.goblin, attack.rival, attack.squig),
    )


def _squigs_go(view: Position, events: Sequence[Event], names: Sequence[Text]) -> Highlight | None:
    bites = [event for event in events if isinstance(event, Bitten)]
    if meals := [bite for bite in bites if bite.eaten]:
        return _meal(view, meals[0], events, names) if len(meals) == 1 else _feeding_time(view, meals)
    for event in events:
        if isinstance(event, Struggled) and event.path:
            return _escape(view, event, names)
    return next((_narrow_squeak(bite) for bite in bites if bite.carrying), None)


def _meal(view: Position, bite: Bitten, events: Sequence[Event], names: Sequence[Text]) -> Highlight:
    escapes = [(one.squig, one.goblin) for one in events if isinstance(one, Struggled) and one.path]
    text = msg("{squig} gobbled up {goblin}.")
    if not view.goblins():
        why = msg("{squig} eats {goblin}, and there is nobody left to hunt.")
    elif (bite.squig, bite.goblin) in escapes:
        text = msg("{squig} burst out of {goblin}’s net, and ate him.")
        why = msg("{squig} bursts the net and eats {goblin}, so his tribe loses a goblin and a catch.")
    elif bite.carrying:
        text = msg("{squig} ate {goblin}, who was hauling {catch}.", catch=name_of(bite.carrying))
        why = msg("{squig} eats {goblin}, which sets {catch} loose again.", catch=name_of(bite.carrying))
    elif (leader := _leads_on_goblins(view)) is not None:
        why = msg("{squig} eats {goblin}, and {leader} leads only on goblins left.", leader=names[leader])
    else:
        why = plural(
            "{squig} eats {goblin}, leaving just one goblin in the hunt.",
            "{squig} eats {goblin}, leaving {count} goblins in the hunt.",
            len(view.goblins()),
        )
    cast = {"squig": name_of(bite.squig), "goblin": name_of(bite.goblin)}
    title = msg("{squig} eats {goblin}", **cast)
    return Highlight(title, text.given(**cast), why.given(**cast), (bite.squig, bite.goblin))


def _feeding_time(view: Position, meals: Sequence[Bitten]) -> Highlight:
    goblins = listed(name_of(meal.goblin) for meal in meals)
    squigs = listed(name_of(meal.squig) for meal in meals)
    why = plural(
        "The squigs eat {goblins}, leaving just one goblin in the hunt.",
        "The squigs eat {goblins}, leaving {count} goblins in the hunt.",
        len(view.goblins()),
        goblins=goblins,
    )
    return Highlight(
        msg("Feeding time"),
        msg("{squigs} gobbled up {goblins} between them.", squigs=squigs, goblins=goblins),
        why,
        tuple(piece for meal in meals for piece in (meal.squig, meal.goblin)),
    )


def _escape(view: Position, struggle: Struggled, names: Sequence[Text]) -> Highlight:
    cast = {
        "squig": name_of(struggle.squig),
        "goblin": name_of(struggle.goblin),
        "who": names[view.pieces[struggle.goblin].seat or 0],
    }
    length = roughly(way_home(view, struggle.goblin))
    return Highlight(
        msg("{squig} breaks free", **cast),
        msg("{squig} burst out of {goblin}’s net, {length} from {who}’s tunnel.", length=length, **cast),
        msg("{squig} bursts out of {goblin}’s net, so {who} has it all to do again.", **cast),
        (struggle.squig, struggle.goblin),
    )


def _narrow_squeak(bite: Bitten) -> Highlight:
    cast = {"squig": name_of(bite.squig), "goblin": name_of(bite.goblin)}
    return Highlight(
        msg("A narrow squeak for {goblin}", **cast),
        msg("{squig} snapped at {goblin} while he had his hands full, and missed.", **cast),
        msg("{squig} snaps at {goblin} and misses, so he keeps his catch.", **cast),
        (bite.squig, bite.goblin),
    )


def _to_beat(view: Position, seat: int) -> int:
    """The most squigs that a rival has who can still win."""
    rivals = (count for other, count in enumerate(view.banked) if other not in (seat, *view.resigned))
    return max(rivals, default=0)


def _has_time(view: Position, goblin: str) -> bool:
    """A goblin cannot move after his try, so his haul starts next round."""
    return way_home(view, goblin) <= (view.carry + SLACK) * (view.rounds - view.round) + TOUCH


def _leads_on_goblins(view: Position) -> int | None:
    now = standing(view)
    return now.leaders[0] if len(now.leaders) == 1 and now.deciding == 1 else None
