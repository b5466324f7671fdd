"""A server's matches. The feed, a moderator and the draft each write a column of their own."""

import json
import sqlite3
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.store.competitions import counting, headers
from rules.competitions.fixtures import Fixture, Listing, Night, Ruling, State

_LISTING = TypeAdapter(Listing)
_RULING: TypeAdapter[Ruling | None] = TypeAdapter(Ruling | None)
_NIGHT = TypeAdapter(Night)

_COLUMNS = "f.key, f.listing, f.watch, f.next_poll, f.ruling, f.night, f.id"
_OLDEST_RUNNING = """(SELECT min(competition_id) FROM competition_fixtures
                      JOIN games ON games.id = competition_id WHERE fixture_id = f.id AND status = 'open')"""
"""C5: the competition that follows the match `f`."""


@dataclass(slots=True)
class Season:
    """A competition's rows, as one step has read and changed them."""

    header: headers.Header
    fixtures: list[Fixture]


def _read(
    key: str, listing: str, watch: str, poll: float | None, ruling: str, night: str, *rest: object
) -> Fixture:
    return Fixture(
        key,
        _LISTING.validate_json(listing),
        json.loads(watch),
        poll,
        _RULING.validate_json(ruling),
        _NIGHT.validate_json(night),
        *rest,  # type: ignore[arg-type]
    )


def _select(
    connection: sqlite3.Connection, competition_id: int, where: str, *values: object
) -> list[Fixture]:
    rows = connection.execute(
        f"""SELECT {_COLUMNS}, round, counts, {_OLDEST_RUNNING} IS cf.competition_id, news
            FROM competition_fixtures cf JOIN fixtures f ON f.id = cf.fixture_id
            WHERE cf.competition_id = ? {where} ORDER BY kickoff, key""",
        (competition_id, *values),
    )
    return [_read(*row) for row in rows]


def of_competition(connection: sqlite3.Connection, competition_id: int) -> list[Fixture]:
    return _select(connection, competition_id, "")


def load_season(connection: sqlite3.Connection, competition_id: int) -> Season:
    header = headers.load(connection, competition_id)
    assert header is not None
    return Season(header, of_competition(connection, competition_id))


def of_round(connection: sqlite3.Connection, competition_id: int, name: str) -> list[Fixture]:
    return _select(connection, competition_id, "AND round = ? AND counts", name)


def by_id(connection: sqlite3.Connection, competition_id: int, fixture_id: int) -> Fixture | None:
    return next(iter(_select(connection, competition_id, "AND cf.fixture_id = ?", fixture_id)), None)


def by_key(connection: sqlite3.Connection, guild_id: int, key: str) -> Fixture | None:
    row = connection.execute(
        f"SELECT {_COLUMNS} FROM fixtures f WHERE guild_id = ? AND key = ?", (guild_id, key)
    )
    return next((_read(*one) for one in row), None)


def find_running(connection: sqlite3.Connection, guild_id: int, key: str) -> tuple[int, int] | None:
    """The competition that follows this match, and the match's id."""
    row = connection.execute(
        f"SELECT {_OLDEST_RUNNING}, id FROM fixtures f WHERE guild_id = ? AND key = ?", (guild_id, key)
    ).fetchone()
    return (row[0], row[1]) if row and row[0] else None


def rounds_of(connection: sqlite3.Connection, competition_id: int) -> list[str]:
    rows = connection.execute(
        """SELECT round FROM competition_fixtures JOIN fixtures ON id = fixture_id
           WHERE competition_id = ? AND counts GROUP BY round ORDER BY min(kickoff)""",
        (competition_id,),
    )
    return [name for (name,) in rows]


def current_round(connection: sqlite3.Connection, competition_id: int, now: float) -> str | None:
    """That of the next match to be predicted, or else of the latest."""
    found = connection.execute(
        """SELECT round FROM competition_fixtures JOIN fixtures ON id = fixture_id
           WHERE competition_id = ?1 AND counts
           ORDER BY is_coming AND kickoff > ?2 DESC, kickoff > ?2, abs(kickoff - ?2) LIMIT 1""",
        (competition_id, now),
    )
    return next((name for (name,) in found), None)


def to_poll(connection: sqlite3.Connection, guild_id: int, competition_id: int, now: float) -> list[str]:
    rows = connection.execute(
        f"""SELECT key FROM fixtures f WHERE guild_id = ? AND next_poll <= ? AND {_OLDEST_RUNNING} = ?
            ORDER BY kickoff""",
        (guild_id, now, competition_id),
    )
    return [key for (key,) in rows]


def add(
    connection: sqlite3.Connection, guild_id: int, competition_id: int, fixtures: Collection[Fixture]
) -> None:
    """Have a competition count these matches. One that the server has already stays as it is."""
    for fixture in fixtures:
        connection.execute(
            """INSERT OR IGNORE INTO fixtures (guild_id, key, listing, watch, next_poll, kickoff, is_coming)
               VALUES (?, ?, ?, ?, ?, ?, ?)""",
            (
                *(guild_id, fixture.key, _LISTING.dump_json(fixture.listing).decode()),
                *(json.dumps(fixture.watch), fixture.next_poll, fixture.kickoff, fixture.is_coming),
            ),
        )
        connection.execute(
            """INSERT INTO competition_fixtures (competition_id, fixture_id, round)
               SELECT ?, id, ? FROM fixtures WHERE guild_id = ? AND key = ?""",
            (competition_id, fixture.round, guild_id, fixture.key),
        )


def regroup(connection: sqlite3.Connection, competition_id: int, rounds: Mapping[int, str]) -> None:
    """Put matches that have no points yet in other rounds."""
    connection.executemany(
        "UPDATE competition_fixtures SET round = ? WHERE competition_id = ? AND fixture_id = ?",
        [(name, competition_id, fixture_id) for fixture_id, name in rounds.items()],
    )


def counts_elsewhere(connection: sqlite3.Connection, competition_id: int, fixture_id: int) -> bool:
    found = connection.execute(
        "SELECT 1 FROM competition_fixtures WHERE fixture_id = ? AND competition_id != ? AND counts",
        (fixture_id, competition_id),
    )
    return found.fetchone() is not None


def stop_counting(connection: sqlite3.Connection, competition_id: int, fixture_ids: Collection[int]) -> None:
    connection.executemany(
        "UPDATE competition_fixtures SET counts = 0 WHERE competition_id = ? AND fixture_id = ?",
        [(competition_id, fixture_id) for fixture_id in fixture_ids],
    )
    # A younger competition may have to follow them from now on.
    for fixture_id in fixture_ids:
        note_news(connection, fixture_id)


def save_listing(connection: sqlite3.Connection, guild_id: int, fixture: Fixture) -> None:
    """Store what the feed has confirmed, and all that follows from it."""
    stored = by_key(connection, guild_id, fixture.key)
    assert stored is not None
    connection.execute(
        "UPDATE fixtures SET watch = ?, next_poll = ? WHERE id = ?",
        (json.dumps(fixture.watch), fixture.next_poll, stored.id),
    )
    if fixture.listing == stored.listing:
        return
    before, is_earlier = (stored.result, stored.winner), fixture.kickoff < stored.kickoff
    stored.listing = fixture.listing
    connection.execute(
        "UPDATE fixtures SET listing = ?, kickoff = ?, is_coming = ? WHERE id = ?",
        (_LISTING.dump_json(stored.listing).decode(), stored.kickoff, stored.is_coming, stored.id),
    )
    if is_earlier:
        _take_back_late_predictions(connection, stored)
    if stored.listing.state is State.FINISHED:
        connection.execute("DELETE FROM earlier_predictions WHERE fixture_id = ?", (stored.id,))
    if (stored.result, stored.winner) != before or (is_earlier and stored.result):
        counting.recount(connection, stored)
    note_news(connection, stored.id)


def save_ruling(connection: sqlite3.Connection, guild_id: int, key: str, ruling: Ruling) -> None:
    stored = by_key(connection, guild_id, key)
    assert stored is not None
    stored.ruling = ruling
    connection.execute(
        "UPDATE fixtures SET ruling = ?, is_coming = 0 WHERE id = ?",
        (_RULING.dump_json(ruling).decode(), stored.id),
    )
    counting.recount(connection, stored)
    note_news(connection, stored.id)


def save_night(
    connection: sqlite3.Connection,
    guild_id: int,
    key: str,
    night: Night,
    winners: Collection[int] | None = None,
) -> None:
    """Store how the draft stands. `winners` are seats of it, and replace any that it had."""
    stored = by_key(connection, guild_id, key)
    assert stored is not None
    connection.execute(
        "UPDATE fixtures SET night = ? WHERE id = ?", (_NIGHT.dump_json(night).decode(), stored.id)
    )
    if night.draft_id is None:
        connection.execute("DELETE FROM predictions WHERE fixture_id = ? AND named_at IS NULL", (stored.id,))
    if winners is not None:
        connection.execute(
            """UPDATE predictions SET won_draft = member_id IN (SELECT member_id FROM seats
               WHERE game_id = ? AND seat IN (SELECT value FROM json_each(?))) WHERE fixture_id = ?""",
            (night.draft_id, json.dumps(list(winners)), stored.id),
        )
        counting.recount(connection, stored)
    note_news(connection, stored.id)


def end_night(
    connection: sqlite3.Connection, guild_id: int, key: str, night: Night, winners: Collection[int]
) -> None:
    """As `save_night`, unless that draft is no longer the match's."""
    stored = by_key(connection, guild_id, key)
    if stored and stored.night.draft_id == night.draft_id:
        save_night(connection, guild_id, key, night, winners)


def note_news(connection: sqlite3.Connection, fixture_id: int) -> None:
    """Have every competition with this match look at it again."""
    connection.execute(
        """UPDATE competitions SET news = news + 1
           WHERE id IN (SELECT competition_id FROM competition_fixtures WHERE fixture_id = ?)""",
        (fixture_id,),
    )
    connection.execute(
        """UPDATE competition_fixtures SET news = (SELECT news FROM competitions WHERE id = competition_id)
           WHERE fixture_id = ?""",
        (fixture_id,),
    )


def _take_back_late_predictions(connection: sqlite3.Connection, fixture: Fixture) -> None:
    """Replace each prediction made after the real kick-off by the one before it, if any."""
    values = (fixture.id, fixture.kickoff)
    connection.execute("DELETE FROM predictions WHERE fixture_id = ? AND named_at >= ?", values)
    connection.execute(
        """INSERT OR IGNORE INTO predictions (fixture_id, member_id, home, away, named_at)
           SELECT fixture_id, member_id, home, away, max(named_at) FROM earlier_predictions
           WHERE fixture_id = ? AND named_at < ? GROUP BY member_id""",
        values,
    )
