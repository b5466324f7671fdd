"""Ranking a competition's members (C7)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Total(NamedTuple):
    member_id: int
    """Negative for an imported name that is linked to no member."""
    points: int
    exact: int


class TableRow(NamedTuple):
    rank: int
    member_id: int
    points: int
    exact: int


def ranked(totals: Iterable[Total]) -> list[TableRow]:
    """Rank by points, then by exact scores. Those who are still level share a rank."""
    rows: list[TableRow] = []
    for member_id, points, exact in sorted(totals, key=lambda one: (-one[1], -one[2], one[0])):
        is_level = bool(rows) and rows[-1][2:] == (points, exact)
        rows.append(TableRow(rows[-1].rank if is_level else len(rows) + 1, member_id, points, exact))
    return rows


def leaders(table: Sequence[TableRow]) -> list[TableRow]:
    """Those in first place. Nobody leads without a point."""
    return [row for row in table if row.rank == 1 and row.points > 0]


def without(table: Sequence[TableRow], part: Sequence[TableRow]) -> list[TableRow]:
    """The table as it would be without a part of its points, such as a round's."""
    earned = {row.member_id: (row.points, row.exact) for row in part}
    totals = []
    for _, member_id, points, exact in table:
        points_earned, exact_earned = earned.get(member_id, (0, 0))
        totals.append(Total(member_id, points - points_earned, exact - exact_earned))
    return ranked(totals)


def climbs(before: Sequence[TableRow], after: Sequence[TableRow]) -> dict[int, int]:
    """How many ranks each member has gained or lost. Nobody climbs from a table without points."""
    if not leaders(before):
        return {}
    ranks = {row.member_id: row.rank for row in before}
    return {row.member_id: ranks[row.member_id] - row.rank for row in after if row.member_id in ranks}
