"""What a shared link says of a table, and its picture. Both are the spectators' view."""

from typing import NamedTuple

import regex

from app.languages import READER, language_tag
from app.matches.match import Match
from app.matches.narration import versus
from app.web.render.table.finish import scoreboard
from app.web.render.table.table_view import TableView
from app.web.render.templating import render
from app.web.render.text import as_words
from games.kit.text import Text, labels, listed, msg

COLUMN = 500  # pixels of the picture that its words may take
LETTER = 0.58  # the usual width of one, for its size
_WIDE = regex.compile(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}MWmw@]")
# What a line may not break inside: a word, with its brackets and stops. Japanese has no spaces, but a word
# there is mostly kanji or katakana, with its ending in hiragana.
_UNBROKEN = regex.compile(
    r"\p{Ps}*(?:[\p{Katakana}ー]+|\p{Han}+|[^\s\p{Han}\p{Hiragana}\p{Katakana}「（、。！？・]+|.)"
    r"[\p{Hiragana}ー]*[\p{Pe}、。！？・…]*\s*"
)


class LinkPreview(NamedTuple):
    title: Text
    description: Text
    picture: str  # its address


def of_table(view: TableView, base: str, at: int | None = None) -> LinkPreview:
    """`view` is of the moment `at`, if there is one."""
    picture = f"{base}/tables/{view.id}/picture.png?lang={language_tag(READER.get())}"
    if not view.scene:
        return LinkPreview(view.about.title, labels(state_of(view), view.about.blurb), picture)
    players = labels(versus(view.names), view.about.title)
    if at is not None and not view.outcome:
        description = msg("A moment from a game of {game}.", game=view.about.title)
        return LinkPreview(labels(view.scene.stage, players), description, f"{picture}&at={at}")
    # Chat apps keep a picture for as long as its address is the same.
    return LinkPreview(
        players, labels(state_of(view), view.why_it_ended or view.goal), f"{picture}&v={view.match.seq}"
    )


def of_invitation(view: TableView, base: str) -> LinkPreview:
    if view.status != "waiting":
        return of_table(view, base)
    return of_table(view, base)._replace(title=invitation_to(view), description=view.about.blurb)


def invitation_to(view: TableView) -> Text:
    who, game = view.names[view.inviting_seat], view.about.title
    if view.challenge and view.challenge.to:
        return msg("{who} challenges you to {game}", who=who, game=game)
    return msg("{who} invites you to {game}", who=who, game=game)


def state_of(view: TableView) -> Text:
    if not view.scene:
        return msg("This table was closed") if view.outcome else msg("Waiting for players")
    if not view.outcome:
        return view.scene.stage
    winners = [view.names[seat] for seat in view.outcome.winners]
    if len(winners) == 1:
        return msg("{who} won", who=winners[0])
    if len(winners) in (0, len(view.names)):
        return msg("A draw") if winners else msg("No result")
    return msg("{names} share the win", names=listed(winners))


def picture_of(match: Match, headline: Text = "") -> str:
    """In SVG. It is kept, so it says nothing that depends on who is looking, or when."""
    view = TableView(match, None)
    usual = (
        versus(view.names)
        if view.scene
        else invitation_to(view)
        if view.status == "waiting"
        else view.about.title
    )
    size, lines = _fitted(as_words(headline or usual))
    tally, places = scoreboard(view)
    return render(
        "preview.svg",
        view=view,
        size=size,
        lines=lines,
        tally=tally,
        places=places,
        state=state_of(view),
        fit=_fit,
    )


def _fitted(words: str) -> tuple[int, list[str]]:
    """The largest type in which they take three lines at most."""
    for size in (64, 54, 46, 38, 30):
        lines = wrapped(words, size)
        if len(lines) * size <= 170:
            break
    return size, lines[:5]


def wrapped(words: str, size: int) -> list[str]:
    lines = [""]
    for run in _UNBROKEN.findall(words):
        if lines[-1] and _width((lines[-1] + run).rstrip(), size) > COLUMN:
            lines.append("")
        for letter in regex.findall(r"\X", run):  # one that is too long for any line is broken
            if _width((lines[-1] + letter).rstrip(), size) > COLUMN:
                lines.append("")
            lines[-1] += letter
    return [line.rstrip() for line in lines]


def _fit(text: Text, pixels: int, size: int) -> str:
    """Cut short, if it would be wider."""
    words = shown = as_words(text)
    letters = regex.findall(r"\X", words)
    while _width(shown, size) > pixels and letters:
        letters.pop()
        shown = "".join(letters) + "…"
    return shown


def _width(words: str, size: int) -> float:
    return size * (LETTER * len(words) + (1 - LETTER) * len(_WIDE.findall(words)))
