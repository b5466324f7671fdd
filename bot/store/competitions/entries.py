"""What members put on a match: a named score (C2), a joker (C11), and their cards in its draft (C4).

Each write checks in its own transaction that the match is still open, and gives whether it was.
"""

import json
import sqlite3
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from bot.store.competitions import fixtures, predictors
from bot.store.games import load_members
from bot.store.json_lists import json_list
from bot.store.members import Member
from rules.competitions.fixtures import DEAL_SECONDS, DraftState, Fixture
from rules.competitions.points import Cards, Crowd, Entry
from rules.draft.cards import FOUR_PLUS
from rules.game import Seat
from rules.matches import MatchState, MatchView, Score

_IN_FORCE = """lifted_at IS NULL AND :allowed > (
    SELECT count(*) FROM jokers e JOIN competition_fixtures USING (competition_id, fixture_id)
    WHERE e.member_id = j.member_id AND e.competition_id = j.competition_id AND e.round = j.round
    AND e.rowid < j.rowid AND e.lifted_at IS NULL AND counts AND status != 'void')"""
"""Whether the joker `j` counts. A member has too many if a void is lifted, and then the first ones count."""


class NextMatch(NamedTuple):
    competition_id: int
    fixture_id: int
    round: str


def on_match(
    connection: sqlite3.Connection, competition_id: int, fixture: Fixture, member_id: int | None = None
) -> dict[int, Entry]:
    """Everyone's entry, or one member's, by member id. Cards count only where the match is featured."""
    values = {"id": fixture.id, "in": competition_id, "who": member_id, "allowed": fixture.scheme.jokers}
    where = "fixture_id = :id" + ("" if member_id is None else " AND member_id = :who")
    rows = connection.execute(f"SELECT member_id, home, away FROM predictions WHERE {where}", values)
    entries = {member: _named(home, away) for member, home, away in rows}
    if fixture.scheme.jokers:
        jokers = f"SELECT member_id FROM jokers j WHERE competition_id = :in AND {where} AND {_IN_FORCE}"
        for (member,) in connection.execute(jokers, values):
            entries[member] = Entry(entries.get(member, Entry()).named, has_joker=True)
    if fixture.featured_in is not None:
        laid = f"SELECT member_id, cards FROM draft_entries WHERE {where} AND cards NOT NULL"
        for member, cards in connection.execute(laid, values):
            entries[member] = Entry(*entries.get(member, Entry())[:2], _read_cards(cards))
    return entries


def of_member(connection: sqlite3.Connection, competition_id: int, fixture: Fixture, member_id: int) -> Entry:
    return on_match(connection, competition_id, fixture, member_id).get(member_id, Entry())


@lru_cache(maxsize=32)
def _named(home: int, away: int) -> Entry:
    return Entry((home, away))


@lru_cache(maxsize=512)
def _read_cards(text: str) -> Cards:
    return tuple(((home, away), bool(has_mascot)) for home, away, has_mascot in json.loads(text))


def crowd(connection: sqlite3.Connection, fixture_id: int) -> Crowd:
    """How many named each score. That is kept at kick-off, so that an upset stays one if a member leaves."""
    kept = connection.execute("SELECT crowd FROM fixtures WHERE id = ? AND crowd NOT NULL", (fixture_id,))
    rows = json.loads(row[0]) if (row := kept.fetchone()) else _count_scores(connection, fixture_id)
    return {(home, away): count for home, away, count in rows}


def _count_scores(connection: sqlite3.Connection, fixture_id: int) -> list[tuple[int, int, int]]:
    return connection.execute(
        "SELECT home, away, count(*) FROM predictions WHERE fixture_id = ? GROUP BY home, away", (fixture_id,)
    ).fetchall()


def who_named(connection: sqlite3.Connection, fixture_id: int, score: Score) -> tuple[int, list[int]]:
    """How many named any score, and who named this one. As in P14, 4+ is right for four goals or more."""
    [(predicted, members)] = connection.execute(
        """SELECT count(*), json_group_array(member_id) FILTER (WHERE home = ? AND away = ?)
           FROM predictions WHERE fixture_id = ?""",
        (*(min(goals, FOUR_PLUS) for goals in score), fixture_id),
    )
    return predicted, json.loads(members)


def name_score(
    connection: sqlite3.Connection, guild_id: int, fixture: Fixture, member: Member, score: Score, now: float
) -> bool:
    if not fixtures.as_it_is_now(connection, guild_id, fixture, now).is_open(now):
        return False
    predictors.enter(connection, guild_id, member)
    connection.execute(
        """INSERT OR REPLACE INTO earlier_predictions
           SELECT fixture_id, member_id, CAST(named_at / 60 AS INTEGER), home, away, named_at FROM predictions
           WHERE fixture_id = ? AND member_id = ?""",
        (fixture.id, member.id),
    )
    connection.execute(
        "INSERT OR REPLACE INTO predictions VALUES (?, ?, ?, ?, ?)", (fixture.id, member.id, *score, now)
    )
    return True


def close(connection: sqlite3.Connection, fixture_id: int, kickoff: float) -> None:
    """Undo the predictions and jokers made since the real kick-off, which can be before the listed one."""
    values = (fixture_id, kickoff)
    connection.execute("DELETE FROM predictions WHERE fixture_id = ? AND named_at >= ?", values)
    connection.execute(
        """INSERT OR IGNORE INTO predictions SELECT fixture_id, member_id, home, away, max(named_at)
           FROM earlier_predictions WHERE fixture_id = ? AND named_at < ? GROUP BY member_id""",
        values,
    )
    connection.execute("DELETE FROM jokers WHERE fixture_id = ? AND placed_at >= ?", values)
    connection.execute("UPDATE jokers SET lifted_at = NULL WHERE fixture_id = ? AND lifted_at >= ?", values)
    counted = json.dumps(_count_scores(connection, fixture_id), separators=(",", ":"))
    connection.execute("UPDATE fixtures SET crowd = ? WHERE id = ?", (counted, fixture_id))


def drop_history(connection: sqlite3.Connection, fixture_id: int) -> None:
    """Delete the predictions' earlier versions. Once a match is over, `close` cannot need them again."""
    connection.execute("DELETE FROM earlier_predictions WHERE fixture_id = ?", (fixture_id,))


def first_missing(
    connection: sqlite3.Connection,
    competition_ids: Collection[int],
    member_id: int,
    after: tuple[float, int],
) -> NextMatch | None:
    """The first match of these competitions, after this kick-off and id, that they have not predicted."""
    found = [
        row
        for competition_id in competition_ids
        for row in connection.execute(
            """SELECT kickoff, fixture_id, competition_id, round
               FROM competition_fixtures f INDEXED BY competition_fixtures_by_status
               WHERE competition_id = ? AND status = 'open' AND counts AND (kickoff, fixture_id) > (?, ?)
               AND NOT EXISTS (SELECT 1 FROM predictions p
                               WHERE p.fixture_id = f.fixture_id AND member_id = ?)
               ORDER BY kickoff, fixture_id LIMIT 1""",
            (competition_id, *after, member_id),
        )
    ]
    if not found:
        return None
    _, fixture_id, competition_id, name = min(found)
    return NextMatch(competition_id, fixture_id, name)


def jokers_spent(connection: sqlite3.Connection, competition_id: int, name: str, member_id: int) -> list[int]:
    """The fixtures that have the member's jokers of this round, the first placed first."""
    rows = connection.execute(
        """SELECT fixture_id FROM jokers j JOIN competition_fixtures USING (competition_id, fixture_id)
           WHERE member_id = ? AND competition_id = ? AND j.round = ? AND lifted_at IS NULL
           AND counts AND status != 'void' ORDER BY j.rowid""",
        (member_id, competition_id, name),
    )
    return [fixture_id for (fixture_id,) in rows]


def switch_joker(
    connection: sqlite3.Connection,
    guild_id: int,
    competition_id: int,
    fixture_id: int,
    member: Member,
    now: float,
) -> bool:
    """Take the member's joker off this match, or put one on it.

    If they have none left, one moves here from a match that has not kicked off.
    """

    def is_movable(one: int) -> bool:
        fixture = fixtures.by_id(connection, competition_id, one)
        return fixture is not None and _may_open(
            fixtures.as_it_is_now(connection, guild_id, fixture, now), now
        )

    def lift(one: int) -> None:
        connection.execute(
            "UPDATE jokers SET lifted_at = ? WHERE competition_id = ? AND fixture_id = ? AND member_id = ?",
            (now, competition_id, one, member.id),
        )

    fixture = fixtures.by_id(connection, competition_id, fixture_id)
    if fixture is None or not fixture.scheme.jokers or not is_movable(fixture_id):
        return False
    if of_member(connection, competition_id, fixture, member.id).has_joker:
        lift(fixture_id)
        return True
    spent = [
        one for one in jokers_spent(connection, competition_id, fixture.round, member.id) if one != fixture_id
    ]
    too_many = max(0, len(spent) + 1 - fixture.scheme.jokers)
    moved = list(filter(is_movable, spent))[:too_many]
    if len(moved) < too_many:
        return False
    for one in moved:
        lift(one)
    predictors.enter(connection, guild_id, member)
    connection.execute(
        "INSERT OR REPLACE INTO jokers VALUES (?, ?, ?, ?, ?, NULL)",
        (competition_id, fixture_id, member.id, fixture.round, now),
    )
    return True


def _may_open(match: MatchView, now: float) -> bool:
    """Whether it is open, or is postponed without having begun."""
    is_put_off = match.state is MatchState.POSTPONED and match.first_played_at is None and not match.ruling
    return is_put_off or match.is_open(now)


def move_jokers(
    connection: sqlite3.Connection, competition_id: int, fixture_id: int, old: str, new: str
) -> None:
    """Have a match's jokers follow it, when rounds that have not opened are cut anew."""
    connection.execute(
        "UPDATE jokers SET round = ? WHERE competition_id = ? AND fixture_id = ? AND round = ?",
        (new, competition_id, fixture_id, old),
    )


def join_draft(
    connection: sqlite3.Connection, guild_id: int, fixture: Fixture, member: Member, now: float
) -> bool:
    if not (
        fixture.featured_in and _may_open(fixtures.as_it_is_now(connection, guild_id, fixture, now), now)
    ):
        return False
    predictors.enter(connection, guild_id, member)
    connection.execute(
        "INSERT OR IGNORE INTO draft_entries (fixture_id, member_id, joined_at) VALUES (?, ?, ?)",
        (fixture.id, member.id, now),
    )
    return True


def leave_draft(connection: sqlite3.Connection, fixture: Fixture, member_id: int, now: float) -> bool:
    """Take a member off the list, before the cards are dealt."""
    if fixture.draft.state is not DraftState.NONE or now >= fixture.kickoff - DEAL_SECONDS:
        return False
    connection.execute(
        "DELETE FROM draft_entries WHERE fixture_id = ? AND member_id = ?", (fixture.id, member_id)
    )
    return True


def joined(connection: sqlite3.Connection, member_id: int, fixture_ids: Collection[int]) -> set[int]:
    """Those of these fixtures whose draft the member has joined."""
    rows = connection.execute(
        "SELECT value FROM json_each(?) CROSS JOIN draft_entries ON fixture_id = value AND member_id = ?",
        (json_list(fixture_ids), member_id),
    )
    return {fixture_id for (fixture_id,) in rows}


def joiners(connection: sqlite3.Connection, guild_id: int, fixture_id: int) -> dict[Member, bool]:
    """Who has joined the draft, the earliest first, each with whether they asked to be called to it."""
    rows = connection.execute(
        """SELECT member_id, name, language, number, plays_live FROM draft_entries
           JOIN predictors USING (member_id) JOIN members USING (member_id, guild_id)
           WHERE fixture_id = ? AND guild_id = ? ORDER BY joined_at""",
        (fixture_id, guild_id),
    )
    return {Member(*member): bool(plays_live) for *member, plays_live in rows}


def draft_winners(connection: sqlite3.Connection, fixture_id: int) -> list[int]:
    rows = connection.execute(
        "SELECT member_id FROM draft_entries WHERE fixture_id = ? AND won", (fixture_id,)
    )
    return [member_id for (member_id,) in rows]


def save_cards(
    connection: sqlite3.Connection,
    guild_id: int,
    fixture_id: int,
    game_id: int,
    cards: Iterable[tuple[Seat, object]],
    winners: Collection[Seat],
) -> None:
    """Store what the match's draft reports, in place of what it reported before."""
    members, laid = load_members(connection, game_id), dict(cards)
    seated = {seat: members[seat] for seat in {*laid, *winners} if seat in members and members[seat].id > 0}
    connection.execute("UPDATE draft_entries SET cards = NULL, won = 0 WHERE fixture_id = ?", (fixture_id,))
    predictors.add(connection, guild_id, [member.id for member in seated.values()])
    connection.executemany(
        """INSERT INTO draft_entries (fixture_id, member_id, cards, won) VALUES (?1, ?2, ?3, ?4)
           ON CONFLICT DO UPDATE SET cards = ?3, won = ?4""",
        [
            (fixture_id, member.id, json.dumps(laid[seat]) if seat in laid else None, seat in winners)
            for seat, member in seated.items()
        ],
    )
