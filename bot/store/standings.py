import sqlite3
from collections.abc import Mapping
from typing import Any, TypeAlias

Scoring: TypeAlias = dict[str, Any]


def enter(connection: sqlite3.Connection, game_id: int) -> None: ...
def rebuild(connection: sqlite3.Connection, guild_id: int) -> None: ...
def scoring(connection: sqlite3.Connection, game_id: int) -> Mapping[int, Scoring]:
    return {}
