"""A server's own matches: those that no feed has, which a manager adds, moves and removes (C1)."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from bot import limits
from bot.competitions import drafts, fixture_list
from bot.competitions.match_index import MatchIndex, team_key
from bot.competitions.schedule import change
from bot.competitions.working_copy import WorkingCopy
from bot.hosting import RefusalError
from bot.hosting.engine import Engine
from bot.store import matches
from bot.store.competitions import competitions, fixtures
from bot.store.competitions.competitions import Competition
from bot.store.matches import MatchNews
from bot.store.members import Member
from rules.competitions.fixtures import Fixture
from rules.matches import MatchView


class NewMatch(NamedTuple):
    teams: tuple[str, str]
    kickoff: float


async def add(engine: Engine, competition: Competition, new: Sequence[NewMatch]) -> list[int]:
    """Add those of these matches that the competition lacks. Gives their ids."""
    if any(team_key(one.teams[0]) == team_key(one.teams[1]) for one in new):
        raise RefusalError("competition-same-teams")
    if not competition.is_running:
        raise RefusalError("competition-has-ended")
    ids = await engine.database.write(store, competition, new)
    # The news would bring them too. Hearing it now has them in their rounds before the manager's answer.
    async with change(engine, competition.id) as rows:
        await fixture_list.hear(rows, [MatchNews(one) for one in ids])
    return ids


def store(connection: sqlite3.Connection, competition: Competition, new: Sequence[NewMatch]) -> list[int]:
    """Gives the new ids. A match that another competition here has added is shared, with its predictions."""
    guild_id, ids = competition.guild_id, []
    counted = [one.match for one in fixtures.of_competition(connection, competition.id)]
    counted += matches.views(connection, guild_id, fixtures.not_yet_heard_of(connection, competition.id), 0)
    own = sum(one.league is None for one in counted)
    here = MatchIndex[MatchView | NewMatch](counted)
    elsewhere = MatchIndex(
        fixture.match
        for other in competitions.of_guild(connection, guild_id)
        if other.is_running and other.id != competition.id
        for fixture in fixtures.of_competition(connection, other.id)
        if fixture.match.league is None
    )
    for match in new:
        if here.on_the_day_of(match):
            continue
        shared = elsewhere.on_the_day_of(match)
        match_id = shared.id if shared else matches.add_own_match(connection, guild_id, *match)
        matches.follow_match(connection, competition.id, match_id)
        matches.send_news(connection, guild_id, match_id)
        here.add(match)
        ids.append(match_id)
    if own + len(ids) > limits.OWN_MATCHES_PER_COMPETITION:
        raise RefusalError("competition-too-many-matches", limit=limits.OWN_MATCHES_PER_COMPETITION)
    return ids


def move(rows: WorkingCopy, fixture: Fixture, kickoff: float) -> None:
    """Give it another kick-off. If the old one has passed, its predictions stay closed."""
    rows.require_running()
    _require_own(fixture)
    if kickoff <= rows.now:
        raise RefusalError("competition-time-is-past")
    if fixture.match.result:
        raise RefusalError("competition-has-a-result")
    rows.step.write(matches.move_own_match, fixture.match.id, kickoff, rows.now)


async def remove(rows: WorkingCopy, manager: Member, fixture: Fixture) -> None:
    """Take it out of this competition, with any points that it gave. Another that has it keeps it."""
    _require_own(fixture)
    earned = await fixture_list.earned_from(rows, fixture)
    await take_out(rows, fixture)
    await fixture_list.tell_of_change(rows, fixture, fixture.match, earned, manager)


async def take_out(rows: WorkingCopy, fixture: Fixture) -> None:
    """As `remove`, without telling the channel."""
    await drafts.stop_counting(rows, fixture)
    if list(await rows.database.read(fixtures.counted_by, fixture.id)) == [rows.step.game.id]:
        rows.step.write(matches.remove_own_match, fixture.match.id)


def _require_own(fixture: Fixture) -> None:
    if fixture.match.league is not None:
        raise RefusalError("unknown-control")
