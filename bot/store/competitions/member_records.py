"""One member's record in a competition: for /profile, and to explain their points."""

import sqlite3
from dataclasses import dataclass
from itertools import islice

from bot.store.competitions import awards, competitions, fixtures
from bot.store.competitions.awards import Award
from bot.store.competitions.competitions import Competition
from bot.store.competitions.counting import WHOLE
from bot.store.competitions.fixtures import Round
from bot.store.json_lists import json_list


@dataclass(frozen=True, slots=True)
class TablePlace:
    competition: Competition
    rank: int
    field: int
    """How many are in the table."""
    points: int


@dataclass(frozen=True, slots=True)
class MemberRecord(TablePlace):
    exact: int
    """`exact`, `winners` and `named` count the scores that they named here, and no imported ones."""
    winners: int
    named: int
    rounds: dict[Round, int]
    """Their points in each round that they played. With the awards, these add up to `points`."""
    awards: list[Award]
    ranks: list[int]
    """After each round."""
    months_won: list[str]


def _place_of(connection: sqlite3.Connection, competition: Competition, member_id: int) -> TablePlace | None:
    [(ahead, field, points)] = connection.execute(
        """SELECT sum((other.points, other.exact) > (own.points, own.exact)), count(*), own.points
           FROM competition_points own CROSS JOIN competition_points other USING (competition_id, round)
           WHERE competition_id = ? AND round = ? AND own.member_id = ?""",
        (competition.id, WHOLE, member_id),
    )
    return TablePlace(competition, ahead + 1, field, points) if field else None


def record_of(
    connection: sqlite3.Connection, competition: Competition, member_id: int
) -> MemberRecord | None:
    """None if they are not in its table."""
    if (place := _place_of(connection, competition, member_id)) is None:
        return None
    key = {"id": competition.id, "member": member_id, "whole": WHOLE}
    [(exact, winners, named)] = connection.execute(
        """SELECT exact, winners, named FROM competition_points
           WHERE competition_id = :id AND round = :whole AND member_id = :member""",
        key,
    )
    rounds = fixtures.rounds_of(connection, competition.id)

    def by_round(table: str, column: str) -> dict[str, int]:
        rows = connection.execute(
            f"""SELECT round, {column} FROM json_each(:rounds) CROSS JOIN {table}
                ON competition_id = :id AND round = value AND member_id = :member""",
            key | {"rounds": json_list(rounds)},
        )
        return dict(rows)

    months = connection.execute(
        "SELECT month FROM month_winners WHERE competition_id = :id AND member_id = :member ORDER BY month",
        key,
    )
    given = awards.outside_rounds(connection, competition.id, member_id)
    return MemberRecord(
        competition=competition,
        rank=place.rank,
        field=place.field,
        points=place.points,
        exact=exact - sum(one.exact for one in given),
        winners=winners,
        named=named,
        rounds={rounds[name]: earned for name, earned in by_round("round_points", "points").items()},
        awards=given,
        ranks=list(by_round("round_tables", "rank").values()),
        months_won=[month for (month,) in months],
    )


def records_of(
    connection: sqlite3.Connection, guild_id: int, member_id: int, other_id: int, in_full: int, in_short: int
) -> tuple[list[tuple[MemberRecord, MemberRecord | None]], list[TablePlace]]:
    """Their records in `in_full` competitions, each with the other member's, and `in_short` more places."""
    listed = iter(competitions.of_guild(connection, guild_id))
    records = filter(None, (record_of(connection, one, member_id) for one in listed))
    compared = [
        (record, None if other_id == member_id else record_of(connection, record.competition, other_id))
        for record in islice(records, in_full)
    ]
    places = filter(None, (_place_of(connection, one, member_id) for one in listed))
    return compared, list(islice(places, in_short))
