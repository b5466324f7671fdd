"""A competition's matches and rounds.

A server has one row in `fixtures` for a match, which its predictions and its draft hang on. Each competition
that counts the match has one in `competition_fixtures`.
"""

import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing
from datetime import date, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bot.store import matches
from bot.store.competitions.competitions import SCHEME, as_json
from bot.store.json_lists import json_list
from bot.store.preferences import guild_preferences
from rules.competitions.fixtures import Fixture, MatchDraft, has_begun
from rules.matches import MatchState, MatchView

_MATCH = TypeAdapter(MatchView)
_DRAFT = TypeAdapter(MatchDraft)
_read_scheme = lru_cache(maxsize=64)(SCHEME.validate_json)
_read_draft = lru_cache(maxsize=64)(_DRAFT.validate_json)


class Round(NamedTuple):
    name: str
    first_day: date
    """In the server's time zone."""
    last_day: date


class RoundTimes(NamedTuple):
    opened_at: float
    closed_at: float | None = None


def _read(row: tuple[Any, ...]) -> Fixture:
    match, scheme, name, featured_in, *flags, fixture_id, draft, has_joiners = row
    is_chosen, result_asked, counts = map(bool, flags)
    return Fixture(
        match=_MATCH.validate_json(match),
        scheme=_read_scheme(scheme),
        round=name,
        featured_in=featured_in,
        is_chosen=is_chosen,
        result_asked=result_asked,
        counts=counts,
        id=fixture_id,
        draft=_read_draft(draft),
        has_joiners=bool(has_joiners),
    )


def _select(
    connection: sqlite3.Connection, competition_id: int, where: str, *values: object
) -> list[Fixture]:
    rows = connection.execute(
        f"""SELECT match, scheme, round, featured_in, is_chosen, result_asked, counts, f.id, draft,
                   EXISTS (SELECT 1 FROM draft_entries e WHERE e.fixture_id = f.id)
            FROM competition_fixtures cf CROSS JOIN fixtures f ON f.id = cf.fixture_id
            WHERE competition_id = ? AND counts {where}""",
        (competition_id, *values),
    )
    return sorted(map(_read, rows), key=lambda one: (one.kickoff, one.id))


def of_competition(connection: sqlite3.Connection, competition_id: int) -> list[Fixture]:
    return _select(connection, competition_id, "")


def of_round(connection: sqlite3.Connection, competition_id: int, name: str) -> list[Fixture]:
    return _select(connection, competition_id, "AND round = ?", name)


def featured_in(connection: sqlite3.Connection, competition_id: int, name: str) -> list[Fixture]:
    return _select(connection, competition_id, "AND featured_in = ?", name)


def between(connection: sqlite3.Connection, competition_id: int, start: float, end: float) -> list[Fixture]:
    return _select(connection, competition_id, "AND kickoff >= ? AND kickoff < ?", start, end)


def with_drafts(connection: sqlite3.Connection, competition_id: int) -> list[Fixture]:
    """The featured matches that have no result yet."""
    return _select(connection, competition_id, "AND status IN ('open', 'live') AND featured_in NOT NULL")


def live(connection: sqlite3.Connection, competition_id: int) -> list[Fixture]:
    return _select(connection, competition_id, "AND status = 'live'")


def unsettled(connection: sqlite3.Connection, competition_id: int) -> list[Fixture]:
    return _select(connection, competition_id, "AND status IN ('open', 'waiting', 'postponed', 'live')")


def sources(connection: sqlite3.Connection, competition_id: int) -> list[str | None]:
    """The feeds that its matches came from."""
    rows = connection.execute(
        """SELECT DISTINCT json_extract(match, '$.source') FROM competition_fixtures
           WHERE competition_id = ? AND counts""",
        (competition_id,),
    )
    return [source for (source,) in rows]


def nearest(
    connection: sqlite3.Connection,
    competition_ids: Collection[int],
    now: float,
    wanted: int | Callable[[str | None, str | None], bool],
    most: int,
) -> list[tuple[int, Fixture]]:
    """The wanted matches that have begun or have a ruling, nearest first. Without any, those to come."""
    begun: list[tuple[int, Fixture]] = []
    others: list[tuple[int, Fixture]] = []
    for competition_id, fixture in _nearest_first(connection, competition_ids, now, wanted):
        is_begun = has_begun(fixture.match, now) or fixture.match.ruling
        (begun if is_begun else others).append((competition_id, fixture))
        if len(begun) == most:
            break
    return begun or others[:most]


def _nearest_first(
    connection: sqlite3.Connection,
    competition_ids: Collection[int],
    now: float,
    wanted: int | Callable[[str | None, str | None], bool],
) -> Iterator[tuple[int, Fixture]]:
    """The match with this id, or those whose teams pass this test, each with its first competition.

    A match is read only when it is reached, since ten seasons have thousands.
    """
    if isinstance(wanted, int):
        found = ((one, by_match(connection, one, wanted)) for one in competition_ids)
        yield from [(one, fixture) for one, fixture in found if fixture][:1]
        return
    in_order = connection.execute(
        """SELECT fixture_id, competition_id FROM json_each(?)
           CROSS JOIN competition_fixtures INDEXED BY competition_fixtures_by_round ON competition_id = value
           WHERE counts ORDER BY abs(kickoff - ?), key, fixture_id""",
        (json_list(competition_ids), now),
    )
    seen = set()
    with closing(in_order):
        for fixture_id, competition_id in in_order:
            [teams] = connection.execute(
                """SELECT json_extract(match, '$.teams[0]'), json_extract(match, '$.teams[1]')
                   FROM competition_fixtures WHERE competition_id = ? AND fixture_id = ?""",
                (competition_id, fixture_id),
            )
            if fixture_id not in seen and wanted(*teams):
                seen.add(fixture_id)
                if fixture := by_id(connection, competition_id, fixture_id):
                    yield competition_id, fixture


def by_id(connection: sqlite3.Connection, competition_id: int, fixture_id: int) -> Fixture | None:
    return next(iter(_select(connection, competition_id, "AND cf.fixture_id = ?", fixture_id)), None)


def rounds_of(connection: sqlite3.Connection, competition_id: int) -> dict[str, Round]:
    """By name, in the order of their first matches. A postponed match has no part in a round's dates."""
    rows = connection.execute(
        """SELECT round, coalesce(min(kickoff) FILTER (WHERE status != 'postponed'), min(kickoff)),
                  coalesce(max(kickoff) FILTER (WHERE status != 'postponed'), max(kickoff))
           FROM competition_fixtures INDEXED BY competition_fixtures_by_round
           WHERE competition_id = ? AND counts GROUP BY round ORDER BY 2""",
        (competition_id,),
    )
    [(guild_id,)] = connection.execute("SELECT guild_id FROM games WHERE id = ?", (competition_id,))
    zone = guild_preferences(connection, guild_id).zone
    return {
        name: Round(name, *(datetime.fromtimestamp(one, zone).date() for one in kickoffs))
        for name, *kickoffs in rows
    }


def current_round(connection: sqlite3.Connection, competition_id: int, now: float) -> str | None:
    """The round of the next match to be predicted, or else of the latest."""
    found = connection.execute(
        """SELECT round FROM competition_fixtures INDEXED BY competition_fixtures_by_round
           WHERE competition_id = ?1 AND counts
           ORDER BY status = 'open' AND kickoff > ?2 DESC, kickoff > ?2, abs(kickoff - ?2) LIMIT 1""",
        (competition_id, now),
    )
    return next((name for (name,) in found), None)


def opened_rounds(connection: sqlite3.Connection, competition_id: int) -> dict[str, RoundTimes]:
    """By name. Those that are over come first, in the order in which they ended."""
    rows = connection.execute(
        """SELECT round, opened_at, closed_at FROM competition_rounds WHERE competition_id = ?
           ORDER BY closed_at IS NULL, closed_at, opened_at, rowid""",
        (competition_id,),
    )
    return {name: RoundTimes(*times) for name, *times in rows}


def save_round(
    connection: sqlite3.Connection, competition_id: int, name: str, times: RoundTimes | None
) -> None:
    connection.execute(
        "DELETE FROM competition_rounds WHERE competition_id = ? AND round = ?", (competition_id, name)
    )
    if times:
        connection.execute(
            "INSERT INTO competition_rounds VALUES (?, ?, ?, ?)", (competition_id, name, *times)
        )


def save(
    connection: sqlite3.Connection, guild_id: int, competition_id: int, changed: Iterable[Fixture]
) -> None:
    """Store the competition's side of these matches. It hears of changes to those that it counts."""
    for fixture in changed:
        match, scheme = fixture.match, SCHEME.dump_json(fixture.scheme).decode()
        connection.execute(
            "INSERT OR IGNORE INTO fixtures (guild_id, match_id) VALUES (?, ?)", (guild_id, match.id)
        )
        connection.execute(
            """INSERT OR REPLACE INTO competition_fixtures
               SELECT ?, id, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM fixtures WHERE guild_id = ? AND match_id = ?""",
            (
                *(competition_id, as_json(_MATCH, match), scheme, fixture.round),
                *(fixture.featured_in, fixture.is_chosen, fixture.result_asked, fixture.counts),
                *(match.kickoff, _status_of(match), guild_id, match.id),
            ),
        )
        if not fixture.counts:
            matches.unfollow_match(connection, competition_id, match.id)
        elif not fixture.id:
            matches.follow_match(connection, competition_id, match.id)


def _status_of(match: MatchView) -> str:
    if match.is_settled:
        return "void" if match.is_void else "played"
    if match.is_live or match.state is MatchState.POSTPONED:
        return match.state
    return "open" if match.is_coming and match.first_played_at is None else "waiting"


def by_match(connection: sqlite3.Connection, competition_id: int, match_id: int) -> Fixture | None:
    return next(iter(_select(connection, competition_id, "AND match_id = ?", match_id)), None)


def followed_among(
    connection: sqlite3.Connection, competition_id: int, match_ids: Collection[int]
) -> set[int]:
    """Those of these matches that it still follows. News can come after a match was removed."""
    rows = connection.execute(
        "SELECT match_id FROM json_each(?) CROSS JOIN match_followers ON match_id = value AND game_id = ?",
        (json_list(match_ids), competition_id),
    )
    return {match_id for (match_id,) in rows}


def not_yet_heard_of(connection: sqlite3.Connection, competition_id: int) -> list[int]:
    """The ids of matches that were added to it, and whose news it has still to hear."""
    rows = connection.execute(
        """SELECT match_id FROM match_followers WHERE game_id = ?1 AND NOT by_league EXCEPT
           SELECT match_id FROM competition_fixtures JOIN fixtures ON id = fixture_id
           WHERE competition_id = ?1""",
        (competition_id,),
    )
    return [match_id for (match_id,) in rows]


def dealer_of(connection: sqlite3.Connection, guild_id: int, match_id: int) -> tuple[int, int] | None:
    """C5: the oldest running competition that features the match, and the match's id among the fixtures."""
    found = connection.execute(
        """SELECT competition_id, f.id FROM fixtures f CROSS JOIN competition_fixtures ON fixture_id = f.id
           CROSS JOIN games g ON g.id = competition_id
           WHERE f.guild_id = ? AND match_id = ? AND featured_in NOT NULL AND counts AND g.status = 'open'
           ORDER BY competition_id LIMIT 1""",
        (guild_id, match_id),
    )
    return next(found, None)


def counted_by(connection: sqlite3.Connection, fixture_id: int) -> dict[int, Fixture]:
    """The match as each competition that counts it has it, by competition."""
    rows = connection.execute(
        "SELECT competition_id FROM competition_fixtures WHERE fixture_id = ?", (fixture_id,)
    )
    return {one: fixture for (one,) in rows.fetchall() if (fixture := by_id(connection, one, fixture_id))}


def save_draft(connection: sqlite3.Connection, fixture_id: int, draft: MatchDraft) -> None:
    connection.execute("UPDATE fixtures SET draft = ? WHERE id = ?", (as_json(_DRAFT, draft), fixture_id))


def allow_a_new_deal(connection: sqlite3.Connection, fixture_id: int) -> None:
    connection.execute(
        "UPDATE fixtures SET draft = json_remove(draft, '$.dealt_for') WHERE id = ?", (fixture_id,)
    )


def with_draft(
    connection: sqlite3.Connection, guild_id: int, game_id: int
) -> tuple[int, int, MatchDraft] | None:
    """The fixture's id, the match's id and the draft, for as long as this game is the match's draft."""
    rows = connection.execute(
        """SELECT id, match_id, draft FROM fixtures
           WHERE guild_id = ? AND json_extract(draft, '$.game_id') = ?""",
        (guild_id, game_id),
    )
    return next(((one, match_id, _read_draft(draft)) for one, match_id, draft in rows), None)


def as_it_is_now(connection: sqlite3.Connection, guild_id: int, fixture: Fixture, now: float) -> MatchView:
    """The match with the news that the competition has yet to hear, for deciding whether it is open."""
    return matches.views(connection, guild_id, [fixture.match.id], now)[0]
