import sqlite3
from collections.abc import Mapping

from rules.standings.scoring import Scoring

__all__ = ["Scoring", "enter", "has_finished_a_duel", "rebuild", "scoring"]


def enter(connection: sqlite3.Connection, game_id: int) -> None: ...
def rebuild(connection: sqlite3.Connection, guild_id: int) -> None: ...
def scoring(connection: sqlite3.Connection, game_id: int) -> Mapping[int, Scoring]:
    return {}


def has_finished_a_duel(connection: sqlite3.Connection, member_id: int) -> bool:
    found = connection.execute(
        "SELECT 1 FROM seats JOIN results USING (game_id) WHERE member_id = ? AND kind = 'duel' LIMIT 1",
        (member_id,),
    )
    return found.fetchone() is not None
