"""What members have named, picked and asked for."""

import json
import sqlite3
from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.store.competitions import fixtures, headers
from bot.store.members import Member, save_member
from rules.competitions.fixtures import DEAL_SECONDS, DraftState
from rules.draft import Score


class Prediction(NamedTuple):
    score: Score
    is_named: bool
    """Otherwise these are their cards."""
    points: int | None
    won_draft: bool


class Wishes(NamedTuple):
    reminded: bool = False
    plays_live: bool = False


class Predictor(NamedTuple):
    member: Member
    prediction: Prediction
    plays_live: bool


_PREDICTION = "home, away, named_at NOT NULL, points, won_draft"
_MEMBER = "m.member_id, m.name, m.language, m.number"
_TABLES_WITH_MEMBERS = (
    *("predictions", "earlier_predictions", "predictors", "champion_picks"),
    *("competition_points", "reminders_sent", "role_holders"),
)


def _prediction(home: int, away: int, is_named: int, points: int | None, won_draft: int) -> Prediction:
    return Prediction((home, away), bool(is_named), points, bool(won_draft))


def _enter(connection: sqlite3.Connection, guild_id: int, member: Member) -> None:
    save_member(connection, guild_id, member)
    connection.execute(
        "INSERT OR IGNORE INTO predictors (guild_id, member_id) VALUES (?, ?)", (guild_id, member.id)
    )


def name_score(
    connection: sqlite3.Connection, guild_id: int, key: str, member: Member, score: Score, now: float
) -> bool:
    """C2: store a prediction, unless the match is not open. Gives whether it was stored."""
    fixture = fixtures.by_key(connection, guild_id, key)
    if fixture is None or not fixture.is_open(now):
        return False
    _enter(connection, guild_id, member)
    connection.execute(
        """INSERT OR REPLACE INTO earlier_predictions
           SELECT fixture_id, member_id, CAST(named_at / 60 AS INTEGER), home, away, named_at FROM predictions
           WHERE fixture_id = ? AND member_id = ? AND named_at NOT NULL""",
        (fixture.id, member.id),
    )
    connection.execute(
        """INSERT OR REPLACE INTO predictions (fixture_id, member_id, home, away, named_at)
           VALUES (?, ?, ?, ?, ?)""",
        (fixture.id, member.id, *score, now),
    )
    if fixture.night.state is DraftState.NONE and now >= fixture.kickoff - DEAL_SECONDS:
        fixtures.note_news(connection, fixture.id)  # This may be the second player.
    return True


def take_cards(connection: sqlite3.Connection, guild_id: int, key: str, laid: Mapping[Member, Score]) -> None:
    """C4: for those who named no score, their cards count."""
    for member, score in laid.items():
        _enter(connection, guild_id, member)
        connection.execute(
            """INSERT OR IGNORE INTO predictions (fixture_id, member_id, home, away)
               SELECT id, ?, ?, ? FROM fixtures WHERE guild_id = ? AND key = ?""",
            (member.id, *score, guild_id, key),
        )


def of_member(
    connection: sqlite3.Connection, member_id: int, fixture_ids: Collection[int]
) -> dict[int, Prediction]:
    rows = connection.execute(
        f"""SELECT fixture_id, {_PREDICTION} FROM json_each(?) CROSS JOIN predictions
            ON fixture_id = value AND member_id = ?""",
        (json.dumps(list(fixture_ids)), member_id),
    )
    return {fixture_id: _prediction(*rest) for fixture_id, *rest in rows}


def on_match(connection: sqlite3.Connection, guild_id: int, key: str) -> list[Predictor]:
    """The match's predictors: those who want to play live first, then in the order of predicting."""
    rows = connection.execute(
        f"""SELECT {_MEMBER}, {_PREDICTION}, plays_live FROM fixtures f
            CROSS JOIN predictions p ON p.fixture_id = f.id
            JOIN members m ON m.member_id = p.member_id AND m.guild_id = f.guild_id
            JOIN predictors r ON r.member_id = p.member_id AND r.guild_id = f.guild_id
            WHERE f.guild_id = ? AND key = ? ORDER BY plays_live DESC, named_at""",
        (guild_id, key),
    )
    return [Predictor(Member(*row[:4]), _prediction(*row[4:9]), bool(row[9])) for row in rows]


class Missing(NamedTuple):
    competition_id: int
    fixture_id: int
    round: str


def first_missing(
    connection: sqlite3.Connection,
    guild_id: int,
    member_id: int,
    after: tuple[float, str],
    within: int | None,
) -> Missing | None:
    """The first match after this kick-off and key that they have not predicted."""
    row = connection.execute(
        """SELECT competition_id, f.id, round FROM fixtures f INDEXED BY fixtures_coming
           CROSS JOIN competition_fixtures ON fixture_id = f.id CROSS JOIN games g ON g.id = competition_id
           WHERE f.guild_id = :guild AND is_coming
             AND kickoff >= :kickoff AND (kickoff, key) > (:kickoff, :key)
             AND status = 'open' AND competition_id = coalesce(:within, competition_id)
             AND NOT EXISTS (SELECT 1 FROM predictions p WHERE p.fixture_id = f.id AND member_id = :member)
           ORDER BY kickoff, key, competition_id LIMIT 1""",
        {"guild": guild_id, "member": member_id, "kickoff": after[0], "key": after[1], "within": within},
    ).fetchone()
    return Missing(*row) if row else None


def pick_champion(
    connection: sqlite3.Connection, competition_id: int, member: Member, team: str, now: float
) -> bool:
    """C6. Gives whether it was in time."""
    header = headers.load(connection, competition_id)
    if header is None or not header.takes_picks(now):
        return False
    _enter(connection, header.guild_id, member)
    connection.execute(
        "INSERT OR REPLACE INTO champion_picks VALUES (?, ?, ?)", (competition_id, member.id, team)
    )
    return True


def pick_of(connection: sqlite3.Connection, competition_id: int, member_id: int) -> str | None:
    found = connection.execute(
        "SELECT team FROM champion_picks WHERE competition_id = ? AND member_id = ?",
        (competition_id, member_id),
    )
    return next((team for (team,) in found), None)


def picks(connection: sqlite3.Connection, competition_id: int) -> dict[str, list[Member]]:
    """Who picked each team."""
    rows = connection.execute(
        f"""SELECT p.team, {_MEMBER} FROM champion_picks p JOIN competitions c ON c.id = competition_id
            JOIN members m ON m.member_id = p.member_id AND m.guild_id = c.guild_id
            WHERE competition_id = ?""",
        (competition_id,),
    )
    teams: dict[str, list[Member]] = {}
    for team, *member in rows:
        teams.setdefault(team, []).append(Member(*member))
    return teams


def respell_team(connection: sqlite3.Connection, guild_id: int, before: str, after: str) -> None:
    connection.execute(
        """UPDATE champion_picks SET team = ? WHERE team = ?
           AND competition_id IN (SELECT id FROM competitions WHERE guild_id = ?)""",
        (after, before, guild_id),
    )


def wishes_of(connection: sqlite3.Connection, guild_id: int, member_id: int) -> Wishes | None:
    """None for someone who has never taken part in this server."""
    row = connection.execute(
        "SELECT reminded, plays_live FROM predictors WHERE guild_id = ? AND member_id = ?",
        (guild_id, member_id),
    ).fetchone()
    return Wishes(bool(row[0]), bool(row[1])) if row else None


def save_wishes(connection: sqlite3.Connection, guild_id: int, member: Member, wishes: Wishes) -> None:
    _enter(connection, guild_id, member)
    connection.execute(
        "UPDATE predictors SET reminded = ?, plays_live = ? WHERE guild_id = ? AND member_id = ?",
        (*wishes, guild_id, member.id),
    )


def to_remind(
    connection: sqlite3.Connection, header: headers.Header, name: str, fixture_ids: Collection[int]
) -> list[Member]:
    """Those who asked for reminders, had none this round, and miss one of these matches."""
    rows = connection.execute(
        f"""SELECT {_MEMBER} FROM predictors r INDEXED BY predictors_to_remind
            JOIN members m USING (member_id, guild_id)
            WHERE r.guild_id = ? AND reminded
            AND NOT EXISTS (SELECT 1 FROM reminders_sent s
                            WHERE competition_id = ? AND round = ? AND s.member_id = r.member_id)
            AND EXISTS (SELECT 1 FROM json_each(?) WHERE NOT EXISTS
                        (SELECT 1 FROM predictions p
                         WHERE fixture_id = value AND p.member_id = r.member_id))""",
        (header.guild_id, header.id, name, json.dumps(list(fixture_ids))),
    )
    return [Member(*row) for row in rows]


def note_reminded(
    connection: sqlite3.Connection, competition_id: int, name: str, members: Collection[Member]
) -> None:
    connection.executemany(
        "INSERT OR IGNORE INTO reminders_sent VALUES (?, ?, ?)",
        [(competition_id, name, one.id) for one in members],
    )


def forget(connection: sqlite3.Connection, member_id: int) -> None:
    """Take the member out of every competition. Others' points stay the same."""
    connection.execute(
        """UPDATE competitions SET news = news + 1
           WHERE guild_id IN (SELECT guild_id FROM predictors WHERE member_id = ?)""",
        (member_id,),
    )
    for table in _TABLES_WITH_MEMBERS:
        connection.execute(f"DELETE FROM {table} WHERE member_id = ?", (member_id,))
