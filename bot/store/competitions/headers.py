"""What a competition is called and follows, and whether its game has yet to hear of a change."""

import sqlite3
from dataclasses import asdict, dataclass

from rules.game import Json


@dataclass(frozen=True, slots=True)
class Header:
    id: int
    guild_id: int
    name: str
    """As it was typed, so not yet safe to show."""
    league: str | None
    team: str | None
    has_champion: bool
    picks_close: float | None = None
    role_id: int | None = None
    latest_round: str | None = None
    news: int = 0
    seen: int = 0
    channel_id: int | None = None
    is_running: bool = True

    def takes_picks(self, now: float) -> bool:
        """C6: until the first knock-out match kicks off."""
        is_in_time = self.picks_close is None or now < self.picks_close
        return bool(self.has_champion and self.is_running and is_in_time)


_SELECT = """SELECT c.id, c.guild_id, name, league, team, has_champion, picks_close, role_id, latest_round,
             news, seen, channel_id, status = 'open' FROM competitions c JOIN games USING (id)"""


def add(connection: sqlite3.Connection, header: Header) -> None:
    connection.execute(
        """INSERT INTO competitions (id, guild_id, name, league, team, has_champion, role_id)
           VALUES (:id, :guild_id, :name, :league, :team, :has_champion, :role_id)""",
        asdict(header),
    )


def load(connection: sqlite3.Connection, competition_id: int) -> Header | None:
    row = connection.execute(f"{_SELECT} WHERE c.id = ?", (competition_id,)).fetchone()
    return Header(*row) if row else None


def of_guild(connection: sqlite3.Connection, guild_id: int) -> list[Header]:
    """The running ones, the oldest first, and then the latest that have ended."""
    rows = connection.execute(
        f"{_SELECT} WHERE c.guild_id = ? ORDER BY ended_at IS NOT NULL, ended_at DESC, c.id LIMIT 25",
        (guild_id,),
    )
    return [Header(*row) for row in rows]


def rename(connection: sqlite3.Connection, competition_id: int, name: str) -> None:
    connection.execute("UPDATE competitions SET name = ? WHERE id = ?", (name, competition_id))


def set_role(connection: sqlite3.Connection, competition_id: int, role_id: int | None) -> None:
    connection.execute("UPDATE competitions SET role_id = ? WHERE id = ?", (role_id, competition_id))


def close_picks_at(connection: sqlite3.Connection, competition_id: int, moment: float) -> None:
    connection.execute("UPDATE competitions SET picks_close = ? WHERE id = ?", (moment, competition_id))


def behind(connection: sqlite3.Connection) -> list[int]:
    """The competitions whose rows have changed since their game last looked."""
    return [one for (one,) in connection.execute("SELECT id FROM competitions WHERE news > seen")]


def note_news(connection: sqlite3.Connection, competition_id: int) -> None:
    connection.execute("UPDATE competitions SET news = news + 1 WHERE id = ?", (competition_id,))


def note_seen(connection: sqlite3.Connection, competition_id: int, news: int) -> None:
    connection.execute("UPDATE competitions SET seen = ? WHERE id = ?", (news, competition_id))


def facts(connection: sqlite3.Connection, competition_id: int) -> Json:
    header = load(connection, competition_id)
    return {"name": header.name, "league": header.league, "team": header.team} if header else {}
