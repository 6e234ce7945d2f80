"""The cards for one goblin's run, and for all the carriers heading home."""

from dataclasses import replace

from games.kit.geometry.discs import Disc, gap, touch
from games.kit.geometry.points import Point, in_units, measured
from games.kit.moving import Mover
from games.kit.plans import Caution, Mark, Note, Plan, Tag
from games.kit.refusal import require
from games.kit.text import Text, msg, msg_in, sentences
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.actions import Action, Move
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import RADIUS, Position
from games.squig_hunt.ui.orders import head_home


def plan_run(
    view: Position, seat: int, goblin: str, to: Point, mover: Mover, marks: list[Mark]
) -> Plan[Action]:
    move, landing, mouth = Move(piece=goblin, to=to), Disc(to, RADIUS), view.mouth(seat)
    title, confirm = msg("{goblin} runs", goblin=mover.name), msg_in("a goblin's button", "Run")
    note: Text = msg(
        "Runs {length} of {most}.",
        length=measured(mover.route(to).length, "cm"),
        most=measured(mover.allowance, "cm"),
    )
    marks = [*marks, *mover.marks(goblin, to)]
    squig = view.catch_of(goblin)
    if squig and touch(landing, mouth):
        title = msg("{goblin} banks {squig}", goblin=mover.name, squig=name_of(squig))
        confirm = msg("Bank it")
        marks.append(Tag(in_units(mouth.at), msg("+1 squig"), strong=True))
    elif squig:
        further = msg("The tunnel is {length} further.", length=measured(gap(landing, mouth), "cm"))
        note = sentences(note, further)
    return Plan(
        title,
        [move],
        [Note(note), *_cautions(goblins.move(view, move).position, [goblin])],
        marks,
        portrait=goblin,
        prompt=msg("Confirm, or tap elsewhere."),
        confirm=confirm,
    )


def only_a_run(view: Position, goblin: str, target: str, run: Plan[Action]) -> Plan[Action]:
    """A tap on a squig or a rival asks for a try, so both the card and the board say that there is none."""
    if view.catch_of(goblin):
        why = Note(msg("His hands are full."), "SH-12")
    elif view.pieces[target].at is None:
        why = Note(msg("{target} is not on the cavern's floor.", target=name_of(target)))
    else:
        why = Note(msg("{target} is out of reach this turn.", target=name_of(target)))
    return replace(
        run,
        title=msg("{goblin} can only run", goblin=name_of(goblin)),
        rows=[why, *run.rows],
        marks=[*run.marks, Tag(in_units(view.base(target).at), msg("Only a run"), above=1.8)],
        confirm=msg("Just run"),
    )


def plan_heading_home(view: Position, seat: int) -> Plan[Action]:
    moves = [] if view.setting_up else head_home(view, seat)
    require(moves, "SH-11", msg("No goblin of yours has a squig and a move left."))
    marks: list[Mark] = []
    after = view
    for move in moves:
        marks += goblins.mover(after, move.piece).marks(move.piece, move.to)
        after = goblins.move(after, move).position
    note = Note(msg("Each goblin with a squig runs towards your tunnel, and banks it if he gets there."))
    cautions = _cautions(after, [move.piece for move in moves])
    return Plan(
        msg("Head home"), moves, [note, *cautions], marks, confirm=msg("Head home"), at_once=not cautions
    )


def _cautions(after: Position, runners: list[str]) -> list[Caution]:
    """What a player should know about the cavern as these goblins' runs would leave it."""
    if not after.squigs():
        return [Caution(msg("Banking the last squig ends the hunt."))]
    if after.is_last_round:
        return []
    loose = after.on_floor(after.squigs()).values()
    return [
        Caution(msg("{goblin} will be touching a squig, which may bite next round.", goblin=name_of(goblin)))
        for goblin, base in after.on_floor(runners).items()
        if any(touch(base, squig) for squig in loose)
    ]
