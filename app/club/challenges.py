"""Open seats and challenges. Each is a waiting table that the club is told of, until it fills or lapses."""

from typing import NamedTuple

from app.club.club import Club
from app.club.joining import check_member, check_not_guarded
from app.matches.match import Match
from app.matches.options import Challenge, MatchOptions
from app.matches.seating import joining
from app.matches.seating.opening import open_table
from app.matches.storage.matches import logging_faults
from app.people.limits import Limit
from app.people.names import Name, usual_name_in_row
from app.people.person import Person
from app.refusals import Forbidden, Invalid, NotFound, NotNow, TooMany
from app.store.queries import challenges as stored
from app.store.queries import moderation as stored_moderation
from games.kit.model import ensure
from games.kit.ruleset import Game
from games.kit.text import msg

# By pace. A live clock must not start long after its player has gone.
LIFETIMES = {"live": 15 * 60, "untimed": 24 * 3600, "days": 7 * 24 * 3600}
MOST_OWN, MOST_SHOWN = 10, 60
CHALLENGING = Limit("challenges", 20, 180, msg("You have sent many challenges. Wait a few minutes."))


class OpenChallenge(NamedTuple):
    match: Match
    to: Name | None
    league: str | None  # its name

    @property
    def until(self) -> float:
        return _challenge_of(self.match).until

    def is_for(self, person: Person | None) -> bool:
        return person is not None and _challenge_of(self.match).to == person.id


async def open_for(club: Club, person: Person | None) -> list[OpenChallenge]:
    rows = await stored.open_for(club.database, person.id if person else None, club.clock(), MOST_SHOWN)
    found = await club.matches.several([row["match_id"] for row in rows])
    return [
        OpenChallenge(match, None if row["name"] is None else usual_name_in_row(row), row["league"])
        for row in rows
        if (match := found[row["match_id"]])
    ]


async def offer(
    club: Club,
    person: Person,
    game: Game,
    options: MatchOptions,
    to: Person | None,
    match_id: str | None = None,
) -> Match:
    """Offering again what is still on offer gives that table."""
    check_not_guarded(club, person)
    if to:
        await _check_may_challenge(club, person, to, options)
    else:
        options = options.but(listed=True)  # everyone who saw the offer knows its table
    own = [one.match for one in await open_for(club, person) if _is_own_offer(one.match, person)]
    for match in own:
        same_opponent = _challenge_of(match).to == (to and to.id)
        if same_opponent and match.game is game and match.options.but(challenge=None) == options:
            return match
    if len(own) >= MOST_OWN:
        raise TooMany(msg("You have {most} offers waiting. Withdraw one first.", most=MOST_OWN))
    await club.limits.spend(CHALLENGING, person.id)
    challenge = Challenge(to=to and to.id, until=club.clock() + LIFETIMES[options.pace])
    return await open_table(
        club.matches, person, game, options.but(challenge=challenge), {}, match_id=match_id
    )


async def accept(club: Club, person: Person, match_id: str) -> Match:
    check_not_guarded(club, person)
    match = await club.matches.current(match_id)
    _challenge_of(match)
    return await joining.join(club.matches, match.id, person, match.invite)


async def turn_down(club: Club, person: Person, match_id: str) -> None:
    """Declines a challenge to the person, or withdraws their own."""
    match = await club.matches.current(match_id)
    if _challenge_of(match).to == person.id:
        match = await joining.close_unplayed(club.matches, match.id, stored.DECLINED)
    elif seats := match.seats_of(person):
        match = await club.matches.change(
            match.id,
            lambda latest, now: (
                [joining.leave(latest, seats[0], None, now)]
                if latest.status == "waiting" and latest.seats_of(person)
                else []
            ),
        )
    else:
        raise Forbidden(msg("That challenge is not yours to answer."))
    if match.position is not None:
        raise NotNow(msg("Too late: the game has begun."))


async def decline_all(club: Club, person: Person) -> None:
    for match_id in await stored.waiting_for(club.database, person.id):
        await joining.close_unplayed(club.matches, match_id, stored.DECLINED)


async def close_lapsed(club: Club) -> None:
    for match_id in await stored.lapsed(club.database, club.clock()):
        with logging_faults(match_id):
            await joining.close_unplayed(club.matches, match_id, "challenge-lapsed")


async def _check_may_challenge(club: Club, person: Person, to: Person, options: MatchOptions) -> None:
    check_member(person)
    ensure(options.seats == 2, "seats", msg("a challenge is a game for two"))
    if to.id == person.id:
        raise Invalid(msg("You cannot challenge yourself."))
    if any(
        row["person_id"] == to.id for row in await stored_moderation.blocks_on(club.database, [person.id])
    ):
        raise Forbidden(msg("That member is not taking your challenges."))


def _is_own_offer(match: Match, person: Person) -> bool:
    """Their invitations to a league's games are limited by its fixtures."""
    is_host = match.status == "waiting" and min(match.people) in match.seats_of(person)
    return is_host and not _challenge_of(match).fixture


def _challenge_of(match: Match) -> Challenge:
    if match.options.challenge is None:
        raise NotFound(msg("There is no such challenge."))
    return match.options.challenge
