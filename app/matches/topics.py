"""What a page that lists tables can follow. A topic is touched when something about it changes."""

from app.matches.match import Match

LISTED = "listed"  # which tables anyone may watch
CLUB = "club"  # open seats, results and leagues


def of_match(match_id: str) -> str:
    return f"match {match_id}"


def of_person(person_id: str) -> str:
    return f"person {person_id}"


def touched_by(before: Match | None, match: Match) -> list[str]:
    """Besides the match's own, which every step touches."""
    topics = [of_match(match.rematch_news)] if match.rematch_news else []
    if before and (before.status, before.people) == (match.status, match.people):
        return topics
    people = {person for one in (before or match, match) for held in one.people.values() for person in held}
    topics += map(of_person, people)
    if match.options.challenge and match.options.challenge.to:
        topics.append(of_person(match.options.challenge.to))
    if match.options.listed:
        topics.append(LISTED)
    if match.options.challenge or (match.status == "over" and len(people) > 1):
        topics.append(CLUB)
    return topics
