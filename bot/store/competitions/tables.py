"""Reading a competition's tables."""

import json
import sqlite3
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.store.competitions import headers
from bot.store.competitions.counting import WHOLE
from bot.store.members import Member, stored_member
from rules.competitions.points import Place, climbs, leaders, ranked
from rules.game import Json

CLIMBERS_NAMED = 3
WINNERS_NAMED = 10


@dataclass(frozen=True, slots=True)
class Standing:
    """A page of the table, with one round beside it."""

    rows: list[Place]
    page: int
    size: int
    own: Place | None
    round_rows: list[Place]
    own_round: Place | None
    round_winners: int
    climbs: dict[int, int]
    """By member id."""
    climbers: list[int]
    members: dict[int, Member]


def table(connection: sqlite3.Connection, competition_id: int, name: str = WHOLE) -> list[Place]:
    """The whole table, or a round's."""
    return ranked(
        connection.execute(
            "SELECT member_id, points, exact FROM competition_points WHERE competition_id = ? AND round = ?",
            (competition_id, name),
        )
    )


def table_after(connection: sqlite3.Connection, competition_id: int, rounds: Collection[str]) -> list[Place]:
    return ranked(
        connection.execute(
            """SELECT member_id, sum(points), sum(exact) FROM competition_points
               WHERE competition_id = ? AND round IN (SELECT value FROM json_each(?)) GROUP BY member_id""",
            (competition_id, json.dumps(list(rounds))),
        )
    )


def standing(
    connection: sqlite3.Connection,
    header: headers.Header,
    name: str | None,
    length: int,
    *,
    page: int = 0,
    member_id: int = 0,
    after: Collection[str] | None = None,
) -> Standing:
    """A page of the table, with the round `name`. With `after`, only those rounds count."""
    whole = table(connection, header.id) if after is None else table_after(connection, header.id, after)
    of_round = table(connection, header.id, name) if name else []
    gained = climbs(whole, of_round)
    climbers = sorted((one for one in gained if gained[one] > 0), key=gained.__getitem__, reverse=True)
    page = min(page, max(0, len(whole) - 1) // length)
    rows, round_rows = whole[page * length : (page + 1) * length], of_round[:WINNERS_NAMED]
    named = {member_id, *climbers[:CLIMBERS_NAMED], *(place.member_id for place in (*rows, *round_rows))}
    return Standing(
        rows,
        page,
        len(whole),
        next((place for place in whole if place.member_id == member_id), None),
        round_rows,
        next((place for place in of_round if place.member_id == member_id), None),
        len(leaders(of_round)),
        gained,
        climbers[:CLIMBERS_NAMED],
        members(connection, header.guild_id, named),
    )


def members(connection: sqlite3.Connection, guild_id: int, member_ids: Iterable[int]) -> dict[int, Member]:
    return {one: stored_member(connection, guild_id, one) or Member(one, None) for one in member_ids}


def leading_members(connection: sqlite3.Connection, header: headers.Header) -> list[Member]:
    ids = [place.member_id for place in leaders(table(connection, header.id))]
    return list(members(connection, header.guild_id, ids).values())


def record(connection: sqlite3.Connection, competition_id: int) -> Json:
    """The part of a competition's public record that is in these rows."""
    rows = [
        {"id": str(place.member_id), "rank": place.rank, "points": place.points, "exact": place.exact}
        for place in table(connection, competition_id)
    ]
    return headers.facts(connection, competition_id) | {"table": rows}
