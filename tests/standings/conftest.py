import sqlite3
from contextlib import closing

import pytest

from tests.standings.archive import Archive, empty_database


@pytest.fixture
def archive():
    with closing(empty_database()) as connection:
        yield Archive(connection)


@pytest.fixture
def past(world):
    """Puts results in the running bot's database."""
    with closing(sqlite3.connect(world.database, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        yield Archive(connection, world.guild.id, world.now)
