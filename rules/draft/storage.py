"""Saves and loads a game in parts: a shared one, one for each table, and the copies for Undo."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import TypeAdapter

from rules.draft.cards import Pack, deck_of
from rules.draft.match import EventKind, MatchEvent, Phase, Score
from rules.draft.state import Game, Shootout, Table, Touched, UndoPoint
from rules.game import Changes, Json

_VERSION: Literal[1] = 1
LAST_EVENTS_SHOWN = 3
"""On a board. A finished game keeps the notes of these alone."""


@dataclass(frozen=True, slots=True)
class _Shared:
    version: Literal[1]
    seed: str
    reportable: tuple[EventKind, ...]
    picks_each: int
    table_count: int
    phase: Phase
    score: Score
    timeline: tuple[MatchEvent, ...]
    has_shootout: bool
    steps: list[UndoPoint]
    steps_taken: int


_SHARED = TypeAdapter(_Shared)
_TABLE = TypeAdapter(Table)
_SHOOTOUT = TypeAdapter(Shootout)


def write_table(table: Table) -> Json:
    return {"version": _VERSION, **_TABLE.dump_python(table, mode="json", exclude_none=True)}


def read_table(part: Json) -> Table:
    return _TABLE.validate_python(part)


def touch(game: Game, table: Table) -> None:
    """Call before changing a table: it will be stored, and an undo can bring it back."""
    game.touched.tables.add(table.number)
    if game.steps and table.number not in (step := game.steps[-1]).tables:
        step.tables[table.number] = write_table(table)
        saved = {"version": _VERSION, "step": step.serial, "table": step.tables[table.number]}
        game.touched.saved_tables[_undo_part(step, table.number)] = saved


def shrink_finished(game: Game) -> None:
    """Drop what only a game under way needs: Undo, the piles, and notes that the board no longer shows."""
    game.steps.clear()
    game.touched.game = True
    shown_from = len(game.timeline) - LAST_EVENTS_SHOWN
    for table in game.tables:
        touch(game, table)
        table.pile, table.open_cards = [], []
        latest = (note for note in table.log if note.cause is not None and note.cause >= shown_from)
        table.log = [replace(note, changes=None) for note in latest]


def take_changes(game: Game) -> Changes:
    touched, game.touched = game.touched, Touched()
    tables = [game.tables[number] for number in sorted(touched.tables)]
    parts = {f"table-{table.number}": write_table(table) for table in tables} | touched.saved_tables
    if touched.game:
        parts["game"] = _write_shared(game)
    if touched.shootout and game.shootout:
        parts["shootout"] = {"version": _VERSION, **_SHOOTOUT.dump_python(game.shootout, mode="json")}
    shown = game.tables if touched.everyone else tables
    return Changes(parts, [player.seat for table in shown for player in table.players])


def load(parts: Mapping[str, Json], pack: Pack) -> Game:
    shared = _SHARED.validate_python(parts["game"])
    tables = [read_table(parts[f"table-{number}"]) for number in range(shared.table_count)]
    for step in shared.steps:
        for table in tables:
            saved = parts.get(_undo_part(step, table.number))
            if saved and saved["step"] == step.serial:
                step.tables[table.number] = saved["table"]
    return Game(
        seed=shared.seed,
        reportable=shared.reportable,
        deck=deck_of(pack, shared.reportable),
        picks_each=shared.picks_each,
        tables=tables,
        table_numbers={player.seat: table.number for table in tables for player in table.players},
        phase=shared.phase,
        score=shared.score,
        timeline=shared.timeline,
        shootout=_SHOOTOUT.validate_python(parts["shootout"]) if shared.has_shootout else None,
        steps=shared.steps,
        steps_taken=shared.steps_taken,
    )


def _write_shared(game: Game) -> Json:
    shared = _Shared(
        version=_VERSION,
        seed=game.seed,
        reportable=game.reportable,
        picks_each=game.picks_each,
        table_count=len(game.tables),
        phase=game.phase,
        score=game.score,
        timeline=game.timeline,
        has_shootout=game.shootout is not None,
        steps=[replace(step, tables={}) for step in game.steps],
        steps_taken=game.steps_taken,
    )
    part: Json = _SHARED.dump_python(shared, mode="json", exclude_none=True)
    return part


def _undo_part(step: UndoPoint, table_number: int) -> str:
    return f"undo-{step.slot}-{table_number}"
