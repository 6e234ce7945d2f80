"""Taking and leaving a seat at a table that is waiting."""

from app.matches.match import Match
from app.matches.seating.limits import check_room
from app.matches.seating.opening import check_may_be_rated, seated, with_computers
from app.matches.steps import ClosedBeforePlay, SeatsChanged
from app.matches.storage.matches import Matches
from app.matches.storage.repository import KEY
from app.matches.table_state import Sitter
from app.people.codes import Guesser, is_same, read_code
from app.people.names import told_apart
from app.people.person import Person
from app.refusals import Forbidden, NotFound, NotNow
from app.store.queries import matches as stored
from games.kit.ai.styles import Level
from games.kit.ruleset import Outcome
from games.kit.text import msg


async def find_invite(matches: Matches, invite: str) -> Match:
    match_id = await stored.invited_to(matches.database, invite) if KEY.fullmatch(invite) else None
    if match_id is None:
        raise NotFound(msg("This invite leads to no table. Check that the whole link was copied."))
    return await matches.current(match_id)


async def join(matches: Matches, match_id: str, person: Person, invite: str) -> Match:
    def invited(match: Match, now: float) -> list[Match]:
        if not is_same(invite, match.invite):
            raise Forbidden(msg("That is not this table's invite."))
        return _sit(person, match, now)

    return await matches.change(match_id, invited)


async def find_code(matches: Matches, guesser: Guesser, typed: str) -> Match:
    code = read_code(typed)
    match_id = await stored.with_code(matches.database, code)
    await guesser.judge(right=match_id is not None)
    if match_id is None:
        raise NotFound(
            msg(
                "No table is waiting with the code {code}. A code stops working once its seats fill.",
                code=code,
            )
        )
    return await matches.current(match_id)


def check_has_room(match: Match) -> None:
    if match.status != "waiting":
        raise NotNow(msg("This table is closed.") if match.position is None else msg("This table is full."))


def check_may_sit(match: Match, person: Person | None, now: float) -> None:
    check_has_room(match)
    if challenge := match.options.challenge:
        if challenge.until <= now:
            raise NotNow(msg("This table is closed."))
        if challenge.to and not (person and person.id == challenge.to):
            raise Forbidden(msg("This seat is kept for the member who was challenged."))
    if match.options.rated:
        check_may_be_rated(person)


async def close_unplayed(matches: Matches, match_id: str, cause: str) -> Match:
    """Unless its seats have filled meanwhile."""

    def close(match: Match, now: float) -> list[Match]:
        table = match.table.finished(Outcome(winners=(), cause=cause))
        return [match.after(ClosedBeforePlay(), table, now)] if match.status == "waiting" else []

    return await matches.change(match_id, close)


async def fill_with_computers(matches: Matches, match_id: str, person: Person) -> Match:
    def fill(match: Match, now: float) -> list[Match]:
        if min(match.people, default=None) not in match.seats_of(person):
            raise Forbidden(msg("Only the player in the first seat can do that."))
        if not match.options.takes_computers and match.status == "waiting":
            raise NotNow(msg("This table's seats are for people."))
        empty: dict[int, Level] = {
            seat: "easy" for seat, sitter in enumerate(match.table.sitters) if not sitter
        }
        return (
            seated(match, with_computers(match.table.sitters, empty), now)
            if match.status == "waiting"
            else []
        )

    empty_seats = (await matches.current(match_id)).table.sitters.count(None)
    await check_room(matches, person.id, tables=0, computers=empty_seats)
    return await matches.change(match_id, fill)


def leave(match: Match, seat: int, action_id: str | None, now: float) -> Match:
    """Resigning before play frees the seat. If it is the first that a person holds, the table closes."""
    if min(match.people) in match.shared_with(seat):
        outcome = Outcome(winners=(), cause="closed")
        return match.after(
            ClosedBeforePlay(), match.table.finished(outcome), now, seat=seat, action_id=action_id
        )
    return match.after(SeatsChanged(type="leave"), match.table.with_sitter(seat, None), now)


def _sit(person: Person, match: Match, now: float) -> list[Match]:
    if match.seats_of(person):
        return []
    check_may_sit(match, person, now)
    sitter = Sitter(
        name=told_apart(person.name, [other.name for other in match.table.sitters if other]), person=person.id
    )
    return seated(match, match.table.with_sitter(match.table.sitters.index(None), sitter).sitters, now)
