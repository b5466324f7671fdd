"""Keeps every table in line with a match's result."""

import sqlite3

from rules.competitions.ending import FINAL
from rules.competitions.fixtures import Fixture
from rules.competitions.points import CHAMPION_POINTS, DRAFT_POINTS, POINTS, points_for
from rules.draft.winning import Accuracy

WHOLE = ""
CHAMPION = "champion"
"""The names under which the whole table and the picks are stored, beside the rounds'."""
_EXACT = POINTS[Accuracy.EXACT]


def recount(connection: sqlite3.Connection, fixture: Fixture) -> None:
    """Work out what each prediction on this match earns, and then each table that it counts in."""
    result = fixture.result
    named = connection.execute(
        "SELECT DISTINCT home, away FROM predictions WHERE fixture_id = ?", (fixture.id,)
    )
    connection.executemany(
        "UPDATE predictions SET points = ? WHERE fixture_id = ? AND home = ? AND away = ?",
        [(result and points_for(score, result), fixture.id, *score) for score in named.fetchall()],
    )
    counted_in = connection.execute(
        "SELECT competition_id, round FROM competition_fixtures WHERE fixture_id = ? AND counts",
        (fixture.id,),
    )
    for competition_id, name in counted_in.fetchall():
        _replace(
            connection,
            competition_id,
            name,
            f"""SELECT member_id, sum(points + {DRAFT_POINTS} * won_draft), sum(points = {_EXACT})
                FROM competition_fixtures CROSS JOIN predictions USING (fixture_id)
                WHERE competition_id = ? AND round = ? AND counts AND points NOT NULL GROUP BY member_id""",
            name,
        )
        if fixture.listing.stage == FINAL:
            picks = f"""SELECT member_id, {CHAMPION_POINTS}, 0 FROM champion_picks
                        WHERE competition_id = ? AND team = ?"""
            _replace(connection, competition_id, CHAMPION, picks, fixture.winner)
        whole = """SELECT member_id, sum(points), sum(exact) FROM competition_points
                   WHERE competition_id = ? AND round > ? GROUP BY member_id"""
        _replace(connection, competition_id, WHOLE, whole, WHOLE)
        if result:
            connection.execute(
                "UPDATE competitions SET latest_round = ?1, latest_at = ?2 WHERE id = ?3 AND latest_at <= ?2",
                (name, fixture.kickoff, competition_id),
            )


def _replace(
    connection: sqlite3.Connection, competition_id: int, name: str, select: str, value: object
) -> None:
    connection.execute(
        "DELETE FROM competition_points WHERE competition_id = ? AND round = ?", (competition_id, name)
    )
    connection.execute(
        f"INSERT INTO competition_points SELECT ?, ?, * FROM ({select})",
        (competition_id, name, competition_id, value),
    )
