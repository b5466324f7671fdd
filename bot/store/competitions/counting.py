"""Works out a competition's tables from its matches, entries and awards, and stores them."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from bot.store.competitions import awards, entries, fixtures
from bot.store.competitions.awards import AwardKind
from bot.store.json_lists import IN_LIST, json_list
from rules.competitions.fixtures import Fixture
from rules.competitions.points import Earned, Entry, Outcome, final_outcome, live_outcome
from rules.competitions.table import TableRow, Total, leaders, ranked
from rules.draft.winning import Accuracy

WHOLE = ""
LIVE = "*"
"""In place of a round's name: the whole table, and the table if the matches that are on end now."""


class MatchPoints(NamedTuple):
    """What one member earns for one match."""

    member_id: int
    entry: Entry
    earned: Earned
    for_draft_win: int = 0

    @property
    def total(self) -> int:
        return self.earned.total + self.for_draft_win


def outcome_of(connection: sqlite3.Connection, fixture: Fixture) -> Outcome | None:
    """The match's result, or while it is being played its score so far."""
    if not (fixture.match.result or fixture.match.is_live):
        return None
    crowd = entries.crowd(connection, fixture.id) if fixture.scheme.upset else {}
    outcome = final_outcome if fixture.match.result else live_outcome
    return outcome(fixture.match, fixture.scheme, crowd)


def match_points(
    connection: sqlite3.Connection, competition_id: int, fixture: Fixture, member_id: int | None = None
) -> list[MatchPoints]:
    """What the match earns everyone, or one member. Nothing, unless it has a result or is being played."""
    if (outcome := outcome_of(connection, fixture)) is None:
        return []
    earns = cache(outcome.earns)
    wins = awards.about(connection, competition_id, AwardKind.DRAFT_WIN, fixture.id)
    bonus = {one.member_id: one.points for one in wins}
    return [
        MatchPoints(member, entry, earns(entry), bonus.get(member, 0))
        for member, entry in entries.on_match(connection, competition_id, fixture, member_id).items()
        if entry.named or entry.cards
    ]


def _sums(
    connection: sqlite3.Connection, competition_id: int, counted: Iterable[Fixture]
) -> dict[int, list[int]]:
    """By member: [points, exact scores, right winners, scores named], the columns of `round_points`."""
    sums: dict[int, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    for fixture in counted:
        for member_id, _, earned, for_draft_win in match_points(connection, competition_id, fixture):
            own = sums[member_id]
            own[0] += earned.total + for_draft_win
            if earned.accuracy:
                own[1] += earned.accuracy is Accuracy.EXACT
                own[2] += earned.accuracy is not Accuracy.MISS
                own[3] += 1
    return sums


def count_rounds(connection: sqlite3.Connection, competition_id: int, names: Collection[str]) -> None:
    """Count these rounds anew, and then the whole table."""
    # A postponed match takes its jokers to another round, but they still use up the round that they came
    # from. So a joker that counts again here can displace one there, and that round is counted too.
    sharing_jokers = connection.execute(
        f"""SELECT DISTINCT f.round FROM jokers j
           JOIN competition_fixtures f USING (competition_id, fixture_id)
           WHERE competition_id = ? AND j.round {IN_LIST}""",
        (competition_id, json_list(names)),
    )
    for name in {*names, *(name for (name,) in sharing_jokers)}:
        played = (one for one in fixtures.of_round(connection, competition_id, name) if one.match.result)
        _store(connection, competition_id, name, _sums(connection, competition_id, played))
    _store(connection, competition_id, WHOLE, {})
    connection.execute(
        """INSERT INTO competition_points
           SELECT ?1, ?2, member_id, sum(points), sum(exact), sum(winners), sum(named) FROM (
               SELECT member_id, points, exact, winners, named FROM round_points
               WHERE competition_id = ?1 UNION ALL
               SELECT member_id, points, exact, 0, 0 FROM awards WHERE competition_id = ?1 AND kind != ?3
           ) GROUP BY member_id""",
        (competition_id, WHOLE, AwardKind.DRAFT_WIN),
    )


def count_live(connection: sqlite3.Connection, competition_id: int) -> None:
    """Count the table as it would be if the matches that are being played ended now. With none, it goes."""
    if sums := _sums(connection, competition_id, fixtures.live(connection, competition_id)):
        for member_id, points, exact in totals(connection, competition_id, WHOLE):
            sums[member_id][0] += points
            sums[member_id][1] += exact
    _store(connection, competition_id, LIVE, sums)


def _store(
    connection: sqlite3.Connection, competition_id: int, name: str, sums: dict[int, list[int]]
) -> None:
    table = _table_for(name)
    connection.execute(f"DELETE FROM {table} WHERE competition_id = ? AND round = ?", (competition_id, name))
    connection.executemany(
        f"INSERT INTO {table} VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(competition_id, name, member_id, *sums[member_id]) for member_id in sorted(sums)],
    )


def _table_for(name: str) -> str:
    return "competition_points" if name in (WHOLE, LIVE) else "round_points"


def totals(connection: sqlite3.Connection, competition_id: int, name: str) -> list[Total]:
    return connection.execute(
        f"SELECT member_id, points, exact FROM {_table_for(name)} WHERE competition_id = ? AND round = ?",
        (competition_id, name),
    ).fetchall()


def count_history(connection: sqlite3.Connection, competition_id: int, since: float) -> None:
    """Store the table as each round left it, for the rounds that have ended since this moment.

    Imported points were earned before all rounds, whenever they were imported.
    """
    opened = fixtures.opened_rounds(connection, competition_id)
    if all(closed_at is None or closed_at < since for _, closed_at in opened.values()):
        return
    points: Counter[int] = Counter()
    exact: Counter[int] = Counter()
    in_round = defaultdict(list)
    for row in connection.execute(
        "SELECT round, member_id, points, exact FROM round_points WHERE competition_id = ?", (competition_id,)
    ):
        in_round[row[0]].append(row[1:])
    tables: dict[str, list[TableRow]] = {}
    waiting = awards.outside_rounds(connection, competition_id)
    for name, (_, closed_at) in opened.items():
        if closed_at is None:
            break
        given = [one for one in waiting if one.kind is AwardKind.IMPORT or one.given_at <= closed_at]
        waiting = [one for one in waiting if one.kind is not AwardKind.IMPORT and one.given_at > closed_at]
        for member_id, *earned in (*in_round[name], *(one[2:5] for one in given)):
            points[member_id] += earned[0]
            exact[member_id] += earned[1]
        if closed_at >= since:
            tables[name] = ranked(Total(one, points[one], exact[one]) for one in points)
    connection.execute(
        f"DELETE FROM round_tables WHERE competition_id = ? AND round {IN_LIST}",
        (competition_id, json_list(tables)),
    )
    # In the order of the table's key, so that each page is written once.
    rows = [(competition_id, name, *row) for name, table in tables.items() for row in table]
    connection.executemany(
        "INSERT INTO round_tables VALUES (?, ?, ?, ?, ?, ?)", sorted(rows, key=itemgetter(3))
    )


def count_month(
    connection: sqlite3.Connection, competition_id: int, month: str, start: float, end: float
) -> None:
    """C14: store who earned most in the matches that kicked off in this month."""
    played = (one for one in fixtures.between(connection, competition_id, start, end) if one.match.result)
    sums = _sums(connection, competition_id, played)
    winners = leaders(ranked(Total(member_id, *own[:2]) for member_id, own in sums.items()))
    connection.execute(
        "DELETE FROM month_winners WHERE competition_id = ? AND month = ?", (competition_id, month)
    )
    connection.executemany(
        "INSERT INTO month_winners VALUES (?, ?, ?, ?)",
        [(competition_id, month, row.member_id, row.points) for row in winners],
    )
