"""What is unusual about a table, for whoever comes to it."""

from typing import NamedTuple

from app.matches.match import Match
from app.web.render.house_rules import RuleRow, changes_in
from app.web.visit import Viewer
from app.workshop import shelves
from games.kit.text import Text


class Briefing(NamedTuple):
    title: Text
    story: Text
    changes: list[RuleRow]
    chosen_position: bool


async def briefing_for(viewer: Viewer, match: Match) -> Briefing | None:
    options, club = match.options, viewer.services.club
    if not (options.scenario or options.has_house_rules):
        return None
    found = await shelves.look_up(club, options.scenario) if options.scenario else None
    # A demo day's host has read what they offer.
    if found and not (club.demo_days.day_holding(match.id) or shelves.may_read(club, viewer.person, found)):
        found = None
    changes = changes_in(match.game, options.game_options, options.position)
    return Briefing(
        found.title if found else "", found.story if found else "", changes, options.position is not None
    )
