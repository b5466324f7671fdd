"""The rows through which `bot.match_tracking` keeps matches up to date. Games use `matches` instead."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum

from bot.store.json_lists import IN_LIST, json_list
from bot.store.matches import COMMENTARY, DATED_FORMS, REPLAN, SCORELINES, VIEW, Commentary, Forms, Scoreline
from rules.durations import DAY
from rules.matches import MatchView

_KEPT_SECONDS = 60 * DAY
_KEPT_IN_A_FOLLOWED_LEAGUE_SECONDS = 400 * DAY
_EVENTS_KEPT_SECONDS = 30 * DAY
_NEED = """(SELECT coalesce(max(1 + (events AND status = 'open')), 0)
            FROM match_followers CROSS JOIN games ON games.id = game_id WHERE match_id = matches.id)"""


class Need(IntEnum):
    """The most that any game wants to know of a match."""

    NOTHING = 0
    SCORES = 1
    EVENTS = 2


@dataclass(slots=True)
class MatchRow:
    id: int
    view: MatchView
    tracking: str
    scorelines: tuple[Scoreline, ...] = ()
    commentary: Commentary = field(default_factory=Commentary)
    forms: tuple[tuple[float, Forms], ...] = ()
    next_poll: float | None = None
    wish: int = 0
    """REPLAN or POLL_SOON, if a game has asked for that."""
    need: Need = Need.NOTHING


@dataclass(frozen=True, slots=True)
class LeagueFollower:
    game_id: int
    team: str | None
    is_new: bool


def restart(c: sqlite3.Connection, *, forgets_polls: bool = False) -> None:
    """Plan everything anew, after a start or a clock that was set back.

    A feed's `failing_since` stays until it answers, so that nobody is told of one failure twice.
    """
    if forgets_polls:
        c.execute("UPDATE matches SET wish = ?, next_poll = NULL WHERE next_poll NOT NULL", (REPLAN,))
    c.execute("UPDATE leagues SET next_look = 0 WHERE next_look NOT NULL")


def due_leagues(c: sqlite3.Connection, now: float) -> tuple[list[str], float | None]:
    """The leagues that need a look, and when the next one will."""
    [(later,)] = c.execute("SELECT min(next_look) FROM leagues WHERE next_look > ?", (now,))
    return [league for (league,) in c.execute("SELECT id FROM leagues WHERE next_look <= ?", (now,))], later


def plan_next_look(c: sqlite3.Connection, league: str, next_list: float | None) -> None:
    """The league's next look is at its next list or its first poll, whichever comes sooner."""
    [(poll,)] = c.execute(
        "SELECT min(next_poll) FROM matches WHERE league = ? AND next_poll NOT NULL", (league,)
    )
    moment = min((one for one in (poll, next_list) if one is not None), default=None)
    c.execute("UPDATE leagues SET next_look = ? WHERE id = ?", (moment, league))


def add_league(c: sqlite3.Connection, league: str) -> dict[str, list[str]]:
    """Make sure that it has a row. Gives each team's name there, and the feed that spelt it."""
    c.execute("INSERT OR IGNORE INTO leagues (id) VALUES (?)", (league,))
    [(spellings,)] = c.execute("SELECT spellings FROM leagues WHERE id = ?", (league,))
    return dict(json.loads(spellings))


def save_spellings(c: sqlite3.Connection, league: str, spellings: dict[str, list[str]]) -> None:
    c.execute(
        "UPDATE leagues SET spellings = ?1 WHERE id = ?2 AND spellings != ?1", (json.dumps(spellings), league)
    )


def note_listing(c: sqlite3.Connection, league: str, now: float) -> None:
    c.execute("UPDATE leagues SET listed_at = ? WHERE id = ?", (now, league))


def note_league(c: sqlite3.Connection, league: str, column: str, moment: float | None) -> None:
    """Set its `season_hint` or `failing_since`, and tell its followers if that moves by a minute or more."""
    changed = c.execute(
        f"""UPDATE leagues SET {column} = ?1
            WHERE id = ?2 AND coalesce(abs({column} - ?1) >= 60, {column} IS NOT ?1)""",
        (moment, league),
    )
    if changed.rowcount:
        c.execute(
            """INSERT OR REPLACE INTO match_news (game_id)
               SELECT DISTINCT game_id FROM league_followers WHERE league = ?""",
            (league,),
        )


def league_followers(c: sqlite3.Connection, league: str) -> list[LeagueFollower]:
    """Those of open games. One that has ended or was dropped needs no list."""
    rows = c.execute(
        """SELECT game_id, team, is_new FROM league_followers CROSS JOIN games ON id = game_id
           WHERE league = ? AND status = 'open' """,
        (league,),
    )
    return [LeagueFollower(*row) for row in rows]


def note_followers_served(c: sqlite3.Connection, league: str) -> None:
    c.execute(
        """UPDATE league_followers SET is_new = 0
           WHERE league = ? AND is_new AND (SELECT status FROM games WHERE id = game_id) = 'open' """,
        (league,),
    )


def attach(c: sqlite3.Connection, game_id: int, match_id: int) -> None:
    """Have a league's follower follow this match of it, and tell them if they did not yet."""
    if c.execute(
        "INSERT OR IGNORE INTO match_followers VALUES (?, ?, 1, NULL, 0)", (match_id, game_id)
    ).rowcount:
        c.execute("INSERT OR REPLACE INTO match_news (game_id, match_id) VALUES (?, ?)", (game_id, match_id))


def has_followed_match(c: sqlite3.Connection, league: str, since: float, until: float) -> bool:
    rows = c.execute(
        """SELECT 1 FROM matches WHERE league = ? AND kickoff BETWEEN ? AND ?
           AND EXISTS (SELECT 1 FROM match_followers WHERE match_id = id) LIMIT 1""",
        (league, since, until),
    )
    return rows.fetchone() is not None


def awaited(c: sqlite3.Connection, league: str) -> dict[int, float]:
    """The kick-offs of the followed matches that have neither begun nor vanished."""
    rows = c.execute(
        """SELECT id, kickoff FROM matches WHERE league = ? AND scorelines = '[]'
           AND EXISTS (SELECT 1 FROM match_followers WHERE match_id = id)
           AND json_extract(tracking, '$.gone_since') IS NULL""",
        (league,),
    )
    return dict(rows)


def ids_of(c: sqlite3.Connection, keys: Iterable[str]) -> dict[str, int]:
    return dict(c.execute(f"SELECT key, match_id FROM match_keys WHERE key {IN_LIST}", (json_list(keys),)))


def save_key(c: sqlite3.Connection, key: str, match_id: int) -> None:
    c.execute("INSERT OR REPLACE INTO match_keys VALUES (?, ?)", (key, match_id))


def by_id(c: sqlite3.Connection, match_ids: Iterable[int]) -> list[MatchRow]:
    return _rows(c, f"id {IN_LIST}", json_list(match_ids))


def between(c: sqlite3.Connection, league: str, since: float, until: float = float("inf")) -> list[MatchRow]:
    return _rows(c, "league = ? AND kickoff BETWEEN ? AND ?", league, since, until)


def due(c: sqlite3.Connection, league: str, now: float) -> list[MatchRow]:
    return _rows(c, "league = ? AND next_poll <= ?", league, now)


def wished(c: sqlite3.Connection, league: str) -> list[MatchRow]:
    return _rows(c, "league = ? AND wish", league)


def add(c: sqlite3.Connection, view: MatchView) -> int:
    """Give a new match its id. It is read with the others only after `save`."""
    [(match_id,)] = c.execute(
        "INSERT INTO matches (league, kickoff, view) VALUES (?, ?, '') RETURNING id",
        (view.league, view.kickoff),
    )
    return int(match_id)


def save(c: sqlite3.Connection, row: MatchRow, news_for: Need | None) -> None:
    """Store the match, with news for the followers that need at least so much."""
    c.execute(
        """UPDATE matches SET view = ?, scorelines = ?, commentary = ?, forms = ?, tracking = ?,
           next_poll = ?, wish = 0, kickoff = ?, home = ?, away = ? WHERE id = ?""",
        (
            VIEW.dump_json(row.view, exclude_defaults=True).decode(),
            SCORELINES.dump_json(row.scorelines, exclude_defaults=True).decode(),
            COMMENTARY.dump_json(row.commentary, exclude_defaults=True).decode(),
            DATED_FORMS.dump_json(row.forms, exclude_defaults=True).decode(),
            *(row.tracking, row.next_poll, row.view.kickoff, *row.view.teams, row.id),
        ),
    )
    if news_for:
        c.execute(
            """INSERT OR REPLACE INTO match_news (game_id, match_id)
               SELECT DISTINCT game_id, match_id FROM match_followers
               WHERE match_id = ? AND 1 + events >= ?""",
            (row.id, news_for),
        )


def prune(c: sqlite3.Connection, now: float) -> None:
    """Delete old matches that no game follows, and the events of those that no draft still plays."""
    c.execute(
        """DELETE FROM matches WHERE NOT EXISTS (SELECT 1 FROM match_followers WHERE match_id = id)
           AND kickoff < iif(league IN (SELECT league FROM league_followers), ?, ?)""",
        (now - _KEPT_IN_A_FOLLOWED_LEAGUE_SECONDS, now - _KEPT_SECONDS),
    )
    c.execute(
        """UPDATE matches
           SET commentary = '{}', forms = '[]',
               tracking = json_set(tracking, '$.memory', json('{"phases":4}'))
           WHERE kickoff < ? AND commentary != '{}' AND json_extract(tracking, '$.known.ending') = 'finished'
           AND NOT EXISTS (SELECT 1 FROM match_followers WHERE match_id = id AND events)""",
        (now - _EVENTS_KEPT_SECONDS,),
    )


def _rows(c: sqlite3.Connection, where: str, *arguments: object) -> list[MatchRow]:
    rows = c.execute(
        f"""SELECT id, view, tracking, scorelines, commentary, forms, next_poll, wish, {_NEED}
            FROM matches WHERE tracking NOT NULL AND {where}""",
        arguments,
    )
    return [
        MatchRow(
            match_id,
            VIEW.validate_json(view),
            tracking,
            SCORELINES.validate_json(scorelines),
            COMMENTARY.validate_json(commentary),
            DATED_FORMS.validate_json(forms),
            next_poll,
            wish,
            Need(need),
        )
        for match_id, view, tracking, scorelines, commentary, forms, next_poll, wish, need in rows
    ]
