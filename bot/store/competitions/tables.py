"""Reading a competition's tables: a page of the leaderboard, a round's summary, and who leads."""

import sqlite3
from dataclasses import dataclass
from typing import NamedTuple

from bot.store.competitions import counting, entries, fixtures, predictors
from bot.store.competitions.competitions import Competition
from bot.store.competitions.counting import LIVE, WHOLE
from bot.store.members import Member
from rules.competitions.fixtures import Fixture
from rules.competitions.table import TableRow, Total, climbs, leaders, ranked, without
from rules.matches import Score

CLIMBERS_NAMED = 3
WINNERS_NAMED = 10


@dataclass(frozen=True, slots=True)
class TablePage:
    """A page of the table, with one round beside it."""

    rows: list[TableRow]
    page: int
    size: int
    own: TableRow | None
    round_rows: list[TableRow]
    own_round: TableRow | None
    round_winners: int
    climbs: dict[int, int]
    """By member id: in that round, or in the matches that are being played."""
    climbers: list[int]
    members: dict[int, Member]
    live_points: dict[int, int] | None
    """Only in the table if it ends now: by member id, the points that are not yet sure."""


class BestCall(NamedTuple):
    """A round's rarest exact score."""

    fixture: Fixture
    score: Score
    members: list[Member]
    predictors: int


class Highlights(NamedTuple):
    best_call: BestCall | None
    draft_winners: list[Member]


def table(connection: sqlite3.Connection, competition_id: int, name: str = WHOLE) -> list[TableRow]:
    """The whole table, or a round's."""
    return ranked(counting.totals(connection, competition_id, name))


def current_page(
    connection: sqlite3.Connection,
    competition: Competition,
    length: int,
    page: int | None = 0,
    member_id: int = 0,
) -> TablePage:
    """A page of the table, or with None the member's page. Matches that are on count as if they ended now."""
    whole = table(connection, competition.id)
    if live := table(connection, competition.id, LIVE):
        sure = {row.member_id: row.points for row in whole}
        unsure = {row.member_id: row.points - sure.get(row.member_id, 0) for row in live}
        before = ranked(
            [*(Total(*row[1:]) for row in whole), *(Total(one, 0, 0) for one in unsure if one not in sure)]
        )
        return _page(connection, competition, live, before, [], length, page, member_id, unsure)
    of_round = table(connection, competition.id, competition.latest_round) if competition.latest_round else []
    return _page(connection, competition, whole, without(whole, of_round), of_round, length, page, member_id)


def page_after(connection: sqlite3.Connection, competition: Competition, name: str, length: int) -> TablePage:
    """The top of the table as this round left it."""
    rows = connection.execute(
        "SELECT member_id, points, exact FROM round_tables WHERE competition_id = ? AND round = ?",
        (competition.id, name),
    )
    whole, of_round = ranked(rows), table(connection, competition.id, name)
    return _page(connection, competition, whole, without(whole, of_round), of_round, length, 0, 0)


def _page(
    connection: sqlite3.Connection,
    competition: Competition,
    whole: list[TableRow],
    before: list[TableRow],
    of_round: list[TableRow],
    length: int,
    page: int | None,
    member_id: int,
    live_points: dict[int, int] | None = None,
) -> TablePage:
    gained = climbs(before, whole)
    climbers = sorted((one for one in gained if gained[one] > 0), key=gained.__getitem__, reverse=True)
    own = next((row for row in whole if row.member_id == member_id), None)
    if page is None:
        page = whole.index(own) // length if own else 0
    page = min(page, max(0, len(whole) - 1) // length)
    rows, round_rows = whole[page * length : (page + 1) * length], of_round[:WINNERS_NAMED]
    named = {member_id, *climbers[:CLIMBERS_NAMED], *(row.member_id for row in (*rows, *round_rows))}
    return TablePage(
        rows=rows,
        page=page,
        size=len(whole),
        own=own,
        round_rows=round_rows,
        own_round=next((row for row in of_round if row.member_id == member_id), None),
        round_winners=len(leaders(of_round)),
        climbs=gained,
        climbers=climbers[:CLIMBERS_NAMED],
        members=predictors.names(connection, competition, named),
        live_points=live_points,
    )


def highlights(connection: sqlite3.Connection, competition: Competition, name: str) -> Highlights:
    calls, winners = [], []
    for fixture in fixtures.of_round(connection, competition.id, name):
        if not fixture.match.result or (outcome := counting.outcome_of(connection, fixture)) is None:
            continue
        winners += entries.draft_winners(connection, fixture.id)
        predicted, exact = entries.who_named(connection, fixture.id, outcome.score)
        if exact:
            rarity = len(exact) / predicted, -sum(fixture.match.result)
            calls.append((rarity, exact, BestCall(fixture, outcome.score, [], predicted)))
    best_call = None
    if calls:
        _, exact, best_call = min(calls, key=lambda call: call[0])
        best_call = best_call._replace(members=[*predictors.names(connection, competition, exact).values()])
    return Highlights(best_call, list(predictors.names(connection, competition, winners).values()))


def month_winners(
    connection: sqlite3.Connection, competition: Competition, month: str
) -> tuple[list[Member], int]:
    """Who won the month, and with how many points."""
    rows = connection.execute(
        "SELECT member_id, points FROM month_winners WHERE competition_id = ? AND month = ?",
        (competition.id, month),
    )
    won = dict(rows)
    return list(predictors.names(connection, competition, won).values()), max(won.values(), default=0)


def leading_members(connection: sqlite3.Connection, competition: Competition) -> list[Member]:
    ids = [row.member_id for row in leaders(table(connection, competition.id))]
    return list(predictors.names(connection, competition, ids).values())
