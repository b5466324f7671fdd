"""A list of fixtures: what it would add and move, importing it, and taking it back."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from bot.competitions import fixture_list, own_matches
from bot.competitions.match_index import MatchIndex
from bot.competitions.own_matches import NewMatch
from bot.competitions.schedule import change
from bot.competitions.state import IMPORT_CHANGED
from bot.competitions.working_copy import WorkingCopy
from bot.hosting import RefusalError
from bot.hosting.clock import now
from bot.hosting.engine import Engine
from bot.store import matches
from bot.store.competitions import fixtures, imports
from bot.store.competitions.competitions import Competition
from bot.store.competitions.imports import Import
from bot.store.matches import MatchNews
from bot.store.members import Member
from bot.store.preferences import guild_preferences
from rules.competitions.fixtures import has_begun
from rules.durations import DAY
from rules.matches import MatchView

_SAME_ROUND_SECONDS = 4 * DAY
"""A club's calendar may still have the Saturday for a match that the feed has on the Monday."""


class MovedMatch(NamedTuple):
    match: MatchView
    kickoff: float


@dataclass(slots=True)
class FixtureChanges:
    new: list[NewMatch] = field(default_factory=list)
    moves: list[MovedMatch] = field(default_factory=list)
    present: int = 0
    past: int = 0
    may_be_new: int = 0
    """How many of the moves are to another day, and so could be a second match between those teams."""


def plan(
    connection: sqlite3.Connection,
    competition_id: int,
    guild_id: int,
    preview: Import,
    moment: float,
    may_move: bool,
) -> FixtureChanges:
    """What importing it now would do.

    An own match without a result has moved if the list has its home and away team only on another day.
    """
    zone = guild_preferences(connection, guild_id).zone
    planned = FixtureChanges(past=preview.data["long_past"])
    counted = MatchIndex(one.match for one in fixtures.of_competition(connection, competition_id))
    listed, unmatched, found = MatchIndex[NewMatch](), [], set()
    for home, away, written in preview.data["matches"]:
        kickoff = datetime.fromisoformat(written)
        one = NewMatch((home, away), kickoff.replace(tzinfo=kickoff.tzinfo or zone).timestamp())
        if listed.on_the_day_of(one):
            planned.present += 1
            continue
        listed.add(one)
        there = counted.on_the_day_of(one) or next(
            (
                fed
                for fed in counted.with_teams_of(one)
                if fed.league and abs(fed.kickoff - one.kickoff) < _SAME_ROUND_SECONDS
            ),
            None,
        )
        if there:
            found.add(there.id)
        if one.kickoff <= moment:
            planned.past += 1
        elif not there:
            unmatched.append(one)
        elif _can_move(there) and there.kickoff != one.kickoff:
            planned.moves.append(MovedMatch(there, one.kickoff))
        else:
            planned.present += 1
    for one in sorted(unmatched, key=lambda one: one.kickoff):
        free = [other for other in counted.with_teams_of(one) if _can_move(other) and other.id not in found]
        planned.may_be_new += bool(free)
        if free and may_move:
            moved = min(free, key=lambda other: abs(other.kickoff - one.kickoff))
            found.add(moved.id)
            planned.moves.append(MovedMatch(moved, one.kickoff))
        else:
            planned.new.append(one)
    return planned


def _can_move(match: MatchView) -> bool:
    return match.league is None and not match.is_settled


async def import_fixtures(
    engine: Engine, competition: Competition, manager: Member, import_id: int, may_move: bool
) -> None:
    if not competition.is_running:
        raise RefusalError("competition-has-ended")
    added, moved = await engine.database.write(_store, competition, import_id, now(), may_move)
    # The news would bring them too. Hearing it now has them in their rounds before the manager's answer.
    async with change(engine, competition.id) as rows:
        await fixture_list.hear(rows, [MatchNews(one) for one in (*added, *moved)])
        _tell(rows, manager, "fixtures", len(added), len(moved))


def _store(
    connection: sqlite3.Connection, competition: Competition, import_id: int, moment: float, may_move: bool
) -> tuple[list[int], list[int]]:
    preview = imports.by_id(connection, competition.id, import_id)
    if preview is None or preview.imported_at is not None:
        raise RefusalError("import-gone")
    planned = plan(connection, competition.id, competition.guild_id, preview, moment, may_move)
    if not (planned.new or planned.moves):
        raise RefusalError("import-nothing-new")
    added = own_matches.store(connection, competition, planned.new)
    for match, kickoff in planned.moves:
        matches.move_own_match(connection, match.id, kickoff, moment)
    data = {"added": added, "moved": [[match.id, match.kickoff, kickoff] for match, kickoff in planned.moves]}
    imports.mark_imported(connection, competition.id, preview._replace(imported_at=moment, data=data))
    return added, [match.id for match, _ in planned.moves]


async def take_back(rows: WorkingCopy, manager: Member, import_id: int) -> None:
    """Remove what it added and move back what it moved. A match that has kicked off stays."""
    rows.require_running()
    done = await rows.database.read(imports.by_id, rows.competition.id, import_id)
    if done is None or done.imported_at is None:
        raise RefusalError("import-gone")
    coming = {one.match.id: one for one in rows.counted if not has_begun(one.match, rows.now)}
    added = [coming[one] for one in done.data["added"] if one in coming]
    for fixture in added:
        await own_matches.take_out(rows, fixture)
    moved: Sequence[tuple[int, float]] = [
        (one, was)
        for one, was, to in done.data["moved"]
        if one in coming and coming[one].kickoff == to and was > rows.now
    ]
    for match_id, kickoff in moved:
        own_matches.move(rows, coming[match_id], kickoff)
    rows.step.write(imports.remove, import_id)
    _tell(rows, manager, "fixtures-taken-back", len(added), len(moved))


def _tell(rows: WorkingCopy, manager: Member, how: str, count: int, moved: int) -> None:
    rows.step.announce(
        IMPORT_CHANGED, {"how": how, "seat": rows.step.sign(manager), "count": count, "moved": moved}
    )
